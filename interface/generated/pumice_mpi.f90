! Generated from interface/routines/ by `make generate`. Do not edit.
module pumice_mpi
  use, intrinsic :: iso_c_binding
  use pumice_arguments
  use pumice, only: MAGMA_ERR_ILLEGAL_VALUE
  implicit none
  private

  interface magma_snrm2_mpi; procedure magma_snrm2_mpi_form0, magma_snrm2_mpi_form1, magma_snrm2_mpi_form2, &
      magma_snrm2_mpi_form3; end interface; public magma_snrm2_mpi
  interface magma_dnrm2_mpi; procedure magma_dnrm2_mpi_form0, magma_dnrm2_mpi_form1, magma_dnrm2_mpi_form2, &
      magma_dnrm2_mpi_form3; end interface; public magma_dnrm2_mpi
  interface magma_scnrm2_mpi; procedure magma_scnrm2_mpi_form0, magma_scnrm2_mpi_form1, magma_scnrm2_mpi_form2, &
      magma_scnrm2_mpi_form3; end interface; public magma_scnrm2_mpi
  interface magma_dznrm2_mpi; procedure magma_dznrm2_mpi_form0, magma_dznrm2_mpi_form1, magma_dznrm2_mpi_form2, &
      magma_dznrm2_mpi_form3; end interface; public magma_dznrm2_mpi
  interface magma_sasum_mpi; procedure magma_sasum_mpi_form0, magma_sasum_mpi_form1, magma_sasum_mpi_form2, &
      magma_sasum_mpi_form3; end interface; public magma_sasum_mpi
  interface magma_dasum_mpi; procedure magma_dasum_mpi_form0, magma_dasum_mpi_form1, magma_dasum_mpi_form2, &
      magma_dasum_mpi_form3; end interface; public magma_dasum_mpi
  interface magma_scasum_mpi; procedure magma_scasum_mpi_form0, magma_scasum_mpi_form1, magma_scasum_mpi_form2, &
      magma_scasum_mpi_form3; end interface; public magma_scasum_mpi
  interface magma_dzasum_mpi; procedure magma_dzasum_mpi_form0, magma_dzasum_mpi_form1, magma_dzasum_mpi_form2, &
      magma_dzasum_mpi_form3; end interface; public magma_dzasum_mpi
  interface magma_ssum_mpi; procedure magma_ssum_mpi_form0, magma_ssum_mpi_form1, magma_ssum_mpi_form2, magma_ssum_mpi_form3; &
      end interface; public magma_ssum_mpi
  interface magma_dsum_mpi; procedure magma_dsum_mpi_form0, magma_dsum_mpi_form1, magma_dsum_mpi_form2, magma_dsum_mpi_form3; &
      end interface; public magma_dsum_mpi
  interface magma_csum_mpi; procedure magma_csum_mpi_form0, magma_csum_mpi_form1, magma_csum_mpi_form2, magma_csum_mpi_form3; &
      end interface; public magma_csum_mpi
  interface magma_zsum_mpi; procedure magma_zsum_mpi_form0, magma_zsum_mpi_form1, magma_zsum_mpi_form2, magma_zsum_mpi_form3; &
      end interface; public magma_zsum_mpi
  interface magma_snrm2_diff_mpi; procedure magma_snrm2_diff_mpi_form0, magma_snrm2_diff_mpi_form1, magma_snrm2_diff_mpi_form2; &
      end interface; public magma_snrm2_diff_mpi
  interface magma_dnrm2_diff_mpi; procedure magma_dnrm2_diff_mpi_form0, magma_dnrm2_diff_mpi_form1, magma_dnrm2_diff_mpi_form2; &
      end interface; public magma_dnrm2_diff_mpi
  interface magma_scnrm2_diff_mpi; procedure magma_scnrm2_diff_mpi_form0, magma_scnrm2_diff_mpi_form1, &
      magma_scnrm2_diff_mpi_form2; end interface; public magma_scnrm2_diff_mpi
  interface magma_dznrm2_diff_mpi; procedure magma_dznrm2_diff_mpi_form0, magma_dznrm2_diff_mpi_form1, &
      magma_dznrm2_diff_mpi_form2; end interface; public magma_dznrm2_diff_mpi
  interface magma_sdot_mpi; procedure magma_sdot_mpi_form0, magma_sdot_mpi_form1, magma_sdot_mpi_form2; end interface; public &
      magma_sdot_mpi
  interface magma_ddot_mpi; procedure magma_ddot_mpi_form0, magma_ddot_mpi_form1, magma_ddot_mpi_form2; end interface; public &
      magma_ddot_mpi
  interface magma_cdotu_mpi; procedure magma_cdotu_mpi_form0, magma_cdotu_mpi_form1, magma_cdotu_mpi_form2; end interface; &
      public magma_cdotu_mpi
  interface magma_zdotu_mpi; procedure magma_zdotu_mpi_form0, magma_zdotu_mpi_form1, magma_zdotu_mpi_form2; end interface; &
      public magma_zdotu_mpi
  interface magma_cdotc_mpi; procedure magma_cdotc_mpi_form0, magma_cdotc_mpi_form1, magma_cdotc_mpi_form2; end interface; &
      public magma_cdotc_mpi
  interface magma_zdotc_mpi; procedure magma_zdotc_mpi_form0, magma_zdotc_mpi_form1, magma_zdotc_mpi_form2; end interface; &
      public magma_zdotc_mpi
  interface magma_sdot_batched_strided_mpi; procedure magma_sdot_batched_strided_mpi_form0, &
      magma_sdot_batched_strided_mpi_form1, magma_sdot_batched_strided_mpi_form2; end interface; public &
      magma_sdot_batched_strided_mpi
  interface magma_ddot_batched_strided_mpi; procedure magma_ddot_batched_strided_mpi_form0, &
      magma_ddot_batched_strided_mpi_form1, magma_ddot_batched_strided_mpi_form2; end interface; public &
      magma_ddot_batched_strided_mpi
  interface magma_cdotu_batched_strided_mpi; procedure magma_cdotu_batched_strided_mpi_form0, &
      magma_cdotu_batched_strided_mpi_form1, magma_cdotu_batched_strided_mpi_form2; end interface; public &
      magma_cdotu_batched_strided_mpi
  interface magma_zdotu_batched_strided_mpi; procedure magma_zdotu_batched_strided_mpi_form0, &
      magma_zdotu_batched_strided_mpi_form1, magma_zdotu_batched_strided_mpi_form2; end interface; public &
      magma_zdotu_batched_strided_mpi
  interface magma_cdotc_batched_strided_mpi; procedure magma_cdotc_batched_strided_mpi_form0, &
      magma_cdotc_batched_strided_mpi_form1, magma_cdotc_batched_strided_mpi_form2; end interface; public &
      magma_cdotc_batched_strided_mpi
  interface magma_zdotc_batched_strided_mpi; procedure magma_zdotc_batched_strided_mpi_form0, &
      magma_zdotc_batched_strided_mpi_form1, magma_zdotc_batched_strided_mpi_form2; end interface; public &
      magma_zdotc_batched_strided_mpi

  abstract interface
    integer(magma_int) function like_magma_snrm2_mpi(n_local, x, incx, result, comm, queue) result(answer) bind(C)
      import
      integer(c_int64_t), value :: n_local, incx
      type(c_ptr), value :: x, result, queue
      integer(c_int), value :: comm
    end function
    integer(magma_int) function like_magma_snrm2_diff_mpi(n_local, x, incx, y, incy, result, comm, queue) result(answer) bind(C)
      import
      integer(c_int64_t), value :: n_local, incx, incy
      type(c_ptr), value :: x, y, result, queue
      integer(c_int), value :: comm
    end function
    integer(magma_int) function like_magma_sdot_batched_strided_mpi(n_local, x, incx, stridex, y, incy, stridey, results, count, &
        comm, queue) result(answer) bind(C)
      import
      integer(c_int64_t), value :: n_local, incx, stridex, incy, stridey, count
      type(c_ptr), value :: x, y, results, queue
      integer(c_int), value :: comm
    end function
  end interface

  procedure(like_magma_snrm2_mpi), bind(C, name='pumice_fortran_magma_snrm2_mpi') :: c_magma_snrm2_mpi
  procedure(like_magma_snrm2_mpi), bind(C, name='pumice_fortran_magma_dnrm2_mpi') :: c_magma_dnrm2_mpi
  procedure(like_magma_snrm2_mpi), bind(C, name='pumice_fortran_magma_scnrm2_mpi') :: c_magma_scnrm2_mpi
  procedure(like_magma_snrm2_mpi), bind(C, name='pumice_fortran_magma_dznrm2_mpi') :: c_magma_dznrm2_mpi
  procedure(like_magma_snrm2_mpi), bind(C, name='pumice_fortran_magma_sasum_mpi') :: c_magma_sasum_mpi
  procedure(like_magma_snrm2_mpi), bind(C, name='pumice_fortran_magma_dasum_mpi') :: c_magma_dasum_mpi
  procedure(like_magma_snrm2_mpi), bind(C, name='pumice_fortran_magma_scasum_mpi') :: c_magma_scasum_mpi
  procedure(like_magma_snrm2_mpi), bind(C, name='pumice_fortran_magma_dzasum_mpi') :: c_magma_dzasum_mpi
  procedure(like_magma_snrm2_mpi), bind(C, name='pumice_fortran_magma_ssum_mpi') :: c_magma_ssum_mpi
  procedure(like_magma_snrm2_mpi), bind(C, name='pumice_fortran_magma_dsum_mpi') :: c_magma_dsum_mpi
  procedure(like_magma_snrm2_mpi), bind(C, name='pumice_fortran_magma_csum_mpi') :: c_magma_csum_mpi
  procedure(like_magma_snrm2_mpi), bind(C, name='pumice_fortran_magma_zsum_mpi') :: c_magma_zsum_mpi
  procedure(like_magma_snrm2_diff_mpi), bind(C, name='pumice_fortran_magma_snrm2_diff_mpi') :: c_magma_snrm2_diff_mpi
  procedure(like_magma_snrm2_diff_mpi), bind(C, name='pumice_fortran_magma_dnrm2_diff_mpi') :: c_magma_dnrm2_diff_mpi
  procedure(like_magma_snrm2_diff_mpi), bind(C, name='pumice_fortran_magma_scnrm2_diff_mpi') :: c_magma_scnrm2_diff_mpi
  procedure(like_magma_snrm2_diff_mpi), bind(C, name='pumice_fortran_magma_dznrm2_diff_mpi') :: c_magma_dznrm2_diff_mpi
  procedure(like_magma_snrm2_diff_mpi), bind(C, name='pumice_fortran_magma_sdot_mpi') :: c_magma_sdot_mpi
  procedure(like_magma_snrm2_diff_mpi), bind(C, name='pumice_fortran_magma_ddot_mpi') :: c_magma_ddot_mpi
  procedure(like_magma_snrm2_diff_mpi), bind(C, name='pumice_fortran_magma_cdotu_mpi') :: c_magma_cdotu_mpi
  procedure(like_magma_snrm2_diff_mpi), bind(C, name='pumice_fortran_magma_zdotu_mpi') :: c_magma_zdotu_mpi
  procedure(like_magma_snrm2_diff_mpi), bind(C, name='pumice_fortran_magma_cdotc_mpi') :: c_magma_cdotc_mpi
  procedure(like_magma_snrm2_diff_mpi), bind(C, name='pumice_fortran_magma_zdotc_mpi') :: c_magma_zdotc_mpi
  procedure(like_magma_sdot_batched_strided_mpi), bind(C, name='pumice_fortran_magma_sdot_batched_strided_mpi') :: &
      c_magma_sdot_batched_strided_mpi
  procedure(like_magma_sdot_batched_strided_mpi), bind(C, name='pumice_fortran_magma_ddot_batched_strided_mpi') :: &
      c_magma_ddot_batched_strided_mpi
  procedure(like_magma_sdot_batched_strided_mpi), bind(C, name='pumice_fortran_magma_cdotu_batched_strided_mpi') :: &
      c_magma_cdotu_batched_strided_mpi
  procedure(like_magma_sdot_batched_strided_mpi), bind(C, name='pumice_fortran_magma_zdotu_batched_strided_mpi') :: &
      c_magma_zdotu_batched_strided_mpi
  procedure(like_magma_sdot_batched_strided_mpi), bind(C, name='pumice_fortran_magma_cdotc_batched_strided_mpi') :: &
      c_magma_cdotc_batched_strided_mpi
  procedure(like_magma_sdot_batched_strided_mpi), bind(C, name='pumice_fortran_magma_zdotc_batched_strided_mpi') :: &
      c_magma_zdotc_batched_strided_mpi

contains

  integer(magma_int) function magma_snrm2_mpi_form0(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_snrm2_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(result), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_snrm2_mpi(wide(n_local), address(x), wide(incx), address(result), comm, address(queue))
  end function
  integer(magma_int) function magma_snrm2_mpi_form1(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    real(c_float), intent(in), target :: x(..)
    type(c_ptr), target :: result(..), queue(..)
    integer(c_int), value :: comm
    real(c_float), allocatable, target :: x_copy(:)
    answer = magma_snrm2_mpi_form0(n_local, packed(x, x_copy, queue), incx, result, comm, queue)
  end function
  integer(magma_int) function magma_snrm2_mpi_form2(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), queue(..)
    real(c_float), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    real(c_float), allocatable, target :: result_copy(:)
    answer = magma_snrm2_mpi_form0(n_local, x, incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_snrm2_mpi_form3(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    real(c_float), intent(in), target :: x(..)
    real(c_float), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    real(c_float), allocatable, target :: x_copy(:), result_copy(:)
    answer = magma_snrm2_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_dnrm2_mpi_form0(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_dnrm2_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(result), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_dnrm2_mpi(wide(n_local), address(x), wide(incx), address(result), comm, address(queue))
  end function
  integer(magma_int) function magma_dnrm2_mpi_form1(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    real(c_double), intent(in), target :: x(..)
    type(c_ptr), target :: result(..), queue(..)
    integer(c_int), value :: comm
    real(c_double), allocatable, target :: x_copy(:)
    answer = magma_dnrm2_mpi_form0(n_local, packed(x, x_copy, queue), incx, result, comm, queue)
  end function
  integer(magma_int) function magma_dnrm2_mpi_form2(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), queue(..)
    real(c_double), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    real(c_double), allocatable, target :: result_copy(:)
    answer = magma_dnrm2_mpi_form0(n_local, x, incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_dnrm2_mpi_form3(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    real(c_double), intent(in), target :: x(..)
    real(c_double), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    real(c_double), allocatable, target :: x_copy(:), result_copy(:)
    answer = magma_dnrm2_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_scnrm2_mpi_form0(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_scnrm2_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(result), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_scnrm2_mpi(wide(n_local), address(x), wide(incx), address(result), comm, address(queue))
  end function
  integer(magma_int) function magma_scnrm2_mpi_form1(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    complex(c_float_complex), intent(in), target :: x(..)
    type(c_ptr), target :: result(..), queue(..)
    integer(c_int), value :: comm
    complex(c_float_complex), allocatable, target :: x_copy(:)
    answer = magma_scnrm2_mpi_form0(n_local, packed(x, x_copy, queue), incx, result, comm, queue)
  end function
  integer(magma_int) function magma_scnrm2_mpi_form2(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), queue(..)
    real(c_float), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    real(c_float), allocatable, target :: result_copy(:)
    answer = magma_scnrm2_mpi_form0(n_local, x, incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_scnrm2_mpi_form3(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    complex(c_float_complex), intent(in), target :: x(..)
    real(c_float), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    complex(c_float_complex), allocatable, target :: x_copy(:)
    real(c_float), allocatable, target :: result_copy(:)
    answer = magma_scnrm2_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_dznrm2_mpi_form0(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_dznrm2_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(result), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_dznrm2_mpi(wide(n_local), address(x), wide(incx), address(result), comm, address(queue))
  end function
  integer(magma_int) function magma_dznrm2_mpi_form1(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    complex(c_double_complex), intent(in), target :: x(..)
    type(c_ptr), target :: result(..), queue(..)
    integer(c_int), value :: comm
    complex(c_double_complex), allocatable, target :: x_copy(:)
    answer = magma_dznrm2_mpi_form0(n_local, packed(x, x_copy, queue), incx, result, comm, queue)
  end function
  integer(magma_int) function magma_dznrm2_mpi_form2(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), queue(..)
    real(c_double), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    real(c_double), allocatable, target :: result_copy(:)
    answer = magma_dznrm2_mpi_form0(n_local, x, incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_dznrm2_mpi_form3(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    complex(c_double_complex), intent(in), target :: x(..)
    real(c_double), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    complex(c_double_complex), allocatable, target :: x_copy(:)
    real(c_double), allocatable, target :: result_copy(:)
    answer = magma_dznrm2_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_sasum_mpi_form0(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_sasum_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(result), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_sasum_mpi(wide(n_local), address(x), wide(incx), address(result), comm, address(queue))
  end function
  integer(magma_int) function magma_sasum_mpi_form1(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    real(c_float), intent(in), target :: x(..)
    type(c_ptr), target :: result(..), queue(..)
    integer(c_int), value :: comm
    real(c_float), allocatable, target :: x_copy(:)
    answer = magma_sasum_mpi_form0(n_local, packed(x, x_copy, queue), incx, result, comm, queue)
  end function
  integer(magma_int) function magma_sasum_mpi_form2(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), queue(..)
    real(c_float), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    real(c_float), allocatable, target :: result_copy(:)
    answer = magma_sasum_mpi_form0(n_local, x, incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_sasum_mpi_form3(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    real(c_float), intent(in), target :: x(..)
    real(c_float), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    real(c_float), allocatable, target :: x_copy(:), result_copy(:)
    answer = magma_sasum_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_dasum_mpi_form0(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_dasum_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(result), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_dasum_mpi(wide(n_local), address(x), wide(incx), address(result), comm, address(queue))
  end function
  integer(magma_int) function magma_dasum_mpi_form1(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    real(c_double), intent(in), target :: x(..)
    type(c_ptr), target :: result(..), queue(..)
    integer(c_int), value :: comm
    real(c_double), allocatable, target :: x_copy(:)
    answer = magma_dasum_mpi_form0(n_local, packed(x, x_copy, queue), incx, result, comm, queue)
  end function
  integer(magma_int) function magma_dasum_mpi_form2(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), queue(..)
    real(c_double), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    real(c_double), allocatable, target :: result_copy(:)
    answer = magma_dasum_mpi_form0(n_local, x, incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_dasum_mpi_form3(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    real(c_double), intent(in), target :: x(..)
    real(c_double), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    real(c_double), allocatable, target :: x_copy(:), result_copy(:)
    answer = magma_dasum_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_scasum_mpi_form0(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_scasum_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(result), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_scasum_mpi(wide(n_local), address(x), wide(incx), address(result), comm, address(queue))
  end function
  integer(magma_int) function magma_scasum_mpi_form1(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    complex(c_float_complex), intent(in), target :: x(..)
    type(c_ptr), target :: result(..), queue(..)
    integer(c_int), value :: comm
    complex(c_float_complex), allocatable, target :: x_copy(:)
    answer = magma_scasum_mpi_form0(n_local, packed(x, x_copy, queue), incx, result, comm, queue)
  end function
  integer(magma_int) function magma_scasum_mpi_form2(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), queue(..)
    real(c_float), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    real(c_float), allocatable, target :: result_copy(:)
    answer = magma_scasum_mpi_form0(n_local, x, incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_scasum_mpi_form3(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    complex(c_float_complex), intent(in), target :: x(..)
    real(c_float), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    complex(c_float_complex), allocatable, target :: x_copy(:)
    real(c_float), allocatable, target :: result_copy(:)
    answer = magma_scasum_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_dzasum_mpi_form0(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_dzasum_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(result), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_dzasum_mpi(wide(n_local), address(x), wide(incx), address(result), comm, address(queue))
  end function
  integer(magma_int) function magma_dzasum_mpi_form1(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    complex(c_double_complex), intent(in), target :: x(..)
    type(c_ptr), target :: result(..), queue(..)
    integer(c_int), value :: comm
    complex(c_double_complex), allocatable, target :: x_copy(:)
    answer = magma_dzasum_mpi_form0(n_local, packed(x, x_copy, queue), incx, result, comm, queue)
  end function
  integer(magma_int) function magma_dzasum_mpi_form2(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), queue(..)
    real(c_double), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    real(c_double), allocatable, target :: result_copy(:)
    answer = magma_dzasum_mpi_form0(n_local, x, incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_dzasum_mpi_form3(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    complex(c_double_complex), intent(in), target :: x(..)
    real(c_double), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    complex(c_double_complex), allocatable, target :: x_copy(:)
    real(c_double), allocatable, target :: result_copy(:)
    answer = magma_dzasum_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_ssum_mpi_form0(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_ssum_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(result), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_ssum_mpi(wide(n_local), address(x), wide(incx), address(result), comm, address(queue))
  end function
  integer(magma_int) function magma_ssum_mpi_form1(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    real(c_float), intent(in), target :: x(..)
    type(c_ptr), target :: result(..), queue(..)
    integer(c_int), value :: comm
    real(c_float), allocatable, target :: x_copy(:)
    answer = magma_ssum_mpi_form0(n_local, packed(x, x_copy, queue), incx, result, comm, queue)
  end function
  integer(magma_int) function magma_ssum_mpi_form2(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), queue(..)
    real(c_float), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    real(c_float), allocatable, target :: result_copy(:)
    answer = magma_ssum_mpi_form0(n_local, x, incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_ssum_mpi_form3(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    real(c_float), intent(in), target :: x(..)
    real(c_float), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    real(c_float), allocatable, target :: x_copy(:), result_copy(:)
    answer = magma_ssum_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_dsum_mpi_form0(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_dsum_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(result), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_dsum_mpi(wide(n_local), address(x), wide(incx), address(result), comm, address(queue))
  end function
  integer(magma_int) function magma_dsum_mpi_form1(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    real(c_double), intent(in), target :: x(..)
    type(c_ptr), target :: result(..), queue(..)
    integer(c_int), value :: comm
    real(c_double), allocatable, target :: x_copy(:)
    answer = magma_dsum_mpi_form0(n_local, packed(x, x_copy, queue), incx, result, comm, queue)
  end function
  integer(magma_int) function magma_dsum_mpi_form2(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), queue(..)
    real(c_double), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    real(c_double), allocatable, target :: result_copy(:)
    answer = magma_dsum_mpi_form0(n_local, x, incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_dsum_mpi_form3(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    real(c_double), intent(in), target :: x(..)
    real(c_double), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    real(c_double), allocatable, target :: x_copy(:), result_copy(:)
    answer = magma_dsum_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_csum_mpi_form0(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_csum_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(result), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_csum_mpi(wide(n_local), address(x), wide(incx), address(result), comm, address(queue))
  end function
  integer(magma_int) function magma_csum_mpi_form1(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    complex(c_float_complex), intent(in), target :: x(..)
    type(c_ptr), target :: result(..), queue(..)
    integer(c_int), value :: comm
    complex(c_float_complex), allocatable, target :: x_copy(:)
    answer = magma_csum_mpi_form0(n_local, packed(x, x_copy, queue), incx, result, comm, queue)
  end function
  integer(magma_int) function magma_csum_mpi_form2(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), queue(..)
    complex(c_float_complex), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    complex(c_float_complex), allocatable, target :: result_copy(:)
    answer = magma_csum_mpi_form0(n_local, x, incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_csum_mpi_form3(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    complex(c_float_complex), intent(in), target :: x(..)
    complex(c_float_complex), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    complex(c_float_complex), allocatable, target :: x_copy(:), result_copy(:)
    answer = magma_csum_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_zsum_mpi_form0(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_zsum_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(result), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_zsum_mpi(wide(n_local), address(x), wide(incx), address(result), comm, address(queue))
  end function
  integer(magma_int) function magma_zsum_mpi_form1(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    complex(c_double_complex), intent(in), target :: x(..)
    type(c_ptr), target :: result(..), queue(..)
    integer(c_int), value :: comm
    complex(c_double_complex), allocatable, target :: x_copy(:)
    answer = magma_zsum_mpi_form0(n_local, packed(x, x_copy, queue), incx, result, comm, queue)
  end function
  integer(magma_int) function magma_zsum_mpi_form2(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    type(c_ptr), target :: x(..), queue(..)
    complex(c_double_complex), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    complex(c_double_complex), allocatable, target :: result_copy(:)
    answer = magma_zsum_mpi_form0(n_local, x, incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_zsum_mpi_form3(n_local, x, incx, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx
    complex(c_double_complex), intent(in), target :: x(..)
    complex(c_double_complex), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    complex(c_double_complex), allocatable, target :: x_copy(:), result_copy(:)
    answer = magma_zsum_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_snrm2_diff_mpi_form0(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_snrm2_diff_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(y), &
        is_integer(incy), is_single(result), .true., is_single(queue)]) > 0) return
    answer = c_magma_snrm2_diff_mpi(wide(n_local), address(x), wide(incx), address(y), wide(incy), address(result), comm, &
        address(queue))
  end function
  integer(magma_int) function magma_snrm2_diff_mpi_form1(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    real(c_float), intent(in), target :: x(..), y(..)
    real(c_float), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    real(c_float), allocatable, target :: x_copy(:), y_copy(:), result_copy(:)
    answer = magma_snrm2_diff_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(y, y_copy, queue), incy, packed(result, &
        result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_snrm2_diff_mpi_form2(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), queue(..)
    real(c_float), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    real(c_float), allocatable, target :: result_copy(:)
    answer = magma_snrm2_diff_mpi_form0(n_local, x, incx, y, incy, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_dnrm2_diff_mpi_form0(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_dnrm2_diff_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(y), &
        is_integer(incy), is_single(result), .true., is_single(queue)]) > 0) return
    answer = c_magma_dnrm2_diff_mpi(wide(n_local), address(x), wide(incx), address(y), wide(incy), address(result), comm, &
        address(queue))
  end function
  integer(magma_int) function magma_dnrm2_diff_mpi_form1(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    real(c_double), intent(in), target :: x(..), y(..)
    real(c_double), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    real(c_double), allocatable, target :: x_copy(:), y_copy(:), result_copy(:)
    answer = magma_dnrm2_diff_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(y, y_copy, queue), incy, packed(result, &
        result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_dnrm2_diff_mpi_form2(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), queue(..)
    real(c_double), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    real(c_double), allocatable, target :: result_copy(:)
    answer = magma_dnrm2_diff_mpi_form0(n_local, x, incx, y, incy, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_scnrm2_diff_mpi_form0(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_scnrm2_diff_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(y), &
        is_integer(incy), is_single(result), .true., is_single(queue)]) > 0) return
    answer = c_magma_scnrm2_diff_mpi(wide(n_local), address(x), wide(incx), address(y), wide(incy), address(result), comm, &
        address(queue))
  end function
  integer(magma_int) function magma_scnrm2_diff_mpi_form1(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    complex(c_float_complex), intent(in), target :: x(..), y(..)
    real(c_float), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    complex(c_float_complex), allocatable, target :: x_copy(:), y_copy(:)
    real(c_float), allocatable, target :: result_copy(:)
    answer = magma_scnrm2_diff_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(y, y_copy, queue), incy, packed(result, &
        result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_scnrm2_diff_mpi_form2(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), queue(..)
    real(c_float), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    real(c_float), allocatable, target :: result_copy(:)
    answer = magma_scnrm2_diff_mpi_form0(n_local, x, incx, y, incy, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_dznrm2_diff_mpi_form0(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_dznrm2_diff_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(y), &
        is_integer(incy), is_single(result), .true., is_single(queue)]) > 0) return
    answer = c_magma_dznrm2_diff_mpi(wide(n_local), address(x), wide(incx), address(y), wide(incy), address(result), comm, &
        address(queue))
  end function
  integer(magma_int) function magma_dznrm2_diff_mpi_form1(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    complex(c_double_complex), intent(in), target :: x(..), y(..)
    real(c_double), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    complex(c_double_complex), allocatable, target :: x_copy(:), y_copy(:)
    real(c_double), allocatable, target :: result_copy(:)
    answer = magma_dznrm2_diff_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(y, y_copy, queue), incy, packed(result, &
        result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_dznrm2_diff_mpi_form2(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), queue(..)
    real(c_double), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    real(c_double), allocatable, target :: result_copy(:)
    answer = magma_dznrm2_diff_mpi_form0(n_local, x, incx, y, incy, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_sdot_mpi_form0(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_sdot_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(y), is_integer(incy), &
        is_single(result), .true., is_single(queue)]) > 0) return
    answer = c_magma_sdot_mpi(wide(n_local), address(x), wide(incx), address(y), wide(incy), address(result), comm, &
        address(queue))
  end function
  integer(magma_int) function magma_sdot_mpi_form1(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    real(c_float), intent(in), target :: x(..), y(..)
    real(c_float), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    real(c_float), allocatable, target :: x_copy(:), y_copy(:), result_copy(:)
    answer = magma_sdot_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(y, y_copy, queue), incy, packed(result, &
        result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_sdot_mpi_form2(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), queue(..)
    real(c_float), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    real(c_float), allocatable, target :: result_copy(:)
    answer = magma_sdot_mpi_form0(n_local, x, incx, y, incy, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_ddot_mpi_form0(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_ddot_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(y), is_integer(incy), &
        is_single(result), .true., is_single(queue)]) > 0) return
    answer = c_magma_ddot_mpi(wide(n_local), address(x), wide(incx), address(y), wide(incy), address(result), comm, &
        address(queue))
  end function
  integer(magma_int) function magma_ddot_mpi_form1(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    real(c_double), intent(in), target :: x(..), y(..)
    real(c_double), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    real(c_double), allocatable, target :: x_copy(:), y_copy(:), result_copy(:)
    answer = magma_ddot_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(y, y_copy, queue), incy, packed(result, &
        result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_ddot_mpi_form2(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), queue(..)
    real(c_double), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    real(c_double), allocatable, target :: result_copy(:)
    answer = magma_ddot_mpi_form0(n_local, x, incx, y, incy, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_cdotu_mpi_form0(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_cdotu_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(y), is_integer(incy), &
        is_single(result), .true., is_single(queue)]) > 0) return
    answer = c_magma_cdotu_mpi(wide(n_local), address(x), wide(incx), address(y), wide(incy), address(result), comm, &
        address(queue))
  end function
  integer(magma_int) function magma_cdotu_mpi_form1(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    complex(c_float_complex), intent(in), target :: x(..), y(..)
    complex(c_float_complex), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    complex(c_float_complex), allocatable, target :: x_copy(:), y_copy(:), result_copy(:)
    answer = magma_cdotu_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(y, y_copy, queue), incy, packed(result, &
        result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_cdotu_mpi_form2(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), queue(..)
    complex(c_float_complex), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    complex(c_float_complex), allocatable, target :: result_copy(:)
    answer = magma_cdotu_mpi_form0(n_local, x, incx, y, incy, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_zdotu_mpi_form0(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_zdotu_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(y), is_integer(incy), &
        is_single(result), .true., is_single(queue)]) > 0) return
    answer = c_magma_zdotu_mpi(wide(n_local), address(x), wide(incx), address(y), wide(incy), address(result), comm, &
        address(queue))
  end function
  integer(magma_int) function magma_zdotu_mpi_form1(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    complex(c_double_complex), intent(in), target :: x(..), y(..)
    complex(c_double_complex), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    complex(c_double_complex), allocatable, target :: x_copy(:), y_copy(:), result_copy(:)
    answer = magma_zdotu_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(y, y_copy, queue), incy, packed(result, &
        result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_zdotu_mpi_form2(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), queue(..)
    complex(c_double_complex), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    complex(c_double_complex), allocatable, target :: result_copy(:)
    answer = magma_zdotu_mpi_form0(n_local, x, incx, y, incy, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_cdotc_mpi_form0(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_cdotc_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(y), is_integer(incy), &
        is_single(result), .true., is_single(queue)]) > 0) return
    answer = c_magma_cdotc_mpi(wide(n_local), address(x), wide(incx), address(y), wide(incy), address(result), comm, &
        address(queue))
  end function
  integer(magma_int) function magma_cdotc_mpi_form1(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    complex(c_float_complex), intent(in), target :: x(..), y(..)
    complex(c_float_complex), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    complex(c_float_complex), allocatable, target :: x_copy(:), y_copy(:), result_copy(:)
    answer = magma_cdotc_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(y, y_copy, queue), incy, packed(result, &
        result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_cdotc_mpi_form2(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), queue(..)
    complex(c_float_complex), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    complex(c_float_complex), allocatable, target :: result_copy(:)
    answer = magma_cdotc_mpi_form0(n_local, x, incx, y, incy, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_zdotc_mpi_form0(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), result(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_zdotc_mpi', [is_integer(n_local), is_single(x), is_integer(incx), is_single(y), is_integer(incy), &
        is_single(result), .true., is_single(queue)]) > 0) return
    answer = c_magma_zdotc_mpi(wide(n_local), address(x), wide(incx), address(y), wide(incy), address(result), comm, &
        address(queue))
  end function
  integer(magma_int) function magma_zdotc_mpi_form1(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    complex(c_double_complex), intent(in), target :: x(..), y(..)
    complex(c_double_complex), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    complex(c_double_complex), allocatable, target :: x_copy(:), y_copy(:), result_copy(:)
    answer = magma_zdotc_mpi_form0(n_local, packed(x, x_copy, queue), incx, packed(y, y_copy, queue), incy, packed(result, &
        result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function
  integer(magma_int) function magma_zdotc_mpi_form2(n_local, x, incx, y, incy, result, comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, incy
    type(c_ptr), target :: x(..), y(..), queue(..)
    complex(c_double_complex), intent(inout), target :: result(..)
    integer(c_int), value :: comm
    complex(c_double_complex), allocatable, target :: result_copy(:)
    answer = magma_zdotc_mpi_form0(n_local, x, incx, y, incy, packed(result, result_copy, queue), comm, queue)
    call unpack_into(result, result_copy, queue)
  end function

  integer(magma_int) function magma_sdot_batched_strided_mpi_form0(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    type(c_ptr), target :: x(..), y(..), results(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_sdot_batched_strided_mpi', [is_integer(n_local), is_single(x), is_integer(incx), &
        is_integer(stridex), is_single(y), is_integer(incy), is_integer(stridey), is_single(results), is_integer(count), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_sdot_batched_strided_mpi(wide(n_local), address(x), wide(incx), wide(stridex), address(y), wide(incy), &
        wide(stridey), address(results), wide(count), comm, address(queue))
  end function
  integer(magma_int) function magma_sdot_batched_strided_mpi_form1(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    real(c_float), intent(in), target :: x(..), y(..)
    real(c_float), intent(inout), target :: results(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    real(c_float), allocatable, target :: x_copy(:), y_copy(:), results_copy(:)
    answer = magma_sdot_batched_strided_mpi_form0(n_local, packed(x, x_copy, queue), incx, stridex, packed(y, y_copy, queue), &
        incy, stridey, packed(results, results_copy, queue), count, comm, queue)
    call unpack_into(results, results_copy, queue)
  end function
  integer(magma_int) function magma_sdot_batched_strided_mpi_form2(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    type(c_ptr), target :: x(..), y(..), queue(..)
    real(c_float), intent(inout), target :: results(..)
    integer(c_int), value :: comm
    real(c_float), allocatable, target :: results_copy(:)
    answer = magma_sdot_batched_strided_mpi_form0(n_local, x, incx, stridex, y, incy, stridey, packed(results, results_copy, &
        queue), count, comm, queue)
    call unpack_into(results, results_copy, queue)
  end function

  integer(magma_int) function magma_ddot_batched_strided_mpi_form0(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    type(c_ptr), target :: x(..), y(..), results(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_ddot_batched_strided_mpi', [is_integer(n_local), is_single(x), is_integer(incx), &
        is_integer(stridex), is_single(y), is_integer(incy), is_integer(stridey), is_single(results), is_integer(count), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_ddot_batched_strided_mpi(wide(n_local), address(x), wide(incx), wide(stridex), address(y), wide(incy), &
        wide(stridey), address(results), wide(count), comm, address(queue))
  end function
  integer(magma_int) function magma_ddot_batched_strided_mpi_form1(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    real(c_double), intent(in), target :: x(..), y(..)
    real(c_double), intent(inout), target :: results(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    real(c_double), allocatable, target :: x_copy(:), y_copy(:), results_copy(:)
    answer = magma_ddot_batched_strided_mpi_form0(n_local, packed(x, x_copy, queue), incx, stridex, packed(y, y_copy, queue), &
        incy, stridey, packed(results, results_copy, queue), count, comm, queue)
    call unpack_into(results, results_copy, queue)
  end function
  integer(magma_int) function magma_ddot_batched_strided_mpi_form2(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    type(c_ptr), target :: x(..), y(..), queue(..)
    real(c_double), intent(inout), target :: results(..)
    integer(c_int), value :: comm
    real(c_double), allocatable, target :: results_copy(:)
    answer = magma_ddot_batched_strided_mpi_form0(n_local, x, incx, stridex, y, incy, stridey, packed(results, results_copy, &
        queue), count, comm, queue)
    call unpack_into(results, results_copy, queue)
  end function

  integer(magma_int) function magma_cdotu_batched_strided_mpi_form0(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    type(c_ptr), target :: x(..), y(..), results(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_cdotu_batched_strided_mpi', [is_integer(n_local), is_single(x), is_integer(incx), &
        is_integer(stridex), is_single(y), is_integer(incy), is_integer(stridey), is_single(results), is_integer(count), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_cdotu_batched_strided_mpi(wide(n_local), address(x), wide(incx), wide(stridex), address(y), wide(incy), &
        wide(stridey), address(results), wide(count), comm, address(queue))
  end function
  integer(magma_int) function magma_cdotu_batched_strided_mpi_form1(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    complex(c_float_complex), intent(in), target :: x(..), y(..)
    complex(c_float_complex), intent(inout), target :: results(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    complex(c_float_complex), allocatable, target :: x_copy(:), y_copy(:), results_copy(:)
    answer = magma_cdotu_batched_strided_mpi_form0(n_local, packed(x, x_copy, queue), incx, stridex, packed(y, y_copy, queue), &
        incy, stridey, packed(results, results_copy, queue), count, comm, queue)
    call unpack_into(results, results_copy, queue)
  end function
  integer(magma_int) function magma_cdotu_batched_strided_mpi_form2(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    type(c_ptr), target :: x(..), y(..), queue(..)
    complex(c_float_complex), intent(inout), target :: results(..)
    integer(c_int), value :: comm
    complex(c_float_complex), allocatable, target :: results_copy(:)
    answer = magma_cdotu_batched_strided_mpi_form0(n_local, x, incx, stridex, y, incy, stridey, packed(results, results_copy, &
        queue), count, comm, queue)
    call unpack_into(results, results_copy, queue)
  end function

  integer(magma_int) function magma_zdotu_batched_strided_mpi_form0(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    type(c_ptr), target :: x(..), y(..), results(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_zdotu_batched_strided_mpi', [is_integer(n_local), is_single(x), is_integer(incx), &
        is_integer(stridex), is_single(y), is_integer(incy), is_integer(stridey), is_single(results), is_integer(count), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_zdotu_batched_strided_mpi(wide(n_local), address(x), wide(incx), wide(stridex), address(y), wide(incy), &
        wide(stridey), address(results), wide(count), comm, address(queue))
  end function
  integer(magma_int) function magma_zdotu_batched_strided_mpi_form1(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    complex(c_double_complex), intent(in), target :: x(..), y(..)
    complex(c_double_complex), intent(inout), target :: results(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    complex(c_double_complex), allocatable, target :: x_copy(:), y_copy(:), results_copy(:)
    answer = magma_zdotu_batched_strided_mpi_form0(n_local, packed(x, x_copy, queue), incx, stridex, packed(y, y_copy, queue), &
        incy, stridey, packed(results, results_copy, queue), count, comm, queue)
    call unpack_into(results, results_copy, queue)
  end function
  integer(magma_int) function magma_zdotu_batched_strided_mpi_form2(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    type(c_ptr), target :: x(..), y(..), queue(..)
    complex(c_double_complex), intent(inout), target :: results(..)
    integer(c_int), value :: comm
    complex(c_double_complex), allocatable, target :: results_copy(:)
    answer = magma_zdotu_batched_strided_mpi_form0(n_local, x, incx, stridex, y, incy, stridey, packed(results, results_copy, &
        queue), count, comm, queue)
    call unpack_into(results, results_copy, queue)
  end function

  integer(magma_int) function magma_cdotc_batched_strided_mpi_form0(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    type(c_ptr), target :: x(..), y(..), results(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_cdotc_batched_strided_mpi', [is_integer(n_local), is_single(x), is_integer(incx), &
        is_integer(stridex), is_single(y), is_integer(incy), is_integer(stridey), is_single(results), is_integer(count), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_cdotc_batched_strided_mpi(wide(n_local), address(x), wide(incx), wide(stridex), address(y), wide(incy), &
        wide(stridey), address(results), wide(count), comm, address(queue))
  end function
  integer(magma_int) function magma_cdotc_batched_strided_mpi_form1(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    complex(c_float_complex), intent(in), target :: x(..), y(..)
    complex(c_float_complex), intent(inout), target :: results(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    complex(c_float_complex), allocatable, target :: x_copy(:), y_copy(:), results_copy(:)
    answer = magma_cdotc_batched_strided_mpi_form0(n_local, packed(x, x_copy, queue), incx, stridex, packed(y, y_copy, queue), &
        incy, stridey, packed(results, results_copy, queue), count, comm, queue)
    call unpack_into(results, results_copy, queue)
  end function
  integer(magma_int) function magma_cdotc_batched_strided_mpi_form2(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    type(c_ptr), target :: x(..), y(..), queue(..)
    complex(c_float_complex), intent(inout), target :: results(..)
    integer(c_int), value :: comm
    complex(c_float_complex), allocatable, target :: results_copy(:)
    answer = magma_cdotc_batched_strided_mpi_form0(n_local, x, incx, stridex, y, incy, stridey, packed(results, results_copy, &
        queue), count, comm, queue)
    call unpack_into(results, results_copy, queue)
  end function

  integer(magma_int) function magma_zdotc_batched_strided_mpi_form0(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    type(c_ptr), target :: x(..), y(..), results(..), queue(..)
    integer(c_int), value :: comm
    answer = MAGMA_ERR_ILLEGAL_VALUE
    if (first_illegal('magma_zdotc_batched_strided_mpi', [is_integer(n_local), is_single(x), is_integer(incx), &
        is_integer(stridex), is_single(y), is_integer(incy), is_integer(stridey), is_single(results), is_integer(count), .true., &
        is_single(queue)]) > 0) return
    answer = c_magma_zdotc_batched_strided_mpi(wide(n_local), address(x), wide(incx), wide(stridex), address(y), wide(incy), &
        wide(stridey), address(results), wide(count), comm, address(queue))
  end function
  integer(magma_int) function magma_zdotc_batched_strided_mpi_form1(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    complex(c_double_complex), intent(in), target :: x(..), y(..)
    complex(c_double_complex), intent(inout), target :: results(..)
    integer(c_int), value :: comm
    type(c_ptr), target :: queue(..)
    complex(c_double_complex), allocatable, target :: x_copy(:), y_copy(:), results_copy(:)
    answer = magma_zdotc_batched_strided_mpi_form0(n_local, packed(x, x_copy, queue), incx, stridex, packed(y, y_copy, queue), &
        incy, stridey, packed(results, results_copy, queue), count, comm, queue)
    call unpack_into(results, results_copy, queue)
  end function
  integer(magma_int) function magma_zdotc_batched_strided_mpi_form2(n_local, x, incx, stridex, y, incy, stridey, results, count, &
      comm, queue) result(answer)
    class(*), intent(in) :: n_local, incx, stridex, incy, stridey, count
    type(c_ptr), target :: x(..), y(..), queue(..)
    complex(c_double_complex), intent(inout), target :: results(..)
    integer(c_int), value :: comm
    complex(c_double_complex), allocatable, target :: results_copy(:)
    answer = magma_zdotc_batched_strided_mpi_form0(n_local, x, incx, stridex, y, incy, stridey, packed(results, results_copy, &
        queue), count, comm, queue)
    call unpack_into(results, results_copy, queue)
  end function

end module
