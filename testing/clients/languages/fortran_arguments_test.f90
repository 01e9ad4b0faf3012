! Arguments that Fortran can write and C cannot take as they are: each gives the right result, or is refused.
module arguments
  use, intrinsic :: iso_c_binding
  use pumice
  implicit none

  integer(magma_int), parameter :: i0 = 0, i1 = 1, i2 = 2, i4 = 4
  type(c_ptr) :: queue
  integer(magma_int) :: reported = 0
  integer :: checked = 0

contains

  include 'fortran_checks.inc'

  subroutine handler(routine, argument, code, cause) bind(C)
    character(kind=c_char), intent(in) :: routine(*), cause(*)
    integer(magma_int), value :: argument, code
    if (routine(1) == 'm' .and. code /= 0 .and. cause(1) /= c_null_char) reported = argument
  end subroutine

  subroutine was_refused(argument, what)
    integer, intent(in) :: argument
    character(*), intent(in) :: what
    call require(magma_get_last_error() == MAGMA_ERR_ILLEGAL_VALUE, what)
    call require(reported == argument, what)
    reported = 0
  end subroutine

  subroutine arrays_of_pointers()
    real(c_double), target :: a(2), b(2)
    integer(magma_int), target :: pivots(2)
    integer(magma_int) :: infos(2), info
    type(c_ptr) :: matrices(2), sides(2), lists(4), copies(2), device
    a = [2, 4]
    b = [6, 20]
    matrices = [c_loc(a(1)), c_loc(a(2))]
    call magma_dset_pointer(sides, b, i1, i0, i0, i1, i2, queue)
    call magma_iset_pointer(lists, pivots, i1, i0, i0, i1, i2, queue)
    call succeeds(magma_dgesv_batched(i1, i1, matrices, i1, lists, sides, i1, infos, i2, queue))
    call require(all(b == [3, 5]) .and. all(infos == 0), 'a batch given as arrays')
    call succeeds(magma_dgesv_batched(i1, i1, matrices(2:2), i1, lists, [c_loc(b(1))], i1, infos, i1, queue))
    call require(all(b == [0.75, 5.0]), 'a batch of one')

    call succeeds(magma_malloc(device, c_sizeof(matrices)))
    call magma_setvector(i2, int(c_sizeof(device), magma_int), matrices, i1, device, i1, queue)
    call magma_getvector(i2, int(c_sizeof(device), magma_int), device, i1, copies, i1, queue)
    call require(c_associated(copies(2), c_loc(a(2))), 'a copy of an array of pointers')
    call succeeds(magma_free(device))

    call require(magma_dgesv_batched(i1, i1, matrices, i1, lists(::2), sides, i1, infos, i2, queue) == -5, 'its info')
    call was_refused(5, 'a section of an array of pointers')
    call require(magma_dgetrf_gpu(i1, i1, matrices, i1, pivots, info) == -3, 'its info')
    call was_refused(3, 'an array of pointers for a matrix')
    call require(info == -3, 'its stored info')
    call require(isnan_of(magma_dnrm2(i1, a, i1, [queue])), 'its value')
    call was_refused(4, 'an array of queues')
    call require(magma_free_cpu(matrices) == MAGMA_ERR_ILLEGAL_VALUE, 'its status')
    call was_refused(1, 'an array of pointers to free')
    call require(all(a == [2, 4]) .and. all(b == [0.75, 5.0]), 'a refused call writes nothing')
  end subroutine

  logical function isnan_of(x)
    real(c_double), intent(in) :: x
    isnan_of = x /= x
  end function

  subroutine sections()
    type :: pair
      real(c_double) :: first, second
    end type
    type(pair), target :: pairs(2)
    real(c_double), target :: f(3, 2), cube(2, 2, 2)
    real(c_double), pointer :: pinned(:), seconds(:)
    type(c_ptr) :: list(2), device, memory
    f = reshape([1, 2, 3, 4, 5, 6], shape(f))
    list = c_null_ptr
    call magma_dset_pointer(list, f(1:2, :), i2, i0, i0, i2, i2, queue)
    call was_refused(2, 'a section whose address would be kept')
    pairs = pair(1, 2)
    seconds => pairs%second
    call magma_dset_pointer(list, seconds, i1, i0, i0, i1, i2, queue)
    call was_refused(2, 'a component whose address would be kept')
    call magma_dset_pointer(list, pairs%second, i1, i0, i0, i1, i2, queue)
    call was_refused(2, 'a component whose address would be kept')
    call require(.not. c_associated(list(1)), 'a refused call writes nothing')
    call magma_dset_pointer(list, f(:, 2), i1, i0, i0, i1, i2, queue)
    call require(c_associated(list(2), c_loc(f(2, 2))), 'a section without gaps')

    call magma_dscal(i2, 3d0, pairs%first, i1, queue)
    call magma_dscal(i2, 5d0, seconds, i1, queue)
    call require(all(pairs%first == 3) .and. all(pairs%second == 10), 'components')
    cube = 1
    call magma_daxpy(i4, 2d0, f(2:1:-1, :), i1, cube(2, :, :), i1, queue)
    call require(all(cube(1, :, :) == 1) .and. all([cube(2, :, :)] == [5, 3, 11, 9]), 'sections of higher rank')
    call require(sum_of_assumed_size(f) == 21, 'an array of assumed size')

    ! None of these calls waits for its queue by itself.
    call succeeds(magma_dmalloc(device, 4))
    call succeeds(magma_dmalloc_pinned(memory, 4))
    call c_f_pointer(memory, pinned, [4])
    pinned = 0
    call magma_dsetvector_async(i4, f(1:2, :), i1, device, i1, queue)
    call magma_dgetvector_async(i4, device, i1, pinned, i1, queue)
    call require(magma_dsum(i2, pinned(::2), i1, queue) == 5, 'a section that queued work writes')
    call succeeds(magma_dsum_batched_strided(2, device, 1, 2, f(3, :), 2, queue))
    call magma_queue_sync(queue)
    call require(all(f(3, :) == [3, 9]), 'results in a section')
    call succeeds(magma_free(device))
    call succeeds(magma_free_pinned(memory))
  end subroutine

  real(c_double) function sum_of_assumed_size(x)
    real(c_double), intent(in) :: x(3, *)
    sum_of_assumed_size = magma_dsum(6_magma_int, x, i1, queue)
  end function

  subroutine status_forms()
    real(c_double) :: a, b, x, errors(1), y(2)
    a = 2
    b = 6
    call succeeds(magma_dgesv_accurate(1, 1, a, 1, b, 1, x, 1, c_null_ptr, queue))
    call require(x == 3, 'no errors')
    call succeeds(magma_dgesv_accurate(1_c_int64_t, 1, a, 1, 2 * b, 1, x, 1_c_int64_t, queue=c_null_ptr))
    call require(x == 6, 'errors left out')
    errors = -1
    call succeeds(magma_dgesv_accurate(1, 1, a, 1, b, 1, x, 1, errors, queue))
    call require(x == 3 .and. errors(1) == 0, 'errors')

    y = 1
    call succeeds(magma_daxpby_ratio(2, 1d0, b, a, [1d0, 2d0], 1, 1d0, y=y, incy=1, queue=queue))
    call require(all(y == [4, 7]), 'one ratio left out')
    call succeeds(magma_daxpby_ratio(2, 1d0, c_null_ptr, c_null_ptr, [1d0, 2d0], 1, 2d0, c_null_ptr, c_null_ptr, y, 1, queue))
    call require(all(y == [9, 16]), 'no ratios')

    call require(magma_dnrm2_async(2, y, 1.0, x, queue) == MAGMA_ERR_ILLEGAL_VALUE, 'its status')
    call was_refused(3, 'a stride that is not an integer')
  end subroutine
end module

program fortran_arguments_test
  use arguments
  implicit none
  type(c_funptr) :: before

  call succeeds(magma_init())
  before = magma_set_error_handler(c_funloc(handler))
  call magma_queue_create(i0, queue)
  call arrays_of_pointers()
  call sections()
  call status_forms()
  call succeeds(magma_get_last_error())
  call magma_queue_destroy(queue)
  call succeeds(magma_finalize())
  print '(a, i0, a)', 'Fortran: ', checked, ' checks of arguments passed'
end program
