/* Generated from interface/routines/vbatched.txt by `make generate`. Do not edit. */

/* Batches of matrices of unequal sizes. Include magma_v2.h rather than this file.
 *
 * Each size, leading dimension and stride is an array in any memory, with an entry for each member. Members
 * may be empty, and each has the bits of the single call. Otherwise the rules of pumice_batched.h hold.
 *
 * A routine whose name has _max_nocheck trusts its sizes and their maxima, does not wait, and can be
 * captured. The others first look through the sizes, and wait for that. Unless the name has _nocheck, they
 * refuse a negative size, a short leading dimension and a stride of 0. */
#ifndef PUMICE_VBATCHED_H
#define PUMICE_VBATCHED_H

#include "pumice_pointers.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- BLAS. Without _max, the arrays m, n and k have batchCount + 1 entries, and the last becomes the
 * maximum ---- */

/* C = alpha op(A) op(B) + beta C, for C of m by n. */
void magmablas_sgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                              magmaInt_ptr k, float alpha, const float* const* dA_array, magmaInt_ptr ldda,
                              const float* const* dB_array, magmaInt_ptr lddb, float beta, float** dC_array,
                              magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                              magmaInt_ptr k, double alpha, const double* const* dA_array, magmaInt_ptr ldda,
                              const double* const* dB_array, magmaInt_ptr lddb, double beta,
                              double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                              magma_queue_t queue);
void magmablas_cgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                              magmaInt_ptr k, magmaFloatComplex alpha,
                              const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                              const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                              magmaFloatComplex beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                              magma_int_t batchCount, magma_queue_t queue);
void magmablas_zgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                              magmaInt_ptr k, magmaDoubleComplex alpha,
                              const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                              const magmaDoubleComplex* const* dB_array, magmaInt_ptr lddb,
                              magmaDoubleComplex beta, magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                              magma_int_t batchCount, magma_queue_t queue);
void magmablas_sgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m,
                                      magmaInt_ptr n, magmaInt_ptr k, float alpha,
                                      const float* const* dA_array, magmaInt_ptr ldda,
                                      const float* const* dB_array, magmaInt_ptr lddb, float beta,
                                      float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                      magma_queue_t queue);
void magmablas_dgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m,
                                      magmaInt_ptr n, magmaInt_ptr k, double alpha,
                                      const double* const* dA_array, magmaInt_ptr ldda,
                                      const double* const* dB_array, magmaInt_ptr lddb, double beta,
                                      double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                      magma_queue_t queue);
void magmablas_cgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m,
                                      magmaInt_ptr n, magmaInt_ptr k, magmaFloatComplex alpha,
                                      const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                      const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                                      magmaFloatComplex beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                                      magma_int_t batchCount, magma_queue_t queue);
void magmablas_zgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m,
                                      magmaInt_ptr n, magmaInt_ptr k, magmaDoubleComplex alpha,
                                      const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                      const magmaDoubleComplex* const* dB_array, magmaInt_ptr lddb,
                                      magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                                      magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_sgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                                  magmaInt_ptr k, float alpha, const float* const* dA_array,
                                  magmaInt_ptr ldda, const float* const* dB_array, magmaInt_ptr lddb,
                                  float beta, float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                  magma_int_t max_m, magma_int_t max_n, magma_int_t max_k,
                                  magma_queue_t queue);
void magmablas_dgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                                  magmaInt_ptr k, double alpha, const double* const* dA_array,
                                  magmaInt_ptr ldda, const double* const* dB_array, magmaInt_ptr lddb,
                                  double beta, double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                  magma_int_t max_m, magma_int_t max_n, magma_int_t max_k,
                                  magma_queue_t queue);
void magmablas_cgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                                  magmaInt_ptr k, magmaFloatComplex alpha,
                                  const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                  const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                                  magmaFloatComplex beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                                  magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
                                  magma_int_t max_k, magma_queue_t queue);
void magmablas_zgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                                  magmaInt_ptr k, magmaDoubleComplex alpha,
                                  const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                  const magmaDoubleComplex* const* dB_array, magmaInt_ptr lddb,
                                  magmaDoubleComplex beta, magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                                  magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
                                  magma_int_t max_k, magma_queue_t queue);
void magmablas_sgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m,
                                          magmaInt_ptr n, magmaInt_ptr k, float alpha,
                                          const float* const* dA_array, magmaInt_ptr ldda,
                                          const float* const* dB_array, magmaInt_ptr lddb, float beta,
                                          float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                          magma_int_t max_m, magma_int_t max_n, magma_int_t max_k,
                                          magma_queue_t queue);
void magmablas_dgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m,
                                          magmaInt_ptr n, magmaInt_ptr k, double alpha,
                                          const double* const* dA_array, magmaInt_ptr ldda,
                                          const double* const* dB_array, magmaInt_ptr lddb, double beta,
                                          double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                          magma_int_t max_m, magma_int_t max_n, magma_int_t max_k,
                                          magma_queue_t queue);
void magmablas_cgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m,
                                          magmaInt_ptr n, magmaInt_ptr k, magmaFloatComplex alpha,
                                          const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                          const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                                          magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                          magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_m,
                                          magma_int_t max_n, magma_int_t max_k, magma_queue_t queue);
void magmablas_zgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m,
                                          magmaInt_ptr n, magmaInt_ptr k, magmaDoubleComplex alpha,
                                          const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                          const magmaDoubleComplex* const* dB_array, magmaInt_ptr lddb,
                                          magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                                          magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_m,
                                          magma_int_t max_n, magma_int_t max_k, magma_queue_t queue);

/* y = alpha op(A) x + beta y, for A of m by n. */
void magmablas_sgemv_vbatched(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, float alpha,
                              float** dA_array, magmaInt_ptr ldda, float** dx_array, magmaInt_ptr incx,
                              float beta, float** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                              magma_queue_t queue);
void magmablas_dgemv_vbatched(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, double alpha,
                              double** dA_array, magmaInt_ptr ldda, double** dx_array, magmaInt_ptr incx,
                              double beta, double** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                              magma_queue_t queue);
void magmablas_cgemv_vbatched(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex alpha,
                              magmaFloatComplex** dA_array, magmaInt_ptr ldda, magmaFloatComplex** dx_array,
                              magmaInt_ptr incx, magmaFloatComplex beta, magmaFloatComplex** dy_array,
                              magmaInt_ptr incy, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zgemv_vbatched(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex alpha,
                              magmaDoubleComplex** dA_array, magmaInt_ptr ldda, magmaDoubleComplex** dx_array,
                              magmaInt_ptr incx, magmaDoubleComplex beta, magmaDoubleComplex** dy_array,
                              magmaInt_ptr incy, magma_int_t batchCount, magma_queue_t queue);
void magmablas_sgemv_vbatched_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, float alpha,
                                      float** dA_array, magmaInt_ptr ldda, float** dx_array,
                                      magmaInt_ptr incx, float beta, float** dy_array, magmaInt_ptr incy,
                                      magma_int_t batchCount, magma_queue_t queue);
void magmablas_dgemv_vbatched_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, double alpha,
                                      double** dA_array, magmaInt_ptr ldda, double** dx_array,
                                      magmaInt_ptr incx, double beta, double** dy_array, magmaInt_ptr incy,
                                      magma_int_t batchCount, magma_queue_t queue);
void magmablas_cgemv_vbatched_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n,
                                      magmaFloatComplex alpha, magmaFloatComplex** dA_array,
                                      magmaInt_ptr ldda, magmaFloatComplex** dx_array, magmaInt_ptr incx,
                                      magmaFloatComplex beta, magmaFloatComplex** dy_array, magmaInt_ptr incy,
                                      magma_int_t batchCount, magma_queue_t queue);
void magmablas_zgemv_vbatched_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n,
                                      magmaDoubleComplex alpha, magmaDoubleComplex** dA_array,
                                      magmaInt_ptr ldda, magmaDoubleComplex** dx_array, magmaInt_ptr incx,
                                      magmaDoubleComplex beta, magmaDoubleComplex** dy_array,
                                      magmaInt_ptr incy, magma_int_t batchCount, magma_queue_t queue);
void magmablas_sgemv_vbatched_max(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, float alpha,
                                  float** dA_array, magmaInt_ptr ldda, float** dx_array, magmaInt_ptr incx,
                                  float beta, float** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                                  magma_int_t max_m, magma_int_t max_n, magma_queue_t queue);
void magmablas_dgemv_vbatched_max(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, double alpha,
                                  double** dA_array, magmaInt_ptr ldda, double** dx_array, magmaInt_ptr incx,
                                  double beta, double** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                                  magma_int_t max_m, magma_int_t max_n, magma_queue_t queue);
void magmablas_cgemv_vbatched_max(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n,
                                  magmaFloatComplex alpha, magmaFloatComplex** dA_array, magmaInt_ptr ldda,
                                  magmaFloatComplex** dx_array, magmaInt_ptr incx, magmaFloatComplex beta,
                                  magmaFloatComplex** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                                  magma_int_t max_m, magma_int_t max_n, magma_queue_t queue);
void magmablas_zgemv_vbatched_max(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n,
                                  magmaDoubleComplex alpha, magmaDoubleComplex** dA_array, magmaInt_ptr ldda,
                                  magmaDoubleComplex** dx_array, magmaInt_ptr incx, magmaDoubleComplex beta,
                                  magmaDoubleComplex** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                                  magma_int_t max_m, magma_int_t max_n, magma_queue_t queue);
void magmablas_sgemv_vbatched_max_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, float alpha,
                                          float** dA_array, magmaInt_ptr ldda, float** dx_array,
                                          magmaInt_ptr incx, float beta, float** dy_array, magmaInt_ptr incy,
                                          magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
                                          magma_queue_t queue);
void magmablas_dgemv_vbatched_max_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, double alpha,
                                          double** dA_array, magmaInt_ptr ldda, double** dx_array,
                                          magmaInt_ptr incx, double beta, double** dy_array,
                                          magmaInt_ptr incy, magma_int_t batchCount, magma_int_t max_m,
                                          magma_int_t max_n, magma_queue_t queue);
void magmablas_cgemv_vbatched_max_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n,
                                          magmaFloatComplex alpha, magmaFloatComplex** dA_array,
                                          magmaInt_ptr ldda, magmaFloatComplex** dx_array, magmaInt_ptr incx,
                                          magmaFloatComplex beta, magmaFloatComplex** dy_array,
                                          magmaInt_ptr incy, magma_int_t batchCount, magma_int_t max_m,
                                          magma_int_t max_n, magma_queue_t queue);
void magmablas_zgemv_vbatched_max_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n,
                                          magmaDoubleComplex alpha, magmaDoubleComplex** dA_array,
                                          magmaInt_ptr ldda, magmaDoubleComplex** dx_array, magmaInt_ptr incx,
                                          magmaDoubleComplex beta, magmaDoubleComplex** dy_array,
                                          magmaInt_ptr incy, magma_int_t batchCount, magma_int_t max_m,
                                          magma_int_t max_n, magma_queue_t queue);

/* B = alpha op(A)^-1 B, or alpha B op(A)^-1, for B of m by n. */
void magmablas_strsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                              magmaInt_ptr m, magmaInt_ptr n, float alpha, float** dA_array,
                              magmaInt_ptr ldda, float** dB_array, magmaInt_ptr lddb, magma_int_t batchCount,
                              magma_queue_t queue);
void magmablas_dtrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                              magmaInt_ptr m, magmaInt_ptr n, double alpha, double** dA_array,
                              magmaInt_ptr ldda, double** dB_array, magmaInt_ptr lddb, magma_int_t batchCount,
                              magma_queue_t queue);
void magmablas_ctrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                              magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex alpha,
                              magmaFloatComplex** dA_array, magmaInt_ptr ldda, magmaFloatComplex** dB_array,
                              magmaInt_ptr lddb, magma_int_t batchCount, magma_queue_t queue);
void magmablas_ztrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                              magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex alpha,
                              magmaDoubleComplex** dA_array, magmaInt_ptr ldda, magmaDoubleComplex** dB_array,
                              magmaInt_ptr lddb, magma_int_t batchCount, magma_queue_t queue);
void magmablas_strsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                      magma_diag_t diag, magmaInt_ptr m, magmaInt_ptr n, float alpha,
                                      float** dA_array, magmaInt_ptr ldda, float** dB_array,
                                      magmaInt_ptr lddb, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dtrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                      magma_diag_t diag, magmaInt_ptr m, magmaInt_ptr n, double alpha,
                                      double** dA_array, magmaInt_ptr ldda, double** dB_array,
                                      magmaInt_ptr lddb, magma_int_t batchCount, magma_queue_t queue);
void magmablas_ctrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                      magma_diag_t diag, magmaInt_ptr m, magmaInt_ptr n,
                                      magmaFloatComplex alpha, magmaFloatComplex** dA_array,
                                      magmaInt_ptr ldda, magmaFloatComplex** dB_array, magmaInt_ptr lddb,
                                      magma_int_t batchCount, magma_queue_t queue);
void magmablas_ztrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                      magma_diag_t diag, magmaInt_ptr m, magmaInt_ptr n,
                                      magmaDoubleComplex alpha, magmaDoubleComplex** dA_array,
                                      magmaInt_ptr ldda, magmaDoubleComplex** dB_array, magmaInt_ptr lddb,
                                      magma_int_t batchCount, magma_queue_t queue);
void magmablas_strsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                  magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magmaInt_ptr m,
                                  magmaInt_ptr n, float alpha, float** dA_array, magmaInt_ptr ldda,
                                  float** dB_array, magmaInt_ptr lddb, magma_int_t batchCount,
                                  magma_queue_t queue);
void magmablas_dtrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                  magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magmaInt_ptr m,
                                  magmaInt_ptr n, double alpha, double** dA_array, magmaInt_ptr ldda,
                                  double** dB_array, magmaInt_ptr lddb, magma_int_t batchCount,
                                  magma_queue_t queue);
void magmablas_ctrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                  magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magmaInt_ptr m,
                                  magmaInt_ptr n, magmaFloatComplex alpha, magmaFloatComplex** dA_array,
                                  magmaInt_ptr ldda, magmaFloatComplex** dB_array, magmaInt_ptr lddb,
                                  magma_int_t batchCount, magma_queue_t queue);
void magmablas_ztrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                  magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magmaInt_ptr m,
                                  magmaInt_ptr n, magmaDoubleComplex alpha, magmaDoubleComplex** dA_array,
                                  magmaInt_ptr ldda, magmaDoubleComplex** dB_array, magmaInt_ptr lddb,
                                  magma_int_t batchCount, magma_queue_t queue);
void magmablas_strsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                          magma_diag_t diag, magma_int_t max_m, magma_int_t max_n,
                                          magmaInt_ptr m, magmaInt_ptr n, float alpha, float** dA_array,
                                          magmaInt_ptr ldda, float** dB_array, magmaInt_ptr lddb,
                                          magma_int_t batchCount, magma_queue_t queue);
void magmablas_dtrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                          magma_diag_t diag, magma_int_t max_m, magma_int_t max_n,
                                          magmaInt_ptr m, magmaInt_ptr n, double alpha, double** dA_array,
                                          magmaInt_ptr ldda, double** dB_array, magmaInt_ptr lddb,
                                          magma_int_t batchCount, magma_queue_t queue);
void magmablas_ctrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                          magma_diag_t diag, magma_int_t max_m, magma_int_t max_n,
                                          magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex alpha,
                                          magmaFloatComplex** dA_array, magmaInt_ptr ldda,
                                          magmaFloatComplex** dB_array, magmaInt_ptr lddb,
                                          magma_int_t batchCount, magma_queue_t queue);
void magmablas_ztrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                          magma_diag_t diag, magma_int_t max_m, magma_int_t max_n,
                                          magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex alpha,
                                          magmaDoubleComplex** dA_array, magmaInt_ptr ldda,
                                          magmaDoubleComplex** dB_array, magmaInt_ptr lddb,
                                          magma_int_t batchCount, magma_queue_t queue);

/* C = alpha A A^T + beta C, or alpha A^T A + beta C, on one triangle. */
void magmablas_ssyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              float alpha, const float* const* dA_array, magmaInt_ptr ldda, float beta,
                              float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                              magma_queue_t queue);
void magmablas_dsyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              double alpha, const double* const* dA_array, magmaInt_ptr ldda, double beta,
                              double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                              magma_queue_t queue);
void magmablas_csyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                              magmaInt_ptr ldda, magmaFloatComplex beta, magmaFloatComplex** dC_array,
                              magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zsyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                              magmaInt_ptr ldda, magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                              magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_ssyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      float alpha, const float* const* dA_array, magmaInt_ptr ldda,
                                      float beta, float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                      magma_queue_t queue);
void magmablas_dsyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      double alpha, const double* const* dA_array, magmaInt_ptr ldda,
                                      double beta, double** dC_array, magmaInt_ptr lddc,
                                      magma_int_t batchCount, magma_queue_t queue);
void magmablas_csyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                                      magmaInt_ptr ldda, magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                      magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zsyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                                      magmaInt_ptr ldda, magmaDoubleComplex beta,
                                      magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                                      magma_int_t batchCount, magma_queue_t queue);
void magmablas_ssyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  float alpha, const float* const* dA_array, magmaInt_ptr ldda, float beta,
                                  float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                  magma_int_t max_n, magma_int_t max_k, magma_queue_t queue);
void magmablas_dsyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  double alpha, const double* const* dA_array, magmaInt_ptr ldda, double beta,
                                  double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                  magma_int_t max_n, magma_int_t max_k, magma_queue_t queue);
void magmablas_csyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                                  magmaInt_ptr ldda, magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                  magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                  magma_int_t max_k, magma_queue_t queue);
void magmablas_zsyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                                  magmaInt_ptr ldda, magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                                  magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                  magma_int_t max_k, magma_queue_t queue);
void magmablas_ssyrk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                          magmaInt_ptr k, float alpha, const float* const* dA_array,
                                          magmaInt_ptr ldda, float beta, float** dC_array, magmaInt_ptr lddc,
                                          magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                          magma_queue_t queue);
void magmablas_dsyrk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                          magmaInt_ptr k, double alpha, const double* const* dA_array,
                                          magmaInt_ptr ldda, double beta, double** dC_array,
                                          magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                          magma_int_t max_k, magma_queue_t queue);
void magmablas_csyrk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                          magmaInt_ptr k, magmaFloatComplex alpha,
                                          const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                          magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                          magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                          magma_int_t max_k, magma_queue_t queue);
void magmablas_zsyrk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                          magmaInt_ptr k, magmaDoubleComplex alpha,
                                          const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                          magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                                          magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                          magma_int_t max_k, magma_queue_t queue);

/* The same with A^H. */
void magmablas_cherk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              float alpha, const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                              float beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                              magma_int_t batchCount, magma_queue_t queue);
void magmablas_zherk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              double alpha, const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                              double beta, magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                              magma_int_t batchCount, magma_queue_t queue);
void magmablas_cherk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      float alpha, const magmaFloatComplex* const* dA_array,
                                      magmaInt_ptr ldda, float beta, magmaFloatComplex** dC_array,
                                      magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zherk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      double alpha, const magmaDoubleComplex* const* dA_array,
                                      magmaInt_ptr ldda, double beta, magmaDoubleComplex** dC_array,
                                      magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_cherk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  float alpha, const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                  float beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                                  magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                  magma_queue_t queue);
void magmablas_zherk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  double alpha, const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                  double beta, magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                                  magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                  magma_queue_t queue);
void magmablas_cherk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                          magmaInt_ptr k, float alpha,
                                          const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                          float beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                                          magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                          magma_queue_t queue);
void magmablas_zherk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                          magmaInt_ptr k, double alpha,
                                          const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                          double beta, magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                                          magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                          magma_queue_t queue);

/* C = alpha (A B^T + B A^T) + beta C, or alpha (A^T B + B^T A) + beta C, on one triangle. */
void magmablas_ssyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               float alpha, const float* const* dA_array, magmaInt_ptr ldda,
                               const float* const* dB_array, magmaInt_ptr lddb, float beta, float** dC_array,
                               magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dsyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               double alpha, const double* const* dA_array, magmaInt_ptr ldda,
                               const double* const* dB_array, magmaInt_ptr lddb, double beta,
                               double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                               magma_queue_t queue);
void magmablas_csyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                               magmaInt_ptr ldda, const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                               magmaFloatComplex beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                               magma_int_t batchCount, magma_queue_t queue);
void magmablas_zsyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                               magmaInt_ptr ldda, const magmaDoubleComplex* const* dB_array,
                               magmaInt_ptr lddb, magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                               magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_ssyr2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                       float alpha, const float* const* dA_array, magmaInt_ptr ldda,
                                       const float* const* dB_array, magmaInt_ptr lddb, float beta,
                                       float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                       magma_queue_t queue);
void magmablas_dsyr2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                       double alpha, const double* const* dA_array, magmaInt_ptr ldda,
                                       const double* const* dB_array, magmaInt_ptr lddb, double beta,
                                       double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                       magma_queue_t queue);
void magmablas_csyr2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                       magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                                       magmaInt_ptr ldda, const magmaFloatComplex* const* dB_array,
                                       magmaInt_ptr lddb, magmaFloatComplex beta,
                                       magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                                       magma_int_t batchCount, magma_queue_t queue);
void magmablas_zsyr2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                       magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                                       magmaInt_ptr ldda, const magmaDoubleComplex* const* dB_array,
                                       magmaInt_ptr lddb, magmaDoubleComplex beta,
                                       magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                                       magma_int_t batchCount, magma_queue_t queue);
void magmablas_ssyr2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                   float alpha, const float* const* dA_array, magmaInt_ptr ldda,
                                   const float* const* dB_array, magmaInt_ptr lddb, float beta,
                                   float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                   magma_int_t max_n, magma_int_t max_k, magma_queue_t queue);
void magmablas_dsyr2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                   double alpha, const double* const* dA_array, magmaInt_ptr ldda,
                                   const double* const* dB_array, magmaInt_ptr lddb, double beta,
                                   double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                   magma_int_t max_n, magma_int_t max_k, magma_queue_t queue);
void magmablas_csyr2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                   magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                                   magmaInt_ptr ldda, const magmaFloatComplex* const* dB_array,
                                   magmaInt_ptr lddb, magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                   magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                   magma_int_t max_k, magma_queue_t queue);
void magmablas_zsyr2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                   magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                                   magmaInt_ptr ldda, const magmaDoubleComplex* const* dB_array,
                                   magmaInt_ptr lddb, magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                                   magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                   magma_int_t max_k, magma_queue_t queue);
void magmablas_ssyr2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                           magmaInt_ptr k, float alpha, const float* const* dA_array,
                                           magmaInt_ptr ldda, const float* const* dB_array, magmaInt_ptr lddb,
                                           float beta, float** dC_array, magmaInt_ptr lddc,
                                           magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                           magma_queue_t queue);
void magmablas_dsyr2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                           magmaInt_ptr k, double alpha, const double* const* dA_array,
                                           magmaInt_ptr ldda, const double* const* dB_array,
                                           magmaInt_ptr lddb, double beta, double** dC_array,
                                           magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                           magma_int_t max_k, magma_queue_t queue);
void magmablas_csyr2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                           magmaInt_ptr k, magmaFloatComplex alpha,
                                           const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                           const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                                           magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                           magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                           magma_int_t max_k, magma_queue_t queue);
void magmablas_zsyr2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                           magmaInt_ptr k, magmaDoubleComplex alpha,
                                           const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                           const magmaDoubleComplex* const* dB_array, magmaInt_ptr lddb,
                                           magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                                           magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                           magma_int_t max_k, magma_queue_t queue);

/* The same with adjoints, and alpha's conjugate in the second term. */
void magmablas_cher2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                               magmaInt_ptr ldda, const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                               float beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                               magma_int_t batchCount, magma_queue_t queue);
void magmablas_zher2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                               magmaInt_ptr ldda, const magmaDoubleComplex* const* dB_array,
                               magmaInt_ptr lddb, double beta, magmaDoubleComplex** dC_array,
                               magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_cher2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                       magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                                       magmaInt_ptr ldda, const magmaFloatComplex* const* dB_array,
                                       magmaInt_ptr lddb, float beta, magmaFloatComplex** dC_array,
                                       magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_zher2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                       magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                                       magmaInt_ptr ldda, const magmaDoubleComplex* const* dB_array,
                                       magmaInt_ptr lddb, double beta, magmaDoubleComplex** dC_array,
                                       magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_cher2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                   magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                                   magmaInt_ptr ldda, const magmaFloatComplex* const* dB_array,
                                   magmaInt_ptr lddb, float beta, magmaFloatComplex** dC_array,
                                   magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                   magma_int_t max_k, magma_queue_t queue);
void magmablas_zher2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                   magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                                   magmaInt_ptr ldda, const magmaDoubleComplex* const* dB_array,
                                   magmaInt_ptr lddb, double beta, magmaDoubleComplex** dC_array,
                                   magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                   magma_int_t max_k, magma_queue_t queue);
void magmablas_cher2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                           magmaInt_ptr k, magmaFloatComplex alpha,
                                           const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                           const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                                           float beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                                           magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                           magma_queue_t queue);
void magmablas_zher2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                           magmaInt_ptr k, magmaDoubleComplex alpha,
                                           const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                           const magmaDoubleComplex* const* dB_array, magmaInt_ptr lddb,
                                           double beta, magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                                           magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                           magma_queue_t queue);

/* ---- LU. minmn, max_minmn, max_mxn, nb, recnb, pivinfo_array and work are not used ---- */

/* A = P L U, for A of m by n. A negative *lwork asks only for the bytes of `work`. */
magma_int_t magma_sgetrf_vbatched(magmaInt_ptr m, magmaInt_ptr n, float** dA_array, magmaInt_ptr ldda,
                                  magma_int_t** dipiv_array, magma_int_t* dinfo_array, magma_int_t batchCount,
                                  magma_queue_t queue);
magma_int_t magma_dgetrf_vbatched(magmaInt_ptr m, magmaInt_ptr n, double** dA_array, magmaInt_ptr ldda,
                                  magma_int_t** dipiv_array, magma_int_t* dinfo_array, magma_int_t batchCount,
                                  magma_queue_t queue);
magma_int_t magma_cgetrf_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex** dA_array,
                                  magmaInt_ptr ldda, magma_int_t** dipiv_array, magma_int_t* dinfo_array,
                                  magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgetrf_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex** dA_array,
                                  magmaInt_ptr ldda, magma_int_t** dipiv_array, magma_int_t* dinfo_array,
                                  magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_sgetrf_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* minmn,
                                              magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn,
                                              magma_int_t max_mxn, magma_int_t nb, magma_int_t recnb,
                                              float** dA_array, magmaInt_ptr ldda, magma_int_t** dipiv_array,
                                              magma_int_t** pivinfo_array, magma_int_t* dinfo_array,
                                              magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetrf_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* minmn,
                                              magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn,
                                              magma_int_t max_mxn, magma_int_t nb, magma_int_t recnb,
                                              double** dA_array, magmaInt_ptr ldda, magma_int_t** dipiv_array,
                                              magma_int_t** pivinfo_array, magma_int_t* dinfo_array,
                                              magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetrf_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* minmn,
                                              magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn,
                                              magma_int_t max_mxn, magma_int_t nb, magma_int_t recnb,
                                              magmaFloatComplex** dA_array, magmaInt_ptr ldda,
                                              magma_int_t** dipiv_array, magma_int_t** pivinfo_array,
                                              magma_int_t* dinfo_array, magma_int_t batchCount,
                                              magma_queue_t queue);
magma_int_t magma_zgetrf_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* minmn,
                                              magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn,
                                              magma_int_t max_mxn, magma_int_t nb, magma_int_t recnb,
                                              magmaDoubleComplex** dA_array, magmaInt_ptr ldda,
                                              magma_int_t** dipiv_array, magma_int_t** pivinfo_array,
                                              magma_int_t* dinfo_array, magma_int_t batchCount,
                                              magma_queue_t queue);
magma_int_t magma_sgetrf_vbatched_max_nocheck_work(magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m,
                                                   magma_int_t max_n, magma_int_t max_minmn,
                                                   magma_int_t max_mxn, float** dA_array, magmaInt_ptr ldda,
                                                   magma_int_t** dipiv_array, magma_int_t* dinfo_array,
                                                   void* work, magma_int_t* lwork, magma_int_t batchCount,
                                                   magma_queue_t queue);
magma_int_t magma_dgetrf_vbatched_max_nocheck_work(magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m,
                                                   magma_int_t max_n, magma_int_t max_minmn,
                                                   magma_int_t max_mxn, double** dA_array, magmaInt_ptr ldda,
                                                   magma_int_t** dipiv_array, magma_int_t* dinfo_array,
                                                   void* work, magma_int_t* lwork, magma_int_t batchCount,
                                                   magma_queue_t queue);
magma_int_t magma_cgetrf_vbatched_max_nocheck_work(magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m,
                                                   magma_int_t max_n, magma_int_t max_minmn,
                                                   magma_int_t max_mxn, magmaFloatComplex** dA_array,
                                                   magmaInt_ptr ldda, magma_int_t** dipiv_array,
                                                   magma_int_t* dinfo_array, void* work, magma_int_t* lwork,
                                                   magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgetrf_vbatched_max_nocheck_work(magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m,
                                                   magma_int_t max_n, magma_int_t max_minmn,
                                                   magma_int_t max_mxn, magmaDoubleComplex** dA_array,
                                                   magmaInt_ptr ldda, magma_int_t** dipiv_array,
                                                   magma_int_t* dinfo_array, void* work, magma_int_t* lwork,
                                                   magma_int_t batchCount, magma_queue_t queue);

/* A = L U, with no row exchanges. A pivot with |re| + |im| below the member's entry of dtol_array, or below
 * eps if that is NULL, becomes that tolerance, with the sign of its real part. With a positive tolerance,
 * info counts them. */
magma_int_t magma_sgetrf_nopiv_vbatched(magmaInt_ptr m, magmaInt_ptr n, float** dA_array, magmaInt_ptr ldda,
                                        magma_int_t* dinfo_array, magma_int_t batchCount,
                                        magma_queue_t queue);
magma_int_t magma_dgetrf_nopiv_vbatched(magmaInt_ptr m, magmaInt_ptr n, double** dA_array, magmaInt_ptr ldda,
                                        magma_int_t* dinfo_array, magma_int_t batchCount,
                                        magma_queue_t queue);
magma_int_t magma_cgetrf_nopiv_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex** dA_array,
                                        magmaInt_ptr ldda, magma_int_t* dinfo_array, magma_int_t batchCount,
                                        magma_queue_t queue);
magma_int_t magma_zgetrf_nopiv_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex** dA_array,
                                        magmaInt_ptr ldda, magma_int_t* dinfo_array, magma_int_t batchCount,
                                        magma_queue_t queue);
magma_int_t magma_sgetrf_nopiv_expert_vbatched(magmaInt_ptr m, magmaInt_ptr n, float** dA_array,
                                               magmaInt_ptr ldda, float* dtol_array, float eps,
                                               magma_int_t* dinfo_array, magma_int_t batchCount,
                                               magma_queue_t queue);
magma_int_t magma_dgetrf_nopiv_expert_vbatched(magmaInt_ptr m, magmaInt_ptr n, double** dA_array,
                                               magmaInt_ptr ldda, double* dtol_array, double eps,
                                               magma_int_t* dinfo_array, magma_int_t batchCount,
                                               magma_queue_t queue);
magma_int_t magma_cgetrf_nopiv_expert_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex** dA_array,
                                               magmaInt_ptr ldda, float* dtol_array, float eps,
                                               magma_int_t* dinfo_array, magma_int_t batchCount,
                                               magma_queue_t queue);
magma_int_t magma_zgetrf_nopiv_expert_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex** dA_array,
                                               magmaInt_ptr ldda, double* dtol_array, double eps,
                                               magma_int_t* dinfo_array, magma_int_t batchCount,
                                               magma_queue_t queue);
magma_int_t magma_sgetrf_nopiv_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* minmn,
                                                    magma_int_t max_m, magma_int_t max_n,
                                                    magma_int_t max_minmn, magma_int_t max_mxn,
                                                    magma_int_t nb, magma_int_t recnb, float** dA_array,
                                                    magmaInt_ptr ldda, float* dtol_array, float eps,
                                                    magma_int_t* dinfo_array, magma_int_t batchCount,
                                                    magma_queue_t queue);
magma_int_t magma_dgetrf_nopiv_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* minmn,
                                                    magma_int_t max_m, magma_int_t max_n,
                                                    magma_int_t max_minmn, magma_int_t max_mxn,
                                                    magma_int_t nb, magma_int_t recnb, double** dA_array,
                                                    magmaInt_ptr ldda, double* dtol_array, double eps,
                                                    magma_int_t* dinfo_array, magma_int_t batchCount,
                                                    magma_queue_t queue);
magma_int_t magma_cgetrf_nopiv_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* minmn,
                                                    magma_int_t max_m, magma_int_t max_n,
                                                    magma_int_t max_minmn, magma_int_t max_mxn,
                                                    magma_int_t nb, magma_int_t recnb,
                                                    magmaFloatComplex** dA_array, magmaInt_ptr ldda,
                                                    float* dtol_array, float eps, magma_int_t* dinfo_array,
                                                    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgetrf_nopiv_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* minmn,
                                                    magma_int_t max_m, magma_int_t max_n,
                                                    magma_int_t max_minmn, magma_int_t max_mxn,
                                                    magma_int_t nb, magma_int_t recnb,
                                                    magmaDoubleComplex** dA_array, magmaInt_ptr ldda,
                                                    double* dtol_array, double eps, magma_int_t* dinfo_array,
                                                    magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_sgetrf_nopiv_vbatched_max_nocheck_work(
    magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn,
    magma_int_t max_mxn, float** dA_array, magmaInt_ptr ldda, float* dtol_array, float eps,
    magma_int_t* dinfo_array, void* work, magma_int_t* lwork, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetrf_nopiv_vbatched_max_nocheck_work(
    magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn,
    magma_int_t max_mxn, double** dA_array, magmaInt_ptr ldda, double* dtol_array, double eps,
    magma_int_t* dinfo_array, void* work, magma_int_t* lwork, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetrf_nopiv_vbatched_max_nocheck_work(
    magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn,
    magma_int_t max_mxn, magmaFloatComplex** dA_array, magmaInt_ptr ldda, float* dtol_array, float eps,
    magma_int_t* dinfo_array, void* work, magma_int_t* lwork, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgetrf_nopiv_vbatched_max_nocheck_work(
    magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn,
    magma_int_t max_mxn, magmaDoubleComplex** dA_array, magmaInt_ptr ldda, double* dtol_array, double eps,
    magma_int_t* dinfo_array, void* work, magma_int_t* lwork, magma_int_t batchCount, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif /* PUMICE_VBATCHED_H */
