/* Generated from interface/routines/updates.txt by `make generate`. Do not edit. */

/* The updates of vectors and matrices, and LAPACK's auxiliary routines.
 *
 * Operands may be in device, pinned, managed or ordinary host memory. Work on the GPU is queued and the call
 * returns; work on the CPU is done when the call returns. Errors go to the error handler, and a rejected call
 * writes nothing but info. Results have the same bits on the CPU and on the GPU. */
#ifndef PUMICE_UPDATES_H
#define PUMICE_UPDATES_H

#include "pumice_pointers.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Vector updates. A negative stride starts at the far end; n <= 0 does nothing ---- */

/* y += alpha * x. With alpha = 0, x is not read. */
void magma_saxpy(magma_int_t n, float alpha, magmaFloat_const_ptr x, magma_int_t incx, magmaFloat_ptr y,
                 magma_int_t incy, magma_queue_t queue);
void magma_daxpy(magma_int_t n, double alpha, magmaDouble_const_ptr x, magma_int_t incx, magmaDouble_ptr y,
                 magma_int_t incy, magma_queue_t queue);
void magma_caxpy(magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr x, magma_int_t incx,
                 magmaFloatComplex_ptr y, magma_int_t incy, magma_queue_t queue);
void magma_zaxpy(magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr x, magma_int_t incx,
                 magmaDoubleComplex_ptr y, magma_int_t incy, magma_queue_t queue);

/* y = a * x + b * y, where a = alpha * (*alpha_num / *alpha_den) and b likewise. The four numbers are read
 * in the queue's order, so an iteration can take them from its _async dots without a trip to the host. NULL
 * stands for 1, and a numerator of 0 gives 0 whatever the denominator. None may be an entry of y. With
 * alpha = 0, x and its two numbers are not read; with beta = 0, y and its two. A status form: n must not be
 * negative, nor incy 0. It blocks only to fetch a number that the computing side cannot reach. */
magma_int_t magma_saxpby_ratio(int64_t n, float alpha, magmaFloat_const_ptr alpha_num,
                               magmaFloat_const_ptr alpha_den, magmaFloat_const_ptr x, int64_t incx,
                               float beta, magmaFloat_const_ptr beta_num, magmaFloat_const_ptr beta_den,
                               magmaFloat_ptr y, int64_t incy, magma_queue_t queue);
magma_int_t magma_daxpby_ratio(int64_t n, double alpha, magmaDouble_const_ptr alpha_num,
                               magmaDouble_const_ptr alpha_den, magmaDouble_const_ptr x, int64_t incx,
                               double beta, magmaDouble_const_ptr beta_num, magmaDouble_const_ptr beta_den,
                               magmaDouble_ptr y, int64_t incy, magma_queue_t queue);
magma_int_t magma_caxpby_ratio(int64_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr alpha_num,
                               magmaFloatComplex_const_ptr alpha_den, magmaFloatComplex_const_ptr x,
                               int64_t incx, magmaFloatComplex beta, magmaFloatComplex_const_ptr beta_num,
                               magmaFloatComplex_const_ptr beta_den, magmaFloatComplex_ptr y, int64_t incy,
                               magma_queue_t queue);
magma_int_t magma_zaxpby_ratio(int64_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr alpha_num,
                               magmaDoubleComplex_const_ptr alpha_den, magmaDoubleComplex_const_ptr x,
                               int64_t incx, magmaDoubleComplex beta, magmaDoubleComplex_const_ptr beta_num,
                               magmaDoubleComplex_const_ptr beta_den, magmaDoubleComplex_ptr y, int64_t incy,
                               magma_queue_t queue);

/* x *= alpha, also for alpha = 0 (a NaN stays). incx <= 0 does nothing. */
void magma_sscal(magma_int_t n, float alpha, magmaFloat_ptr x, magma_int_t incx, magma_queue_t queue);
void magma_dscal(magma_int_t n, double alpha, magmaDouble_ptr x, magma_int_t incx, magma_queue_t queue);
void magma_cscal(magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_ptr x, magma_int_t incx,
                 magma_queue_t queue);
void magma_zscal(magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_ptr x, magma_int_t incx,
                 magma_queue_t queue);
void magma_csscal(magma_int_t n, float alpha, magmaFloatComplex_ptr x, magma_int_t incx, magma_queue_t queue);
void magma_zdscal(magma_int_t n, double alpha, magmaDoubleComplex_ptr x, magma_int_t incx,
                  magma_queue_t queue);

/* y = x. */
void magma_scopy(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magmaFloat_ptr y, magma_int_t incy,
                 magma_queue_t queue);
void magma_dcopy(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magmaDouble_ptr y,
                 magma_int_t incy, magma_queue_t queue);
void magma_ccopy(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx, magmaFloatComplex_ptr y,
                 magma_int_t incy, magma_queue_t queue);
void magma_zcopy(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx, magmaDoubleComplex_ptr y,
                 magma_int_t incy, magma_queue_t queue);

/* Exchanges x and y. */
void magma_sswap(magma_int_t n, magmaFloat_ptr x, magma_int_t incx, magmaFloat_ptr y, magma_int_t incy,
                 magma_queue_t queue);
void magma_dswap(magma_int_t n, magmaDouble_ptr x, magma_int_t incx, magmaDouble_ptr y, magma_int_t incy,
                 magma_queue_t queue);
void magma_cswap(magma_int_t n, magmaFloatComplex_ptr x, magma_int_t incx, magmaFloatComplex_ptr y,
                 magma_int_t incy, magma_queue_t queue);
void magma_zswap(magma_int_t n, magmaDoubleComplex_ptr x, magma_int_t incx, magmaDoubleComplex_ptr y,
                 magma_int_t incy, magma_queue_t queue);
void magmablas_sswap(magma_int_t n, magmaFloat_ptr x, magma_int_t incx, magmaFloat_ptr y, magma_int_t incy,
                     magma_queue_t queue);
void magmablas_dswap(magma_int_t n, magmaDouble_ptr x, magma_int_t incx, magmaDouble_ptr y, magma_int_t incy,
                     magma_queue_t queue);
void magmablas_cswap(magma_int_t n, magmaFloatComplex_ptr x, magma_int_t incx, magmaFloatComplex_ptr y,
                     magma_int_t incy, magma_queue_t queue);
void magmablas_zswap(magma_int_t n, magmaDoubleComplex_ptr x, magma_int_t incx, magmaDoubleComplex_ptr y,
                     magma_int_t incy, magma_queue_t queue);

/* (x, y) = (c * x + s * y, c * y - conj(s) * x). */
void magma_srot(magma_int_t n, magmaFloat_ptr x, magma_int_t incx, magmaFloat_ptr y, magma_int_t incy,
                float c, float s, magma_queue_t queue);
void magma_drot(magma_int_t n, magmaDouble_ptr x, magma_int_t incx, magmaDouble_ptr y, magma_int_t incy,
                double c, double s, magma_queue_t queue);
void magma_crot(magma_int_t n, magmaFloatComplex_ptr x, magma_int_t incx, magmaFloatComplex_ptr y,
                magma_int_t incy, float c, magmaFloatComplex s, magma_queue_t queue);
void magma_zrot(magma_int_t n, magmaDoubleComplex_ptr x, magma_int_t incx, magmaDoubleComplex_ptr y,
                magma_int_t incy, double c, magmaDoubleComplex s, magma_queue_t queue);
void magma_csrot(magma_int_t n, magmaFloatComplex_ptr x, magma_int_t incx, magmaFloatComplex_ptr y,
                 magma_int_t incy, float c, float s, magma_queue_t queue);
void magma_zdrot(magma_int_t n, magmaDoubleComplex_ptr x, magma_int_t incx, magmaDoubleComplex_ptr y,
                 magma_int_t incy, double c, double s, magma_queue_t queue);

/* The rotation that takes (a, b) to (r, 0), as in BLAS: r replaces *a, and in the real forms BLAS's z
 * replaces *b. Each scalar may be in any memory. Blocks. */
void magma_srotg(magmaFloat_ptr a, magmaFloat_ptr b, magmaFloat_ptr c, magmaFloat_ptr s, magma_queue_t queue);
void magma_drotg(magmaDouble_ptr a, magmaDouble_ptr b, magmaDouble_ptr c, magmaDouble_ptr s,
                 magma_queue_t queue);
void magma_crotg(magmaFloatComplex_ptr a, magmaFloatComplex_ptr b, magmaFloat_ptr c, magmaFloatComplex_ptr s,
                 magma_queue_t queue);
void magma_zrotg(magmaDoubleComplex_ptr a, magmaDoubleComplex_ptr b, magmaDouble_ptr c,
                 magmaDoubleComplex_ptr s, magma_queue_t queue);

/* ---- Matrix updates. uplo is MagmaFull, MagmaUpper or MagmaLower; the rest is not touched ---- */

/* B = A. */
void magmablas_slacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloat_const_ptr A,
                      magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb, magma_queue_t queue);
void magmablas_dlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDouble_const_ptr A,
                      magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, magma_queue_t queue);
void magmablas_clacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr A,
                      magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb, magma_queue_t queue);
void magmablas_zlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr A,
                      magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_queue_t queue);

/* Sets the diagonal of A to diag and the other entries to offdiag. */
void magmablas_slaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, float offdiag, float diag,
                      magmaFloat_ptr A, magma_int_t lda, magma_queue_t queue);
void magmablas_dlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, double offdiag, double diag,
                      magmaDouble_ptr A, magma_int_t lda, magma_queue_t queue);
void magmablas_claset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex offdiag,
                      magmaFloatComplex diag, magmaFloatComplex_ptr A, magma_int_t lda, magma_queue_t queue);
void magmablas_zlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex offdiag,
                      magmaDoubleComplex diag, magmaDoubleComplex_ptr A, magma_int_t lda,
                      magma_queue_t queue);

/* A *= cto / cfrom, in steps that neither overflow nor underflow unless the result does. kl and ku are
 * ignored. info is 0, or -i for an illegal argument i. */
void magmablas_slascl(magma_uplo_t type, magma_int_t kl, magma_int_t ku, float cfrom, float cto,
                      magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda, magma_queue_t queue,
                      magma_int_t* info);
void magmablas_dlascl(magma_uplo_t type, magma_int_t kl, magma_int_t ku, double cfrom, double cto,
                      magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda, magma_queue_t queue,
                      magma_int_t* info);
void magmablas_clascl(magma_uplo_t type, magma_int_t kl, magma_int_t ku, float cfrom, float cto,
                      magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                      magma_queue_t queue, magma_int_t* info);
void magmablas_zlascl(magma_uplo_t type, magma_int_t kl, magma_int_t ku, double cfrom, double cto,
                      magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                      magma_queue_t queue, magma_int_t* info);

/* Multiplies row i of A by the real number D[i]. info is 0, or -i for an illegal argument i. */
void magmablas_slascl2(magma_uplo_t type, magma_int_t m, magma_int_t n, magmaFloat_const_ptr D,
                       magmaFloat_ptr A, magma_int_t lda, magma_queue_t queue, magma_int_t* info);
void magmablas_dlascl2(magma_uplo_t type, magma_int_t m, magma_int_t n, magmaDouble_const_ptr D,
                       magmaDouble_ptr A, magma_int_t lda, magma_queue_t queue, magma_int_t* info);
void magmablas_clascl2(magma_uplo_t type, magma_int_t m, magma_int_t n, magmaFloat_const_ptr D,
                       magmaFloatComplex_ptr A, magma_int_t lda, magma_queue_t queue, magma_int_t* info);
void magmablas_zlascl2(magma_uplo_t type, magma_int_t m, magma_int_t n, magmaDouble_const_ptr D,
                       magmaDoubleComplex_ptr A, magma_int_t lda, magma_queue_t queue, magma_int_t* info);

/* B += alpha * A. With alpha = 0, A is not read. */
void magmablas_sgeadd(magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr A, magma_int_t lda,
                      magmaFloat_ptr B, magma_int_t ldb, magma_queue_t queue);
void magmablas_dgeadd(magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr A, magma_int_t lda,
                      magmaDouble_ptr B, magma_int_t ldb, magma_queue_t queue);
void magmablas_cgeadd(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr A,
                      magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb, magma_queue_t queue);
void magmablas_zgeadd(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A,
                      magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_queue_t queue);

/* B = alpha * A + beta * B. An operand whose factor is 0 is not read. */
void magmablas_sgeadd2(magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr A, magma_int_t lda,
                       float beta, magmaFloat_ptr B, magma_int_t ldb, magma_queue_t queue);
void magmablas_dgeadd2(magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr A, magma_int_t lda,
                       double beta, magmaDouble_ptr B, magma_int_t ldb, magma_queue_t queue);
void magmablas_cgeadd2(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr A,
                       magma_int_t lda, magmaFloatComplex beta, magmaFloatComplex_ptr B, magma_int_t ldb,
                       magma_queue_t queue);
void magmablas_zgeadd2(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A,
                       magma_int_t lda, magmaDoubleComplex beta, magmaDoubleComplex_ptr B, magma_int_t ldb,
                       magma_queue_t queue);

/* Mirrors the triangle uplo (MagmaUpper or MagmaLower) onto the other, conjugated, and makes the diagonal
 * real. */
void magmablas_ssymmetrize(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                           magma_queue_t queue);
void magmablas_dsymmetrize(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                           magma_queue_t queue);
void magmablas_csymmetrize(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                           magma_queue_t queue);
void magmablas_zsymmetrize(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                           magma_queue_t queue);

/* ---- Changes of precision ---- */

/* dst = src. info is 0, -i for an illegal argument i, or 1 if an entry is beyond the range of float, which
 * leaves dst unspecified. Narrowing waits for the queue, to give info; widening does not. */
void magmablas_slag2d(magma_int_t m, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                      magmaDouble_ptr dst, magma_int_t lddst, magma_queue_t queue, magma_int_t* info);
void magmablas_dlag2s(magma_int_t m, magma_int_t n, magmaDouble_const_ptr src, magma_int_t ldsrc,
                      magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue, magma_int_t* info);
void magmablas_clag2z(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t ldsrc,
                      magmaDoubleComplex_ptr dst, magma_int_t lddst, magma_queue_t queue, magma_int_t* info);
void magmablas_zlag2c(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t ldsrc,
                      magmaFloatComplex_ptr dst, magma_int_t lddst, magma_queue_t queue, magma_int_t* info);

/* The same for one triangle, MagmaUpper or MagmaLower. */
void magmablas_slat2d(magma_uplo_t uplo, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                      magmaDouble_ptr dst, magma_int_t lddst, magma_queue_t queue, magma_int_t* info);
void magmablas_dlat2s(magma_uplo_t uplo, magma_int_t n, magmaDouble_const_ptr src, magma_int_t ldsrc,
                      magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue, magma_int_t* info);
void magmablas_clat2z(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t ldsrc,
                      magmaDoubleComplex_ptr dst, magma_int_t lddst, magma_queue_t queue, magma_int_t* info);
void magmablas_zlat2c(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t ldsrc,
                      magmaFloatComplex_ptr dst, magma_int_t lddst, magma_queue_t queue, magma_int_t* info);

/* ---- Transposes, row swaps and reflectors ---- */

/* AT = A^T, or A^H in the _conj forms. A is m x n. */
void magmablas_stranspose(magma_int_t m, magma_int_t n, magmaFloat_const_ptr A, magma_int_t lda,
                          magmaFloat_ptr AT, magma_int_t ldat, magma_queue_t queue);
void magmablas_dtranspose(magma_int_t m, magma_int_t n, magmaDouble_const_ptr A, magma_int_t lda,
                          magmaDouble_ptr AT, magma_int_t ldat, magma_queue_t queue);
void magmablas_ctranspose(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr A, magma_int_t lda,
                          magmaFloatComplex_ptr AT, magma_int_t ldat, magma_queue_t queue);
void magmablas_ztranspose(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                          magmaDoubleComplex_ptr AT, magma_int_t ldat, magma_queue_t queue);
void magmablas_ctranspose_conj(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr A, magma_int_t lda,
                               magmaFloatComplex_ptr AT, magma_int_t ldat, magma_queue_t queue);
void magmablas_ztranspose_conj(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                               magmaDoubleComplex_ptr AT, magma_int_t ldat, magma_queue_t queue);

/* A = A^T, or A^H in the _conj forms. */
void magmablas_stranspose_inplace(magma_int_t n, magmaFloat_ptr A, magma_int_t lda, magma_queue_t queue);
void magmablas_dtranspose_inplace(magma_int_t n, magmaDouble_ptr A, magma_int_t lda, magma_queue_t queue);
void magmablas_ctranspose_inplace(magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                                  magma_queue_t queue);
void magmablas_ztranspose_inplace(magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                                  magma_queue_t queue);
void magmablas_ctranspose_conj_inplace(magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                                       magma_queue_t queue);
void magmablas_ztranspose_conj_inplace(magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                                       magma_queue_t queue);

/* For k = k1 ... k2, exchanges rows k and ipiv[(k - 1) * inci] of a matrix of n columns that is stored
 * transposed. Rows count from 1. With inci < 0 the swaps are undone: k goes from k2 down to k1, and its pivot
 * is ipiv[(k - 1) * -inci]. ipiv is in host memory, and is read before the call returns. */
void magmablas_slaswp(magma_int_t n, magmaFloat_ptr AT, magma_int_t ldat, magma_int_t k1, magma_int_t k2,
                      const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue);
void magmablas_dlaswp(magma_int_t n, magmaDouble_ptr AT, magma_int_t ldat, magma_int_t k1, magma_int_t k2,
                      const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue);
void magmablas_claswp(magma_int_t n, magmaFloatComplex_ptr AT, magma_int_t ldat, magma_int_t k1,
                      magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue);
void magmablas_zlaswp(magma_int_t n, magmaDoubleComplex_ptr AT, magma_int_t ldat, magma_int_t k1,
                      magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue);

/* The same for a matrix whose entry (i, j) is A[i * ldx + j * ldy]. */
void magmablas_slaswpx(magma_int_t n, magmaFloat_ptr A, magma_int_t ldx, magma_int_t ldy, magma_int_t k1,
                       magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue);
void magmablas_dlaswpx(magma_int_t n, magmaDouble_ptr A, magma_int_t ldx, magma_int_t ldy, magma_int_t k1,
                       magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue);
void magmablas_claswpx(magma_int_t n, magmaFloatComplex_ptr A, magma_int_t ldx, magma_int_t ldy,
                       magma_int_t k1, magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci,
                       magma_queue_t queue);
void magmablas_zlaswpx(magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t ldx, magma_int_t ldy,
                       magma_int_t k1, magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci,
                       magma_queue_t queue);

/* LAPACK's Householder reflector H = I - tau * (1, v) * (1, v)^H, with H^H * (alpha, x) = (beta, 0) and beta
 * real. x has n - 1 entries and incx > 0. v replaces x, and beta replaces *alpha. alpha and tau point into
 * the same kind of memory as x; on the GPU the call does not block. */
void magmablas_slarfg(magma_int_t n, magmaFloat_ptr alpha, magmaFloat_ptr x, magma_int_t incx,
                      magmaFloat_ptr tau, magma_queue_t queue);
void magmablas_dlarfg(magma_int_t n, magmaDouble_ptr alpha, magmaDouble_ptr x, magma_int_t incx,
                      magmaDouble_ptr tau, magma_queue_t queue);
void magmablas_clarfg(magma_int_t n, magmaFloatComplex_ptr alpha, magmaFloatComplex_ptr x, magma_int_t incx,
                      magmaFloatComplex_ptr tau, magma_queue_t queue);
void magmablas_zlarfg(magma_int_t n, magmaDoubleComplex_ptr alpha, magmaDoubleComplex_ptr x, magma_int_t incx,
                      magmaDoubleComplex_ptr tau, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif /* PUMICE_UPDATES_H */
