// Generated from interface/routines/blas.txt by `make generate`. Do not edit.
#include "interface/blas/routines.hpp"
#include "interface/edge.hpp"
#include "pumice_blas.h"

using namespace pumice;

void magma_sgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr A,
                 magma_int_t lda, magmaFloat_const_ptr x, magma_int_t incx, float beta, magmaFloat_ptr y,
                 magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_sgemv", queue};
  reporting(caller.routine, [&] {
    blas::gemv<float>(caller, trans, {2, m}, {3, n}, alpha, {5, A, lda}, {7, x, incx}, beta, {10, y, incy});
  });
}

void magma_dgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr A,
                 magma_int_t lda, magmaDouble_const_ptr x, magma_int_t incx, double beta, magmaDouble_ptr y,
                 magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_dgemv", queue};
  reporting(caller.routine, [&] {
    blas::gemv<double>(caller, trans, {2, m}, {3, n}, alpha, {5, A, lda}, {7, x, incx}, beta, {10, y, incy});
  });
}

void magma_cgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_const_ptr x,
                 magma_int_t incx, magmaFloatComplex beta, magmaFloatComplex_ptr y, magma_int_t incy,
                 magma_queue_t queue) {
  const Caller caller{"magma_cgemv", queue};
  reporting(caller.routine, [&] {
    blas::gemv<Complex<float>>(caller, trans, {2, m}, {3, n}, inner(alpha), {5, inner(A), lda},
                               {7, inner(x), incx}, inner(beta), {10, inner(y), incy});
  });
}

void magma_zgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_const_ptr x,
                 magma_int_t incx, magmaDoubleComplex beta, magmaDoubleComplex_ptr y, magma_int_t incy,
                 magma_queue_t queue) {
  const Caller caller{"magma_zgemv", queue};
  reporting(caller.routine, [&] {
    blas::gemv<Complex<double>>(caller, trans, {2, m}, {3, n}, inner(alpha), {5, inner(A), lda},
                                {7, inner(x), incx}, inner(beta), {10, inner(y), incy});
  });
}

void magmablas_sgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr A,
                     magma_int_t lda, magmaFloat_const_ptr x, magma_int_t incx, float beta, magmaFloat_ptr y,
                     magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magmablas_sgemv", queue};
  reporting(caller.routine, [&] {
    blas::gemv<float>(caller, trans, {2, m}, {3, n}, alpha, {5, A, lda}, {7, x, incx}, beta, {10, y, incy});
  });
}

void magmablas_dgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr A,
                     magma_int_t lda, magmaDouble_const_ptr x, magma_int_t incx, double beta,
                     magmaDouble_ptr y, magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magmablas_dgemv", queue};
  reporting(caller.routine, [&] {
    blas::gemv<double>(caller, trans, {2, m}, {3, n}, alpha, {5, A, lda}, {7, x, incx}, beta, {10, y, incy});
  });
}

void magmablas_cgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                     magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_const_ptr x,
                     magma_int_t incx, magmaFloatComplex beta, magmaFloatComplex_ptr y, magma_int_t incy,
                     magma_queue_t queue) {
  const Caller caller{"magmablas_cgemv", queue};
  reporting(caller.routine, [&] {
    blas::gemv<Complex<float>>(caller, trans, {2, m}, {3, n}, inner(alpha), {5, inner(A), lda},
                               {7, inner(x), incx}, inner(beta), {10, inner(y), incy});
  });
}

void magmablas_zgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                     magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_const_ptr x,
                     magma_int_t incx, magmaDoubleComplex beta, magmaDoubleComplex_ptr y, magma_int_t incy,
                     magma_queue_t queue) {
  const Caller caller{"magmablas_zgemv", queue};
  reporting(caller.routine, [&] {
    blas::gemv<Complex<double>>(caller, trans, {2, m}, {3, n}, inner(alpha), {5, inner(A), lda},
                                {7, inner(x), incx}, inner(beta), {10, inner(y), incy});
  });
}

void magma_sger(magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr x, magma_int_t incx,
                magmaFloat_const_ptr y, magma_int_t incy, magmaFloat_ptr A, magma_int_t lda,
                magma_queue_t queue) {
  const Caller caller{"magma_sger", queue};
  reporting(caller.routine, [&] {
    blas::ger<float>(caller, blas::Symmetry::kHermitian, {1, m}, {2, n}, alpha, {4, x, incx}, {6, y, incy},
                     {8, A, lda});
  });
}

void magma_dger(magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr x, magma_int_t incx,
                magmaDouble_const_ptr y, magma_int_t incy, magmaDouble_ptr A, magma_int_t lda,
                magma_queue_t queue) {
  const Caller caller{"magma_dger", queue};
  reporting(caller.routine, [&] {
    blas::ger<double>(caller, blas::Symmetry::kHermitian, {1, m}, {2, n}, alpha, {4, x, incx}, {6, y, incy},
                      {8, A, lda});
  });
}

void magma_cgerc(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr x,
                 magma_int_t incx, magmaFloatComplex_const_ptr y, magma_int_t incy, magmaFloatComplex_ptr A,
                 magma_int_t lda, magma_queue_t queue) {
  const Caller caller{"magma_cgerc", queue};
  reporting(caller.routine, [&] {
    blas::ger<Complex<float>>(caller, blas::Symmetry::kHermitian, {1, m}, {2, n}, inner(alpha),
                              {4, inner(x), incx}, {6, inner(y), incy}, {8, inner(A), lda});
  });
}

void magma_zgerc(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr x,
                 magma_int_t incx, magmaDoubleComplex_const_ptr y, magma_int_t incy, magmaDoubleComplex_ptr A,
                 magma_int_t lda, magma_queue_t queue) {
  const Caller caller{"magma_zgerc", queue};
  reporting(caller.routine, [&] {
    blas::ger<Complex<double>>(caller, blas::Symmetry::kHermitian, {1, m}, {2, n}, inner(alpha),
                               {4, inner(x), incx}, {6, inner(y), incy}, {8, inner(A), lda});
  });
}

void magma_cgeru(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr x,
                 magma_int_t incx, magmaFloatComplex_const_ptr y, magma_int_t incy, magmaFloatComplex_ptr A,
                 magma_int_t lda, magma_queue_t queue) {
  const Caller caller{"magma_cgeru", queue};
  reporting(caller.routine, [&] {
    blas::ger<Complex<float>>(caller, blas::Symmetry::kSymmetric, {1, m}, {2, n}, inner(alpha),
                              {4, inner(x), incx}, {6, inner(y), incy}, {8, inner(A), lda});
  });
}

void magma_zgeru(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr x,
                 magma_int_t incx, magmaDoubleComplex_const_ptr y, magma_int_t incy, magmaDoubleComplex_ptr A,
                 magma_int_t lda, magma_queue_t queue) {
  const Caller caller{"magma_zgeru", queue};
  reporting(caller.routine, [&] {
    blas::ger<Complex<double>>(caller, blas::Symmetry::kSymmetric, {1, m}, {2, n}, inner(alpha),
                               {4, inner(x), incx}, {6, inner(y), incy}, {8, inner(A), lda});
  });
}

void magma_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloat_const_ptr A, magma_int_t lda,
                 magmaFloat_const_ptr x, magma_int_t incx, float beta, magmaFloat_ptr y, magma_int_t incy,
                 magma_queue_t queue) {
  const Caller caller{"magma_ssymv", queue};
  reporting(caller.routine, [&] {
    blas::hemv<float>(caller, uplo, {2, n}, alpha, {4, A, lda}, {6, x, incx}, beta, {9, y, incy});
  });
}

void magma_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDouble_const_ptr A, magma_int_t lda,
                 magmaDouble_const_ptr x, magma_int_t incx, double beta, magmaDouble_ptr y, magma_int_t incy,
                 magma_queue_t queue) {
  const Caller caller{"magma_dsymv", queue};
  reporting(caller.routine, [&] {
    blas::hemv<double>(caller, uplo, {2, n}, alpha, {4, A, lda}, {6, x, incx}, beta, {9, y, incy});
  });
}

void magma_chemv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr A,
                 magma_int_t lda, magmaFloatComplex_const_ptr x, magma_int_t incx, magmaFloatComplex beta,
                 magmaFloatComplex_ptr y, magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_chemv", queue};
  reporting(caller.routine, [&] {
    blas::hemv<Complex<float>>(caller, uplo, {2, n}, inner(alpha), {4, inner(A), lda}, {6, inner(x), incx},
                               inner(beta), {9, inner(y), incy});
  });
}

void magma_zhemv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A,
                 magma_int_t lda, magmaDoubleComplex_const_ptr x, magma_int_t incx, magmaDoubleComplex beta,
                 magmaDoubleComplex_ptr y, magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_zhemv", queue};
  reporting(caller.routine, [&] {
    blas::hemv<Complex<double>>(caller, uplo, {2, n}, inner(alpha), {4, inner(A), lda}, {6, inner(x), incx},
                                inner(beta), {9, inner(y), incy});
  });
}

magma_int_t magmablas_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloat_const_ptr A,
                            magma_int_t lda, magmaFloat_const_ptr x, magma_int_t incx, float beta,
                            magmaFloat_ptr y, magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magmablas_ssymv", queue};
  return reporting(caller.routine, [&] {
    blas::hemv<float>(caller, uplo, {2, n}, alpha, {4, A, lda}, {6, x, incx}, beta, {9, y, incy});
  });
}

magma_int_t magmablas_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDouble_const_ptr A,
                            magma_int_t lda, magmaDouble_const_ptr x, magma_int_t incx, double beta,
                            magmaDouble_ptr y, magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magmablas_dsymv", queue};
  return reporting(caller.routine, [&] {
    blas::hemv<double>(caller, uplo, {2, n}, alpha, {4, A, lda}, {6, x, incx}, beta, {9, y, incy});
  });
}

magma_int_t magmablas_chemv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                            magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_const_ptr x,
                            magma_int_t incx, magmaFloatComplex beta, magmaFloatComplex_ptr y,
                            magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magmablas_chemv", queue};
  return reporting(caller.routine, [&] {
    blas::hemv<Complex<float>>(caller, uplo, {2, n}, inner(alpha), {4, inner(A), lda}, {6, inner(x), incx},
                               inner(beta), {9, inner(y), incy});
  });
}

magma_int_t magmablas_zhemv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                            magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_const_ptr x,
                            magma_int_t incx, magmaDoubleComplex beta, magmaDoubleComplex_ptr y,
                            magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magmablas_zhemv", queue};
  return reporting(caller.routine, [&] {
    blas::hemv<Complex<double>>(caller, uplo, {2, n}, inner(alpha), {4, inner(A), lda}, {6, inner(x), incx},
                                inner(beta), {9, inner(y), incy});
  });
}

void magma_ssyr(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloat_const_ptr x, magma_int_t incx,
                magmaFloat_ptr A, magma_int_t lda, magma_queue_t queue) {
  const Caller caller{"magma_ssyr", queue};
  reporting(caller.routine,
            [&] { blas::her<float>(caller, uplo, {2, n}, alpha, {4, x, incx}, {}, {6, A, lda}); });
}

void magma_dsyr(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDouble_const_ptr x, magma_int_t incx,
                magmaDouble_ptr A, magma_int_t lda, magma_queue_t queue) {
  const Caller caller{"magma_dsyr", queue};
  reporting(caller.routine,
            [&] { blas::her<double>(caller, uplo, {2, n}, alpha, {4, x, incx}, {}, {6, A, lda}); });
}

void magma_cher(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloatComplex_const_ptr x,
                magma_int_t incx, magmaFloatComplex_ptr A, magma_int_t lda, magma_queue_t queue) {
  const Caller caller{"magma_cher", queue};
  reporting(caller.routine, [&] {
    blas::her<Complex<float>>(caller, uplo, {2, n}, alpha, {4, inner(x), incx}, {}, {6, inner(A), lda});
  });
}

void magma_zher(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDoubleComplex_const_ptr x,
                magma_int_t incx, magmaDoubleComplex_ptr A, magma_int_t lda, magma_queue_t queue) {
  const Caller caller{"magma_zher", queue};
  reporting(caller.routine, [&] {
    blas::her<Complex<double>>(caller, uplo, {2, n}, alpha, {4, inner(x), incx}, {}, {6, inner(A), lda});
  });
}

void magma_ssyr2(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloat_const_ptr x, magma_int_t incx,
                 magmaFloat_const_ptr y, magma_int_t incy, magmaFloat_ptr A, magma_int_t lda,
                 magma_queue_t queue) {
  const Caller caller{"magma_ssyr2", queue};
  reporting(caller.routine,
            [&] { blas::her<float>(caller, uplo, {2, n}, alpha, {4, x, incx}, {6, y, incy}, {8, A, lda}); });
}

void magma_dsyr2(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDouble_const_ptr x, magma_int_t incx,
                 magmaDouble_const_ptr y, magma_int_t incy, magmaDouble_ptr A, magma_int_t lda,
                 magma_queue_t queue) {
  const Caller caller{"magma_dsyr2", queue};
  reporting(caller.routine,
            [&] { blas::her<double>(caller, uplo, {2, n}, alpha, {4, x, incx}, {6, y, incy}, {8, A, lda}); });
}

void magma_cher2(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr x,
                 magma_int_t incx, magmaFloatComplex_const_ptr y, magma_int_t incy, magmaFloatComplex_ptr A,
                 magma_int_t lda, magma_queue_t queue) {
  const Caller caller{"magma_cher2", queue};
  reporting(caller.routine, [&] {
    blas::her<Complex<float>>(caller, uplo, {2, n}, inner(alpha), {4, inner(x), incx}, {6, inner(y), incy},
                              {8, inner(A), lda});
  });
}

void magma_zher2(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr x,
                 magma_int_t incx, magmaDoubleComplex_const_ptr y, magma_int_t incy, magmaDoubleComplex_ptr A,
                 magma_int_t lda, magma_queue_t queue) {
  const Caller caller{"magma_zher2", queue};
  reporting(caller.routine, [&] {
    blas::her<Complex<double>>(caller, uplo, {2, n}, inner(alpha), {4, inner(x), incx}, {6, inner(y), incy},
                               {8, inner(A), lda});
  });
}

void magma_strmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_ptr x, magma_int_t incx,
                 magma_queue_t queue) {
  const Caller caller{"magma_strmv", queue};
  reporting(caller.routine, [&] {
    blas::triangular<float>(caller, blas::Apply::kMultiply, uplo, trans, diag, {4, n}, {5, A, lda},
                            {7, x, incx});
  });
}

void magma_dtrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_ptr x, magma_int_t incx,
                 magma_queue_t queue) {
  const Caller caller{"magma_dtrmv", queue};
  reporting(caller.routine, [&] {
    blas::triangular<double>(caller, blas::Apply::kMultiply, uplo, trans, diag, {4, n}, {5, A, lda},
                             {7, x, incx});
  });
}

void magma_ctrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_ptr x, magma_int_t incx,
                 magma_queue_t queue) {
  const Caller caller{"magma_ctrmv", queue};
  reporting(caller.routine, [&] {
    blas::triangular<Complex<float>>(caller, blas::Apply::kMultiply, uplo, trans, diag, {4, n},
                                     {5, inner(A), lda}, {7, inner(x), incx});
  });
}

void magma_ztrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_ptr x, magma_int_t incx,
                 magma_queue_t queue) {
  const Caller caller{"magma_ztrmv", queue};
  reporting(caller.routine, [&] {
    blas::triangular<Complex<double>>(caller, blas::Apply::kMultiply, uplo, trans, diag, {4, n},
                                      {5, inner(A), lda}, {7, inner(x), incx});
  });
}

void magmablas_strmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                     magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_ptr x, magma_int_t incx,
                     magma_queue_t queue) {
  const Caller caller{"magmablas_strmv", queue};
  reporting(caller.routine, [&] {
    blas::triangular<float>(caller, blas::Apply::kMultiply, uplo, trans, diag, {4, n}, {5, A, lda},
                            {7, x, incx});
  });
}

void magmablas_dtrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                     magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_ptr x, magma_int_t incx,
                     magma_queue_t queue) {
  const Caller caller{"magmablas_dtrmv", queue};
  reporting(caller.routine, [&] {
    blas::triangular<double>(caller, blas::Apply::kMultiply, uplo, trans, diag, {4, n}, {5, A, lda},
                             {7, x, incx});
  });
}

void magmablas_ctrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                     magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_ptr x,
                     magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magmablas_ctrmv", queue};
  reporting(caller.routine, [&] {
    blas::triangular<Complex<float>>(caller, blas::Apply::kMultiply, uplo, trans, diag, {4, n},
                                     {5, inner(A), lda}, {7, inner(x), incx});
  });
}

void magmablas_ztrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                     magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_ptr x,
                     magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magmablas_ztrmv", queue};
  reporting(caller.routine, [&] {
    blas::triangular<Complex<double>>(caller, blas::Apply::kMultiply, uplo, trans, diag, {4, n},
                                      {5, inner(A), lda}, {7, inner(x), incx});
  });
}

void magma_strsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_ptr x, magma_int_t incx,
                 magma_queue_t queue) {
  const Caller caller{"magma_strsv", queue};
  reporting(caller.routine, [&] {
    blas::triangular<float>(caller, blas::Apply::kSolve, uplo, trans, diag, {4, n}, {5, A, lda},
                            {7, x, incx});
  });
}

void magma_dtrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_ptr x, magma_int_t incx,
                 magma_queue_t queue) {
  const Caller caller{"magma_dtrsv", queue};
  reporting(caller.routine, [&] {
    blas::triangular<double>(caller, blas::Apply::kSolve, uplo, trans, diag, {4, n}, {5, A, lda},
                             {7, x, incx});
  });
}

void magma_ctrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_ptr x, magma_int_t incx,
                 magma_queue_t queue) {
  const Caller caller{"magma_ctrsv", queue};
  reporting(caller.routine, [&] {
    blas::triangular<Complex<float>>(caller, blas::Apply::kSolve, uplo, trans, diag, {4, n},
                                     {5, inner(A), lda}, {7, inner(x), incx});
  });
}

void magma_ztrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_ptr x, magma_int_t incx,
                 magma_queue_t queue) {
  const Caller caller{"magma_ztrsv", queue};
  reporting(caller.routine, [&] {
    blas::triangular<Complex<double>>(caller, blas::Apply::kSolve, uplo, trans, diag, {4, n},
                                      {5, inner(A), lda}, {7, inner(x), incx});
  });
}

void magmablas_strsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                     magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_ptr x, magma_int_t incx,
                     magma_queue_t queue) {
  const Caller caller{"magmablas_strsv", queue};
  reporting(caller.routine, [&] {
    blas::triangular<float>(caller, blas::Apply::kSolve, uplo, trans, diag, {4, n}, {5, A, lda},
                            {7, x, incx});
  });
}

void magmablas_dtrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                     magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_ptr x, magma_int_t incx,
                     magma_queue_t queue) {
  const Caller caller{"magmablas_dtrsv", queue};
  reporting(caller.routine, [&] {
    blas::triangular<double>(caller, blas::Apply::kSolve, uplo, trans, diag, {4, n}, {5, A, lda},
                             {7, x, incx});
  });
}

void magmablas_ctrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                     magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_ptr x,
                     magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magmablas_ctrsv", queue};
  reporting(caller.routine, [&] {
    blas::triangular<Complex<float>>(caller, blas::Apply::kSolve, uplo, trans, diag, {4, n},
                                     {5, inner(A), lda}, {7, inner(x), incx});
  });
}

void magmablas_ztrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                     magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_ptr x,
                     magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magmablas_ztrsv", queue};
  reporting(caller.routine, [&] {
    blas::triangular<Complex<double>>(caller, blas::Apply::kSolve, uplo, trans, diag, {4, n},
                                      {5, inner(A), lda}, {7, inner(x), incx});
  });
}

void magma_sgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                 float alpha, magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_const_ptr B,
                 magma_int_t ldb, float beta, magmaFloat_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_sgemm", queue};
  reporting(caller.routine, [&] {
    blas::gemm<float>(caller, transA, transB, {3, m}, {4, n}, {5, k}, alpha, {7, A, lda}, {9, B, ldb}, beta,
                      {12, C, ldc});
  });
}

void magma_dgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                 double alpha, magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_const_ptr B,
                 magma_int_t ldb, double beta, magmaDouble_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_dgemm", queue};
  reporting(caller.routine, [&] {
    blas::gemm<double>(caller, transA, transB, {3, m}, {4, n}, {5, k}, alpha, {7, A, lda}, {9, B, ldb}, beta,
                       {12, C, ldc});
  });
}

void magma_cgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                 magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                 magmaFloatComplex_const_ptr B, magma_int_t ldb, magmaFloatComplex beta,
                 magmaFloatComplex_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_cgemm", queue};
  reporting(caller.routine, [&] {
    blas::gemm<Complex<float>>(caller, transA, transB, {3, m}, {4, n}, {5, k}, inner(alpha),
                               {7, inner(A), lda}, {9, inner(B), ldb}, inner(beta), {12, inner(C), ldc});
  });
}

void magma_zgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                 magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                 magmaDoubleComplex_const_ptr B, magma_int_t ldb, magmaDoubleComplex beta,
                 magmaDoubleComplex_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_zgemm", queue};
  reporting(caller.routine, [&] {
    blas::gemm<Complex<double>>(caller, transA, transB, {3, m}, {4, n}, {5, k}, inner(alpha),
                                {7, inner(A), lda}, {9, inner(B), ldb}, inner(beta), {12, inner(C), ldc});
  });
}

void magmablas_sgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                     float alpha, magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_const_ptr B,
                     magma_int_t ldb, float beta, magmaFloat_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_sgemm", queue};
  reporting(caller.routine, [&] {
    blas::gemm<float>(caller, transA, transB, {3, m}, {4, n}, {5, k}, alpha, {7, A, lda}, {9, B, ldb}, beta,
                      {12, C, ldc});
  });
}

void magmablas_dgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                     double alpha, magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_const_ptr B,
                     magma_int_t ldb, double beta, magmaDouble_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_dgemm", queue};
  reporting(caller.routine, [&] {
    blas::gemm<double>(caller, transA, transB, {3, m}, {4, n}, {5, k}, alpha, {7, A, lda}, {9, B, ldb}, beta,
                       {12, C, ldc});
  });
}

void magmablas_cgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                     magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                     magmaFloatComplex_const_ptr B, magma_int_t ldb, magmaFloatComplex beta,
                     magmaFloatComplex_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_cgemm", queue};
  reporting(caller.routine, [&] {
    blas::gemm<Complex<float>>(caller, transA, transB, {3, m}, {4, n}, {5, k}, inner(alpha),
                               {7, inner(A), lda}, {9, inner(B), ldb}, inner(beta), {12, inner(C), ldc});
  });
}

void magmablas_zgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                     magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                     magmaDoubleComplex_const_ptr B, magma_int_t ldb, magmaDoubleComplex beta,
                     magmaDoubleComplex_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_zgemm", queue};
  reporting(caller.routine, [&] {
    blas::gemm<Complex<double>>(caller, transA, transB, {3, m}, {4, n}, {5, k}, inner(alpha),
                                {7, inner(A), lda}, {9, inner(B), ldb}, inner(beta), {12, inner(C), ldc});
  });
}

void magma_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, float alpha,
                 magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_const_ptr B, magma_int_t ldb, float beta,
                 magmaFloat_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_ssymm", queue};
  reporting(caller.routine, [&] {
    blas::symm<float>(caller, blas::Symmetry::kSymmetric, side, uplo, {3, m}, {4, n}, alpha, {6, A, lda},
                      {8, B, ldb}, beta, {11, C, ldc});
  });
}

void magma_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, double alpha,
                 magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_const_ptr B, magma_int_t ldb,
                 double beta, magmaDouble_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_dsymm", queue};
  reporting(caller.routine, [&] {
    blas::symm<double>(caller, blas::Symmetry::kSymmetric, side, uplo, {3, m}, {4, n}, alpha, {6, A, lda},
                       {8, B, ldb}, beta, {11, C, ldc});
  });
}

void magma_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_const_ptr B,
                 magma_int_t ldb, magmaFloatComplex beta, magmaFloatComplex_ptr C, magma_int_t ldc,
                 magma_queue_t queue) {
  const Caller caller{"magma_csymm", queue};
  reporting(caller.routine, [&] {
    blas::symm<Complex<float>>(caller, blas::Symmetry::kSymmetric, side, uplo, {3, m}, {4, n}, inner(alpha),
                               {6, inner(A), lda}, {8, inner(B), ldb}, inner(beta), {11, inner(C), ldc});
  });
}

void magma_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_const_ptr B,
                 magma_int_t ldb, magmaDoubleComplex beta, magmaDoubleComplex_ptr C, magma_int_t ldc,
                 magma_queue_t queue) {
  const Caller caller{"magma_zsymm", queue};
  reporting(caller.routine, [&] {
    blas::symm<Complex<double>>(caller, blas::Symmetry::kSymmetric, side, uplo, {3, m}, {4, n}, inner(alpha),
                                {6, inner(A), lda}, {8, inner(B), ldb}, inner(beta), {11, inner(C), ldc});
  });
}

void magmablas_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, float alpha,
                     magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_const_ptr B, magma_int_t ldb,
                     float beta, magmaFloat_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_ssymm", queue};
  reporting(caller.routine, [&] {
    blas::symm<float>(caller, blas::Symmetry::kSymmetric, side, uplo, {3, m}, {4, n}, alpha, {6, A, lda},
                      {8, B, ldb}, beta, {11, C, ldc});
  });
}

void magmablas_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, double alpha,
                     magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_const_ptr B, magma_int_t ldb,
                     double beta, magmaDouble_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_dsymm", queue};
  reporting(caller.routine, [&] {
    blas::symm<double>(caller, blas::Symmetry::kSymmetric, side, uplo, {3, m}, {4, n}, alpha, {6, A, lda},
                       {8, B, ldb}, beta, {11, C, ldc});
  });
}

void magmablas_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                     magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                     magmaFloatComplex_const_ptr B, magma_int_t ldb, magmaFloatComplex beta,
                     magmaFloatComplex_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_csymm", queue};
  reporting(caller.routine, [&] {
    blas::symm<Complex<float>>(caller, blas::Symmetry::kSymmetric, side, uplo, {3, m}, {4, n}, inner(alpha),
                               {6, inner(A), lda}, {8, inner(B), ldb}, inner(beta), {11, inner(C), ldc});
  });
}

void magmablas_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                     magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                     magmaDoubleComplex_const_ptr B, magma_int_t ldb, magmaDoubleComplex beta,
                     magmaDoubleComplex_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_zsymm", queue};
  reporting(caller.routine, [&] {
    blas::symm<Complex<double>>(caller, blas::Symmetry::kSymmetric, side, uplo, {3, m}, {4, n}, inner(alpha),
                                {6, inner(A), lda}, {8, inner(B), ldb}, inner(beta), {11, inner(C), ldc});
  });
}

void magma_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloatComplex_const_ptr B,
                 magma_int_t ldb, magmaFloatComplex beta, magmaFloatComplex_ptr C, magma_int_t ldc,
                 magma_queue_t queue) {
  const Caller caller{"magma_chemm", queue};
  reporting(caller.routine, [&] {
    blas::symm<Complex<float>>(caller, blas::Symmetry::kHermitian, side, uplo, {3, m}, {4, n}, inner(alpha),
                               {6, inner(A), lda}, {8, inner(B), ldb}, inner(beta), {11, inner(C), ldc});
  });
}

void magma_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDoubleComplex_const_ptr B,
                 magma_int_t ldb, magmaDoubleComplex beta, magmaDoubleComplex_ptr C, magma_int_t ldc,
                 magma_queue_t queue) {
  const Caller caller{"magma_zhemm", queue};
  reporting(caller.routine, [&] {
    blas::symm<Complex<double>>(caller, blas::Symmetry::kHermitian, side, uplo, {3, m}, {4, n}, inner(alpha),
                                {6, inner(A), lda}, {8, inner(B), ldb}, inner(beta), {11, inner(C), ldc});
  });
}

void magmablas_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                     magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                     magmaFloatComplex_const_ptr B, magma_int_t ldb, magmaFloatComplex beta,
                     magmaFloatComplex_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_chemm", queue};
  reporting(caller.routine, [&] {
    blas::symm<Complex<float>>(caller, blas::Symmetry::kHermitian, side, uplo, {3, m}, {4, n}, inner(alpha),
                               {6, inner(A), lda}, {8, inner(B), ldb}, inner(beta), {11, inner(C), ldc});
  });
}

void magmablas_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                     magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                     magmaDoubleComplex_const_ptr B, magma_int_t ldb, magmaDoubleComplex beta,
                     magmaDoubleComplex_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_zhemm", queue};
  reporting(caller.routine, [&] {
    blas::symm<Complex<double>>(caller, blas::Symmetry::kHermitian, side, uplo, {3, m}, {4, n}, inner(alpha),
                                {6, inner(A), lda}, {8, inner(B), ldb}, inner(beta), {11, inner(C), ldc});
  });
}

void magma_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
                 magmaFloat_const_ptr A, magma_int_t lda, float beta, magmaFloat_ptr C, magma_int_t ldc,
                 magma_queue_t queue) {
  const Caller caller{"magma_ssyrk", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<float>(caller, blas::Symmetry::kSymmetric, uplo, trans, {3, n}, {4, k}, alpha, {6, A, lda},
                        {}, beta, {9, C, ldc});
  });
}

void magma_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
                 magmaDouble_const_ptr A, magma_int_t lda, double beta, magmaDouble_ptr C, magma_int_t ldc,
                 magma_queue_t queue) {
  const Caller caller{"magma_dsyrk", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<double>(caller, blas::Symmetry::kSymmetric, uplo, trans, {3, n}, {4, k}, alpha, {6, A, lda},
                         {}, beta, {9, C, ldc});
  });
}

void magma_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                 magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                 magmaFloatComplex beta, magmaFloatComplex_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_csyrk", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<Complex<float>>(caller, blas::Symmetry::kSymmetric, uplo, trans, {3, n}, {4, k},
                                 inner(alpha), {6, inner(A), lda}, {}, inner(beta), {9, inner(C), ldc});
  });
}

void magma_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                 magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                 magmaDoubleComplex beta, magmaDoubleComplex_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_zsyrk", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<Complex<double>>(caller, blas::Symmetry::kSymmetric, uplo, trans, {3, n}, {4, k},
                                  inner(alpha), {6, inner(A), lda}, {}, inner(beta), {9, inner(C), ldc});
  });
}

void magmablas_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
                     magmaFloat_const_ptr A, magma_int_t lda, float beta, magmaFloat_ptr C, magma_int_t ldc,
                     magma_queue_t queue) {
  const Caller caller{"magmablas_ssyrk", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<float>(caller, blas::Symmetry::kSymmetric, uplo, trans, {3, n}, {4, k}, alpha, {6, A, lda},
                        {}, beta, {9, C, ldc});
  });
}

void magmablas_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
                     magmaDouble_const_ptr A, magma_int_t lda, double beta, magmaDouble_ptr C,
                     magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_dsyrk", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<double>(caller, blas::Symmetry::kSymmetric, uplo, trans, {3, n}, {4, k}, alpha, {6, A, lda},
                         {}, beta, {9, C, ldc});
  });
}

void magmablas_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                     magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                     magmaFloatComplex beta, magmaFloatComplex_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_csyrk", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<Complex<float>>(caller, blas::Symmetry::kSymmetric, uplo, trans, {3, n}, {4, k},
                                 inner(alpha), {6, inner(A), lda}, {}, inner(beta), {9, inner(C), ldc});
  });
}

void magmablas_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                     magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                     magmaDoubleComplex beta, magmaDoubleComplex_ptr C, magma_int_t ldc,
                     magma_queue_t queue) {
  const Caller caller{"magmablas_zsyrk", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<Complex<double>>(caller, blas::Symmetry::kSymmetric, uplo, trans, {3, n}, {4, k},
                                  inner(alpha), {6, inner(A), lda}, {}, inner(beta), {9, inner(C), ldc});
  });
}

void magma_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
                 magmaFloatComplex_const_ptr A, magma_int_t lda, float beta, magmaFloatComplex_ptr C,
                 magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_cherk", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<Complex<float>>(caller, blas::Symmetry::kHermitian, uplo, trans, {3, n}, {4, k}, alpha,
                                 {6, inner(A), lda}, {}, beta, {9, inner(C), ldc});
  });
}

void magma_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
                 magmaDoubleComplex_const_ptr A, magma_int_t lda, double beta, magmaDoubleComplex_ptr C,
                 magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_zherk", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<Complex<double>>(caller, blas::Symmetry::kHermitian, uplo, trans, {3, n}, {4, k}, alpha,
                                  {6, inner(A), lda}, {}, beta, {9, inner(C), ldc});
  });
}

void magmablas_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
                     magmaFloatComplex_const_ptr A, magma_int_t lda, float beta, magmaFloatComplex_ptr C,
                     magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_cherk", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<Complex<float>>(caller, blas::Symmetry::kHermitian, uplo, trans, {3, n}, {4, k}, alpha,
                                 {6, inner(A), lda}, {}, beta, {9, inner(C), ldc});
  });
}

void magmablas_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
                     magmaDoubleComplex_const_ptr A, magma_int_t lda, double beta, magmaDoubleComplex_ptr C,
                     magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_zherk", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<Complex<double>>(caller, blas::Symmetry::kHermitian, uplo, trans, {3, n}, {4, k}, alpha,
                                  {6, inner(A), lda}, {}, beta, {9, inner(C), ldc});
  });
}

void magma_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
                  magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_const_ptr B, magma_int_t ldb,
                  float beta, magmaFloat_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_ssyr2k", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<float>(caller, blas::Symmetry::kSymmetric, uplo, trans, {3, n}, {4, k}, alpha, {6, A, lda},
                        {8, B, ldb}, beta, {11, C, ldc});
  });
}

void magma_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
                  magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_const_ptr B, magma_int_t ldb,
                  double beta, magmaDouble_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_dsyr2k", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<double>(caller, blas::Symmetry::kSymmetric, uplo, trans, {3, n}, {4, k}, alpha, {6, A, lda},
                         {8, B, ldb}, beta, {11, C, ldc});
  });
}

void magma_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                  magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                  magmaFloatComplex_const_ptr B, magma_int_t ldb, magmaFloatComplex beta,
                  magmaFloatComplex_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_csyr2k", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<Complex<float>>(caller, blas::Symmetry::kSymmetric, uplo, trans, {3, n}, {4, k},
                                 inner(alpha), {6, inner(A), lda}, {8, inner(B), ldb}, inner(beta),
                                 {11, inner(C), ldc});
  });
}

void magma_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                  magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                  magmaDoubleComplex_const_ptr B, magma_int_t ldb, magmaDoubleComplex beta,
                  magmaDoubleComplex_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_zsyr2k", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<Complex<double>>(caller, blas::Symmetry::kSymmetric, uplo, trans, {3, n}, {4, k},
                                  inner(alpha), {6, inner(A), lda}, {8, inner(B), ldb}, inner(beta),
                                  {11, inner(C), ldc});
  });
}

void magmablas_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
                      magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_const_ptr B, magma_int_t ldb,
                      float beta, magmaFloat_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_ssyr2k", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<float>(caller, blas::Symmetry::kSymmetric, uplo, trans, {3, n}, {4, k}, alpha, {6, A, lda},
                        {8, B, ldb}, beta, {11, C, ldc});
  });
}

void magmablas_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
                      magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_const_ptr B, magma_int_t ldb,
                      double beta, magmaDouble_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_dsyr2k", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<double>(caller, blas::Symmetry::kSymmetric, uplo, trans, {3, n}, {4, k}, alpha, {6, A, lda},
                         {8, B, ldb}, beta, {11, C, ldc});
  });
}

void magmablas_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                      magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                      magmaFloatComplex_const_ptr B, magma_int_t ldb, magmaFloatComplex beta,
                      magmaFloatComplex_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_csyr2k", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<Complex<float>>(caller, blas::Symmetry::kSymmetric, uplo, trans, {3, n}, {4, k},
                                 inner(alpha), {6, inner(A), lda}, {8, inner(B), ldb}, inner(beta),
                                 {11, inner(C), ldc});
  });
}

void magmablas_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                      magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                      magmaDoubleComplex_const_ptr B, magma_int_t ldb, magmaDoubleComplex beta,
                      magmaDoubleComplex_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_zsyr2k", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<Complex<double>>(caller, blas::Symmetry::kSymmetric, uplo, trans, {3, n}, {4, k},
                                  inner(alpha), {6, inner(A), lda}, {8, inner(B), ldb}, inner(beta),
                                  {11, inner(C), ldc});
  });
}

void magma_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                  magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                  magmaFloatComplex_const_ptr B, magma_int_t ldb, float beta, magmaFloatComplex_ptr C,
                  magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_cher2k", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<Complex<float>>(caller, blas::Symmetry::kHermitian, uplo, trans, {3, n}, {4, k},
                                 inner(alpha), {6, inner(A), lda}, {8, inner(B), ldb}, beta,
                                 {11, inner(C), ldc});
  });
}

void magma_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                  magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                  magmaDoubleComplex_const_ptr B, magma_int_t ldb, double beta, magmaDoubleComplex_ptr C,
                  magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_zher2k", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<Complex<double>>(caller, blas::Symmetry::kHermitian, uplo, trans, {3, n}, {4, k},
                                  inner(alpha), {6, inner(A), lda}, {8, inner(B), ldb}, beta,
                                  {11, inner(C), ldc});
  });
}

void magmablas_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                      magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                      magmaFloatComplex_const_ptr B, magma_int_t ldb, float beta, magmaFloatComplex_ptr C,
                      magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_cher2k", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<Complex<float>>(caller, blas::Symmetry::kHermitian, uplo, trans, {3, n}, {4, k},
                                 inner(alpha), {6, inner(A), lda}, {8, inner(B), ldb}, beta,
                                 {11, inner(C), ldc});
  });
}

void magmablas_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                      magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                      magmaDoubleComplex_const_ptr B, magma_int_t ldb, double beta, magmaDoubleComplex_ptr C,
                      magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magmablas_zher2k", queue};
  reporting(caller.routine, [&] {
    blas::rank_k<Complex<double>>(caller, blas::Symmetry::kHermitian, uplo, trans, {3, n}, {4, k},
                                  inner(alpha), {6, inner(A), lda}, {8, inner(B), ldb}, beta,
                                  {11, inner(C), ldc});
  });
}

void magma_strmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m,
                 magma_int_t n, float alpha, magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_ptr B,
                 magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magma_strmm", queue};
  reporting(caller.routine, [&] {
    blas::triangular<float>(caller, blas::Apply::kMultiply, side, uplo, trans, diag, {5, m}, {6, n}, alpha,
                            {8, A, lda}, {10, B, ldb});
  });
}

void magma_dtrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m,
                 magma_int_t n, double alpha, magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_ptr B,
                 magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magma_dtrmm", queue};
  reporting(caller.routine, [&] {
    blas::triangular<double>(caller, blas::Apply::kMultiply, side, uplo, trans, diag, {5, m}, {6, n}, alpha,
                             {8, A, lda}, {10, B, ldb});
  });
}

void magma_ctrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m,
                 magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                 magmaFloatComplex_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magma_ctrmm", queue};
  reporting(caller.routine, [&] {
    blas::triangular<Complex<float>>(caller, blas::Apply::kMultiply, side, uplo, trans, diag, {5, m}, {6, n},
                                     inner(alpha), {8, inner(A), lda}, {10, inner(B), ldb});
  });
}

void magma_ztrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m,
                 magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                 magmaDoubleComplex_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magma_ztrmm", queue};
  reporting(caller.routine, [&] {
    blas::triangular<Complex<double>>(caller, blas::Apply::kMultiply, side, uplo, trans, diag, {5, m}, {6, n},
                                      inner(alpha), {8, inner(A), lda}, {10, inner(B), ldb});
  });
}

void magmablas_strmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                     magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr A, magma_int_t lda,
                     magmaFloat_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_strmm", queue};
  reporting(caller.routine, [&] {
    blas::triangular<float>(caller, blas::Apply::kMultiply, side, uplo, trans, diag, {5, m}, {6, n}, alpha,
                            {8, A, lda}, {10, B, ldb});
  });
}

void magmablas_dtrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                     magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr A, magma_int_t lda,
                     magmaDouble_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_dtrmm", queue};
  reporting(caller.routine, [&] {
    blas::triangular<double>(caller, blas::Apply::kMultiply, side, uplo, trans, diag, {5, m}, {6, n}, alpha,
                             {8, A, lda}, {10, B, ldb});
  });
}

void magmablas_ctrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                     magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr A,
                     magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_ctrmm", queue};
  reporting(caller.routine, [&] {
    blas::triangular<Complex<float>>(caller, blas::Apply::kMultiply, side, uplo, trans, diag, {5, m}, {6, n},
                                     inner(alpha), {8, inner(A), lda}, {10, inner(B), ldb});
  });
}

void magmablas_ztrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                     magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A,
                     magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_ztrmm", queue};
  reporting(caller.routine, [&] {
    blas::triangular<Complex<double>>(caller, blas::Apply::kMultiply, side, uplo, trans, diag, {5, m}, {6, n},
                                      inner(alpha), {8, inner(A), lda}, {10, inner(B), ldb});
  });
}

void magma_strsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m,
                 magma_int_t n, float alpha, magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_ptr B,
                 magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magma_strsm", queue};
  reporting(caller.routine, [&] {
    blas::triangular<float>(caller, blas::Apply::kSolve, side, uplo, trans, diag, {5, m}, {6, n}, alpha,
                            {8, A, lda}, {10, B, ldb});
  });
}

void magma_dtrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m,
                 magma_int_t n, double alpha, magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_ptr B,
                 magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magma_dtrsm", queue};
  reporting(caller.routine, [&] {
    blas::triangular<double>(caller, blas::Apply::kSolve, side, uplo, trans, diag, {5, m}, {6, n}, alpha,
                             {8, A, lda}, {10, B, ldb});
  });
}

void magma_ctrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m,
                 magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr A, magma_int_t lda,
                 magmaFloatComplex_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magma_ctrsm", queue};
  reporting(caller.routine, [&] {
    blas::triangular<Complex<float>>(caller, blas::Apply::kSolve, side, uplo, trans, diag, {5, m}, {6, n},
                                     inner(alpha), {8, inner(A), lda}, {10, inner(B), ldb});
  });
}

void magma_ztrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t m,
                 magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                 magmaDoubleComplex_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magma_ztrsm", queue};
  reporting(caller.routine, [&] {
    blas::triangular<Complex<double>>(caller, blas::Apply::kSolve, side, uplo, trans, diag, {5, m}, {6, n},
                                      inner(alpha), {8, inner(A), lda}, {10, inner(B), ldb});
  });
}

void magmablas_strsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                     magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr A, magma_int_t lda,
                     magmaFloat_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_strsm", queue};
  reporting(caller.routine, [&] {
    blas::triangular<float>(caller, blas::Apply::kSolve, side, uplo, trans, diag, {5, m}, {6, n}, alpha,
                            {8, A, lda}, {10, B, ldb});
  });
}

void magmablas_dtrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                     magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr A, magma_int_t lda,
                     magmaDouble_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_dtrsm", queue};
  reporting(caller.routine, [&] {
    blas::triangular<double>(caller, blas::Apply::kSolve, side, uplo, trans, diag, {5, m}, {6, n}, alpha,
                             {8, A, lda}, {10, B, ldb});
  });
}

void magmablas_ctrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                     magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr A,
                     magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_ctrsm", queue};
  reporting(caller.routine, [&] {
    blas::triangular<Complex<float>>(caller, blas::Apply::kSolve, side, uplo, trans, diag, {5, m}, {6, n},
                                     inner(alpha), {8, inner(A), lda}, {10, inner(B), ldb});
  });
}

void magmablas_ztrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                     magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A,
                     magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_ztrsm", queue};
  reporting(caller.routine, [&] {
    blas::triangular<Complex<double>>(caller, blas::Apply::kSolve, side, uplo, trans, diag, {5, m}, {6, n},
                                      inner(alpha), {8, inner(A), lda}, {10, inner(B), ldb});
  });
}
