/* Generated from interface/routines/reductions.txt by `make generate`. Do not edit. */

/* Reductions of vectors and norms of matrices. Include magma_v2.h rather than this file.
 *
 * Every result is the exact mathematical value, rounded once to nearest, ties to even, for all finite
 * input. Nothing overflows or underflows unless the true result does, and the bits do not depend on the
 * route, the thread count, the stride, the order of the elements or the caller's floating-point mode.
 * Any NaN in the input gives NaN, even beside an Inf. An empty operand gives 0 and is not read.
 * Operands may be in device, pinned, managed or ordinary host memory.
 *
 * A routine that returns its value blocks. On an error it reports through magma_xerbla and returns NaN, or 0
 * for an index.
 *
 * A routine named _async or _batched_strided returns a status and prints nothing. Its result may be in any
 * memory, and is valid once the queue is synchronised. With device data and a device or pinned result it does
 * not block, and can be captured in a CUDA graph. */
#ifndef PUMICE_REDUCTIONS_H
#define PUMICE_REDUCTIONS_H

#include "pumice_pointers.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The Euclidean norm, correctly rounded. 0 if n <= 0 or incx <= 0; +Inf for an Inf and no NaN. */
float magma_snrm2(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magma_queue_t queue);
double magma_dnrm2(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magma_queue_t queue);
float magma_scnrm2(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx, magma_queue_t queue);
double magma_dznrm2(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx, magma_queue_t queue);
magma_int_t magma_snrm2_async(int64_t n, magmaFloat_const_ptr x, int64_t incx, float* result,
                              magma_queue_t queue);
magma_int_t magma_dnrm2_async(int64_t n, magmaDouble_const_ptr x, int64_t incx, double* result,
                              magma_queue_t queue);
magma_int_t magma_scnrm2_async(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx, float* result,
                               magma_queue_t queue);
magma_int_t magma_dznrm2_async(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx, double* result,
                               magma_queue_t queue);

/* The Euclidean norm of x - y, correctly rounded: the differences are not rounded, and do not overflow.
 * Strides are as in dot. 0 if n <= 0; NaN where an Inf meets an equal Inf. */
float magma_snrm2_diff(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magmaFloat_const_ptr y,
                       magma_int_t incy, magma_queue_t queue);
double magma_dnrm2_diff(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magmaDouble_const_ptr y,
                        magma_int_t incy, magma_queue_t queue);
float magma_scnrm2_diff(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx,
                        magmaFloatComplex_const_ptr y, magma_int_t incy, magma_queue_t queue);
double magma_dznrm2_diff(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx,
                         magmaDoubleComplex_const_ptr y, magma_int_t incy, magma_queue_t queue);
magma_int_t magma_snrm2_diff_async(int64_t n, magmaFloat_const_ptr x, int64_t incx, magmaFloat_const_ptr y,
                                   int64_t incy, float* result, magma_queue_t queue);
magma_int_t magma_dnrm2_diff_async(int64_t n, magmaDouble_const_ptr x, int64_t incx, magmaDouble_const_ptr y,
                                   int64_t incy, double* result, magma_queue_t queue);
magma_int_t magma_scnrm2_diff_async(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx,
                                    magmaFloatComplex_const_ptr y, int64_t incy, float* result,
                                    magma_queue_t queue);
magma_int_t magma_dznrm2_diff_async(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                                    magmaDoubleComplex_const_ptr y, int64_t incy, double* result,
                                    magma_queue_t queue);

/* The sum of abs(re) + abs(im), correctly rounded. 0 if n <= 0 or incx <= 0; +Inf for an Inf and no NaN. */
float magma_sasum(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magma_queue_t queue);
double magma_dasum(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magma_queue_t queue);
float magma_scasum(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx, magma_queue_t queue);
double magma_dzasum(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx, magma_queue_t queue);
magma_int_t magma_sasum_async(int64_t n, magmaFloat_const_ptr x, int64_t incx, float* result,
                              magma_queue_t queue);
magma_int_t magma_dasum_async(int64_t n, magmaDouble_const_ptr x, int64_t incx, double* result,
                              magma_queue_t queue);
magma_int_t magma_scasum_async(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx, float* result,
                               magma_queue_t queue);
magma_int_t magma_dzasum_async(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx, double* result,
                               magma_queue_t queue);

/* The signed sum, correctly rounded in each part. Strides are as in dot. 0 if n <= 0; +0 if it is exactly
 * zero. A part is NaN if it meets a NaN or infinities of both signs. */
float magma_ssum(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magma_queue_t queue);
double magma_dsum(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magma_queue_t queue);
magmaFloatComplex magma_csum(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx,
                             magma_queue_t queue);
magmaDoubleComplex magma_zsum(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx,
                              magma_queue_t queue);
magma_int_t magma_ssum_async(int64_t n, magmaFloat_const_ptr x, int64_t incx, float* result,
                             magma_queue_t queue);
magma_int_t magma_dsum_async(int64_t n, magmaDouble_const_ptr x, int64_t incx, double* result,
                             magma_queue_t queue);
magma_int_t magma_csum_async(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx,
                             magmaFloatComplex* result, magma_queue_t queue);
magma_int_t magma_zsum_async(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                             magmaDoubleComplex* result, magma_queue_t queue);

/* The 1-based index of the first NaN, or else of the first largest element. A complex element measures
 * abs(re) + abs(im), rounded in working precision but never overflowing. 0 if n <= 0 or incx <= 0. */
magma_int_t magma_isamax(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magma_queue_t queue);
magma_int_t magma_idamax(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magma_queue_t queue);
magma_int_t magma_icamax(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx, magma_queue_t queue);
magma_int_t magma_izamax(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx,
                         magma_queue_t queue);
magma_int_t magma_isamax_async(int64_t n, magmaFloat_const_ptr x, int64_t incx, int64_t* result,
                               magma_queue_t queue);
magma_int_t magma_idamax_async(int64_t n, magmaDouble_const_ptr x, int64_t incx, int64_t* result,
                               magma_queue_t queue);
magma_int_t magma_icamax_async(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx, int64_t* result,
                               magma_queue_t queue);
magma_int_t magma_izamax_async(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx, int64_t* result,
                               magma_queue_t queue);

/* The 1-based index of the first NaN, or else of the first smallest element, measured as in iamax. */
magma_int_t magma_isamin(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magma_queue_t queue);
magma_int_t magma_idamin(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magma_queue_t queue);
magma_int_t magma_icamin(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx, magma_queue_t queue);
magma_int_t magma_izamin(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx,
                         magma_queue_t queue);
magma_int_t magma_isamin_async(int64_t n, magmaFloat_const_ptr x, int64_t incx, int64_t* result,
                               magma_queue_t queue);
magma_int_t magma_idamin_async(int64_t n, magmaDouble_const_ptr x, int64_t incx, int64_t* result,
                               magma_queue_t queue);
magma_int_t magma_icamin_async(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx, int64_t* result,
                               magma_queue_t queue);
magma_int_t magma_izamin_async(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx, int64_t* result,
                               magma_queue_t queue);

/* The dot product, each part correctly rounded however much it cancels; dotc conjugates x. A negative
 * stride starts at the far end and a zero stride repeats one element. An exact zero is +0. Infinite
 * products follow IEEE rules: Inf * 0 and Inf - Inf are NaN. */
float magma_sdot(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magmaFloat_const_ptr y,
                 magma_int_t incy, magma_queue_t queue);
double magma_ddot(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magmaDouble_const_ptr y,
                  magma_int_t incy, magma_queue_t queue);
magmaFloatComplex magma_cdotu(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx,
                              magmaFloatComplex_const_ptr y, magma_int_t incy, magma_queue_t queue);
magmaDoubleComplex magma_zdotu(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx,
                               magmaDoubleComplex_const_ptr y, magma_int_t incy, magma_queue_t queue);
magmaFloatComplex magma_cdotc(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx,
                              magmaFloatComplex_const_ptr y, magma_int_t incy, magma_queue_t queue);
magmaDoubleComplex magma_zdotc(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx,
                               magmaDoubleComplex_const_ptr y, magma_int_t incy, magma_queue_t queue);
magma_int_t magma_sdot_async(int64_t n, magmaFloat_const_ptr x, int64_t incx, magmaFloat_const_ptr y,
                             int64_t incy, float* result, magma_queue_t queue);
magma_int_t magma_ddot_async(int64_t n, magmaDouble_const_ptr x, int64_t incx, magmaDouble_const_ptr y,
                             int64_t incy, double* result, magma_queue_t queue);
magma_int_t magma_cdotu_async(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx,
                              magmaFloatComplex_const_ptr y, int64_t incy, magmaFloatComplex* result,
                              magma_queue_t queue);
magma_int_t magma_zdotu_async(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                              magmaDoubleComplex_const_ptr y, int64_t incy, magmaDoubleComplex* result,
                              magma_queue_t queue);
magma_int_t magma_cdotc_async(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx,
                              magmaFloatComplex_const_ptr y, int64_t incy, magmaFloatComplex* result,
                              magma_queue_t queue);
magma_int_t magma_zdotc_async(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                              magmaDoubleComplex_const_ptr y, int64_t incy, magmaDoubleComplex* result,
                              magma_queue_t queue);

/* Many vectors in one call: results[k] has the bits of the single call on x + k * stride (and
 * y + k * stridey), for 0 <= k < count. Any batch stride is legal; a negative count is not. */
magma_int_t magma_snrm2_batched_strided(int64_t n, magmaFloat_const_ptr x, int64_t incx, int64_t stride,
                                        float* results, int64_t count, magma_queue_t queue);
magma_int_t magma_dnrm2_batched_strided(int64_t n, magmaDouble_const_ptr x, int64_t incx, int64_t stride,
                                        double* results, int64_t count, magma_queue_t queue);
magma_int_t magma_scnrm2_batched_strided(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx,
                                         int64_t stride, float* results, int64_t count, magma_queue_t queue);
magma_int_t magma_dznrm2_batched_strided(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                                         int64_t stride, double* results, int64_t count, magma_queue_t queue);
magma_int_t magma_sasum_batched_strided(int64_t n, magmaFloat_const_ptr x, int64_t incx, int64_t stride,
                                        float* results, int64_t count, magma_queue_t queue);
magma_int_t magma_dasum_batched_strided(int64_t n, magmaDouble_const_ptr x, int64_t incx, int64_t stride,
                                        double* results, int64_t count, magma_queue_t queue);
magma_int_t magma_scasum_batched_strided(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx,
                                         int64_t stride, float* results, int64_t count, magma_queue_t queue);
magma_int_t magma_dzasum_batched_strided(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                                         int64_t stride, double* results, int64_t count, magma_queue_t queue);
magma_int_t magma_ssum_batched_strided(int64_t n, magmaFloat_const_ptr x, int64_t incx, int64_t stride,
                                       float* results, int64_t count, magma_queue_t queue);
magma_int_t magma_dsum_batched_strided(int64_t n, magmaDouble_const_ptr x, int64_t incx, int64_t stride,
                                       double* results, int64_t count, magma_queue_t queue);
magma_int_t magma_csum_batched_strided(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx, int64_t stride,
                                       magmaFloatComplex* results, int64_t count, magma_queue_t queue);
magma_int_t magma_zsum_batched_strided(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                                       int64_t stride, magmaDoubleComplex* results, int64_t count,
                                       magma_queue_t queue);
magma_int_t magma_sdot_batched_strided(int64_t n, magmaFloat_const_ptr x, int64_t incx, int64_t stridex,
                                       magmaFloat_const_ptr y, int64_t incy, int64_t stridey, float* results,
                                       int64_t count, magma_queue_t queue);
magma_int_t magma_ddot_batched_strided(int64_t n, magmaDouble_const_ptr x, int64_t incx, int64_t stridex,
                                       magmaDouble_const_ptr y, int64_t incy, int64_t stridey,
                                       double* results, int64_t count, magma_queue_t queue);
magma_int_t magma_cdotu_batched_strided(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx,
                                        int64_t stridex, magmaFloatComplex_const_ptr y, int64_t incy,
                                        int64_t stridey, magmaFloatComplex* results, int64_t count,
                                        magma_queue_t queue);
magma_int_t magma_zdotu_batched_strided(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                                        int64_t stridex, magmaDoubleComplex_const_ptr y, int64_t incy,
                                        int64_t stridey, magmaDoubleComplex* results, int64_t count,
                                        magma_queue_t queue);
magma_int_t magma_cdotc_batched_strided(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx,
                                        int64_t stridex, magmaFloatComplex_const_ptr y, int64_t incy,
                                        int64_t stridey, magmaFloatComplex* results, int64_t count,
                                        magma_queue_t queue);
magma_int_t magma_zdotc_batched_strided(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                                        int64_t stridex, magmaDoubleComplex_const_ptr y, int64_t incy,
                                        int64_t stridey, magmaDoubleComplex* results, int64_t count,
                                        magma_queue_t queue);

/* The correctly rounded 2-norm of each of the n columns, valid once the queue is synchronised. */
void magmablas_snrm2_cols(magma_int_t m, magma_int_t n, magmaFloat_const_ptr A, magma_int_t lda,
                          magmaFloat_ptr norms, magma_queue_t queue);
void magmablas_dnrm2_cols(magma_int_t m, magma_int_t n, magmaDouble_const_ptr A, magma_int_t lda,
                          magmaDouble_ptr norms, magma_queue_t queue);
void magmablas_scnrm2_cols(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr A, magma_int_t lda,
                           magmaFloat_ptr norms, magma_queue_t queue);
void magmablas_dznrm2_cols(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                           magmaDouble_ptr norms, magma_queue_t queue);

/* The max, one, infinity or Frobenius norm of a column-major matrix, correctly rounded. The first three
 * take a complex entry's modulus within 1 ulp, with the same bits on every route, and round the sum of
 * those once. The padding past row m never affects the result. work and lwork are ignored. The blocking
 * forms of all matrix norms return -i if argument i is illegal. */
float magmablas_slange(magma_norm_t norm, magma_int_t m, magma_int_t n, magmaFloat_const_ptr A,
                       magma_int_t lda, magmaFloat_ptr work, magma_int_t lwork, magma_queue_t queue);
double magmablas_dlange(magma_norm_t norm, magma_int_t m, magma_int_t n, magmaDouble_const_ptr A,
                        magma_int_t lda, magmaDouble_ptr work, magma_int_t lwork, magma_queue_t queue);
float magmablas_clange(magma_norm_t norm, magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr A,
                       magma_int_t lda, magmaFloat_ptr work, magma_int_t lwork, magma_queue_t queue);
double magmablas_zlange(magma_norm_t norm, magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr A,
                        magma_int_t lda, magmaDouble_ptr work, magma_int_t lwork, magma_queue_t queue);
magma_int_t magmablas_slange_async(magma_norm_t norm, int64_t m, int64_t n, magmaFloat_const_ptr A,
                                   int64_t lda, float* result, magma_queue_t queue);
magma_int_t magmablas_dlange_async(magma_norm_t norm, int64_t m, int64_t n, magmaDouble_const_ptr A,
                                   int64_t lda, double* result, magma_queue_t queue);
magma_int_t magmablas_clange_async(magma_norm_t norm, int64_t m, int64_t n, magmaFloatComplex_const_ptr A,
                                   int64_t lda, float* result, magma_queue_t queue);
magma_int_t magmablas_zlange_async(magma_norm_t norm, int64_t m, int64_t n, magmaDoubleComplex_const_ptr A,
                                   int64_t lda, double* result, magma_queue_t queue);

/* As lange, for a symmetric matrix of which only the triangle uplo is used. */
float magmablas_slansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, magmaFloat_const_ptr A,
                       magma_int_t lda, magmaFloat_ptr work, magma_int_t lwork, magma_queue_t queue);
double magmablas_dlansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, magmaDouble_const_ptr A,
                        magma_int_t lda, magmaDouble_ptr work, magma_int_t lwork, magma_queue_t queue);
float magmablas_clansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_const_ptr A,
                       magma_int_t lda, magmaFloat_ptr work, magma_int_t lwork, magma_queue_t queue);
double magmablas_zlansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_const_ptr A,
                        magma_int_t lda, magmaDouble_ptr work, magma_int_t lwork, magma_queue_t queue);
magma_int_t magmablas_slansy_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n, magmaFloat_const_ptr A,
                                   int64_t lda, float* result, magma_queue_t queue);
magma_int_t magmablas_dlansy_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n, magmaDouble_const_ptr A,
                                   int64_t lda, double* result, magma_queue_t queue);
magma_int_t magmablas_clansy_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n,
                                   magmaFloatComplex_const_ptr A, int64_t lda, float* result,
                                   magma_queue_t queue);
magma_int_t magmablas_zlansy_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n,
                                   magmaDoubleComplex_const_ptr A, int64_t lda, double* result,
                                   magma_queue_t queue);

/* As lange, for a Hermitian matrix of which only the triangle uplo is used. The imaginary part of the
 * diagonal counts as 0. */
float magmablas_clanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_const_ptr A,
                       magma_int_t lda, magmaFloat_ptr work, magma_int_t lwork, magma_queue_t queue);
double magmablas_zlanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_const_ptr A,
                        magma_int_t lda, magmaDouble_ptr work, magma_int_t lwork, magma_queue_t queue);
magma_int_t magmablas_clanhe_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n,
                                   magmaFloatComplex_const_ptr A, int64_t lda, float* result,
                                   magma_queue_t queue);
magma_int_t magmablas_zlanhe_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n,
                                   magmaDoubleComplex_const_ptr A, int64_t lda, double* result,
                                   magma_queue_t queue);

/* As lange, for the upper or lower trapezoid of an m by n matrix. With MagmaUnit the diagonal counts as 1
 * whatever is stored there. */
float magmablas_slantr(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, magma_int_t m, magma_int_t n,
                       magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_ptr work, magma_int_t lwork,
                       magma_queue_t queue);
double magmablas_dlantr(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, magma_int_t m, magma_int_t n,
                        magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_ptr work, magma_int_t lwork,
                        magma_queue_t queue);
float magmablas_clantr(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, magma_int_t m, magma_int_t n,
                       magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloat_ptr work, magma_int_t lwork,
                       magma_queue_t queue);
double magmablas_zlantr(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, magma_int_t m, magma_int_t n,
                        magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDouble_ptr work,
                        magma_int_t lwork, magma_queue_t queue);
magma_int_t magmablas_slantr_async(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m,
                                   int64_t n, magmaFloat_const_ptr A, int64_t lda, float* result,
                                   magma_queue_t queue);
magma_int_t magmablas_dlantr_async(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m,
                                   int64_t n, magmaDouble_const_ptr A, int64_t lda, double* result,
                                   magma_queue_t queue);
magma_int_t magmablas_clantr_async(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m,
                                   int64_t n, magmaFloatComplex_const_ptr A, int64_t lda, float* result,
                                   magma_queue_t queue);
magma_int_t magmablas_zlantr_async(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m,
                                   int64_t n, magmaDoubleComplex_const_ptr A, int64_t lda, double* result,
                                   magma_queue_t queue);

/* lange for an element type and a layout known only at run time. It blocks and returns a status; the
 * result is the typed routine's, widened to double. */
magma_int_t magma_lange_ex(magma_element_t type, magma_order_t order, magma_norm_t norm, int64_t m, int64_t n,
                           magma_const_ptr A, int64_t lda, double* result, magma_queue_t queue);

/* y = alpha * op(A) * x + beta * y, with each real part of y the exact value rounded once; +0 if that is
 * exactly zero. A status form with BLAS's strides, neither of which may be 0.
 * With alpha = 0 or an empty sum, A and x are not read and y is still scaled. With beta = 0, y's old values
 * have no effect. An entry that reads a NaN or an Inf has a NaN or an Inf, alike on every route. On the GPU
 * it does not block, and can be captured. */
magma_int_t magma_sgemv_exact(magma_trans_t trans, int64_t m, int64_t n, float alpha, magmaFloat_const_ptr A,
                              int64_t lda, magmaFloat_const_ptr x, int64_t incx, float beta, magmaFloat_ptr y,
                              int64_t incy, magma_queue_t queue);
magma_int_t magma_dgemv_exact(magma_trans_t trans, int64_t m, int64_t n, double alpha,
                              magmaDouble_const_ptr A, int64_t lda, magmaDouble_const_ptr x, int64_t incx,
                              double beta, magmaDouble_ptr y, int64_t incy, magma_queue_t queue);
magma_int_t magma_cgemv_exact(magma_trans_t trans, int64_t m, int64_t n, magmaFloatComplex alpha,
                              magmaFloatComplex_const_ptr A, int64_t lda, magmaFloatComplex_const_ptr x,
                              int64_t incx, magmaFloatComplex beta, magmaFloatComplex_ptr y, int64_t incy,
                              magma_queue_t queue);
magma_int_t magma_zgemv_exact(magma_trans_t trans, int64_t m, int64_t n, magmaDoubleComplex alpha,
                              magmaDoubleComplex_const_ptr A, int64_t lda, magmaDoubleComplex_const_ptr x,
                              int64_t incx, magmaDoubleComplex beta, magmaDoubleComplex_ptr y, int64_t incy,
                              magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif /* PUMICE_REDUCTIONS_H */
