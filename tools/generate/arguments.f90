! How the modules of Pumice turn Fortran's arguments into C's. Programs do not use it.
module pumice_arguments
  use, intrinsic :: iso_c_binding
  implicit none

  integer, parameter :: magma_int = c_int

  interface
    subroutine c_xerbla(routine, i) bind(C, name='magma_xerbla')
      import
      character(kind=c_char), intent(in) :: routine(*)
      integer(magma_int), value :: i
    end
    subroutine c_sync(queue, func, file, line) bind(C, name='magma_queue_sync_internal')
      import
      type(c_ptr), value :: queue, func, file
      integer(c_int), value :: line
    end
  end interface

  ! The address of an array's entries in a row: its own, or that of a copy if it is a section with gaps.
  interface packed
    procedure $packed
  end interface

  ! Writes such a copy back.
  interface unpack_into
    procedure $unpack_into
  end interface

contains

  ! The place of the first argument that is not legal, which is reported and negated into info; or 0.
  integer(magma_int) function first_illegal(routine, legal, info)
    character(*), intent(in) :: routine
    logical, intent(in) :: legal(:)
    type(c_ptr), target, optional :: info(..)
    first_illegal = findloc(legal, .false., dim=1)
    if (first_illegal == 0) return
    call c_xerbla(routine // c_null_char, first_illegal)
    if (present(info)) call store_info(info, -first_illegal)
  end function

  ! gfortran passes an array of type(c_ptr) where one is declared, so the wrappers declare any rank and look.
  type(c_ptr) function address(p)
    type(c_ptr), target :: p(..)
    type(c_ptr), pointer :: single
    address = c_loc(p)
    ! gfortran 12 describes a single pointer by its value, where the standard has its address.
    if (rank(p) > 0 .or. .not. c_associated(location(c_null_ptr))) return
    call c_f_pointer(address, single)
    address = single
  end function

  ! A wrapper cannot ask this itself if it has an argument named rank.
  logical function is_single(p)
    type(c_ptr), target :: p(..)
    is_single = rank(p) == 0
  end function

  type(c_ptr) function location(p)
    type(c_ptr), target :: p(..)
    location = c_loc(p)
  end function

  ! Unless it goes through C's descriptor, gfortran 12 takes a pointer to an array's components for contiguous.
  logical(c_bool) function has_no_gaps(x) bind(C, name='')
    type(*), intent(in) :: x(..)
    has_no_gaps = is_contiguous(x)
  end function

  logical function is_integer(number)
    class(*), intent(in) :: number
    is_integer = wide(number) > -huge(0_c_int64_t)
  end function

  ! An integer of either width; -huge for anything else.
  integer(c_int64_t) function wide(number)
    class(*), intent(in) :: number
    wide = -huge(wide)
    select type (number)
    type is (integer(c_int32_t))
      wide = number
    type is (integer(c_int64_t))
      wide = number
    end select
  end function

  ! With ieee_arithmetic in scope, every wrapper would save and restore the floating-point state.
  real(c_float) function nan()
    nan = transfer(int(z'7FC00000', c_int32_t), nan)
  end function

  subroutine store_info(info, code)
    type(c_ptr), target :: info(..)
    integer(magma_int), intent(in) :: code
    integer(magma_int), pointer :: stored
    if (rank(info) > 0) return
    if (.not. c_associated(address(info))) return
    call c_f_pointer(address(info), stored)
    stored = code
  end subroutine

  ! Queued work may still be writing a section, or its copy.
  subroutine wait_for(queue)
    type(c_ptr), target :: queue(..)
    if (rank(queue) == 0) call c_sync(address(queue), c_null_ptr, c_null_ptr, 0_c_int)
  end subroutine

  function fortran_string(text)
    type(c_ptr), value :: text
    character(:), allocatable :: fortran_string
    character(kind=c_char), pointer :: letters(:)
    call c_f_pointer(text, letters, [huge(0)])
    fortran_string = ''
    do while (letters(len(fortran_string) + 1) /= c_null_char)
      fortran_string = fortran_string // letters(len(fortran_string) + 1)
    end do
  end function
$sections
end module
