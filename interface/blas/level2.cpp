// BLAS 2. With alpha = 0 our own kernels scale y, so that no library's habits decide what is read.
#include <cstdint>

#include "interface/blas/dispatch.hpp"
#include "interface/edge.hpp"

namespace pumice::updates {
namespace {

// y = alpha * (a product) + beta * y.
template <class T>
void accumulate(Caller caller, BlasProblem<T> problem, T alpha, const BlasOperand<const T>& a,
                const BlasOperand<const T>& x, T beta, const BlasOperand<T>& y) {
  if (!is_zero(alpha)) {
    problem.alpha = alpha;
    problem.beta = beta;
    submit(caller, problem, a, x, y);
  } else if (!is_one(beta)) {
    const Call call = stream_through<T>(caller, {{y.data, y.argument}}, y.length);
    run_beta(call, beta, vector_sweep(y.length, y.data, y.ld, y.data, y.ld));
  }
}

// For the routines whose first argument is uplo.
template <class T>
BlasProblem<T> on_triangle(Blas routine, magma_uplo_t uplo, magma_int_t n, int n_argument) {
  require_triangle(uplo, 1);
  require_size(n, n_argument);
  BlasProblem<T> problem{routine};
  problem.uplo = uplo;
  problem.n = n;
  return problem;
}

template <class T>
void gemv(Caller caller, magma_trans_t trans, magma_int_t m, magma_int_t n, T alpha, const T* a,
          magma_int_t lda, const T* x, magma_int_t incx, T beta, T* y, magma_int_t incy) noexcept {
  reporting(caller.routine, [&] {
    require_trans(trans, 1);
    require_size(m, 2);
    require_size(n, 3);
    const auto matrix = checked_matrix(a, lda, m, 5);
    const auto in = checked_vector(x, incx, trans == MagmaNoTrans ? n : m, 7);
    const auto out = checked_vector(y, incy, trans == MagmaNoTrans ? m : n, 10);
    if (m == 0 || n == 0) return;
    BlasProblem<T> problem{Blas::kGemv};
    problem.trans_a = trans;
    problem.m = m;
    problem.n = n;
    accumulate(caller, problem, alpha, matrix, in, beta, out);
  });
}

template <class T>
void hemv(Caller caller, magma_uplo_t uplo, magma_int_t n, T alpha, const T* a, magma_int_t lda, const T* x,
          magma_int_t incx, T beta, T* y, magma_int_t incy) noexcept {
  reporting(caller.routine, [&] {
    const auto problem = on_triangle<T>(Blas::kHemv, uplo, n, 2);
    const auto matrix = checked_matrix(a, lda, n, 4);
    const auto in = checked_vector(x, incx, n, 6);
    const auto out = checked_vector(y, incy, n, 9);
    if (n > 0) accumulate(caller, problem, alpha, matrix, in, beta, out);
  });
}

// A += alpha * (a product of x and y), where these are arguments 3 to 9.
template <class T>
void add_outer_product(Caller caller, BlasProblem<T> problem, T alpha, const T* x, magma_int_t incx,
                       const T* y, magma_int_t incy, T* a, magma_int_t lda) {
  const auto left = checked_vector(x, incx, problem.m, 4);
  const auto right = checked_vector(y, incy, problem.n, 6);
  const auto matrix = checked_matrix(a, lda, problem.m, 8);
  if (problem.m == 0 || problem.n == 0 || is_zero(alpha)) return;
  problem.alpha = alpha;
  submit(caller, problem, left, right, matrix);
}

template <class T>
void ger(Caller caller, Blas routine, magma_int_t m, magma_int_t n, T alpha, const T* x, magma_int_t incx,
         const T* y, magma_int_t incy, T* a, magma_int_t lda) noexcept {
  reporting(caller.routine, [&] {
    require_size(m, 1);
    require_size(n, 2);
    BlasProblem<T> problem{routine};
    problem.m = m;
    problem.n = n;
    add_outer_product(caller, problem, alpha, x, incx, y, incy, a, lda);
  });
}

template <class T>
void her2(Caller caller, magma_uplo_t uplo, magma_int_t n, T alpha, const T* x, magma_int_t incx, const T* y,
          magma_int_t incy, T* a, magma_int_t lda) noexcept {
  reporting(caller.routine, [&] {
    auto problem = on_triangle<T>(Blas::kHer2, uplo, n, 2);
    problem.m = n;
    add_outer_product(caller, problem, alpha, x, incx, y, incy, a, lda);
  });
}

template <class T>
void her(Caller caller, magma_uplo_t uplo, magma_int_t n, RealOf<T> alpha, const T* x, magma_int_t incx, T* a,
         magma_int_t lda) noexcept {
  reporting(caller.routine, [&] {
    auto problem = on_triangle<T>(Blas::kHer, uplo, n, 2);
    const auto in = checked_vector(x, incx, n, 4);
    const auto matrix = checked_matrix(a, lda, n, 6);
    if (n == 0 || alpha == 0) return;
    problem.alpha = from_real<T>(alpha);
    submit(caller, problem, in, {}, matrix);
  });
}

// trmv and trsv.
template <class T>
void triangular(Caller caller, Blas routine, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                magma_int_t n, const T* a, magma_int_t lda, T* x, magma_int_t incx) noexcept {
  reporting(caller.routine, [&] {
    require_triangle(uplo, 1);
    require_trans(trans, 2);
    require_diag(diag, 3);
    auto problem = on_triangle<T>(routine, uplo, n, 4);
    const auto matrix = checked_matrix(a, lda, n, 5);
    const auto out = checked_vector(x, incx, n, 7);
    if (n == 0) return;
    problem.trans_a = trans;
    problem.diag = diag;
    submit(caller, problem, matrix, {}, out);
  });
}

}  // namespace
}  // namespace pumice::updates

namespace updates = pumice::updates;
using pumice::inner;
using pumice::updates::Blas;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_GEMV(name, T)                                                                             \
  extern "C" void name(magma_trans_t trans, magma_int_t m, magma_int_t n, T alpha, const T* A,           \
                       magma_int_t lda, const T* x, magma_int_t incx, T beta, T* y, magma_int_t incy,    \
                       magma_queue_t queue) {                                                            \
    updates::gemv({#name, queue}, trans, m, n, inner(alpha), inner(A), lda, inner(x), incx, inner(beta), \
                  inner(y), incy);                                                                       \
  }
PUMICE_GEMV(magma_sgemv, float)
PUMICE_GEMV(magma_dgemv, double)
PUMICE_GEMV(magma_cgemv, magmaFloatComplex)
PUMICE_GEMV(magma_zgemv, magmaDoubleComplex)
PUMICE_GEMV(magmablas_sgemv, float)
PUMICE_GEMV(magmablas_dgemv, double)
PUMICE_GEMV(magmablas_cgemv, magmaFloatComplex)
PUMICE_GEMV(magmablas_zgemv, magmaDoubleComplex)

#define PUMICE_GER(name, T, routine)                                                                    \
  extern "C" void name(magma_int_t m, magma_int_t n, T alpha, const T* x, magma_int_t incx, const T* y, \
                       magma_int_t incy, T* A, magma_int_t lda, magma_queue_t queue) {                  \
    updates::ger({#name, queue}, routine, m, n, inner(alpha), inner(x), incx, inner(y), incy, inner(A), \
                 lda);                                                                                  \
  }
PUMICE_GER(magma_sger, float, Blas::kGerc)
PUMICE_GER(magma_dger, double, Blas::kGerc)
PUMICE_GER(magma_cgerc, magmaFloatComplex, Blas::kGerc)
PUMICE_GER(magma_zgerc, magmaDoubleComplex, Blas::kGerc)
PUMICE_GER(magma_cgeru, magmaFloatComplex, Blas::kGeru)
PUMICE_GER(magma_zgeru, magmaDoubleComplex, Blas::kGeru)

#define PUMICE_HEMV(name, T)                                                                               \
  extern "C" void name(magma_uplo_t uplo, magma_int_t n, T alpha, const T* A, magma_int_t lda, const T* x, \
                       magma_int_t incx, T beta, T* y, magma_int_t incy, magma_queue_t queue) {            \
    updates::hemv({#name, queue}, uplo, n, inner(alpha), inner(A), lda, inner(x), incx, inner(beta),       \
                  inner(y), incy);                                                                         \
  }
PUMICE_HEMV(magma_ssymv, float)
PUMICE_HEMV(magma_dsymv, double)
PUMICE_HEMV(magma_chemv, magmaFloatComplex)
PUMICE_HEMV(magma_zhemv, magmaDoubleComplex)

#define PUMICE_HER(name, T, Alpha)                                                                        \
  extern "C" void name(magma_uplo_t uplo, magma_int_t n, Alpha alpha, const T* x, magma_int_t incx, T* A, \
                       magma_int_t lda, magma_queue_t queue) {                                            \
    updates::her({#name, queue}, uplo, n, inner(alpha), inner(x), incx, inner(A), lda);                   \
  }
PUMICE_HER(magma_ssyr, float, float)
PUMICE_HER(magma_dsyr, double, double)
PUMICE_HER(magma_cher, magmaFloatComplex, float)
PUMICE_HER(magma_zher, magmaDoubleComplex, double)

#define PUMICE_HER2(name, T)                                                                                \
  extern "C" void name(magma_uplo_t uplo, magma_int_t n, T alpha, const T* x, magma_int_t incx, const T* y, \
                       magma_int_t incy, T* A, magma_int_t lda, magma_queue_t queue) {                      \
    updates::her2({#name, queue}, uplo, n, inner(alpha), inner(x), incx, inner(y), incy, inner(A), lda);    \
  }
PUMICE_HER2(magma_ssyr2, float)
PUMICE_HER2(magma_dsyr2, double)
PUMICE_HER2(magma_cher2, magmaFloatComplex)
PUMICE_HER2(magma_zher2, magmaDoubleComplex)

#define PUMICE_TRIANGULAR(name, T, routine)                                                                  \
  extern "C" void name(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const T* A, \
                       magma_int_t lda, T* x, magma_int_t incx, magma_queue_t queue) {                       \
    updates::triangular({#name, queue}, routine, uplo, trans, diag, n, inner(A), lda, inner(x), incx);       \
  }
PUMICE_TRIANGULAR(magma_strmv, float, Blas::kTrmv)
PUMICE_TRIANGULAR(magma_dtrmv, double, Blas::kTrmv)
PUMICE_TRIANGULAR(magma_ctrmv, magmaFloatComplex, Blas::kTrmv)
PUMICE_TRIANGULAR(magma_ztrmv, magmaDoubleComplex, Blas::kTrmv)
PUMICE_TRIANGULAR(magma_strsv, float, Blas::kTrsv)
PUMICE_TRIANGULAR(magma_dtrsv, double, Blas::kTrsv)
PUMICE_TRIANGULAR(magma_ctrsv, magmaFloatComplex, Blas::kTrsv)
PUMICE_TRIANGULAR(magma_ztrsv, magmaDoubleComplex, Blas::kTrsv)
// NOLINTEND(bugprone-macro-parentheses)
