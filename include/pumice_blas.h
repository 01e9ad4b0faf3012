/* Generated from interface/routines/blas.txt by `make generate`. Do not edit. */

/* BLAS 2 and 3, by cuBLAS or the host BLAS.
 *
 * Operands may be in device, pinned, managed or ordinary host memory. Work on the GPU is queued and the call
 * returns; work on the CPU is done when the call returns. Errors go to the error handler, and a rejected call
 * writes nothing. A magmablas_ name is the same routine as its magma_ one. */
#ifndef PUMICE_BLAS_H
#define PUMICE_BLAS_H

#include "pumice_pointers.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- BLAS 2. A stride of 0 is illegal ---- */

/* y = alpha * op(A) * x + beta * y. */
void magma_sgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr A,
                 magma_int_t lda, magmaFloat_const_ptr x, magma_int_t incx, float beta, magmaFloat_ptr y,
                 magma_int_t incy, magma_queue_t queue);
void magma_dgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr A,
                 magma_int_t lda, magmaDouble_const_ptr x, magma_int_t incx, double beta, magmaDouble_ptr y,
                 magma_int_t incy, magma_queue_t queue);
void magma_cgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_const_ptr x,
                 magma_int_t incx, magmaFloatComplex beta, magmaFloatComplex_ptr y, magma_int_t incy,
                 magma_queue_t queue);
void magma_zgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_const_ptr x,
                 magma_int_t incx, magmaDoubleComplex beta, magmaDoubleComplex_ptr y, magma_int_t incy,
                 magma_queue_t queue);
void magmablas_sgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr A,
                     magma_int_t lda, magmaFloat_const_ptr x, magma_int_t incx, float beta, magmaFloat_ptr y,
                     magma_int_t incy, magma_queue_t queue);
void magmablas_dgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr A,
                     magma_int_t lda, magmaDouble_const_ptr x, magma_int_t incx, double beta,
                     magmaDouble_ptr y, magma_int_t incy, magma_queue_t queue);
void magmablas_cgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                     magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_const_ptr x,
                     magma_int_t incx, magmaFloatComplex beta, magmaFloatComplex_ptr y, magma_int_t incy,
                     magma_queue_t queue);
void magmablas_zgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                     magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_const_ptr x,
                     magma_int_t incx, magmaDoubleComplex beta, magmaDoubleComplex_ptr y, magma_int_t incy,
                     magma_queue_t queue);

/* A += alpha * x * y^T, or y^H in gerc. */
void magma_sger(magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr x, magma_int_t incx,
                magmaFloat_const_ptr y, magma_int_t incy, magmaFloat_ptr A, magma_int_t lda,
                magma_queue_t queue);
void magma_dger(magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr x, magma_int_t incx,
                magmaDouble_const_ptr y, magma_int_t incy, magmaDouble_ptr A, magma_int_t lda,
                magma_queue_t queue);
void magma_cgerc(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr x,
                 magma_int_t incx, magmaFloatComplex_const_ptr y, magma_int_t incy, magmaFloatComplex_ptr A,
                 magma_int_t lda, magma_queue_t queue);
void magma_zgerc(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr x,
                 magma_int_t incx, magmaDoubleComplex_const_ptr y, magma_int_t incy, magmaDoubleComplex_ptr A,
                 magma_int_t lda, magma_queue_t queue);
void magma_cgeru(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr x,
                 magma_int_t incx, magmaFloatComplex_const_ptr y, magma_int_t incy, magmaFloatComplex_ptr A,
                 magma_int_t lda, magma_queue_t queue);
void magma_zgeru(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr x,
                 magma_int_t incx, magmaDoubleComplex_const_ptr y, magma_int_t incy, magmaDoubleComplex_ptr A,
                 magma_int_t lda, magma_queue_t queue);

/* y = alpha * A * x + beta * y, with A Hermitian. The magmablas_ forms return 0, -i for an illegal argument
 * i, or the error's code. */
void magma_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloat_const_ptr A, magma_int_t lda,
                 magmaFloat_const_ptr x, magma_int_t incx, float beta, magmaFloat_ptr y, magma_int_t incy,
                 magma_queue_t queue);
void magma_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDouble_const_ptr A, magma_int_t lda,
                 magmaDouble_const_ptr x, magma_int_t incx, double beta, magmaDouble_ptr y, magma_int_t incy,
                 magma_queue_t queue);
void magma_chemv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr A,
                 magma_int_t lda, magmaFloatComplex_const_ptr x, magma_int_t incx, magmaFloatComplex beta,
                 magmaFloatComplex_ptr y, magma_int_t incy, magma_queue_t queue);
void magma_zhemv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A,
                 magma_int_t lda, magmaDoubleComplex_const_ptr x, magma_int_t incx, magmaDoubleComplex beta,
                 magmaDoubleComplex_ptr y, magma_int_t incy, magma_queue_t queue);
magma_int_t magmablas_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloat_const_ptr A,
                            magma_int_t lda, magmaFloat_const_ptr x, magma_int_t incx, float beta,
                            magmaFloat_ptr y, magma_int_t incy, magma_queue_t queue);
magma_int_t magmablas_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDouble_const_ptr A,
                            magma_int_t lda, magmaDouble_const_ptr x, magma_int_t incx, double beta,
                            magmaDouble_ptr y, magma_int_t incy, magma_queue_t queue);
magma_int_t magmablas_chemv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                            magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_const_ptr x,
                            magma_int_t incx, magmaFloatComplex beta, magmaFloatComplex_ptr y,
                            magma_int_t incy, magma_queue_t queue);
magma_int_t magmablas_zhemv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                            magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_const_ptr x,
                            magma_int_t incx, magmaDoubleComplex beta, magmaDoubleComplex_ptr y,
                            magma_int_t incy, magma_queue_t queue);

/* A += alpha * x * x^H. */
void magma_ssyr(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloat_const_ptr x, magma_int_t incx,
                magmaFloat_ptr A, magma_int_t lda, magma_queue_t queue);
void magma_dsyr(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDouble_const_ptr x, magma_int_t incx,
                magmaDouble_ptr A, magma_int_t lda, magma_queue_t queue);
void magma_cher(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloatComplex_const_ptr x,
                magma_int_t incx, magmaFloatComplex_ptr A, magma_int_t lda, magma_queue_t queue);
void magma_zher(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDoubleComplex_const_ptr x,
                magma_int_t incx, magmaDoubleComplex_ptr A, magma_int_t lda, magma_queue_t queue);

/* A += alpha * x * y^H + conj(alpha) * y * x^H. */
void magma_ssyr2(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloat_const_ptr x, magma_int_t incx,
                 magmaFloat_const_ptr y, magma_int_t incy, magmaFloat_ptr A, magma_int_t lda,
                 magma_queue_t queue);
void magma_dsyr2(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDouble_const_ptr x, magma_int_t incx,
                 magmaDouble_const_ptr y, magma_int_t incy, magmaDouble_ptr A, magma_int_t lda,
                 magma_queue_t queue);
void magma_cher2(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr x,
                 magma_int_t incx, magmaFloatComplex_const_ptr y, magma_int_t incy, magmaFloatComplex_ptr A,
                 magma_int_t lda, magma_queue_t queue);
void magma_zher2(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr x,
                 magma_int_t incx, magmaDoubleComplex_const_ptr y, magma_int_t incy, magmaDoubleComplex_ptr A,
                 magma_int_t lda, magma_queue_t queue);

/* x = op(A) * x, with A triangular. */
void magma_strmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_ptr x, magma_int_t incx,
                 magma_queue_t queue);
void magma_dtrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_ptr x, magma_int_t incx,
                 magma_queue_t queue);
void magma_ctrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_ptr x, magma_int_t incx,
                 magma_queue_t queue);
void magma_ztrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_ptr x, magma_int_t incx,
                 magma_queue_t queue);
void magmablas_strmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                     magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_ptr x, magma_int_t incx,
                     magma_queue_t queue);
void magmablas_dtrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                     magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_ptr x, magma_int_t incx,
                     magma_queue_t queue);
void magmablas_ctrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                     magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_ptr x,
                     magma_int_t incx, magma_queue_t queue);
void magmablas_ztrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                     magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_ptr x,
                     magma_int_t incx, magma_queue_t queue);

/* x = op(A)^-1 * x, with A triangular. */
void magma_strsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_ptr x, magma_int_t incx,
                 magma_queue_t queue);
void magma_dtrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_ptr x, magma_int_t incx,
                 magma_queue_t queue);
void magma_ctrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_ptr x, magma_int_t incx,
                 magma_queue_t queue);
void magma_ztrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_ptr x, magma_int_t incx,
                 magma_queue_t queue);
void magmablas_strsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                     magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_ptr x, magma_int_t incx,
                     magma_queue_t queue);
void magmablas_dtrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                     magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_ptr x, magma_int_t incx,
                     magma_queue_t queue);
void magmablas_ctrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                     magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_ptr x,
                     magma_int_t incx, magma_queue_t queue);
void magmablas_ztrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                     magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_ptr x,
                     magma_int_t incx, magma_queue_t queue);

/* ---- BLAS 3. k = 0 is legal; with beta = 0, C is not read ---- */

/* C = alpha * op(A) * op(B) + beta * C. */
void magma_sgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                 float alpha, magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_const_ptr B,
                 magma_int_t ldb, float beta, magmaFloat_ptr C, magma_int_t ldc, magma_queue_t queue);
void magma_dgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                 double alpha, magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_const_ptr B,
                 magma_int_t ldb, double beta, magmaDouble_ptr C, magma_int_t ldc, magma_queue_t queue);
void magma_cgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                 magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                 magmaFloatComplex_const_ptr B, magma_int_t ldb, magmaFloatComplex beta,
                 magmaFloatComplex_ptr C, magma_int_t ldc, magma_queue_t queue);
void magma_zgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                 magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                 magmaDoubleComplex_const_ptr B, magma_int_t ldb, magmaDoubleComplex beta,
                 magmaDoubleComplex_ptr C, magma_int_t ldc, magma_queue_t queue);
void magmablas_sgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                     float alpha, magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_const_ptr B,
                     magma_int_t ldb, float beta, magmaFloat_ptr C, magma_int_t ldc, magma_queue_t queue);
void magmablas_dgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                     double alpha, magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_const_ptr B,
                     magma_int_t ldb, double beta, magmaDouble_ptr C, magma_int_t ldc, magma_queue_t queue);
void magmablas_cgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                     magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                     magmaFloatComplex_const_ptr B, magma_int_t ldb, magmaFloatComplex beta,
                     magmaFloatComplex_ptr C, magma_int_t ldc, magma_queue_t queue);
void magmablas_zgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                     magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                     magmaDoubleComplex_const_ptr B, magma_int_t ldb, magmaDoubleComplex beta,
                     magmaDoubleComplex_ptr C, magma_int_t ldc, magma_queue_t queue);

/* C = alpha * A * B + beta * C (left) or alpha * B * A + beta * C (right), with A symmetric or Hermitian. */
void magma_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, float alpha,
                 magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_const_ptr B, magma_int_t ldb, float beta,
                 magmaFloat_ptr C, magma_int_t ldc, magma_queue_t queue);
void magma_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, double alpha,
                 magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_const_ptr B, magma_int_t ldb,
                 double beta, magmaDouble_ptr C, magma_int_t ldc, magma_queue_t queue);
void magma_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_const_ptr B,
                 magma_int_t ldb, magmaFloatComplex beta, magmaFloatComplex_ptr C, magma_int_t ldc,
                 magma_queue_t queue);
void magma_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_const_ptr B,
                 magma_int_t ldb, magmaDoubleComplex beta, magmaDoubleComplex_ptr C, magma_int_t ldc,
                 magma_queue_t queue);
void magmablas_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, float alpha,
                     magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_const_ptr B, magma_int_t ldb,
                     float beta, magmaFloat_ptr C, magma_int_t ldc, magma_queue_t queue);
void magmablas_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, double alpha,
                     magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_const_ptr B, magma_int_t ldb,
                     double beta, magmaDouble_ptr C, magma_int_t ldc, magma_queue_t queue);
void magmablas_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                     magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                     magmaFloatComplex_const_ptr B, magma_int_t ldb, magmaFloatComplex beta,
                     magmaFloatComplex_ptr C, magma_int_t ldc, magma_queue_t queue);
void magmablas_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                     magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                     magmaDoubleComplex_const_ptr B, magma_int_t ldb, magmaDoubleComplex beta,
                     magmaDoubleComplex_ptr C, magma_int_t ldc, magma_queue_t queue);
void magma_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_const_ptr B,
                 magma_int_t ldb, magmaFloatComplex beta, magmaFloatComplex_ptr C, magma_int_t ldc,
                 magma_queue_t queue);
void magma_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_const_ptr B,
                 magma_int_t ldb, magmaDoubleComplex beta, magmaDoubleComplex_ptr C, magma_int_t ldc,
                 magma_queue_t queue);
void magmablas_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                     magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                     magmaFloatComplex_const_ptr B, magma_int_t ldb, magmaFloatComplex beta,
                     magmaFloatComplex_ptr C, magma_int_t ldc, magma_queue_t queue);
void magmablas_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                     magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                     magmaDoubleComplex_const_ptr B, magma_int_t ldb, magmaDoubleComplex beta,
                     magmaDoubleComplex_ptr C, magma_int_t ldc, magma_queue_t queue);

/* One triangle of C = alpha * op(A) * op(A)^T + beta * C, or ^H in herk. */
void magma_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
                 magmaFloat_const_ptr A, magma_int_t lda, float beta, magmaFloat_ptr C, magma_int_t ldc,
                 magma_queue_t queue);
void magma_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
                 magmaDouble_const_ptr A, magma_int_t lda, double beta, magmaDouble_ptr C, magma_int_t ldc,
                 magma_queue_t queue);
void magma_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                 magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                 magmaFloatComplex beta, magmaFloatComplex_ptr C, magma_int_t ldc, magma_queue_t queue);
void magma_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                 magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                 magmaDoubleComplex beta, magmaDoubleComplex_ptr C, magma_int_t ldc, magma_queue_t queue);
void magmablas_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
                     magmaFloat_const_ptr A, magma_int_t lda, float beta, magmaFloat_ptr C, magma_int_t ldc,
                     magma_queue_t queue);
void magmablas_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
                     magmaDouble_const_ptr A, magma_int_t lda, double beta, magmaDouble_ptr C,
                     magma_int_t ldc, magma_queue_t queue);
void magmablas_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                     magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                     magmaFloatComplex beta, magmaFloatComplex_ptr C, magma_int_t ldc, magma_queue_t queue);
void magmablas_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                     magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                     magmaDoubleComplex beta, magmaDoubleComplex_ptr C, magma_int_t ldc, magma_queue_t queue);
void magma_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
                 magmaFloatComplex_const_ptr A, magma_int_t lda, float beta, magmaFloatComplex_ptr C,
                 magma_int_t ldc, magma_queue_t queue);
void magma_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
                 magmaDoubleComplex_const_ptr A, magma_int_t lda, double beta, magmaDoubleComplex_ptr C,
                 magma_int_t ldc, magma_queue_t queue);
void magmablas_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
                     magmaFloatComplex_const_ptr A, magma_int_t lda, float beta, magmaFloatComplex_ptr C,
                     magma_int_t ldc, magma_queue_t queue);
void magmablas_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
                     magmaDoubleComplex_const_ptr A, magma_int_t lda, double beta, magmaDoubleComplex_ptr C,
                     magma_int_t ldc, magma_queue_t queue);

/* One triangle of C = alpha * op(A) * op(B)^T + alpha * op(B) * op(A)^T + beta * C; her2k has ^H and
 * conjugates the second alpha. */
void magma_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
                  magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_const_ptr B, magma_int_t ldb,
                  float beta, magmaFloat_ptr C, magma_int_t ldc, magma_queue_t queue);
void magma_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
                  magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_const_ptr B, magma_int_t ldb,
                  double beta, magmaDouble_ptr C, magma_int_t ldc, magma_queue_t queue);
void magma_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                  magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                  magmaFloatComplex_const_ptr B, magma_int_t ldb, magmaFloatComplex beta,
                  magmaFloatComplex_ptr C, magma_int_t ldc, magma_queue_t queue);
void magma_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                  magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                  magmaDoubleComplex_const_ptr B, magma_int_t ldb, magmaDoubleComplex beta,
                  magmaDoubleComplex_ptr C, magma_int_t ldc, magma_queue_t queue);
void magmablas_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
                      magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_const_ptr B, magma_int_t ldb,
                      float beta, magmaFloat_ptr C, magma_int_t ldc, magma_queue_t queue);
void magmablas_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
                      magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_const_ptr B, magma_int_t ldb,
                      double beta, magmaDouble_ptr C, magma_int_t ldc, magma_queue_t queue);
void magmablas_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                      magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                      magmaFloatComplex_const_ptr B, magma_int_t ldb, magmaFloatComplex beta,
                      magmaFloatComplex_ptr C, magma_int_t ldc, magma_queue_t queue);
void magmablas_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                      magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                      magmaDoubleComplex_const_ptr B, magma_int_t ldb, magmaDoubleComplex beta,
                      magmaDoubleComplex_ptr C, magma_int_t ldc, magma_queue_t queue);
void magma_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                  magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                  magmaFloatComplex_const_ptr B, magma_int_t ldb, float beta, magmaFloatComplex_ptr C,
                  magma_int_t ldc, magma_queue_t queue);
void magma_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                  magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                  magmaDoubleComplex_const_ptr B, magma_int_t ldb, double beta, magmaDoubleComplex_ptr C,
                  magma_int_t ldc, magma_queue_t queue);
void magmablas_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                      magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                      magmaFloatComplex_const_ptr B, magma_int_t ldb, float beta, magmaFloatComplex_ptr C,
                      magma_int_t ldc, magma_queue_t queue);
void magmablas_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                      magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                      magmaDoubleComplex_const_ptr B, magma_int_t ldb, double beta, magmaDoubleComplex_ptr C,
                      magma_int_t ldc, magma_queue_t queue);

/* B = alpha * op(A) * B (left) or alpha * B * op(A) (right), in place, with A triangular. */
void magma_strmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m,
                 magma_int_t n, float alpha, magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_ptr B,
                 magma_int_t ldb, magma_queue_t queue);
void magma_dtrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m,
                 magma_int_t n, double alpha, magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_ptr B,
                 magma_int_t ldb, magma_queue_t queue);
void magma_ctrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m,
                 magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                 magmaFloatComplex_ptr B, magma_int_t ldb, magma_queue_t queue);
void magma_ztrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m,
                 magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                 magmaDoubleComplex_ptr B, magma_int_t ldb, magma_queue_t queue);
void magmablas_strmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                     magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr A, magma_int_t lda,
                     magmaFloat_ptr B, magma_int_t ldb, magma_queue_t queue);
void magmablas_dtrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                     magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr A, magma_int_t lda,
                     magmaDouble_ptr B, magma_int_t ldb, magma_queue_t queue);
void magmablas_ctrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                     magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr A,
                     magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb, magma_queue_t queue);
void magmablas_ztrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                     magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A,
                     magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_queue_t queue);

/* B = alpha * op(A)^-1 * B (left) or alpha * B * op(A)^-1 (right), in place, with A triangular. */
void magma_strsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m,
                 magma_int_t n, float alpha, magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_ptr B,
                 magma_int_t ldb, magma_queue_t queue);
void magma_dtrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m,
                 magma_int_t n, double alpha, magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_ptr B,
                 magma_int_t ldb, magma_queue_t queue);
void magma_ctrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m,
                 magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                 magmaFloatComplex_ptr B, magma_int_t ldb, magma_queue_t queue);
void magma_ztrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m,
                 magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                 magmaDoubleComplex_ptr B, magma_int_t ldb, magma_queue_t queue);
void magmablas_strsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                     magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr A, magma_int_t lda,
                     magmaFloat_ptr B, magma_int_t ldb, magma_queue_t queue);
void magmablas_dtrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                     magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr A, magma_int_t lda,
                     magmaDouble_ptr B, magma_int_t ldb, magma_queue_t queue);
void magmablas_ctrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                     magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr A,
                     magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb, magma_queue_t queue);
void magmablas_ztrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                     magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A,
                     magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif /* PUMICE_BLAS_H */
