// Generated from interface/routines/mpi.txt by `make generate`. Do not edit.
#include "magma_mpi.h"

extern "C" magma_int_t pumice_fortran_magma_snrm2_mpi(int64_t n_local, magmaFloat_const_ptr x, int64_t incx,
                                                      float* result, int comm, magma_queue_t queue) {
  return magma_snrm2_mpi(n_local, x, incx, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_dnrm2_mpi(int64_t n_local, magmaDouble_const_ptr x, int64_t incx,
                                                      double* result, int comm, magma_queue_t queue) {
  return magma_dnrm2_mpi(n_local, x, incx, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_scnrm2_mpi(int64_t n_local, magmaFloatComplex_const_ptr x,
                                                       int64_t incx, float* result, int comm,
                                                       magma_queue_t queue) {
  return magma_scnrm2_mpi(n_local, x, incx, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_dznrm2_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x,
                                                       int64_t incx, double* result, int comm,
                                                       magma_queue_t queue) {
  return magma_dznrm2_mpi(n_local, x, incx, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_sasum_mpi(int64_t n_local, magmaFloat_const_ptr x, int64_t incx,
                                                      float* result, int comm, magma_queue_t queue) {
  return magma_sasum_mpi(n_local, x, incx, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_dasum_mpi(int64_t n_local, magmaDouble_const_ptr x, int64_t incx,
                                                      double* result, int comm, magma_queue_t queue) {
  return magma_dasum_mpi(n_local, x, incx, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_scasum_mpi(int64_t n_local, magmaFloatComplex_const_ptr x,
                                                       int64_t incx, float* result, int comm,
                                                       magma_queue_t queue) {
  return magma_scasum_mpi(n_local, x, incx, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_dzasum_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x,
                                                       int64_t incx, double* result, int comm,
                                                       magma_queue_t queue) {
  return magma_dzasum_mpi(n_local, x, incx, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_ssum_mpi(int64_t n_local, magmaFloat_const_ptr x, int64_t incx,
                                                     float* result, int comm, magma_queue_t queue) {
  return magma_ssum_mpi(n_local, x, incx, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_dsum_mpi(int64_t n_local, magmaDouble_const_ptr x, int64_t incx,
                                                     double* result, int comm, magma_queue_t queue) {
  return magma_dsum_mpi(n_local, x, incx, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_csum_mpi(int64_t n_local, magmaFloatComplex_const_ptr x,
                                                     int64_t incx, magmaFloatComplex* result, int comm,
                                                     magma_queue_t queue) {
  return magma_csum_mpi(n_local, x, incx, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_zsum_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x,
                                                     int64_t incx, magmaDoubleComplex* result, int comm,
                                                     magma_queue_t queue) {
  return magma_zsum_mpi(n_local, x, incx, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_snrm2_diff_mpi(int64_t n_local, magmaFloat_const_ptr x,
                                                           int64_t incx, magmaFloat_const_ptr y, int64_t incy,
                                                           float* result, int comm, magma_queue_t queue) {
  return magma_snrm2_diff_mpi(n_local, x, incx, y, incy, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_dnrm2_diff_mpi(int64_t n_local, magmaDouble_const_ptr x,
                                                           int64_t incx, magmaDouble_const_ptr y,
                                                           int64_t incy, double* result, int comm,
                                                           magma_queue_t queue) {
  return magma_dnrm2_diff_mpi(n_local, x, incx, y, incy, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_scnrm2_diff_mpi(int64_t n_local, magmaFloatComplex_const_ptr x,
                                                            int64_t incx, magmaFloatComplex_const_ptr y,
                                                            int64_t incy, float* result, int comm,
                                                            magma_queue_t queue) {
  return magma_scnrm2_diff_mpi(n_local, x, incx, y, incy, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_dznrm2_diff_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x,
                                                            int64_t incx, magmaDoubleComplex_const_ptr y,
                                                            int64_t incy, double* result, int comm,
                                                            magma_queue_t queue) {
  return magma_dznrm2_diff_mpi(n_local, x, incx, y, incy, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_sdot_mpi(int64_t n_local, magmaFloat_const_ptr x, int64_t incx,
                                                     magmaFloat_const_ptr y, int64_t incy, float* result,
                                                     int comm, magma_queue_t queue) {
  return magma_sdot_mpi(n_local, x, incx, y, incy, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_ddot_mpi(int64_t n_local, magmaDouble_const_ptr x, int64_t incx,
                                                     magmaDouble_const_ptr y, int64_t incy, double* result,
                                                     int comm, magma_queue_t queue) {
  return magma_ddot_mpi(n_local, x, incx, y, incy, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_cdotu_mpi(int64_t n_local, magmaFloatComplex_const_ptr x,
                                                      int64_t incx, magmaFloatComplex_const_ptr y,
                                                      int64_t incy, magmaFloatComplex* result, int comm,
                                                      magma_queue_t queue) {
  return magma_cdotu_mpi(n_local, x, incx, y, incy, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_zdotu_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x,
                                                      int64_t incx, magmaDoubleComplex_const_ptr y,
                                                      int64_t incy, magmaDoubleComplex* result, int comm,
                                                      magma_queue_t queue) {
  return magma_zdotu_mpi(n_local, x, incx, y, incy, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_cdotc_mpi(int64_t n_local, magmaFloatComplex_const_ptr x,
                                                      int64_t incx, magmaFloatComplex_const_ptr y,
                                                      int64_t incy, magmaFloatComplex* result, int comm,
                                                      magma_queue_t queue) {
  return magma_cdotc_mpi(n_local, x, incx, y, incy, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_zdotc_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x,
                                                      int64_t incx, magmaDoubleComplex_const_ptr y,
                                                      int64_t incy, magmaDoubleComplex* result, int comm,
                                                      magma_queue_t queue) {
  return magma_zdotc_mpi(n_local, x, incx, y, incy, result, MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_sdot_batched_strided_mpi(
    int64_t n_local, magmaFloat_const_ptr x, int64_t incx, int64_t stridex, magmaFloat_const_ptr y,
    int64_t incy, int64_t stridey, float* results, int64_t count, int comm, magma_queue_t queue) {
  return magma_sdot_batched_strided_mpi(n_local, x, incx, stridex, y, incy, stridey, results, count,
                                        MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_ddot_batched_strided_mpi(
    int64_t n_local, magmaDouble_const_ptr x, int64_t incx, int64_t stridex, magmaDouble_const_ptr y,
    int64_t incy, int64_t stridey, double* results, int64_t count, int comm, magma_queue_t queue) {
  return magma_ddot_batched_strided_mpi(n_local, x, incx, stridex, y, incy, stridey, results, count,
                                        MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_cdotu_batched_strided_mpi(
    int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx, int64_t stridex,
    magmaFloatComplex_const_ptr y, int64_t incy, int64_t stridey, magmaFloatComplex* results, int64_t count,
    int comm, magma_queue_t queue) {
  return magma_cdotu_batched_strided_mpi(n_local, x, incx, stridex, y, incy, stridey, results, count,
                                         MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_zdotu_batched_strided_mpi(
    int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx, int64_t stridex,
    magmaDoubleComplex_const_ptr y, int64_t incy, int64_t stridey, magmaDoubleComplex* results, int64_t count,
    int comm, magma_queue_t queue) {
  return magma_zdotu_batched_strided_mpi(n_local, x, incx, stridex, y, incy, stridey, results, count,
                                         MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_cdotc_batched_strided_mpi(
    int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx, int64_t stridex,
    magmaFloatComplex_const_ptr y, int64_t incy, int64_t stridey, magmaFloatComplex* results, int64_t count,
    int comm, magma_queue_t queue) {
  return magma_cdotc_batched_strided_mpi(n_local, x, incx, stridex, y, incy, stridey, results, count,
                                         MPI_Comm_f2c(comm), queue);
}

extern "C" magma_int_t pumice_fortran_magma_zdotc_batched_strided_mpi(
    int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx, int64_t stridex,
    magmaDoubleComplex_const_ptr y, int64_t incy, int64_t stridey, magmaDoubleComplex* results, int64_t count,
    int comm, magma_queue_t queue) {
  return magma_zdotc_batched_strided_mpi(n_local, x, incx, stridex, y, incy, stridey, results, count,
                                         MPI_Comm_f2c(comm), queue);
}
