! The Fortran module against the C interface, bit for bit.
module checks
  use, intrinsic :: iso_c_binding
  use pumice
  implicit none

  integer(c_int), parameter :: norm_kinds(4) = [MagmaMaxNorm, MagmaOneNorm, MagmaInfNorm, MagmaFrobeniusNorm]
  type(c_ptr) :: queue
  integer(c_int) :: which = MagmaMaxNorm
  integer :: checked = 0
  integer(c_int), private :: element
  type(c_ptr), private :: host_x, host_y

  interface
    subroutine c_result(element, routine, norm, x, y, parts) bind(C)
      import
      integer(c_int), value :: element, norm
      character(kind=c_char), intent(in) :: routine(*)
      type(c_ptr), value :: x, y
      complex(c_double_complex), intent(out) :: parts
    end subroutine
  end interface

contains

  include 'fortran_checks.inc'

  subroutine finish(status)
    integer(magma_int), intent(in) :: status
    call succeeds(status)
    call magma_queue_sync(queue)
  end subroutine

  subroutine use_operands(code, x, y)
    integer(c_int), intent(in) :: code
    type(c_ptr), intent(in) :: x, y
    element = code
    host_x = x
    host_y = y
  end subroutine

  subroutine expect(routine, got)
    character(*), intent(in) :: routine
    complex(c_double_complex), intent(in) :: got
    complex(c_double_complex) :: wanted
    call c_result(element, routine // c_null_char, which, host_x, host_y, wanted)
    if (got /= wanted) print *, 'element type', element, 'norm', which, 'got', got, 'want', wanted
    call require(got == wanted, routine)
  end subroutine
end module

subroutine test_s()
  use checks
  use pumice, only: &
    nrm2 => magma_snrm2, nrm2_async => magma_snrm2_async, nrm2_batched => magma_snrm2_batched_strided, &
    asum => magma_sasum, asum_async => magma_sasum_async, asum_batched => magma_sasum_batched_strided, &
    iamax => magma_isamax, iamax_async => magma_isamax_async, iamin => magma_isamin, &
    iamin_async => magma_isamin_async, dotu => magma_sdot, dotu_async => magma_sdot_async, dotc => magma_sdot, &
    dotc_async => magma_sdot_async, dotc_batched => magma_sdot_batched_strided, lange => magmablas_slange, &
    lange_async => magmablas_slange_async, lansy => magmablas_slansy, lansy_async => magmablas_slansy_async, &
    lanhe => magmablas_slansy, lanhe_async => magmablas_slansy_async, lantr => magmablas_slantr, &
    lantr_async => magmablas_slantr_async, nrm2_cols => magmablas_snrm2_cols, &
    device_malloc => magma_smalloc, setmatrix => magma_ssetmatrix, getmatrix => magma_sgetmatrix
  implicit none
  integer, parameter :: wp = c_float
  integer(c_int), parameter :: element_code = MagmaRealFloat
#define ELEMENT real(wp)
#include "fortran_reductions.inc"
end subroutine

subroutine test_d()
  use checks
  use pumice, only: &
    nrm2 => magma_dnrm2, nrm2_async => magma_dnrm2_async, nrm2_batched => magma_dnrm2_batched_strided, &
    asum => magma_dasum, asum_async => magma_dasum_async, asum_batched => magma_dasum_batched_strided, &
    iamax => magma_idamax, iamax_async => magma_idamax_async, iamin => magma_idamin, &
    iamin_async => magma_idamin_async, dotu => magma_ddot, dotu_async => magma_ddot_async, dotc => magma_ddot, &
    dotc_async => magma_ddot_async, dotc_batched => magma_ddot_batched_strided, lange => magmablas_dlange, &
    lange_async => magmablas_dlange_async, lansy => magmablas_dlansy, lansy_async => magmablas_dlansy_async, &
    lanhe => magmablas_dlansy, lanhe_async => magmablas_dlansy_async, lantr => magmablas_dlantr, &
    lantr_async => magmablas_dlantr_async, nrm2_cols => magmablas_dnrm2_cols, &
    device_malloc => magma_dmalloc, setmatrix => magma_dsetmatrix, getmatrix => magma_dgetmatrix
  implicit none
  integer, parameter :: wp = c_double
  integer(c_int), parameter :: element_code = MagmaRealDouble
#define ELEMENT real(wp)
#include "fortran_reductions.inc"
end subroutine

subroutine test_c()
  use checks
  use pumice, only: &
    nrm2 => magma_scnrm2, nrm2_async => magma_scnrm2_async, nrm2_batched => magma_scnrm2_batched_strided, &
    asum => magma_scasum, asum_async => magma_scasum_async, asum_batched => magma_scasum_batched_strided, &
    iamax => magma_icamax, iamax_async => magma_icamax_async, iamin => magma_icamin, &
    iamin_async => magma_icamin_async, dotu => magma_cdotu, dotu_async => magma_cdotu_async, &
    dotc => magma_cdotc, dotc_async => magma_cdotc_async, dotc_batched => magma_cdotc_batched_strided, &
    lange => magmablas_clange, lange_async => magmablas_clange_async, lansy => magmablas_clansy, &
    lansy_async => magmablas_clansy_async, lanhe => magmablas_clanhe, lanhe_async => magmablas_clanhe_async, &
    lantr => magmablas_clantr, lantr_async => magmablas_clantr_async, nrm2_cols => magmablas_scnrm2_cols, &
    device_malloc => magma_cmalloc, setmatrix => magma_csetmatrix, getmatrix => magma_cgetmatrix
  implicit none
  integer, parameter :: wp = c_float
  integer(c_int), parameter :: element_code = MagmaComplexFloat
#define ELEMENT complex(wp)
#include "fortran_reductions.inc"
end subroutine

subroutine test_z()
  use checks
  use pumice, only: &
    nrm2 => magma_dznrm2, nrm2_async => magma_dznrm2_async, nrm2_batched => magma_dznrm2_batched_strided, &
    asum => magma_dzasum, asum_async => magma_dzasum_async, asum_batched => magma_dzasum_batched_strided, &
    iamax => magma_izamax, iamax_async => magma_izamax_async, iamin => magma_izamin, &
    iamin_async => magma_izamin_async, dotu => magma_zdotu, dotu_async => magma_zdotu_async, &
    dotc => magma_zdotc, dotc_async => magma_zdotc_async, dotc_batched => magma_zdotc_batched_strided, &
    lange => magmablas_zlange, lange_async => magmablas_zlange_async, lansy => magmablas_zlansy, &
    lansy_async => magmablas_zlansy_async, lanhe => magmablas_zlanhe, lanhe_async => magmablas_zlanhe_async, &
    lantr => magmablas_zlantr, lantr_async => magmablas_zlantr_async, nrm2_cols => magmablas_dznrm2_cols, &
    device_malloc => magma_zmalloc, setmatrix => magma_zsetmatrix, getmatrix => magma_zgetmatrix
  implicit none
  integer, parameter :: wp = c_double
  integer(c_int), parameter :: element_code = MagmaComplexDouble
#define ELEMENT complex(wp)
#include "fortran_reductions.inc"
end subroutine

program fortran_test
  use checks
  implicit none
  integer(magma_int) :: major, minor, micro
  type(c_ptr) :: event
  real(c_float) :: norm

  call succeeds(magma_init())
  call magma_version(major, minor, micro)
  call require(major == 2 .and. minor == 9, 'the version')
  call magma_queue_create(0_magma_int, queue)
  call magma_event_create(event)
  call magma_event_record(event, queue)
  call magma_event_sync(event)
  call magma_event_destroy(event)
  call require(magma_norm_const('F') == MagmaFrobeniusNorm, 'characters')
  call require(magma_snrm2_async(1_c_int64_t, c_null_ptr, 1_c_int64_t, norm, queue) == MAGMA_ERR_INVALID_PTR, 'a status')
  call require(magma_get_last_error() == MAGMA_ERR_INVALID_PTR, 'the last error')
  call require(len(magma_strerror(MAGMA_ERR_INVALID_PTR)) > 0, 'strings')

  call test_s()
  call test_d()
  call test_c()
  call test_z()

  call succeeds(magma_get_last_error())
  call magma_queue_destroy(queue)
  call succeeds(magma_finalize())
  print '(a, i0, a)', 'Fortran: ', checked, ' checks passed'
end program
