// Generated from interface/routines/mpi.txt by `make generate`. Do not edit.
#include "interface/edge.hpp"
#include "interface/mpi/reductions.hpp"
#include "magma_mpi.h"

using namespace pumice;

magma_int_t magma_snrm2_mpi(int64_t n_local, magmaFloat_const_ptr x, int64_t incx, float* result,
                            MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_snrm2_mpi", queue};
  return mpi::reduce<float>(caller, PumiceNrm2, {n_local, x, incx, nullptr, 0}, result, comm);
}

magma_int_t magma_dnrm2_mpi(int64_t n_local, magmaDouble_const_ptr x, int64_t incx, double* result,
                            MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_dnrm2_mpi", queue};
  return mpi::reduce<double>(caller, PumiceNrm2, {n_local, x, incx, nullptr, 0}, result, comm);
}

magma_int_t magma_scnrm2_mpi(int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx, float* result,
                             MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_scnrm2_mpi", queue};
  return mpi::reduce<Complex<float>>(caller, PumiceNrm2, {n_local, x, incx, nullptr, 0}, result, comm);
}

magma_int_t magma_dznrm2_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx, double* result,
                             MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_dznrm2_mpi", queue};
  return mpi::reduce<Complex<double>>(caller, PumiceNrm2, {n_local, x, incx, nullptr, 0}, result, comm);
}

magma_int_t magma_sasum_mpi(int64_t n_local, magmaFloat_const_ptr x, int64_t incx, float* result,
                            MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_sasum_mpi", queue};
  return mpi::reduce<float>(caller, PumiceAsum, {n_local, x, incx, nullptr, 0}, result, comm);
}

magma_int_t magma_dasum_mpi(int64_t n_local, magmaDouble_const_ptr x, int64_t incx, double* result,
                            MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_dasum_mpi", queue};
  return mpi::reduce<double>(caller, PumiceAsum, {n_local, x, incx, nullptr, 0}, result, comm);
}

magma_int_t magma_scasum_mpi(int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx, float* result,
                             MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_scasum_mpi", queue};
  return mpi::reduce<Complex<float>>(caller, PumiceAsum, {n_local, x, incx, nullptr, 0}, result, comm);
}

magma_int_t magma_dzasum_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx, double* result,
                             MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_dzasum_mpi", queue};
  return mpi::reduce<Complex<double>>(caller, PumiceAsum, {n_local, x, incx, nullptr, 0}, result, comm);
}

magma_int_t magma_ssum_mpi(int64_t n_local, magmaFloat_const_ptr x, int64_t incx, float* result,
                           MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_ssum_mpi", queue};
  return mpi::reduce<float>(caller, PumiceSum, {n_local, x, incx, nullptr, 0}, result, comm);
}

magma_int_t magma_dsum_mpi(int64_t n_local, magmaDouble_const_ptr x, int64_t incx, double* result,
                           MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_dsum_mpi", queue};
  return mpi::reduce<double>(caller, PumiceSum, {n_local, x, incx, nullptr, 0}, result, comm);
}

magma_int_t magma_csum_mpi(int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx,
                           magmaFloatComplex* result, MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_csum_mpi", queue};
  return mpi::reduce<Complex<float>>(caller, PumiceSum, {n_local, x, incx, nullptr, 0}, result, comm);
}

magma_int_t magma_zsum_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx,
                           magmaDoubleComplex* result, MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_zsum_mpi", queue};
  return mpi::reduce<Complex<double>>(caller, PumiceSum, {n_local, x, incx, nullptr, 0}, result, comm);
}

magma_int_t magma_snrm2_diff_mpi(int64_t n_local, magmaFloat_const_ptr x, int64_t incx,
                                 magmaFloat_const_ptr y, int64_t incy, float* result, MPI_Comm comm,
                                 magma_queue_t queue) {
  const Caller caller{"magma_snrm2_diff_mpi", queue};
  return mpi::reduce<float>(caller, PumiceNrm2Diff, {n_local, x, incx, y, incy}, result, comm);
}

magma_int_t magma_dnrm2_diff_mpi(int64_t n_local, magmaDouble_const_ptr x, int64_t incx,
                                 magmaDouble_const_ptr y, int64_t incy, double* result, MPI_Comm comm,
                                 magma_queue_t queue) {
  const Caller caller{"magma_dnrm2_diff_mpi", queue};
  return mpi::reduce<double>(caller, PumiceNrm2Diff, {n_local, x, incx, y, incy}, result, comm);
}

magma_int_t magma_scnrm2_diff_mpi(int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx,
                                  magmaFloatComplex_const_ptr y, int64_t incy, float* result, MPI_Comm comm,
                                  magma_queue_t queue) {
  const Caller caller{"magma_scnrm2_diff_mpi", queue};
  return mpi::reduce<Complex<float>>(caller, PumiceNrm2Diff, {n_local, x, incx, y, incy}, result, comm);
}

magma_int_t magma_dznrm2_diff_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx,
                                  magmaDoubleComplex_const_ptr y, int64_t incy, double* result, MPI_Comm comm,
                                  magma_queue_t queue) {
  const Caller caller{"magma_dznrm2_diff_mpi", queue};
  return mpi::reduce<Complex<double>>(caller, PumiceNrm2Diff, {n_local, x, incx, y, incy}, result, comm);
}

magma_int_t magma_sdot_mpi(int64_t n_local, magmaFloat_const_ptr x, int64_t incx, magmaFloat_const_ptr y,
                           int64_t incy, float* result, MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_sdot_mpi", queue};
  return mpi::reduce<float>(caller, PumiceDotu, {n_local, x, incx, y, incy}, result, comm);
}

magma_int_t magma_ddot_mpi(int64_t n_local, magmaDouble_const_ptr x, int64_t incx, magmaDouble_const_ptr y,
                           int64_t incy, double* result, MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_ddot_mpi", queue};
  return mpi::reduce<double>(caller, PumiceDotu, {n_local, x, incx, y, incy}, result, comm);
}

magma_int_t magma_cdotu_mpi(int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx,
                            magmaFloatComplex_const_ptr y, int64_t incy, magmaFloatComplex* result,
                            MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_cdotu_mpi", queue};
  return mpi::reduce<Complex<float>>(caller, PumiceDotu, {n_local, x, incx, y, incy}, result, comm);
}

magma_int_t magma_zdotu_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx,
                            magmaDoubleComplex_const_ptr y, int64_t incy, magmaDoubleComplex* result,
                            MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_zdotu_mpi", queue};
  return mpi::reduce<Complex<double>>(caller, PumiceDotu, {n_local, x, incx, y, incy}, result, comm);
}

magma_int_t magma_cdotc_mpi(int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx,
                            magmaFloatComplex_const_ptr y, int64_t incy, magmaFloatComplex* result,
                            MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_cdotc_mpi", queue};
  return mpi::reduce<Complex<float>>(caller, PumiceDotc, {n_local, x, incx, y, incy}, result, comm);
}

magma_int_t magma_zdotc_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx,
                            magmaDoubleComplex_const_ptr y, int64_t incy, magmaDoubleComplex* result,
                            MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_zdotc_mpi", queue};
  return mpi::reduce<Complex<double>>(caller, PumiceDotc, {n_local, x, incx, y, incy}, result, comm);
}

magma_int_t magma_sdot_batched_strided_mpi(int64_t n_local, magmaFloat_const_ptr x, int64_t incx,
                                           int64_t stridex, magmaFloat_const_ptr y, int64_t incy,
                                           int64_t stridey, float* results, int64_t count, MPI_Comm comm,
                                           magma_queue_t queue) {
  const Caller caller{"magma_sdot_batched_strided_mpi", queue};
  return mpi::reduce<float>(caller, PumiceDotu, {n_local, x, incx, y, incy}, results, comm,
                            {{stridex, stridey, count}});
}

magma_int_t magma_ddot_batched_strided_mpi(int64_t n_local, magmaDouble_const_ptr x, int64_t incx,
                                           int64_t stridex, magmaDouble_const_ptr y, int64_t incy,
                                           int64_t stridey, double* results, int64_t count, MPI_Comm comm,
                                           magma_queue_t queue) {
  const Caller caller{"magma_ddot_batched_strided_mpi", queue};
  return mpi::reduce<double>(caller, PumiceDotu, {n_local, x, incx, y, incy}, results, comm,
                             {{stridex, stridey, count}});
}

magma_int_t magma_cdotu_batched_strided_mpi(int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx,
                                            int64_t stridex, magmaFloatComplex_const_ptr y, int64_t incy,
                                            int64_t stridey, magmaFloatComplex* results, int64_t count,
                                            MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_cdotu_batched_strided_mpi", queue};
  return mpi::reduce<Complex<float>>(caller, PumiceDotu, {n_local, x, incx, y, incy}, results, comm,
                                     {{stridex, stridey, count}});
}

magma_int_t magma_zdotu_batched_strided_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx,
                                            int64_t stridex, magmaDoubleComplex_const_ptr y, int64_t incy,
                                            int64_t stridey, magmaDoubleComplex* results, int64_t count,
                                            MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_zdotu_batched_strided_mpi", queue};
  return mpi::reduce<Complex<double>>(caller, PumiceDotu, {n_local, x, incx, y, incy}, results, comm,
                                      {{stridex, stridey, count}});
}

magma_int_t magma_cdotc_batched_strided_mpi(int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx,
                                            int64_t stridex, magmaFloatComplex_const_ptr y, int64_t incy,
                                            int64_t stridey, magmaFloatComplex* results, int64_t count,
                                            MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_cdotc_batched_strided_mpi", queue};
  return mpi::reduce<Complex<float>>(caller, PumiceDotc, {n_local, x, incx, y, incy}, results, comm,
                                     {{stridex, stridey, count}});
}

magma_int_t magma_zdotc_batched_strided_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx,
                                            int64_t stridex, magmaDoubleComplex_const_ptr y, int64_t incy,
                                            int64_t stridey, magmaDoubleComplex* results, int64_t count,
                                            MPI_Comm comm, magma_queue_t queue) {
  const Caller caller{"magma_zdotc_batched_strided_mpi", queue};
  return mpi::reduce<Complex<double>>(caller, PumiceDotc, {n_local, x, incx, y, incy}, results, comm,
                                      {{stridex, stridey, count}});
}
