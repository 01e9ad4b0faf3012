// BLAS 2.
#include <cstdint>

#include "interface/blas/dispatch.hpp"
#include "interface/edge.hpp"

namespace pumice::blas {
namespace {

template <class T>
void scale(Caller caller, T beta, const VectorArgument<T>& y) {
  if (is_one(beta)) return;
  const Call call = updates::stream_through<T>(caller, {y.operand()}, y.length);
  updates::run_beta(call, beta, updates::vector_sweep(y.length, y.data, y.inc, y.data, y.inc));
}

template <class T>
void gemv(Caller caller, magma_trans_t trans, magma_int_t m, magma_int_t n, T alpha, const T* a,
          magma_int_t lda, const T* x, magma_int_t incx, T beta, T* y, magma_int_t incy) noexcept {
  reporting(caller.routine, [&] {
    require_trans(trans, 1);
    require_size(m, 2);
    require_size(n, 3);
    const auto matrix = checked_matrix(a, m, n, lda, 5);
    const auto in = checked_vector(x, trans == MagmaNoTrans ? n : m, incx, 7);
    const auto out = checked_vector(y, trans == MagmaNoTrans ? m : n, incy, 10);
    if (m == 0 || n == 0) return;
    if (only_scales(alpha, beta)) return scale(caller, beta, out);
    vendor::gemv<T>(BlasCall(caller, int64_t{m} * n, matrix, in, out), trans, alpha, matrix, in, beta, out);
  });
}

template <class T>
magma_int_t hemv(Caller caller, magma_uplo_t uplo, magma_int_t n, T alpha, const T* a, magma_int_t lda,
                 const T* x, magma_int_t incx, T beta, T* y, magma_int_t incy) noexcept {
  return reporting(caller.routine, [&] {
    require_uplo(uplo, 1);
    require_size(n, 2);
    const auto matrix = checked_matrix(a, n, n, lda, 4);
    const auto in = checked_vector(x, n, incx, 6);
    const auto out = checked_vector(y, n, incy, 9);
    if (n == 0) return;
    if (only_scales(alpha, beta)) return scale(caller, beta, out);
    vendor::hemv<T>(BlasCall(caller, n, matrix, in, out), uplo, alpha, matrix, in, beta, out);
  });
}

template <class T>
void ger(Caller caller, Symmetry symmetry, magma_int_t m, magma_int_t n, T alpha, const T* x,
         magma_int_t incx, const T* y, magma_int_t incy, T* a, magma_int_t lda) noexcept {
  reporting(caller.routine, [&] {
    require_size(m, 1);
    require_size(n, 2);
    const auto left = checked_vector(x, m, incx, 4);
    const auto right = checked_vector(y, n, incy, 6);
    const auto matrix = checked_matrix(a, m, n, lda, 8);
    if (m == 0 || n == 0 || is_zero(alpha)) return;
    vendor::ger<T>(BlasCall(caller, int64_t{m} * n, left, right, matrix), symmetry, alpha, left, right,
                   matrix);
  });
}

template <class T>
void her2(Caller caller, magma_uplo_t uplo, magma_int_t n, T alpha, const T* x, magma_int_t incx, const T* y,
          magma_int_t incy, T* a, magma_int_t lda) noexcept {
  reporting(caller.routine, [&] {
    require_uplo(uplo, 1);
    require_size(n, 2);
    const auto left = checked_vector(x, n, incx, 4);
    const auto right = checked_vector(y, n, incy, 6);
    const auto matrix = checked_matrix(a, n, n, lda, 8);
    if (n == 0 || is_zero(alpha)) return;
    vendor::her2<T>(BlasCall(caller, int64_t{n} * n, left, right, matrix), uplo, alpha, left, right, matrix);
  });
}

template <class T>
void her(Caller caller, magma_uplo_t uplo, magma_int_t n, RealOf<T> alpha, const T* x, magma_int_t incx, T* a,
         magma_int_t lda) noexcept {
  reporting(caller.routine, [&] {
    require_uplo(uplo, 1);
    require_size(n, 2);
    const auto in = checked_vector(x, n, incx, 4);
    const auto matrix = checked_matrix(a, n, n, lda, 6);
    if (n == 0 || alpha == 0) return;
    vendor::her<T>(BlasCall(caller, n, in, matrix), uplo, alpha, in, matrix);
  });
}

// trmv and trsv.
template <class T>
void triangular(Caller caller, Apply apply, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                magma_int_t n, const T* a, magma_int_t lda, T* x, magma_int_t incx) noexcept {
  reporting(caller.routine, [&] {
    require_uplo(uplo, 1);
    require_trans(trans, 2);
    require_diag(diag, 3);
    require_size(n, 4);
    const auto matrix = checked_matrix(a, n, n, lda, 5);
    const auto out = checked_vector(x, n, incx, 7);
    if (n == 0) return;
    const auto routine = apply == Apply::kSolve ? vendor::trsv<T> : vendor::trmv<T>;
    routine(BlasCall(caller, n, matrix, out), {uplo, trans, diag}, matrix, out);
  });
}

}  // namespace
}  // namespace pumice::blas

namespace blas = pumice::blas;
using pumice::inner;
using pumice::blas::Apply;
using pumice::vendor::Symmetry;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_GEMV(name, T)                                                                          \
  extern "C" void name(magma_trans_t trans, magma_int_t m, magma_int_t n, T alpha, const T* A,        \
                       magma_int_t lda, const T* x, magma_int_t incx, T beta, T* y, magma_int_t incy, \
                       magma_queue_t queue) {                                                         \
    blas::gemv({#name, queue}, trans, m, n, inner(alpha), inner(A), lda, inner(x), incx, inner(beta), \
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

#define PUMICE_GER(name, T, symmetry)                                                                       \
  extern "C" void name(magma_int_t m, magma_int_t n, T alpha, const T* x, magma_int_t incx, const T* y,     \
                       magma_int_t incy, T* A, magma_int_t lda, magma_queue_t queue) {                      \
    blas::ger({#name, queue}, symmetry, m, n, inner(alpha), inner(x), incx, inner(y), incy, inner(A), lda); \
  }
PUMICE_GER(magma_sger, float, Symmetry::kHermitian)
PUMICE_GER(magma_dger, double, Symmetry::kHermitian)
PUMICE_GER(magma_cgerc, magmaFloatComplex, Symmetry::kHermitian)
PUMICE_GER(magma_zgerc, magmaDoubleComplex, Symmetry::kHermitian)
PUMICE_GER(magma_cgeru, magmaFloatComplex, Symmetry::kSymmetric)
PUMICE_GER(magma_zgeru, magmaDoubleComplex, Symmetry::kSymmetric)

#define PUMICE_HEMV(name, T, Result)                                                                         \
  extern "C" Result name(magma_uplo_t uplo, magma_int_t n, T alpha, const T* A, magma_int_t lda, const T* x, \
                         magma_int_t incx, T beta, T* y, magma_int_t incy, magma_queue_t queue) {            \
    return static_cast<Result>(blas::hemv({#name, queue}, uplo, n, inner(alpha), inner(A), lda, inner(x),    \
                                          incx, inner(beta), inner(y), incy));                               \
  }
PUMICE_HEMV(magma_ssymv, float, void)
PUMICE_HEMV(magma_dsymv, double, void)
PUMICE_HEMV(magma_chemv, magmaFloatComplex, void)
PUMICE_HEMV(magma_zhemv, magmaDoubleComplex, void)
PUMICE_HEMV(magmablas_ssymv, float, magma_int_t)
PUMICE_HEMV(magmablas_dsymv, double, magma_int_t)
PUMICE_HEMV(magmablas_chemv, magmaFloatComplex, magma_int_t)
PUMICE_HEMV(magmablas_zhemv, magmaDoubleComplex, magma_int_t)

#define PUMICE_HER(name, T, Alpha)                                                                        \
  extern "C" void name(magma_uplo_t uplo, magma_int_t n, Alpha alpha, const T* x, magma_int_t incx, T* A, \
                       magma_int_t lda, magma_queue_t queue) {                                            \
    blas::her({#name, queue}, uplo, n, inner(alpha), inner(x), incx, inner(A), lda);                      \
  }
PUMICE_HER(magma_ssyr, float, float)
PUMICE_HER(magma_dsyr, double, double)
PUMICE_HER(magma_cher, magmaFloatComplex, float)
PUMICE_HER(magma_zher, magmaDoubleComplex, double)

#define PUMICE_HER2(name, T)                                                                                \
  extern "C" void name(magma_uplo_t uplo, magma_int_t n, T alpha, const T* x, magma_int_t incx, const T* y, \
                       magma_int_t incy, T* A, magma_int_t lda, magma_queue_t queue) {                      \
    blas::her2({#name, queue}, uplo, n, inner(alpha), inner(x), incx, inner(y), incy, inner(A), lda);       \
  }
PUMICE_HER2(magma_ssyr2, float)
PUMICE_HER2(magma_dsyr2, double)
PUMICE_HER2(magma_cher2, magmaFloatComplex)
PUMICE_HER2(magma_zher2, magmaDoubleComplex)

#define PUMICE_TRIANGULAR(name, T, apply)                                                                    \
  extern "C" void name(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n, const T* A, \
                       magma_int_t lda, T* x, magma_int_t incx, magma_queue_t queue) {                       \
    blas::triangular({#name, queue}, apply, uplo, trans, diag, n, inner(A), lda, inner(x), incx);            \
  }
PUMICE_TRIANGULAR(magma_strmv, float, Apply::kMultiply)
PUMICE_TRIANGULAR(magma_dtrmv, double, Apply::kMultiply)
PUMICE_TRIANGULAR(magma_ctrmv, magmaFloatComplex, Apply::kMultiply)
PUMICE_TRIANGULAR(magma_ztrmv, magmaDoubleComplex, Apply::kMultiply)
PUMICE_TRIANGULAR(magma_strsv, float, Apply::kSolve)
PUMICE_TRIANGULAR(magma_dtrsv, double, Apply::kSolve)
PUMICE_TRIANGULAR(magma_ctrsv, magmaFloatComplex, Apply::kSolve)
PUMICE_TRIANGULAR(magma_ztrsv, magmaDoubleComplex, Apply::kSolve)
PUMICE_TRIANGULAR(magmablas_strmv, float, Apply::kMultiply)
PUMICE_TRIANGULAR(magmablas_dtrmv, double, Apply::kMultiply)
PUMICE_TRIANGULAR(magmablas_ctrmv, magmaFloatComplex, Apply::kMultiply)
PUMICE_TRIANGULAR(magmablas_ztrmv, magmaDoubleComplex, Apply::kMultiply)
PUMICE_TRIANGULAR(magmablas_strsv, float, Apply::kSolve)
PUMICE_TRIANGULAR(magmablas_dtrsv, double, Apply::kSolve)
PUMICE_TRIANGULAR(magmablas_ctrsv, magmaFloatComplex, Apply::kSolve)
PUMICE_TRIANGULAR(magmablas_ztrsv, magmaDoubleComplex, Apply::kSolve)
// NOLINTEND(bugprone-macro-parentheses)
