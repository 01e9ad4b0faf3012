// BLAS 3. With alpha = 0 or k = 0 our own kernels scale C, so that no library's habits decide what is read.
#include <cstdint>

#include "interface/blas/dispatch.hpp"
#include "interface/edge.hpp"

namespace pumice::updates {
namespace {

// The order of A, in a routine that takes a side.
magma_int_t order_on(magma_side_t side, magma_int_t m, magma_int_t n) { return side == MagmaLeft ? m : n; }

void require_side(magma_side_t side, int argument) {
  require(side == MagmaLeft || side == MagmaRight, argument, "it is neither MagmaLeft nor MagmaRight");
}

bool has_hermitian_result(Blas routine) { return routine == Blas::kHerk || routine == Blas::kHer2k; }

// C = alpha * (a product over k terms) + beta * C, on one part of C.
template <class T>
void accumulate(Caller caller, const BlasProblem<T>& problem, Part part, const BlasOperand<const T>& a,
                const BlasOperand<const T>& b, const BlasOperand<T>& c) {
  if (problem.m == 0 || problem.n == 0) return;
  if (problem.k > 0 && !is_zero(problem.alpha)) {
    submit(caller, problem, a, b, c);
    return;
  }
  if (is_one(problem.beta)) return;
  const Call call = stream_through<T>(caller, {{c.data, c.argument}}, int64_t{problem.m} * problem.n);
  run_beta(call, problem.beta, matrix_sweep({problem.m, problem.n, part}, c.data, c.ld, c.data, c.ld));
  if constexpr (kIsComplex<T>) {
    if (!has_hermitian_result(problem.routine)) return;
    using R = RealOf<T>;
    R* imaginary = reinterpret_cast<R*>(c.data) + 1;
    const int64_t stride = 2 * (int64_t{c.ld} + 1);
    run<R>(call, Fill<R>{{}, 0}, vector_sweep(problem.n, imaginary, stride, imaginary, stride));
  }
}

template <class T>
void gemm(Caller caller, magma_trans_t trans_a, magma_trans_t trans_b, magma_int_t m, magma_int_t n,
          magma_int_t k, T alpha, const T* a, magma_int_t lda, const T* b, magma_int_t ldb, T beta, T* c,
          magma_int_t ldc) noexcept {
  reporting(caller.routine, [&] {
    require_trans(trans_a, 1);
    require_trans(trans_b, 2);
    require_size(m, 3);
    require_size(n, 4);
    require_size(k, 5);
    const auto left = checked_matrix(a, lda, trans_a == MagmaNoTrans ? m : k, 7);
    const auto right = checked_matrix(b, ldb, trans_b == MagmaNoTrans ? k : n, 9);
    const auto out = checked_matrix(c, ldc, m, 12);
    accumulate<T>(caller,
                  {Blas::kGemm, MagmaLeft, MagmaLower, trans_a, trans_b, MagmaNonUnit, m, n, k, alpha, beta},
                  Part::kFull, left, right, out);
  });
}

// symm and hemm.
template <class T>
void symm(Caller caller, Blas routine, magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
          T alpha, const T* a, magma_int_t lda, const T* b, magma_int_t ldb, T beta, T* c,
          magma_int_t ldc) noexcept {
  reporting(caller.routine, [&] {
    require_side(side, 1);
    require_triangle(uplo, 2);
    require_size(m, 3);
    require_size(n, 4);
    const magma_int_t k = order_on(side, m, n);
    const auto square = checked_matrix(a, lda, k, 6);
    const auto in = checked_matrix(b, ldb, m, 8);
    const auto out = checked_matrix(c, ldc, m, 11);
    accumulate<T>(caller,
                  {routine, side, uplo, MagmaNoTrans, MagmaNoTrans, MagmaNonUnit, m, n, k, alpha, beta},
                  Part::kFull, square, in, out);
  });
}

// A Hermitian update has real scalars.
template <class T, class Scalar>
T widened(Scalar value) {
  if constexpr (kIsComplex<Scalar>) {
    return value;
  } else {
    return from_real<T>(value);
  }
}

// syr2k and her2k; and syrk and herk, which have no b and so count c two places earlier.
template <class T, class Alpha, class Beta>
void rank_2k(Caller caller, Blas routine, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
             magma_int_t k, Alpha alpha, const T* a, magma_int_t lda, const T* b, magma_int_t ldb, Beta beta,
             T* c, magma_int_t ldc) noexcept {
  reporting(caller.routine, [&] {
    const Part part = require_triangle(uplo, 1);
    require_trans(trans, 2);
    if (kIsComplex<T> && has_hermitian_result(routine)) {
      require(trans != MagmaTrans, 2, "a Hermitian update takes MagmaNoTrans or MagmaConjTrans");
    } else if (kIsComplex<T>) {
      require(trans != MagmaConjTrans, 2, "a complex symmetric update takes MagmaNoTrans or MagmaTrans");
    }
    require_size(n, 3);
    require_size(k, 4);
    const bool has_b = routine == Blas::kSyr2k || routine == Blas::kHer2k;
    const magma_int_t rows = trans == MagmaNoTrans ? n : k;
    const auto left = checked_matrix(a, lda, rows, 6);
    const auto right = has_b ? checked_matrix(b, ldb, rows, 8) : BlasOperand<const T>{};
    const auto out = checked_matrix(c, ldc, n, has_b ? 11 : 9);
    accumulate<T>(caller,
                  {routine, MagmaLeft, uplo, trans, MagmaNoTrans, MagmaNonUnit, n, n, k, widened<T>(alpha),
                   widened<T>(beta)},
                  part, left, right, out);
  });
}

template <class T, class Scalar>
void rank_k(Caller caller, Blas routine, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
            Scalar alpha, const T* a, magma_int_t lda, Scalar beta, T* c, magma_int_t ldc) noexcept {
  rank_2k<T>(caller, routine, uplo, trans, n, k, alpha, a, lda, nullptr, 0, beta, c, ldc);
}

// trmm and trsm. With alpha = 0 the result is 0, as if they had a beta of 0.
template <class T>
void triangular(Caller caller, Blas routine, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
                magma_diag_t diag, magma_int_t m, magma_int_t n, T alpha, const T* a, magma_int_t lda, T* b,
                magma_int_t ldb) noexcept {
  reporting(caller.routine, [&] {
    require_side(side, 1);
    require_triangle(uplo, 2);
    require_trans(trans, 3);
    require_diag(diag, 4);
    require_size(m, 5);
    require_size(n, 6);
    const magma_int_t k = order_on(side, m, n);
    const auto triangle = checked_matrix(a, lda, k, 8);
    const auto out = checked_matrix(b, ldb, m, 10);
    accumulate<T>(caller, {routine, side, uplo, trans, MagmaNoTrans, diag, m, n, k, alpha, T{}}, Part::kFull,
                  triangle, {}, out);
  });
}

}  // namespace
}  // namespace pumice::updates

namespace updates = pumice::updates;
using pumice::inner;
using pumice::updates::Blas;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_GEMM(name, T)                                                                             \
  extern "C" void name(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,         \
                       magma_int_t k, T alpha, const T* A, magma_int_t lda, const T* B, magma_int_t ldb, \
                       T beta, T* C, magma_int_t ldc, magma_queue_t queue) {                             \
    updates::gemm({#name, queue}, transA, transB, m, n, k, inner(alpha), inner(A), lda, inner(B), ldb,   \
                  inner(beta), inner(C), ldc);                                                           \
  }
PUMICE_GEMM(magma_sgemm, float)
PUMICE_GEMM(magma_dgemm, double)
PUMICE_GEMM(magma_cgemm, magmaFloatComplex)
PUMICE_GEMM(magma_zgemm, magmaDoubleComplex)
PUMICE_GEMM(magmablas_sgemm, float)
PUMICE_GEMM(magmablas_dgemm, double)
PUMICE_GEMM(magmablas_cgemm, magmaFloatComplex)
PUMICE_GEMM(magmablas_zgemm, magmaDoubleComplex)

#define PUMICE_SYMM(name, T, routine)                                                                    \
  extern "C" void name(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, T alpha,      \
                       const T* A, magma_int_t lda, const T* B, magma_int_t ldb, T beta, T* C,           \
                       magma_int_t ldc, magma_queue_t queue) {                                           \
    updates::symm({#name, queue}, routine, side, uplo, m, n, inner(alpha), inner(A), lda, inner(B), ldb, \
                  inner(beta), inner(C), ldc);                                                           \
  }
PUMICE_SYMM(magma_ssymm, float, Blas::kSymm)
PUMICE_SYMM(magma_dsymm, double, Blas::kSymm)
PUMICE_SYMM(magma_csymm, magmaFloatComplex, Blas::kSymm)
PUMICE_SYMM(magma_zsymm, magmaDoubleComplex, Blas::kSymm)
PUMICE_SYMM(magma_chemm, magmaFloatComplex, Blas::kHemm)
PUMICE_SYMM(magma_zhemm, magmaDoubleComplex, Blas::kHemm)

#define PUMICE_RANK_K(name, T, Alpha, routine)                                                            \
  extern "C" void name(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, Alpha alpha, \
                       const T* A, magma_int_t lda, Alpha beta, T* C, magma_int_t ldc,                    \
                       magma_queue_t queue) {                                                             \
    updates::rank_k({#name, queue}, routine, uplo, trans, n, k, inner(alpha), inner(A), lda, inner(beta), \
                    inner(C), ldc);                                                                       \
  }
PUMICE_RANK_K(magma_ssyrk, float, float, Blas::kSyrk)
PUMICE_RANK_K(magma_dsyrk, double, double, Blas::kSyrk)
PUMICE_RANK_K(magma_csyrk, magmaFloatComplex, magmaFloatComplex, Blas::kSyrk)
PUMICE_RANK_K(magma_zsyrk, magmaDoubleComplex, magmaDoubleComplex, Blas::kSyrk)
PUMICE_RANK_K(magma_cherk, magmaFloatComplex, float, Blas::kHerk)
PUMICE_RANK_K(magma_zherk, magmaDoubleComplex, double, Blas::kHerk)

#define PUMICE_RANK_2K(name, T, Beta, routine)                                                               \
  extern "C" void name(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, T alpha,        \
                       const T* A, magma_int_t lda, const T* B, magma_int_t ldb, Beta beta, T* C,            \
                       magma_int_t ldc, magma_queue_t queue) {                                               \
    updates::rank_2k({#name, queue}, routine, uplo, trans, n, k, inner(alpha), inner(A), lda, inner(B), ldb, \
                     inner(beta), inner(C), ldc);                                                            \
  }
PUMICE_RANK_2K(magma_ssyr2k, float, float, Blas::kSyr2k)
PUMICE_RANK_2K(magma_dsyr2k, double, double, Blas::kSyr2k)
PUMICE_RANK_2K(magma_csyr2k, magmaFloatComplex, magmaFloatComplex, Blas::kSyr2k)
PUMICE_RANK_2K(magma_zsyr2k, magmaDoubleComplex, magmaDoubleComplex, Blas::kSyr2k)
PUMICE_RANK_2K(magma_cher2k, magmaFloatComplex, float, Blas::kHer2k)
PUMICE_RANK_2K(magma_zher2k, magmaDoubleComplex, double, Blas::kHer2k)

#define PUMICE_TRIANGULAR(name, T, routine)                                                                  \
  extern "C" void name(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,         \
                       magma_int_t m, magma_int_t n, T alpha, const T* A, magma_int_t lda, T* B,             \
                       magma_int_t ldb, magma_queue_t queue) {                                               \
    updates::triangular({#name, queue}, routine, side, uplo, trans, diag, m, n, inner(alpha), inner(A), lda, \
                        inner(B), ldb);                                                                      \
  }
PUMICE_TRIANGULAR(magma_strmm, float, Blas::kTrmm)
PUMICE_TRIANGULAR(magma_dtrmm, double, Blas::kTrmm)
PUMICE_TRIANGULAR(magma_ctrmm, magmaFloatComplex, Blas::kTrmm)
PUMICE_TRIANGULAR(magma_ztrmm, magmaDoubleComplex, Blas::kTrmm)
PUMICE_TRIANGULAR(magma_strsm, float, Blas::kTrsm)
PUMICE_TRIANGULAR(magma_dtrsm, double, Blas::kTrsm)
PUMICE_TRIANGULAR(magma_ctrsm, magmaFloatComplex, Blas::kTrsm)
PUMICE_TRIANGULAR(magma_ztrsm, magmaDoubleComplex, Blas::kTrsm)
// NOLINTEND(bugprone-macro-parentheses)
