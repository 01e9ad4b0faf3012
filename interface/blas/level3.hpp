// BLAS 3, on the processor that the size rule picks.
#pragma once

#include "interface/blas/hybrid.hpp"
#include "magmablas/dense/dispatch.hpp"

namespace pumice::blas {

using dense::Apply;
using vendor::Routine;

// What a routine adds to C: alpha times a product of `terms` terms, after C is scaled by beta.
template <class T>
struct Update {
  T alpha;
  magma_int_t terms;
  T beta;
  bool hermitian = false;
};

// Calls multiply(executor, c, inputs...), unless there is no product to add.
template <class T, class Multiply, class... Inputs>
void accumulate(Caller caller, const Update<T>& update, const Multiply& multiply, const Use<T>& c,
                const Inputs&... inputs) {
  if (c.empty()) return;
  if (update.terms == 0 || is_zero(update.alpha)) {
    if (is_one(update.beta)) return;
    return dense::multiply<T>(updates::stream_through<T>(caller, {c.operand()}, c.rows * c.columns), T{},
                              c.some_columns(0, 0), c.some_rows(0, 0), update.beta, c,
                              updates::part_of(c.part), update.hermitian);
  }
  const DenseWork work{Dense::kProduct, c.rows, c.columns, update.terms};
  if (may_move(caller, work, kIsComplex<T>) && moves(caller, work, {c, inputs...})) {
    run_hybrid(caller, work, multiply, c, inputs...);
  } else {
    (require_unshared(inputs, c), ...);
    const Call call(caller.routine, caller.queue, Work::kBlas, {inputs.operand()..., c.operand()},
                    c.rows * c.columns, work_of(work, sizeof(T)));
    multiply(call, c, inputs...);
  }
}

// With beta = 0, C is not read.
template <class T>
Use<T> scaling(const MatrixArgument<T>& c, T beta, magma_uplo_t part = MagmaFull) {
  return is_zero(beta) ? writing(c, part) : updating(c, part);
}

template <class T>
void gemm(Caller caller, magma_trans_t trans_a, magma_trans_t trans_b, magma_int_t m, magma_int_t n,
          magma_int_t k, T alpha, const T* a, magma_int_t lda, const T* b, magma_int_t ldb, T beta, T* c,
          magma_int_t ldc) {
  require_first(trans_a, trans_b, m, n, k);
  const auto left = checked_factor(a, trans_a, m, k, lda, 7);
  const auto right = checked_factor(b, trans_b, k, n, ldb, 9);
  const auto multiply = [&](const Executor& executor, Matrix<T> out, MatrixIn<T> x, MatrixIn<T> y) {
    dense::Blas<T>::gemm(executor, trans_a, trans_b, alpha, x, y, beta, out);
  };
  accumulate<T>(caller, {alpha, k, beta}, multiply, scaling(checked_matrix(c, m, n, ldc, 12), beta),
                reading(left), reading(right));
}

// symm and hemm.
template <class T>
void symm(Caller caller, Symmetry symmetry, magma_side_t side, magma_uplo_t uplo, magma_int_t m,
          magma_int_t n, T alpha, const T* a, magma_int_t lda, const T* b, magma_int_t ldb, T beta, T* c,
          magma_int_t ldc) {
  require_first(side, uplo, m, n);
  const magma_int_t k = side == MagmaLeft ? m : n;
  const auto square = checked_matrix(a, k, k, lda, 6);
  const auto in = checked_matrix(b, m, n, ldb, 8);
  const bool hermitian = symmetry == Symmetry::kHermitian;
  const auto multiply = [&](const Executor& executor, Matrix<T> out, MatrixIn<T> x, MatrixIn<T> y) {
    const Routine routine = hermitian ? Routine::kHemm : Routine::kSymm;
    if (vendor::ran<T>(executor, routine, side, uplo, m, n, alpha, x, y, beta, out)) return;
    dense::multiply_symmetric<T>(executor, side == MagmaLeft, alpha,
                                 uplo == MagmaLower ? x : dense::mirrored(hermitian, x),
                                 hermitian ? dense::Above::kAdjoint : dense::Above::kTranspose, y, beta, out);
  };
  accumulate<T>(caller, {alpha, k, beta}, multiply, scaling(checked_matrix(c, m, n, ldc, 11), beta),
                reading(square, uplo), reading(in));
}

// A Hermitian update has real scalars.
template <class T, class Scalar>
T widened(Scalar value) {
  return from_parts<T>(real_part(value), imag_part(value));
}

// The first four arguments of the rank updates.
template <class T>
void require_rank_update(Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                         magma_int_t k) {
  require_first(uplo, trans);
  if (kIsComplex<T> && symmetry == Symmetry::kHermitian) {
    require(trans != MagmaTrans, 2, "a Hermitian update takes MagmaNoTrans or MagmaConjTrans");
  } else if (kIsComplex<T>) {
    require(trans != MagmaConjTrans, 2, "a complex symmetric update takes MagmaNoTrans or MagmaTrans");
  }
  require_size(n, 3);
  require_size(k, 4);
}

// syrk and herk.
template <class T, class Scalar>
void rank_k(Caller caller, Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
            magma_int_t k, Scalar alpha, const T* a, magma_int_t lda, Scalar beta, T* c, magma_int_t ldc) {
  require_rank_update<T>(symmetry, uplo, trans, n, k);
  const auto factor = checked_factor(a, trans, n, k, lda, 6);
  const Update<T> update{widened<T>(alpha), k, widened<T>(beta), symmetry == Symmetry::kHermitian};
  const auto multiply = [&](const Executor& executor, Matrix<T> out, MatrixIn<T> x) {
    const Routine routine = update.hermitian ? Routine::kHerk : Routine::kSyrk;
    if (vendor::ran<T>(executor, routine, uplo, trans, n, k, update.alpha, x, update.beta, out)) return;
    dense::rank_update<T>(executor, update.hermitian, uplo, trans, update.alpha, x, nullptr, update.beta,
                          out);
  };
  accumulate(caller, update, multiply, scaling(checked_matrix(c, n, n, ldc, 9), update.beta, uplo),
             reading(factor));
}

// syr2k and her2k.
template <class T, class Beta>
void rank_2k(Caller caller, Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
             magma_int_t k, T alpha, const T* a, magma_int_t lda, const T* b, magma_int_t ldb, Beta beta,
             T* c, magma_int_t ldc) {
  require_rank_update<T>(symmetry, uplo, trans, n, k);
  const auto left = checked_factor(a, trans, n, k, lda, 6);
  const auto right = checked_factor(b, trans, n, k, ldb, 8);
  const Update<T> update{alpha, k, widened<T>(beta), symmetry == Symmetry::kHermitian};
  const auto multiply = [&](const Executor& executor, Matrix<T> out, MatrixIn<T> x, MatrixIn<T> y) {
    const Routine routine = update.hermitian ? Routine::kHer2k : Routine::kSyr2k;
    if (vendor::ran<T>(executor, routine, uplo, trans, n, k, alpha, x, y, update.beta, out)) return;
    dense::rank_update<T>(executor, update.hermitian, uplo, trans, alpha, x, &y, update.beta, out);
  };
  accumulate(caller, update, multiply, scaling(checked_matrix(c, n, n, ldc, 11), update.beta, uplo),
             reading(left), reading(right));
}

// trmm and trsm. With alpha = 0 the result is 0, as if they had a beta of 0.
template <class T>
void triangular(Caller caller, Apply apply, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
                magma_diag_t diag, magma_int_t m, magma_int_t n, T alpha, const T* a, magma_int_t lda, T* b,
                magma_int_t ldb) {
  require_first(side, uplo, trans, diag, m, n);
  const magma_int_t k = side == MagmaLeft ? m : n;
  const auto triangle = checked_triangle(a, k, lda, 8, uplo, diag);
  const auto multiply = [&](const Executor& executor, Matrix<T> out, MatrixIn<T> x) {
    dense::Blas<T>::triangular(executor, apply, side, {uplo, trans, diag}, alpha, x, out);
  };
  accumulate<T>(caller, {alpha, k, T{}}, multiply, updating(checked_matrix(b, m, n, ldb, 10)),
                reading(triangle, uplo));
}

}  // namespace pumice::blas
