/* Generated from interface/routines/batched.txt by `make generate`. Do not edit. */

/* Batches of matrices of one size. Include magma_v2.h rather than this file.
 *
 * The arrays of pointers, the matrices, the pivots and the info array may be in any memory that one side
 * reaches. Work on the GPU is queued, and can be captured; work on the CPU is done when the call returns.
 * Members that are written must not overlap. Those that are only read may repeat.
 *
 * Each member has the bits of the single call. A factorisation or solve returns 0, -i for a bad argument i,
 * or an error's code. A member that is singular or not positive definite is no error: it sets its own entry
 * of the info array. */
#ifndef PUMICE_BATCHED_H
#define PUMICE_BATCHED_H

#include "pumice_pointers.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Arrays of pointers ---- */

/* output_array[k] = input + k * batch_offset + row + column * lda. */
void magma_sset_pointer(float** output_array, float* input, magma_int_t lda, magma_int_t row,
                        magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount,
                        magma_queue_t queue);
void magma_dset_pointer(double** output_array, double* input, magma_int_t lda, magma_int_t row,
                        magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount,
                        magma_queue_t queue);
void magma_cset_pointer(magmaFloatComplex** output_array, magmaFloatComplex* input, magma_int_t lda,
                        magma_int_t row, magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount,
                        magma_queue_t queue);
void magma_zset_pointer(magmaDoubleComplex** output_array, magmaDoubleComplex* input, magma_int_t lda,
                        magma_int_t row, magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount,
                        magma_queue_t queue);
void magma_iset_pointer(magma_int_t** output_array, magma_int_t* input, magma_int_t lda, magma_int_t row,
                        magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount,
                        magma_queue_t queue);

/* ---- LU. Pivots count from 1; info is the first pivot that is exactly zero, or 0 ---- */

/* A = P L U, for A of m by n. Each pivot is the first largest entry of its column. */
magma_int_t magma_sgetrf_batched(magma_int_t m, magma_int_t n, float** dA_array, magma_int_t ldda,
                                 magma_int_t** dipiv_array, magma_int_t* dinfo_array, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_dgetrf_batched(magma_int_t m, magma_int_t n, double** dA_array, magma_int_t ldda,
                                 magma_int_t** dipiv_array, magma_int_t* dinfo_array, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_cgetrf_batched(magma_int_t m, magma_int_t n, magmaFloatComplex** dA_array, magma_int_t ldda,
                                 magma_int_t** dipiv_array, magma_int_t* dinfo_array, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_zgetrf_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex** dA_array,
                                 magma_int_t ldda, magma_int_t** dipiv_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue);

/* A = L U, with no row exchanges. */
magma_int_t magma_sgetrf_nopiv_batched(magma_int_t m, magma_int_t n, float** dA_array, magma_int_t ldda,
                                       magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetrf_nopiv_batched(magma_int_t m, magma_int_t n, double** dA_array, magma_int_t ldda,
                                       magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetrf_nopiv_batched(magma_int_t m, magma_int_t n, magmaFloatComplex** dA_array,
                                       magma_int_t ldda, magma_int_t* dinfo_array, magma_int_t batchCount,
                                       magma_queue_t queue);
magma_int_t magma_zgetrf_nopiv_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex** dA_array,
                                       magma_int_t ldda, magma_int_t* dinfo_array, magma_int_t batchCount,
                                       magma_queue_t queue);

/* B = op(A)^-1 B, from getrf's factors. */
magma_int_t magma_sgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, float** dA_array,
                                 magma_int_t ldda, magma_int_t** dipiv_array, float** dB_array,
                                 magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double** dA_array,
                                 magma_int_t ldda, magma_int_t** dipiv_array, double** dB_array,
                                 magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                 magmaFloatComplex** dA_array, magma_int_t ldda, magma_int_t** dipiv_array,
                                 magmaFloatComplex** dB_array, magma_int_t lddb, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_zgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                 magmaDoubleComplex** dA_array, magma_int_t ldda, magma_int_t** dipiv_array,
                                 magmaDoubleComplex** dB_array, magma_int_t lddb, magma_int_t batchCount,
                                 magma_queue_t queue);

/* getrf, then getrs. A singular member keeps its B. */
magma_int_t magma_sgesv_batched(magma_int_t n, magma_int_t nrhs, float** dA_array, magma_int_t ldda,
                                magma_int_t** dipiv_array, float** dB_array, magma_int_t lddb,
                                magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgesv_batched(magma_int_t n, magma_int_t nrhs, double** dA_array, magma_int_t ldda,
                                magma_int_t** dipiv_array, double** dB_array, magma_int_t lddb,
                                magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgesv_batched(magma_int_t n, magma_int_t nrhs, magmaFloatComplex** dA_array,
                                magma_int_t ldda, magma_int_t** dipiv_array, magmaFloatComplex** dB_array,
                                magma_int_t lddb, magma_int_t* dinfo_array, magma_int_t batchCount,
                                magma_queue_t queue);
magma_int_t magma_zgesv_batched(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex** dA_array,
                                magma_int_t ldda, magma_int_t** dipiv_array, magmaDoubleComplex** dB_array,
                                magma_int_t lddb, magma_int_t* dinfo_array, magma_int_t batchCount,
                                magma_queue_t queue);

/* The inverse, from getrf's factors, which stay. That of a singular member is not written. */
magma_int_t magma_sgetri_outofplace_batched(magma_int_t n, float** dA_array, magma_int_t ldda,
                                            magma_int_t** dipiv_array, float** dinvA_array, magma_int_t lddia,
                                            magma_int_t* dinfo_array, magma_int_t batchCount,
                                            magma_queue_t queue);
magma_int_t magma_dgetri_outofplace_batched(magma_int_t n, double** dA_array, magma_int_t ldda,
                                            magma_int_t** dipiv_array, double** dinvA_array,
                                            magma_int_t lddia, magma_int_t* dinfo_array,
                                            magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetri_outofplace_batched(magma_int_t n, magmaFloatComplex** dA_array, magma_int_t ldda,
                                            magma_int_t** dipiv_array, magmaFloatComplex** dinvA_array,
                                            magma_int_t lddia, magma_int_t* dinfo_array,
                                            magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgetri_outofplace_batched(magma_int_t n, magmaDoubleComplex** dA_array, magma_int_t ldda,
                                            magma_int_t** dipiv_array, magmaDoubleComplex** dinvA_array,
                                            magma_int_t lddia, magma_int_t* dinfo_array,
                                            magma_int_t batchCount, magma_queue_t queue);

/* ---- Cholesky. The other triangle is not touched; info is the first minor that is not positive, or 0 ----
 */

/* A = L L^H, or U^H U. */
magma_int_t magma_spotrf_batched(magma_uplo_t uplo, magma_int_t n, float** dA_array, magma_int_t ldda,
                                 magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dpotrf_batched(magma_uplo_t uplo, magma_int_t n, double** dA_array, magma_int_t ldda,
                                 magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cpotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex** dA_array,
                                 magma_int_t ldda, magma_int_t* dinfo_array, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_zpotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex** dA_array,
                                 magma_int_t ldda, magma_int_t* dinfo_array, magma_int_t batchCount,
                                 magma_queue_t queue);

/* B = A^-1 B, from potrf's factor. */
magma_int_t magma_spotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float** dA_array,
                                 magma_int_t ldda, float** dB_array, magma_int_t lddb, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_dpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double** dA_array,
                                 magma_int_t ldda, double** dB_array, magma_int_t lddb,
                                 magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                 magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array,
                                 magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                 magmaDoubleComplex** dA_array, magma_int_t ldda,
                                 magmaDoubleComplex** dB_array, magma_int_t lddb, magma_int_t batchCount,
                                 magma_queue_t queue);

/* potrf, then potrs. A member that is not positive definite keeps its B. */
magma_int_t magma_sposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float** dA_array,
                                magma_int_t ldda, float** dB_array, magma_int_t lddb,
                                magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double** dA_array,
                                magma_int_t ldda, double** dB_array, magma_int_t lddb,
                                magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array,
                                magma_int_t lddb, magma_int_t* dinfo_array, magma_int_t batchCount,
                                magma_queue_t queue);
magma_int_t magma_zposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                magmaDoubleComplex** dA_array, magma_int_t ldda,
                                magmaDoubleComplex** dB_array, magma_int_t lddb, magma_int_t* dinfo_array,
                                magma_int_t batchCount, magma_queue_t queue);

/* ---- Triangles ---- */

/* B = alpha op(A)^-1 B, or alpha B op(A)^-1, for B of m by n. */
void magmablas_strsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                             magma_int_t m, magma_int_t n, float alpha, float** dA_array, magma_int_t ldda,
                             float** dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dtrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                             magma_int_t m, magma_int_t n, double alpha, double** dA_array, magma_int_t ldda,
                             double** dB_array, magma_int_t lddb, magma_int_t batchCount,
                             magma_queue_t queue);
void magmablas_ctrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                             magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                             magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array,
                             magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);
void magmablas_ztrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                             magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                             magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
                             magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);

/* ---- QR, eigenproblems and the SVD. Members of more than 128 * 128 entries, or 1024 rows or columns, take
 * the single routine in turn, and that call blocks ---- */

/* A = Q R, in geqrf's format. info is 0. */
magma_int_t magma_sgeqrf_batched(magma_int_t m, magma_int_t n, float** dA_array, magma_int_t ldda,
                                 float** dtau_array, magma_int_t* dinfo_array, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_dgeqrf_batched(magma_int_t m, magma_int_t n, double** dA_array, magma_int_t ldda,
                                 double** dtau_array, magma_int_t* dinfo_array, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_cgeqrf_batched(magma_int_t m, magma_int_t n, magmaFloatComplex** dA_array, magma_int_t ldda,
                                 magmaFloatComplex** dtau_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgeqrf_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex** dA_array,
                                 magma_int_t ldda, magmaDoubleComplex** dtau_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue);

/* A = the first n columns of the product of its k reflectors; m >= n >= k. info is 0. */
magma_int_t magma_sorgqr_batched(magma_int_t m, magma_int_t n, magma_int_t k, float** dA_array,
                                 magma_int_t ldda, float** dtau_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dorgqr_batched(magma_int_t m, magma_int_t n, magma_int_t k, double** dA_array,
                                 magma_int_t ldda, double** dtau_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cungqr_batched(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex** dA_array,
                                 magma_int_t ldda, magmaFloatComplex** dtau_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zungqr_batched(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex** dA_array,
                                 magma_int_t ldda, magmaDoubleComplex** dtau_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue);

/* The eigenvalues, ascending. With MagmaVec, A becomes the eigenvectors. info > 0: A is not finite, and is
 * left as it is. */
magma_int_t magma_ssyevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float** dA_array,
                                 magma_int_t ldda, float** dW_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dsyevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double** dA_array,
                                 magma_int_t ldda, double** dW_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cheevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                                 magmaFloatComplex** dA_array, magma_int_t ldda, float** dW_array,
                                 magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zheevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                                 magmaDoubleComplex** dA_array, magma_int_t ldda, double** dW_array,
                                 magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue);

/* A = U diag(S) V^H. A job is MagmaVec or MagmaSomeVec for min(m, n) vectors, MagmaAllVec for a square
 * factor, or MagmaNoVec. A is only read, and U may be A itself. info > 0: A is not finite, and the results
 * are NaN. */
magma_int_t magma_sgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
                                 float** dA_array, magma_int_t ldda, float** dS_array, float** dU_array,
                                 magma_int_t lddu, float** dV_array, magma_int_t lddv,
                                 magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
                                 double** dA_array, magma_int_t ldda, double** dS_array, double** dU_array,
                                 magma_int_t lddu, double** dV_array, magma_int_t lddv,
                                 magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
                                 magmaFloatComplex** dA_array, magma_int_t ldda, float** dS_array,
                                 magmaFloatComplex** dU_array, magma_int_t lddu, magmaFloatComplex** dV_array,
                                 magma_int_t lddv, magma_int_t* dinfo_array, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_zgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
                                 magmaDoubleComplex** dA_array, magma_int_t ldda, double** dS_array,
                                 magmaDoubleComplex** dU_array, magma_int_t lddu,
                                 magmaDoubleComplex** dV_array, magma_int_t lddv, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue);

/* ---- Products. With alpha = 0 the inputs are not read, and with beta = 0 the output is not ---- */

/* y = alpha op(A) x + beta y, for A of m by n. */
void magmablas_sgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha,
                             const float* const* dA_array, magma_int_t ldda, const float* const* dx_array,
                             magma_int_t incx, float beta, float** dy_array, magma_int_t incy,
                             magma_int_t batchCount, magma_queue_t queue);
void magmablas_dgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha,
                             const double* const* dA_array, magma_int_t ldda, const double* const* dx_array,
                             magma_int_t incx, double beta, double** dy_array, magma_int_t incy,
                             magma_int_t batchCount, magma_queue_t queue);
void magmablas_cgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                             const magmaFloatComplex* const* dA_array, magma_int_t ldda,
                             const magmaFloatComplex* const* dx_array, magma_int_t incx,
                             magmaFloatComplex beta, magmaFloatComplex** dy_array, magma_int_t incy,
                             magma_int_t batchCount, magma_queue_t queue);
void magmablas_zgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                             const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
                             const magmaDoubleComplex* const* dx_array, magma_int_t incx,
                             magmaDoubleComplex beta, magmaDoubleComplex** dy_array, magma_int_t incy,
                             magma_int_t batchCount, magma_queue_t queue);

/* The same, with the members a stride apart. The stride of A or x may be 0. */
void magmablas_sgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha,
                                     magmaFloat_const_ptr dA, magma_int_t ldda, magma_int_t strideA,
                                     magmaFloat_const_ptr dx, magma_int_t incx, magma_int_t stridex,
                                     float beta, magmaFloat_ptr dy, magma_int_t incy, magma_int_t stridey,
                                     magma_int_t batchCount, magma_queue_t queue);
void magmablas_dgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha,
                                     magmaDouble_const_ptr dA, magma_int_t ldda, magma_int_t strideA,
                                     magmaDouble_const_ptr dx, magma_int_t incx, magma_int_t stridex,
                                     double beta, magmaDouble_ptr dy, magma_int_t incy, magma_int_t stridey,
                                     magma_int_t batchCount, magma_queue_t queue);
void magmablas_cgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                     magmaFloatComplex alpha, magmaFloatComplex_const_ptr dA,
                                     magma_int_t ldda, magma_int_t strideA, magmaFloatComplex_const_ptr dx,
                                     magma_int_t incx, magma_int_t stridex, magmaFloatComplex beta,
                                     magmaFloatComplex_ptr dy, magma_int_t incy, magma_int_t stridey,
                                     magma_int_t batchCount, magma_queue_t queue);
void magmablas_zgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                     magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr dA,
                                     magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex_const_ptr dx,
                                     magma_int_t incx, magma_int_t stridex, magmaDoubleComplex beta,
                                     magmaDoubleComplex_ptr dy, magma_int_t incy, magma_int_t stridey,
                                     magma_int_t batchCount, magma_queue_t queue);

/* C = alpha op(A) op(B) + beta C, for C of m by n, under both of MAGMA's names. */
void magma_sgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                         magma_int_t k, float alpha, const float* const* dA_array, magma_int_t ldda,
                         const float* const* dB_array, magma_int_t lddb, float beta, float** dC_array,
                         magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);
void magma_dgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                         magma_int_t k, double alpha, const double* const* dA_array, magma_int_t ldda,
                         const double* const* dB_array, magma_int_t lddb, double beta, double** dC_array,
                         magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);
void magma_cgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                         magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                         magma_int_t ldda, const magmaFloatComplex* const* dB_array, magma_int_t lddb,
                         magmaFloatComplex beta, magmaFloatComplex** dC_array, magma_int_t lddc,
                         magma_int_t batchCount, magma_queue_t queue);
void magma_zgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                         magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                         magma_int_t ldda, const magmaDoubleComplex* const* dB_array, magma_int_t lddb,
                         magmaDoubleComplex beta, magmaDoubleComplex** dC_array, magma_int_t lddc,
                         magma_int_t batchCount, magma_queue_t queue);
void magmablas_sgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                             magma_int_t k, float alpha, const float* const* dA_array, magma_int_t ldda,
                             const float* const* dB_array, magma_int_t lddb, float beta, float** dC_array,
                             magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                             magma_int_t k, double alpha, const double* const* dA_array, magma_int_t ldda,
                             const double* const* dB_array, magma_int_t lddb, double beta, double** dC_array,
                             magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue);
void magmablas_cgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                             magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                             magma_int_t ldda, const magmaFloatComplex* const* dB_array, magma_int_t lddb,
                             magmaFloatComplex beta, magmaFloatComplex** dC_array, magma_int_t lddc,
                             magma_int_t batchCount, magma_queue_t queue);
void magmablas_zgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                             magma_int_t k, magmaDoubleComplex alpha,
                             const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
                             const magmaDoubleComplex* const* dB_array, magma_int_t lddb,
                             magmaDoubleComplex beta, magmaDoubleComplex** dC_array, magma_int_t lddc,
                             magma_int_t batchCount, magma_queue_t queue);

/* The same, with the members a stride apart. The stride of A or B may be 0. */
void magmablas_sgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                                     magma_int_t k, float alpha, magmaFloat_const_ptr dA, magma_int_t ldda,
                                     magma_int_t strideA, magmaFloat_const_ptr dB, magma_int_t lddb,
                                     magma_int_t strideB, float beta, magmaFloat_ptr dC, magma_int_t lddc,
                                     magma_int_t strideC, magma_int_t batchCount, magma_queue_t queue);
void magmablas_dgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                                     magma_int_t k, double alpha, magmaDouble_const_ptr dA, magma_int_t ldda,
                                     magma_int_t strideA, magmaDouble_const_ptr dB, magma_int_t lddb,
                                     magma_int_t strideB, double beta, magmaDouble_ptr dC, magma_int_t lddc,
                                     magma_int_t strideC, magma_int_t batchCount, magma_queue_t queue);
void magmablas_cgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                                     magma_int_t k, magmaFloatComplex alpha, magmaFloatComplex_const_ptr dA,
                                     magma_int_t ldda, magma_int_t strideA, magmaFloatComplex_const_ptr dB,
                                     magma_int_t lddb, magma_int_t strideB, magmaFloatComplex beta,
                                     magmaFloatComplex_ptr dC, magma_int_t lddc, magma_int_t strideC,
                                     magma_int_t batchCount, magma_queue_t queue);
void magmablas_zgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                                     magma_int_t k, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr dA,
                                     magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex_const_ptr dB,
                                     magma_int_t lddb, magma_int_t strideB, magmaDoubleComplex beta,
                                     magmaDoubleComplex_ptr dC, magma_int_t lddc, magma_int_t strideC,
                                     magma_int_t batchCount, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif /* PUMICE_BATCHED_H */
