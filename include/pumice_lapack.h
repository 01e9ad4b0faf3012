/* Generated from interface/routines/lapack.txt by `make generate`. Do not edit. */

/* Factorisations, solves and Hermitian eigenproblems, by cuSOLVER or the host's LAPACK.
 *
 * A routine's plain, _gpu and _native names are one routine: matrices may be in any memory, and their place
 * and size pick the side. Pivots, tau, w, info and the workspaces are in host memory, except getri's dwork.
 * lwork = -1 only asks for a workspace's size, which comes back in its first entry.
 *
 * A call runs after earlier work on the default stream and on blocking queues, and has finished when it
 * returns. It returns *info: 0, -i for a bad argument i, an error's code, or a positive number as described
 * below. */
#ifndef PUMICE_LAPACK_H
#define PUMICE_LAPACK_H

#include "pumice_pointers.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- LU ---- */

/* A = P L U, with partial pivoting. info = i: U(i, i) is exactly 0, and the factors are complete. */
magma_int_t magma_sgetrf(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda, magma_int_t* ipiv,
                         magma_int_t* info);
magma_int_t magma_dgetrf(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda, magma_int_t* ipiv,
                         magma_int_t* info);
magma_int_t magma_cgetrf(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                         magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zgetrf(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                         magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_sgetrf_gpu(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                             magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_dgetrf_gpu(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                             magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_cgetrf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                             magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zgetrf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                             magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_sgetrf_native(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                                magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_dgetrf_native(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                                magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_cgetrf_native(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                                magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zgetrf_native(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                                magma_int_t* ipiv, magma_int_t* info);

/* B = op(A)^-1 B, from getrf's factors. */
magma_int_t magma_sgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A,
                             magma_int_t lda, magma_int_t* ipiv, magmaFloat_ptr B, magma_int_t ldb,
                             magma_int_t* info);
magma_int_t magma_dgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                             magma_int_t lda, magma_int_t* ipiv, magmaDouble_ptr B, magma_int_t ldb,
                             magma_int_t* info);
magma_int_t magma_cgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A,
                             magma_int_t lda, magma_int_t* ipiv, magmaFloatComplex_ptr B, magma_int_t ldb,
                             magma_int_t* info);
magma_int_t magma_zgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A,
                             magma_int_t lda, magma_int_t* ipiv, magmaDoubleComplex_ptr B, magma_int_t ldb,
                             magma_int_t* info);

/* getrf, and then getrs unless info > 0. */
magma_int_t magma_sgesv(magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A, magma_int_t lda, magma_int_t* ipiv,
                        magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dgesv(magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A, magma_int_t lda,
                        magma_int_t* ipiv, magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_cgesv(magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A, magma_int_t lda,
                        magma_int_t* ipiv, magmaFloatComplex_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zgesv(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A, magma_int_t lda,
                        magma_int_t* ipiv, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_sgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A, magma_int_t lda,
                            magma_int_t* ipiv, magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A, magma_int_t lda,
                            magma_int_t* ipiv, magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_cgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A, magma_int_t lda,
                            magma_int_t* ipiv, magmaFloatComplex_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A, magma_int_t lda,
                            magma_int_t* ipiv, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_int_t* info);

/* A = A^-1, from getrf's factors. info = i: U(i, i) is 0, and A is as it was. lwork >= n. */
magma_int_t magma_sgetri_gpu(magma_int_t n, magmaFloat_ptr A, magma_int_t lda, magma_int_t* ipiv,
                             magmaFloat_ptr dwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgetri_gpu(magma_int_t n, magmaDouble_ptr A, magma_int_t lda, magma_int_t* ipiv,
                             magmaDouble_ptr dwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgetri_gpu(magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda, magma_int_t* ipiv,
                             magmaFloatComplex_ptr dwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_zgetri_gpu(magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda, magma_int_t* ipiv,
                             magmaDoubleComplex_ptr dwork, magma_int_t lwork, magma_int_t* info);

/* Solves A X = B by LU and iterative refinement on exact residuals. It is a status form, with a queue and no
 * info, but it blocks. A and B are only read, and X may be B itself. `errors` is NULL, or takes each column's
 * estimated relative error, in host memory. It returns
 *   MAGMA_SUCCESS  each column of X is within one ulp of its largest entry from the true solution, as far as
 *                  a test of convergence can tell;
 *   i in 1 ... n   U(i, i) is exactly 0, and X is unchanged;
 *   n + 1          refinement did not converge, and X is the best that it found;
 * or an error's code. */
magma_int_t magma_sgesv_accurate(int64_t n, int64_t nrhs, magmaFloat_const_ptr A, int64_t lda,
                                 magmaFloat_const_ptr B, int64_t ldb, magmaFloat_ptr X, int64_t ldx,
                                 float* errors, magma_queue_t queue);
magma_int_t magma_dgesv_accurate(int64_t n, int64_t nrhs, magmaDouble_const_ptr A, int64_t lda,
                                 magmaDouble_const_ptr B, int64_t ldb, magmaDouble_ptr X, int64_t ldx,
                                 double* errors, magma_queue_t queue);
magma_int_t magma_cgesv_accurate(int64_t n, int64_t nrhs, magmaFloatComplex_const_ptr A, int64_t lda,
                                 magmaFloatComplex_const_ptr B, int64_t ldb, magmaFloatComplex_ptr X,
                                 int64_t ldx, float* errors, magma_queue_t queue);
magma_int_t magma_zgesv_accurate(int64_t n, int64_t nrhs, magmaDoubleComplex_const_ptr A, int64_t lda,
                                 magmaDoubleComplex_const_ptr B, int64_t ldb, magmaDoubleComplex_ptr X,
                                 int64_t ldx, double* errors, magma_queue_t queue);

/* ---- Cholesky ---- */

/* A = L L^H or U^H U. info = i: the leading minor of order i is not positive. */
magma_int_t magma_spotrf(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                         magma_int_t* info);
magma_int_t magma_dpotrf(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                         magma_int_t* info);
magma_int_t magma_cpotrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                         magma_int_t* info);
magma_int_t magma_zpotrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                         magma_int_t* info);
magma_int_t magma_spotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                             magma_int_t* info);
magma_int_t magma_dpotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                             magma_int_t* info);
magma_int_t magma_cpotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                             magma_int_t* info);
magma_int_t magma_zpotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                             magma_int_t* info);
magma_int_t magma_spotrf_native(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                                magma_int_t* info);
magma_int_t magma_dpotrf_native(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                                magma_int_t* info);
magma_int_t magma_cpotrf_native(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                                magma_int_t* info);
magma_int_t magma_zpotrf_native(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                                magma_int_t* info);

/* B = A^-1 B, from potrf's factor. */
magma_int_t magma_spotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A,
                             magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                             magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_cpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A,
                             magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A,
                             magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_int_t* info);

/* potrf, and then potrs unless info > 0. */
magma_int_t magma_sposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A, magma_int_t lda,
                        magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                        magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_cposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A,
                        magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A,
                        magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_sposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A,
                            magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                            magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_cposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A,
                            magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A,
                            magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_int_t* info);

/* That triangle of A^-1, from potrf's factor. info = i: its entry (i, i) is 0, and A is as it was. */
magma_int_t magma_spotri(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                         magma_int_t* info);
magma_int_t magma_dpotri(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                         magma_int_t* info);
magma_int_t magma_cpotri(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                         magma_int_t* info);
magma_int_t magma_zpotri(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                         magma_int_t* info);
magma_int_t magma_spotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                             magma_int_t* info);
magma_int_t magma_dpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                             magma_int_t* info);
magma_int_t magma_cpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                             magma_int_t* info);
magma_int_t magma_zpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                             magma_int_t* info);

/* A = A^-1 for a triangular A. info = i: A(i, i) is 0, and A is as it was. */
magma_int_t magma_strtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaFloat_ptr A,
                         magma_int_t lda, magma_int_t* info);
magma_int_t magma_dtrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaDouble_ptr A,
                         magma_int_t lda, magma_int_t* info);
magma_int_t magma_ctrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaFloatComplex_ptr A,
                         magma_int_t lda, magma_int_t* info);
magma_int_t magma_ztrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaDoubleComplex_ptr A,
                         magma_int_t lda, magma_int_t* info);
magma_int_t magma_strtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaFloat_ptr A,
                             magma_int_t lda, magma_int_t* info);
magma_int_t magma_dtrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaDouble_ptr A,
                             magma_int_t lda, magma_int_t* info);
magma_int_t magma_ctrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaFloatComplex_ptr A,
                             magma_int_t lda, magma_int_t* info);
magma_int_t magma_ztrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaDoubleComplex_ptr A,
                             magma_int_t lda, magma_int_t* info);

/* ---- Without pivots, for matrices that need none, such as diagonally dominant or quasi-definite ones ----
 */

/* A = L U. info = i: U(i, i) is exactly 0, and the later columns are of no use. */
magma_int_t magma_sgetrf_nopiv(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                               magma_int_t* info);
magma_int_t magma_dgetrf_nopiv(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                               magma_int_t* info);
magma_int_t magma_cgetrf_nopiv(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                               magma_int_t* info);
magma_int_t magma_zgetrf_nopiv(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                               magma_int_t* info);
magma_int_t magma_sgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                                   magma_int_t* info);
magma_int_t magma_dgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                                   magma_int_t* info);
magma_int_t magma_cgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                                   magma_int_t* info);
magma_int_t magma_zgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                                   magma_int_t* info);
magma_int_t magma_sgetf2_nopiv(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                               magma_int_t* info);
magma_int_t magma_dgetf2_nopiv(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                               magma_int_t* info);
magma_int_t magma_cgetf2_nopiv(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                               magma_int_t* info);
magma_int_t magma_zgetf2_nopiv(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                               magma_int_t* info);

/* B = op(A)^-1 B, from those factors. */
magma_int_t magma_sgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A,
                                   magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                                   magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_cgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                   magmaFloatComplex_ptr A, magma_int_t lda, magmaFloatComplex_ptr B,
                                   magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                   magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex_ptr B,
                                   magma_int_t ldb, magma_int_t* info);

/* getrf_nopiv, and then getrs_nopiv unless info > 0. */
magma_int_t magma_sgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A, magma_int_t lda,
                                  magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A, magma_int_t lda,
                                  magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_cgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A, magma_int_t lda,
                                  magmaFloatComplex_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A, magma_int_t lda,
                                  magmaDoubleComplex_ptr B, magma_int_t ldb, magma_int_t* info);

/* A = L D L^H or U^H D U, with the real D in place of the factor's diagonal of ones. info = i: D(i, i) is 0
 * or not finite. */
magma_int_t magma_ssytrf_nopiv(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                               magma_int_t* info);
magma_int_t magma_dsytrf_nopiv(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                               magma_int_t* info);
magma_int_t magma_chetrf_nopiv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                               magma_int_t* info);
magma_int_t magma_zhetrf_nopiv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                               magma_int_t* info);
magma_int_t magma_ssytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                                   magma_int_t* info);
magma_int_t magma_dsytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                                   magma_int_t* info);
magma_int_t magma_chetrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                                   magma_int_t* info);
magma_int_t magma_zhetrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A,
                                   magma_int_t lda, magma_int_t* info);

/* B = A^-1 B, from those factors. */
magma_int_t magma_ssytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A,
                                   magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dsytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                                   magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_chetrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                   magmaFloatComplex_ptr A, magma_int_t lda, magmaFloatComplex_ptr B,
                                   magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zhetrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                   magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex_ptr B,
                                   magma_int_t ldb, magma_int_t* info);

/* hetrf_nopiv, and then hetrs_nopiv unless info > 0. */
magma_int_t magma_ssysv_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A,
                                  magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dsysv_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                                  magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_chesv_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A,
                                  magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb,
                                  magma_int_t* info);
magma_int_t magma_zhesv_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                  magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex_ptr B,
                                  magma_int_t ldb, magma_int_t* info);

/* How many entries of A's diagonal have a positive, a negative and any other real part, into three ints in
 * any memory. It blocks, and returns 0, -i for a bad argument i, or the error's code. */
magma_int_t magmablas_sdiinertia(magma_int_t n, magmaFloat_const_ptr A, magma_int_t lda, int* inertia,
                                 magma_queue_t queue);
magma_int_t magmablas_ddiinertia(magma_int_t n, magmaDouble_const_ptr A, magma_int_t lda, int* inertia,
                                 magma_queue_t queue);
magma_int_t magmablas_cdiinertia(magma_int_t n, magmaFloatComplex_const_ptr A, magma_int_t lda, int* inertia,
                                 magma_queue_t queue);
magma_int_t magmablas_zdiinertia(magma_int_t n, magmaDoubleComplex_const_ptr A, magma_int_t lda, int* inertia,
                                 magma_queue_t queue);

/* ---- Hermitian indefinite systems, by cuSOLVER or the host's LAPACK ---- */

/* Bunch and Kaufman's factorisation, in LAPACK's format. info = i: D(i, i) is exactly 0. info is n if A or
 * the factors are not finite. */
magma_int_t magma_ssytrf(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                         magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_dsytrf(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                         magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_chetrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                         magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zhetrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                         magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_ssytrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                             magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_dsytrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                             magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_chetrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                             magma_int_t* ipiv, magma_int_t* info);
magma_int_t magma_zhetrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                             magma_int_t* ipiv, magma_int_t* info);

/* B = A^-1 B, from hetrf's factors, after the queue's earlier work. */
magma_int_t magma_ssytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A,
                             magma_int_t lda, magma_int_t* ipiv, magmaFloat_ptr B, magma_int_t ldb,
                             magma_int_t* info, magma_queue_t queue);
magma_int_t magma_dsytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                             magma_int_t lda, magma_int_t* ipiv, magmaDouble_ptr B, magma_int_t ldb,
                             magma_int_t* info, magma_queue_t queue);
magma_int_t magma_chetrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A,
                             magma_int_t lda, magma_int_t* ipiv, magmaFloatComplex_ptr B, magma_int_t ldb,
                             magma_int_t* info, magma_queue_t queue);
magma_int_t magma_zhetrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A,
                             magma_int_t lda, magma_int_t* ipiv, magmaDoubleComplex_ptr B, magma_int_t ldb,
                             magma_int_t* info, magma_queue_t queue);

/* hetrf, and then hetrs unless info > 0. */
magma_int_t magma_ssysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A, magma_int_t lda,
                        magma_int_t* ipiv, magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dsysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                        magma_int_t lda, magma_int_t* ipiv, magmaDouble_ptr B, magma_int_t ldb,
                        magma_int_t* info);
magma_int_t magma_chesv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A,
                        magma_int_t lda, magma_int_t* ipiv, magmaFloatComplex_ptr B, magma_int_t ldb,
                        magma_int_t* info);
magma_int_t magma_zhesv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A,
                        magma_int_t lda, magma_int_t* ipiv, magmaDoubleComplex_ptr B, magma_int_t ldb,
                        magma_int_t* info);

/* As diinertia, for the eigenvalues of hetrf's D, whose signs are those of A's. ipiv is in any memory. */
magma_int_t magmablas_ssiinertia(magma_uplo_t uplo, magma_int_t n, magmaFloat_const_ptr A, magma_int_t lda,
                                 magmaInt_const_ptr ipiv, int* inertia, magma_queue_t queue);
magma_int_t magmablas_dsiinertia(magma_uplo_t uplo, magma_int_t n, magmaDouble_const_ptr A, magma_int_t lda,
                                 magmaInt_const_ptr ipiv, int* inertia, magma_queue_t queue);
magma_int_t magmablas_cheinertia(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_const_ptr A,
                                 magma_int_t lda, magmaInt_const_ptr ipiv, int* inertia, magma_queue_t queue);
magma_int_t magmablas_zheinertia(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_const_ptr A,
                                 magma_int_t lda, magmaInt_const_ptr ipiv, int* inertia, magma_queue_t queue);

/* ---- QR, in LAPACK's format ---- */

/* A = Q R, with Q as min(m, n) reflectors below the diagonal and in tau. lwork >= n. */
magma_int_t magma_sgeqrf(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda, float* tau,
                         float* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgeqrf(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda, double* tau,
                         double* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgeqrf(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                         magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork,
                         magma_int_t* info);
magma_int_t magma_zgeqrf(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                         magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork,
                         magma_int_t* info);
magma_int_t magma_sgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda, float* tau,
                              magma_int_t* info);
magma_int_t magma_dgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda, double* tau,
                              magma_int_t* info);
magma_int_t magma_cgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                              magmaFloatComplex* tau, magma_int_t* info);
magma_int_t magma_zgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                              magmaDoubleComplex* tau, magma_int_t* info);

/* A = the first n columns of the product of its k reflectors; m >= n >= k.
 * The same. It reads tau, and uses neither dT nor nb. */
magma_int_t magma_sorgqr2(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloat_ptr A, magma_int_t lda,
                          float* tau, magma_int_t* info);
magma_int_t magma_dorgqr2(magma_int_t m, magma_int_t n, magma_int_t k, magmaDouble_ptr A, magma_int_t lda,
                          double* tau, magma_int_t* info);
magma_int_t magma_cungqr2(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex_ptr A,
                          magma_int_t lda, magmaFloatComplex* tau, magma_int_t* info);
magma_int_t magma_zungqr2(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex_ptr A,
                          magma_int_t lda, magmaDoubleComplex* tau, magma_int_t* info);
magma_int_t magma_sorgqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloat_ptr A, magma_int_t lda,
                             float* tau, float* dT, magma_int_t nb, magma_int_t* info);
magma_int_t magma_dorgqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, magmaDouble_ptr A, magma_int_t lda,
                             double* tau, double* dT, magma_int_t nb, magma_int_t* info);
magma_int_t magma_cungqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex_ptr A,
                             magma_int_t lda, magmaFloatComplex* tau, magmaFloatComplex* dT, magma_int_t nb,
                             magma_int_t* info);
magma_int_t magma_zungqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex_ptr A,
                             magma_int_t lda, magmaDoubleComplex* tau, magmaDoubleComplex* dT, magma_int_t nb,
                             magma_int_t* info);

/* C = op(Q) C or C op(Q), from k reflectors. lwork >= n on the left, and >= m on the right. */
magma_int_t magma_sormqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
                         magmaFloat_ptr A, magma_int_t lda, float* tau, magmaFloat_ptr C, magma_int_t ldc,
                         float* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dormqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
                         magmaDouble_ptr A, magma_int_t lda, double* tau, magmaDouble_ptr C, magma_int_t ldc,
                         double* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cunmqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
                         magmaFloatComplex_ptr A, magma_int_t lda, magmaFloatComplex* tau,
                         magmaFloatComplex_ptr C, magma_int_t ldc, magmaFloatComplex* work, magma_int_t lwork,
                         magma_int_t* info);
magma_int_t magma_zunmqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
                         magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex* tau,
                         magmaDoubleComplex_ptr C, magma_int_t ldc, magmaDoubleComplex* work,
                         magma_int_t lwork, magma_int_t* info);

/* The least-squares solution of A X = B, in the first n rows of B; A becomes its QR factors. As in MAGMA,
 * trans is MagmaNoTrans and m >= n. info = i: R(i, i) is 0. lwork >= 1. */
magma_int_t magma_sgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A,
                        magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb, float* hwork, magma_int_t lwork,
                        magma_int_t* info);
magma_int_t magma_dgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                        magmaDouble_ptr A, magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, double* hwork,
                        magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                        magmaFloatComplex_ptr A, magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb,
                        magmaFloatComplex* hwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_zgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                        magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb,
                        magmaDoubleComplex* hwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_sgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                            magmaFloat_ptr A, magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb,
                            float* hwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                            magmaDouble_ptr A, magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb,
                            double* hwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                            magmaFloatComplex_ptr A, magma_int_t lda, magmaFloatComplex_ptr B,
                            magma_int_t ldb, magmaFloatComplex* hwork, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_zgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                            magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex_ptr B,
                            magma_int_t ldb, magmaDoubleComplex* hwork, magma_int_t lwork, magma_int_t* info);

/* A P = Q R, by the host's LAPACK. A column whose jpvt is not 0 goes first; column j of A P is then column
 * jpvt[j] of A, from 1. tau and work are in any memory. lwork >= 1. info = 1: A is not finite. */
magma_int_t magma_sgeqp3(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda, magma_int_t* jpvt,
                         float* tau, magmaFloat_ptr work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgeqp3(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda, magma_int_t* jpvt,
                         double* tau, magmaDouble_ptr work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgeqp3(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                         magma_int_t* jpvt, magmaFloatComplex* tau, magmaFloatComplex_ptr work,
                         magma_int_t lwork, float* rwork, magma_int_t* info);
magma_int_t magma_zgeqp3(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                         magma_int_t* jpvt, magmaDoubleComplex* tau, magmaDoubleComplex_ptr work,
                         magma_int_t lwork, double* rwork, magma_int_t* info);
magma_int_t magma_sgeqp3_gpu(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                             magma_int_t* jpvt, float* tau, magmaFloat_ptr work, magma_int_t lwork,
                             magma_int_t* info);
magma_int_t magma_dgeqp3_gpu(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                             magma_int_t* jpvt, double* tau, magmaDouble_ptr work, magma_int_t lwork,
                             magma_int_t* info);
magma_int_t magma_cgeqp3_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                             magma_int_t* jpvt, magmaFloatComplex* tau, magmaFloatComplex_ptr work,
                             magma_int_t lwork, float* rwork, magma_int_t* info);
magma_int_t magma_zgeqp3_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                             magma_int_t* jpvt, magmaDoubleComplex* tau, magmaDoubleComplex_ptr work,
                             magma_int_t lwork, double* rwork, magma_int_t* info);

/* ---- Eigenproblems of general matrices, by cuSOLVER or the host's LAPACK ---- */

/* The eigenvalues, and with MagmaVec the left and right eigenvectors, in LAPACK's format. A is destroyed.
 * lwork >= 1. info = i: only the eigenvalues after the first i have converged; it is n if A is not finite. */
magma_int_t magma_sgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaFloat_ptr A,
                        magma_int_t lda, float* wr, float* wi, magmaFloat_ptr VL, magma_int_t ldvl,
                        magmaFloat_ptr VR, magma_int_t ldvr, float* work, magma_int_t lwork,
                        magma_int_t* info);
magma_int_t magma_dgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaDouble_ptr A,
                        magma_int_t lda, double* wr, double* wi, magmaDouble_ptr VL, magma_int_t ldvl,
                        magmaDouble_ptr VR, magma_int_t ldvr, double* work, magma_int_t lwork,
                        magma_int_t* info);
magma_int_t magma_cgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaFloatComplex_ptr A,
                        magma_int_t lda, magmaFloatComplex* w, magmaFloatComplex_ptr VL, magma_int_t ldvl,
                        magmaFloatComplex_ptr VR, magma_int_t ldvr, magmaFloatComplex* work,
                        magma_int_t lwork, float* rwork, magma_int_t* info);
magma_int_t magma_zgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaDoubleComplex_ptr A,
                        magma_int_t lda, magmaDoubleComplex* w, magmaDoubleComplex_ptr VL, magma_int_t ldvl,
                        magmaDoubleComplex_ptr VR, magma_int_t ldvr, magmaDoubleComplex* work,
                        magma_int_t lwork, double* rwork, magma_int_t* info);
magma_int_t magma_sgeev_m(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaFloat_ptr A,
                          magma_int_t lda, float* wr, float* wi, magmaFloat_ptr VL, magma_int_t ldvl,
                          magmaFloat_ptr VR, magma_int_t ldvr, float* work, magma_int_t lwork,
                          magma_int_t* info);
magma_int_t magma_dgeev_m(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaDouble_ptr A,
                          magma_int_t lda, double* wr, double* wi, magmaDouble_ptr VL, magma_int_t ldvl,
                          magmaDouble_ptr VR, magma_int_t ldvr, double* work, magma_int_t lwork,
                          magma_int_t* info);
magma_int_t magma_cgeev_m(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaFloatComplex_ptr A,
                          magma_int_t lda, magmaFloatComplex* w, magmaFloatComplex_ptr VL, magma_int_t ldvl,
                          magmaFloatComplex_ptr VR, magma_int_t ldvr, magmaFloatComplex* work,
                          magma_int_t lwork, float* rwork, magma_int_t* info);
magma_int_t magma_zgeev_m(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaDoubleComplex_ptr A,
                          magma_int_t lda, magmaDoubleComplex* w, magmaDoubleComplex_ptr VL, magma_int_t ldvl,
                          magmaDoubleComplex_ptr VR, magma_int_t ldvr, magmaDoubleComplex* work,
                          magma_int_t lwork, double* rwork, magma_int_t* info);

/* ---- Hermitian eigenproblems ---- */

/* The eigenvalues, ascending, in w. With MagmaVec all of A becomes the eigenvectors; otherwise its
 * triangle is destroyed. Each vector's first entry of largest modulus is real and positive. The least
 * workspaces are LAPACK's. wA is not used. info > 0: A is not finite. */
magma_int_t magma_ssyevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A,
                         magma_int_t lda, float* w, float* work, magma_int_t lwork, magma_int_t* iwork,
                         magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsyevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A,
                         magma_int_t lda, double* w, double* work, magma_int_t lwork, magma_int_t* iwork,
                         magma_int_t liwork, magma_int_t* info);
magma_int_t magma_cheevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A,
                         magma_int_t lda, float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork,
                         magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zheevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A,
                         magma_int_t lda, double* w, magmaDoubleComplex* work, magma_int_t lwork,
                         double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                         magma_int_t* info);
magma_int_t magma_ssyevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A,
                             magma_int_t lda, float* w, float* wA, magma_int_t ldwa, float* work,
                             magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsyevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A,
                             magma_int_t lda, double* w, double* wA, magma_int_t ldwa, double* work,
                             magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_cheevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A,
                             magma_int_t lda, float* w, magmaFloatComplex* wA, magma_int_t ldwa,
                             magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t lrwork,
                             magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zheevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A,
                             magma_int_t lda, double* w, magmaDoubleComplex* wA, magma_int_t ldwa,
                             magmaDoubleComplex* work, magma_int_t lwork, double* rwork, magma_int_t lrwork,
                             magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);

/* heevd for the eigenvalues in (vl, vu] with MagmaRangeV, or the il-th to the iu-th with MagmaRangeI. mout is
 * their number. They go to the start of w, and their vectors to A's first columns, with the bits of heevd's.
 */
magma_int_t magma_ssyevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                          magmaFloat_ptr A, magma_int_t lda, float vl, float vu, magma_int_t il,
                          magma_int_t iu, magma_int_t* mout, float* w, float* work, magma_int_t lwork,
                          magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsyevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                          magmaDouble_ptr A, magma_int_t lda, double vl, double vu, magma_int_t il,
                          magma_int_t iu, magma_int_t* mout, double* w, double* work, magma_int_t lwork,
                          magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_cheevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                          magmaFloatComplex_ptr A, magma_int_t lda, float vl, float vu, magma_int_t il,
                          magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* work,
                          magma_int_t lwork, float* rwork, magma_int_t lrwork, magma_int_t* iwork,
                          magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zheevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                          magmaDoubleComplex_ptr A, magma_int_t lda, double vl, double vu, magma_int_t il,
                          magma_int_t iu, magma_int_t* mout, double* w, magmaDoubleComplex* work,
                          magma_int_t lwork, double* rwork, magma_int_t lrwork, magma_int_t* iwork,
                          magma_int_t liwork, magma_int_t* info);
magma_int_t magma_ssyevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                                 magmaFloat_ptr A, magma_int_t lda, float vl, float vu, magma_int_t il,
                                 magma_int_t iu, magma_int_t* mout, float* w, float* work, magma_int_t lwork,
                                 magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsyevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                                 magmaDouble_ptr A, magma_int_t lda, double vl, double vu, magma_int_t il,
                                 magma_int_t iu, magma_int_t* mout, double* w, double* work,
                                 magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                                 magma_int_t* info);
magma_int_t magma_cheevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                                 magmaFloatComplex_ptr A, magma_int_t lda, float vl, float vu, magma_int_t il,
                                 magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* work,
                                 magma_int_t lwork, float* rwork, magma_int_t lrwork, magma_int_t* iwork,
                                 magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zheevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                                 magmaDoubleComplex_ptr A, magma_int_t lda, double vl, double vu,
                                 magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
                                 magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                                 magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                                 magma_int_t* info);
magma_int_t magma_ssyevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                              magmaFloat_ptr A, magma_int_t lda, float vl, float vu, magma_int_t il,
                              magma_int_t iu, magma_int_t* mout, float* w, float* wA, magma_int_t ldwa,
                              float* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                              magma_int_t* info);
magma_int_t magma_dsyevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                              magmaDouble_ptr A, magma_int_t lda, double vl, double vu, magma_int_t il,
                              magma_int_t iu, magma_int_t* mout, double* w, double* wA, magma_int_t ldwa,
                              double* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                              magma_int_t* info);
magma_int_t magma_cheevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                              magmaFloatComplex_ptr A, magma_int_t lda, float vl, float vu, magma_int_t il,
                              magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* wA,
                              magma_int_t ldwa, magmaFloatComplex* work, magma_int_t lwork, float* rwork,
                              magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zheevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                              magmaDoubleComplex_ptr A, magma_int_t lda, double vl, double vu, magma_int_t il,
                              magma_int_t iu, magma_int_t* mout, double* w, magmaDoubleComplex* wA,
                              magma_int_t ldwa, magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                              magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);

/* The least workspaces of every eigensolver, with vectors unless wantz is 0. threads is not used. */
void magma_ssyevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz, magma_int_t* lwmin,
                               magma_int_t* liwmin);
void magma_dsyevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz, magma_int_t* lwmin,
                               magma_int_t* liwmin);
void magma_cheevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz, magma_int_t* lwmin,
                               magma_int_t* lrwmin, magma_int_t* liwmin);
void magma_zheevdx_getworksize(magma_int_t n, magma_int_t threads, magma_int_t wantz, magma_int_t* lwmin,
                               magma_int_t* lrwmin, magma_int_t* liwmin);

/* To standard form, with potrf's factor L = U^H in B: A = L^-1 A L^-H for itype 1, and L^H A L for 2 and 3.
 */
magma_int_t magma_ssygst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A,
                         magma_int_t lda, magmaFloat_const_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dsygst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A,
                         magma_int_t lda, magmaDouble_const_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_chegst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A,
                         magma_int_t lda, magmaFloatComplex_const_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_zhegst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A,
                         magma_int_t lda, magmaDoubleComplex_const_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_ssygst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A,
                             magma_int_t lda, magmaFloat_const_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_dsygst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A,
                             magma_int_t lda, magmaDouble_const_ptr B, magma_int_t ldb, magma_int_t* info);
magma_int_t magma_chegst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A,
                             magma_int_t lda, magmaFloatComplex_const_ptr B, magma_int_t ldb,
                             magma_int_t* info);
magma_int_t magma_zhegst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A,
                             magma_int_t lda, magmaDoubleComplex_const_ptr B, magma_int_t ldb,
                             magma_int_t* info);

/* heevd for A x = w B x (itype 1), A B x = w x (2) or B A x = w x (3). B becomes its Cholesky factor.
 * info = n + i: its leading minor of order i is not positive. */
magma_int_t magma_ssygvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                         magmaFloat_ptr A, magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb, float* w,
                         float* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                         magma_int_t* info);
magma_int_t magma_dsygvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                         magmaDouble_ptr A, magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, double* w,
                         double* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                         magma_int_t* info);
magma_int_t magma_chegvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                         magmaFloatComplex_ptr A, magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb,
                         float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork,
                         magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zhegvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                         magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb,
                         double* w, magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                         magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_ssygvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                          magma_int_t n, magmaFloat_ptr A, magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb,
                          float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w,
                          float* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                          magma_int_t* info);
magma_int_t magma_dsygvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                          magma_int_t n, magmaDouble_ptr A, magma_int_t lda, magmaDouble_ptr B,
                          magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu,
                          magma_int_t* mout, double* w, double* work, magma_int_t lwork, magma_int_t* iwork,
                          magma_int_t liwork, magma_int_t* info);
magma_int_t magma_chegvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                          magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda, magmaFloatComplex_ptr B,
                          magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu,
                          magma_int_t* mout, float* w, magmaFloatComplex* work, magma_int_t lwork,
                          float* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                          magma_int_t* info);
magma_int_t magma_zhegvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                          magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex_ptr B,
                          magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu,
                          magma_int_t* mout, double* w, magmaDoubleComplex* work, magma_int_t lwork,
                          double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                          magma_int_t* info);
magma_int_t magma_ssygvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                                 magma_int_t n, magmaFloat_ptr A, magma_int_t lda, magmaFloat_ptr B,
                                 magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu,
                                 magma_int_t* mout, float* w, float* work, magma_int_t lwork,
                                 magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsygvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                                 magma_int_t n, magmaDouble_ptr A, magma_int_t lda, magmaDouble_ptr B,
                                 magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu,
                                 magma_int_t* mout, double* w, double* work, magma_int_t lwork,
                                 magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_chegvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                                 magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                                 magmaFloatComplex_ptr B, magma_int_t ldb, float vl, float vu, magma_int_t il,
                                 magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* work,
                                 magma_int_t lwork, float* rwork, magma_int_t lrwork, magma_int_t* iwork,
                                 magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zhegvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                                 magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                                 magmaDoubleComplex_ptr B, magma_int_t ldb, double vl, double vu,
                                 magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
                                 magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                                 magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                                 magma_int_t* info);

/* The same routines, on one GPU whatever ngpu is. */
magma_int_t magma_ssyevd_m(magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                           magmaFloat_ptr A, magma_int_t lda, float* w, float* work, magma_int_t lwork,
                           magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsyevd_m(magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                           magmaDouble_ptr A, magma_int_t lda, double* w, double* work, magma_int_t lwork,
                           magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_cheevd_m(magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                           magmaFloatComplex_ptr A, magma_int_t lda, float* w, magmaFloatComplex* work,
                           magma_int_t lwork, float* rwork, magma_int_t lrwork, magma_int_t* iwork,
                           magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zheevd_m(magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                           magmaDoubleComplex_ptr A, magma_int_t lda, double* w, magmaDoubleComplex* work,
                           magma_int_t lwork, double* rwork, magma_int_t lrwork, magma_int_t* iwork,
                           magma_int_t liwork, magma_int_t* info);
magma_int_t magma_ssyevdx_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                            magma_int_t n, magmaFloat_ptr A, magma_int_t lda, float vl, float vu,
                            magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w, float* work,
                            magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsyevdx_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                            magma_int_t n, magmaDouble_ptr A, magma_int_t lda, double vl, double vu,
                            magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w, double* work,
                            magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_cheevdx_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                            magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda, float vl, float vu,
                            magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w,
                            magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t lrwork,
                            magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zheevdx_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                            magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda, double vl, double vu,
                            magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
                            magmaDoubleComplex* work, magma_int_t lwork, double* rwork, magma_int_t lrwork,
                            magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_ssyevdx_2stage_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                                   magma_int_t n, magmaFloat_ptr A, magma_int_t lda, float vl, float vu,
                                   magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w, float* work,
                                   magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                                   magma_int_t* info);
magma_int_t magma_dsyevdx_2stage_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                                   magma_int_t n, magmaDouble_ptr A, magma_int_t lda, double vl, double vu,
                                   magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w, double* work,
                                   magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                                   magma_int_t* info);
magma_int_t magma_cheevdx_2stage_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                                   magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda, float vl,
                                   float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w,
                                   magmaFloatComplex* work, magma_int_t lwork, float* rwork,
                                   magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                                   magma_int_t* info);
magma_int_t magma_zheevdx_2stage_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                                   magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda, double vl,
                                   double vu, magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
                                   magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                                   magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                                   magma_int_t* info);
magma_int_t magma_ssygvd_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
                           magma_int_t n, magmaFloat_ptr A, magma_int_t lda, magmaFloat_ptr B,
                           magma_int_t ldb, float* w, float* work, magma_int_t lwork, magma_int_t* iwork,
                           magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsygvd_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
                           magma_int_t n, magmaDouble_ptr A, magma_int_t lda, magmaDouble_ptr B,
                           magma_int_t ldb, double* w, double* work, magma_int_t lwork, magma_int_t* iwork,
                           magma_int_t liwork, magma_int_t* info);
magma_int_t magma_chegvd_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
                           magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda, magmaFloatComplex_ptr B,
                           magma_int_t ldb, float* w, magmaFloatComplex* work, magma_int_t lwork,
                           float* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                           magma_int_t* info);
magma_int_t magma_zhegvd_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
                           magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex_ptr B,
                           magma_int_t ldb, double* w, magmaDoubleComplex* work, magma_int_t lwork,
                           double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                           magma_int_t* info);
magma_int_t magma_ssygvdx_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                            magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                            magmaFloat_ptr B, magma_int_t ldb, float vl, float vu, magma_int_t il,
                            magma_int_t iu, magma_int_t* mout, float* w, float* work, magma_int_t lwork,
                            magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_dsygvdx_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                            magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                            magmaDouble_ptr B, magma_int_t ldb, double vl, double vu, magma_int_t il,
                            magma_int_t iu, magma_int_t* mout, double* w, double* work, magma_int_t lwork,
                            magma_int_t* iwork, magma_int_t liwork, magma_int_t* info);
magma_int_t magma_chegvdx_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                            magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                            magmaFloatComplex_ptr B, magma_int_t ldb, float vl, float vu, magma_int_t il,
                            magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* work,
                            magma_int_t lwork, float* rwork, magma_int_t lrwork, magma_int_t* iwork,
                            magma_int_t liwork, magma_int_t* info);
magma_int_t magma_zhegvdx_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                            magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                            magmaDoubleComplex_ptr B, magma_int_t ldb, double vl, double vu, magma_int_t il,
                            magma_int_t iu, magma_int_t* mout, double* w, magmaDoubleComplex* work,
                            magma_int_t lwork, double* rwork, magma_int_t lrwork, magma_int_t* iwork,
                            magma_int_t liwork, magma_int_t* info);
magma_int_t magma_ssygvdx_2stage_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                                   magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                                   magmaFloat_ptr B, magma_int_t ldb, float vl, float vu, magma_int_t il,
                                   magma_int_t iu, magma_int_t* mout, float* w, float* work,
                                   magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                                   magma_int_t* info);
magma_int_t magma_dsygvdx_2stage_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                                   magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                                   magmaDouble_ptr B, magma_int_t ldb, double vl, double vu, magma_int_t il,
                                   magma_int_t iu, magma_int_t* mout, double* w, double* work,
                                   magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                                   magma_int_t* info);
magma_int_t magma_chegvdx_2stage_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                                   magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                                   magmaFloatComplex_ptr B, magma_int_t ldb, float vl, float vu,
                                   magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w,
                                   magmaFloatComplex* work, magma_int_t lwork, float* rwork,
                                   magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                                   magma_int_t* info);
magma_int_t magma_zhegvdx_2stage_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                                   magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A,
                                   magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, double vl,
                                   double vu, magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
                                   magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                                   magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                                   magma_int_t* info);

/* ---- The singular value decomposition ---- */

/* A = U diag(s) VT, with s falling. A job is MagmaAllVec for a square factor, MagmaSomeVec for min(m, n)
 * vectors, MagmaOverwriteVec for those in A's place, or MagmaNoVec. Otherwise A is only read. s is in host
 * memory, lwork >= 1, and rwork is not used. info > 0: A is not finite, and the results are NaN. */
magma_int_t magma_sgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n, magmaFloat_ptr A,
                         magma_int_t lda, float* s, float* U, magma_int_t ldu, float* VT, magma_int_t ldvt,
                         float* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_dgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n, magmaDouble_ptr A,
                         magma_int_t lda, double* s, double* U, magma_int_t ldu, double* VT, magma_int_t ldvt,
                         double* work, magma_int_t lwork, magma_int_t* info);
magma_int_t magma_cgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
                         magmaFloatComplex_ptr A, magma_int_t lda, float* s, magmaFloatComplex* U,
                         magma_int_t ldu, magmaFloatComplex* VT, magma_int_t ldvt, magmaFloatComplex* work,
                         magma_int_t lwork, float* rwork, magma_int_t* info);
magma_int_t magma_zgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
                         magmaDoubleComplex_ptr A, magma_int_t lda, double* s, magmaDoubleComplex* U,
                         magma_int_t ldu, magmaDoubleComplex* VT, magma_int_t ldvt, magmaDoubleComplex* work,
                         magma_int_t lwork, double* rwork, magma_int_t* info);

/* gesvd with one job for both sides. MagmaOverwriteVec puts U in A's place if m >= n, and otherwise VT. iwork
 * is not used. */
magma_int_t magma_sgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                         float* s, float* U, magma_int_t ldu, float* VT, magma_int_t ldvt, float* work,
                         magma_int_t lwork, magma_int_t* iwork, magma_int_t* info);
magma_int_t magma_dgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                         double* s, double* U, magma_int_t ldu, double* VT, magma_int_t ldvt, double* work,
                         magma_int_t lwork, magma_int_t* iwork, magma_int_t* info);
magma_int_t magma_cgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A,
                         magma_int_t lda, float* s, magmaFloatComplex* U, magma_int_t ldu,
                         magmaFloatComplex* VT, magma_int_t ldvt, magmaFloatComplex* work, magma_int_t lwork,
                         float* rwork, magma_int_t* iwork, magma_int_t* info);
magma_int_t magma_zgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A,
                         magma_int_t lda, double* s, magmaDoubleComplex* U, magma_int_t ldu,
                         magmaDoubleComplex* VT, magma_int_t ldvt, magmaDoubleComplex* work,
                         magma_int_t lwork, double* rwork, magma_int_t* iwork, magma_int_t* info);

/* The least-squares solution of least norm, in the first n rows of B, which has max(m, n). Singular values up
 * to rcond * s(1) count as 0, and a negative rcond stands for the precision's epsilon. A is only read. s and
 * rank are in host memory. */
magma_int_t magma_sgelsd(magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A, magma_int_t lda,
                         magmaFloat_ptr B, magma_int_t ldb, float* s, float rcond, magma_int_t* rank,
                         magma_int_t* info);
magma_int_t magma_dgelsd(magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A, magma_int_t lda,
                         magmaDouble_ptr B, magma_int_t ldb, double* s, double rcond, magma_int_t* rank,
                         magma_int_t* info);
magma_int_t magma_cgelsd(magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A,
                         magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb, float* s, float rcond,
                         magma_int_t* rank, magma_int_t* info);
magma_int_t magma_zgelsd(magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A,
                         magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, double* s, double rcond,
                         magma_int_t* rank, magma_int_t* info);

/* ---- Block sizes, for callers that size a workspace by MAGMA's formulas. All are the same ---- */

magma_int_t magma_get_sgetrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_dgetrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_cgetrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_zgetrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_sgeqrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_dgeqrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_cgeqrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_zgeqrf_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_sgeqp3_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_dgeqp3_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_cgeqp3_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_zgeqp3_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_sgesvd_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_dgesvd_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_cgesvd_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_zgesvd_nb(magma_int_t m, magma_int_t n);
magma_int_t magma_get_spotrf_nb(magma_int_t n);
magma_int_t magma_get_dpotrf_nb(magma_int_t n);
magma_int_t magma_get_cpotrf_nb(magma_int_t n);
magma_int_t magma_get_zpotrf_nb(magma_int_t n);
magma_int_t magma_get_sgetri_nb(magma_int_t n);
magma_int_t magma_get_dgetri_nb(magma_int_t n);
magma_int_t magma_get_cgetri_nb(magma_int_t n);
magma_int_t magma_get_zgetri_nb(magma_int_t n);
magma_int_t magma_get_ssytrd_nb(magma_int_t n);
magma_int_t magma_get_dsytrd_nb(magma_int_t n);
magma_int_t magma_get_chetrd_nb(magma_int_t n);
magma_int_t magma_get_zhetrd_nb(magma_int_t n);
magma_int_t magma_get_ssytrf_nb(magma_int_t n);
magma_int_t magma_get_dsytrf_nb(magma_int_t n);
magma_int_t magma_get_chetrf_nb(magma_int_t n);
magma_int_t magma_get_zhetrf_nb(magma_int_t n);
magma_int_t magma_get_ssytrf_nopiv_nb(magma_int_t n);
magma_int_t magma_get_dsytrf_nopiv_nb(magma_int_t n);
magma_int_t magma_get_chetrf_nopiv_nb(magma_int_t n);
magma_int_t magma_get_zhetrf_nopiv_nb(magma_int_t n);
magma_int_t magma_get_sgehrd_nb(magma_int_t n);
magma_int_t magma_get_dgehrd_nb(magma_int_t n);
magma_int_t magma_get_cgehrd_nb(magma_int_t n);
magma_int_t magma_get_zgehrd_nb(magma_int_t n);

#ifdef __cplusplus
}
#endif

#endif /* PUMICE_LAPACK_H */
