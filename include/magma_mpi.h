/* Generated from interface/routines/mpi.txt by `make generate`. Do not edit. */

/* Norms, sums and dots of vectors that are spread over the ranks of a communicator. Link with -lpumice_mpi.
 *
 * Each is collective and blocks. A rank passes its own part, which may be empty and may be in any memory, as
 * may its result. Every rank gets the bits that one call on the whole vector gives, however it is split.
 *
 * They return a status. If a rank's arguments are refused, its part cannot be reduced, or the ranks differ in
 * routine or count, every rank returns the same error and no result is written. */
#ifndef PUMICE_MAGMA_MPI_H
#define PUMICE_MAGMA_MPI_H

#include <mpi.h>

#include "magma_v2.h"

#ifdef __cplusplus
extern "C" {
#endif

magma_int_t magma_snrm2_mpi(int64_t n_local, magmaFloat_const_ptr x, int64_t incx, float* result,
                            MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_dnrm2_mpi(int64_t n_local, magmaDouble_const_ptr x, int64_t incx, double* result,
                            MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_scnrm2_mpi(int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx, float* result,
                             MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_dznrm2_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx, double* result,
                             MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_sasum_mpi(int64_t n_local, magmaFloat_const_ptr x, int64_t incx, float* result,
                            MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_dasum_mpi(int64_t n_local, magmaDouble_const_ptr x, int64_t incx, double* result,
                            MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_scasum_mpi(int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx, float* result,
                             MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_dzasum_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx, double* result,
                             MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_ssum_mpi(int64_t n_local, magmaFloat_const_ptr x, int64_t incx, float* result,
                           MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_dsum_mpi(int64_t n_local, magmaDouble_const_ptr x, int64_t incx, double* result,
                           MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_csum_mpi(int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx,
                           magmaFloatComplex* result, MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_zsum_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx,
                           magmaDoubleComplex* result, MPI_Comm comm, magma_queue_t queue);

magma_int_t magma_snrm2_diff_mpi(int64_t n_local, magmaFloat_const_ptr x, int64_t incx,
                                 magmaFloat_const_ptr y, int64_t incy, float* result, MPI_Comm comm,
                                 magma_queue_t queue);
magma_int_t magma_dnrm2_diff_mpi(int64_t n_local, magmaDouble_const_ptr x, int64_t incx,
                                 magmaDouble_const_ptr y, int64_t incy, double* result, MPI_Comm comm,
                                 magma_queue_t queue);
magma_int_t magma_scnrm2_diff_mpi(int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx,
                                  magmaFloatComplex_const_ptr y, int64_t incy, float* result, MPI_Comm comm,
                                  magma_queue_t queue);
magma_int_t magma_dznrm2_diff_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx,
                                  magmaDoubleComplex_const_ptr y, int64_t incy, double* result, MPI_Comm comm,
                                  magma_queue_t queue);
magma_int_t magma_sdot_mpi(int64_t n_local, magmaFloat_const_ptr x, int64_t incx, magmaFloat_const_ptr y,
                           int64_t incy, float* result, MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_ddot_mpi(int64_t n_local, magmaDouble_const_ptr x, int64_t incx, magmaDouble_const_ptr y,
                           int64_t incy, double* result, MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_cdotu_mpi(int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx,
                            magmaFloatComplex_const_ptr y, int64_t incy, magmaFloatComplex* result,
                            MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_zdotu_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx,
                            magmaDoubleComplex_const_ptr y, int64_t incy, magmaDoubleComplex* result,
                            MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_cdotc_mpi(int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx,
                            magmaFloatComplex_const_ptr y, int64_t incy, magmaFloatComplex* result,
                            MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_zdotc_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx,
                            magmaDoubleComplex_const_ptr y, int64_t incy, magmaDoubleComplex* result,
                            MPI_Comm comm, magma_queue_t queue);

/* `count` dots in one collective: results[k] is the dot of the parts at x + k * stridex and y + k * stridey.
 * With stridey = 0 they are a step of Gram-Schmidt. */
magma_int_t magma_sdot_batched_strided_mpi(int64_t n_local, magmaFloat_const_ptr x, int64_t incx,
                                           int64_t stridex, magmaFloat_const_ptr y, int64_t incy,
                                           int64_t stridey, float* results, int64_t count, MPI_Comm comm,
                                           magma_queue_t queue);
magma_int_t magma_ddot_batched_strided_mpi(int64_t n_local, magmaDouble_const_ptr x, int64_t incx,
                                           int64_t stridex, magmaDouble_const_ptr y, int64_t incy,
                                           int64_t stridey, double* results, int64_t count, MPI_Comm comm,
                                           magma_queue_t queue);
magma_int_t magma_cdotu_batched_strided_mpi(int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx,
                                            int64_t stridex, magmaFloatComplex_const_ptr y, int64_t incy,
                                            int64_t stridey, magmaFloatComplex* results, int64_t count,
                                            MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_zdotu_batched_strided_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx,
                                            int64_t stridex, magmaDoubleComplex_const_ptr y, int64_t incy,
                                            int64_t stridey, magmaDoubleComplex* results, int64_t count,
                                            MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_cdotc_batched_strided_mpi(int64_t n_local, magmaFloatComplex_const_ptr x, int64_t incx,
                                            int64_t stridex, magmaFloatComplex_const_ptr y, int64_t incy,
                                            int64_t stridey, magmaFloatComplex* results, int64_t count,
                                            MPI_Comm comm, magma_queue_t queue);
magma_int_t magma_zdotc_batched_strided_mpi(int64_t n_local, magmaDoubleComplex_const_ptr x, int64_t incx,
                                            int64_t stridex, magmaDoubleComplex_const_ptr y, int64_t incy,
                                            int64_t stridey, magmaDoubleComplex* results, int64_t count,
                                            MPI_Comm comm, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif /* PUMICE_MAGMA_MPI_H */
