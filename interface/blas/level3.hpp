// BLAS 3, on the processor that the size rule picks.
#pragma once

#include "interface/blas/hybrid.hpp"
#include "magmablas/dense/dispatch.hpp"

namespace pumice::blas {

using dense::Apply;
using vendor::Routine;

// Calls multiply(executor, c, inputs...), which scales C by beta and adds alpha times a product of `terms`
// terms. With no product to add, it only scales.
template <class T, class Multiply, class... Inputs>
void accumulate(Caller caller, T alpha, std::int64_t terms, T beta, bool hermitian, const Multiply& multiply,
                const Output<T>& c, const Inputs&... inputs) {
  if (c.empty()) return;
  if (terms == 0 || is_zero(alpha)) {
    if (is_one(beta)) return;
    return dense::scale<T>(updates::stream_through<T>(caller, {c.operand()}, c.rows * c.columns), beta, c,
                           updates::part_of(c.part), hermitian);
  }
  const DenseWork work{Dense::kProduct, c.rows, c.columns, terms};
  if (may_move(caller, work, kIsComplex<T>) && moves(caller, work, {c, inputs...})) {
    run_hybrid(caller, work, multiply, c, inputs...);
  } else {
    multiply(call_in_place(caller, c.rows * c.columns, work_of(work, sizeof(T)), c, inputs...), c, inputs...);
  }
}

template <class T>
void gemm(Caller caller, magma_trans_t trans_a, magma_trans_t trans_b, Integer m, Integer n, Integer k,
          T alpha, Input<T>&& a, Input<T>&& b, T beta, Output<T>&& c) {
  require_legal(trans_a, trans_b, m, n, k, a.as_factor(trans_a, m, k), b.as_factor(trans_b, k, n),
                c.sized(m, n));
  c.is_read = !is_zero(beta);
  const auto multiply = [&](const Executor& executor, Matrix<T> out, MatrixIn<T> x, MatrixIn<T> y) {
    dense::Blas<T>::gemm(executor, trans_a, trans_b, alpha, x, y, beta, out);
  };
  accumulate(caller, alpha, k, beta, /*hermitian=*/false, multiply, c, a, b);
}

// symm and hemm.
template <class T>
void symm(Caller caller, Symmetry symmetry, magma_side_t side, magma_uplo_t uplo, Integer m, Integer n,
          T alpha, Input<T>&& a, Input<T>&& b, T beta, Output<T>&& c) {
  const std::int64_t k = side == MagmaLeft ? m : n;
  require_legal(side, uplo, m, n, a.sized(k, k, uplo), b.sized(m, n), c.sized(m, n));
  c.is_read = !is_zero(beta);
  const bool hermitian = symmetry == Symmetry::kHermitian;
  const auto multiply = [&](const Executor& executor, Matrix<T> out, MatrixIn<T> x, MatrixIn<T> y) {
    const Routine routine = hermitian ? Routine::kHemm : Routine::kSymm;
    if (vendor::ran<T>(executor, routine, side, uplo, m.value, n.value, alpha, x, y, beta, out)) return;
    dense::multiply_symmetric<T>(executor, side == MagmaLeft, alpha,
                                 uplo == MagmaLower ? x : dense::mirrored(hermitian, x),
                                 hermitian ? dense::Above::kAdjoint : dense::Above::kTranspose, y, beta, out);
  };
  accumulate(caller, alpha, k, beta, /*hermitian=*/false, multiply, c, a, b);
}

// syrk and herk, or with a B, syr2k and her2k. Either scalar may be real.
template <class T, class Alpha, class Beta>
void rank_k(Caller caller, Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, Integer n, Integer k,
            Alpha given_alpha, Input<T>&& a, Input<T>&& b, Beta given_beta, Output<T>&& c) {
  require_rank_update<T>(symmetry, uplo, trans);
  require_legal(n, k, a.as_factor(trans, n, k), b.as_factor(trans, n, k), c.sized(n, n, uplo));
  const T alpha = widened<T>(given_alpha);
  const T beta = widened<T>(given_beta);
  c.is_read = !is_zero(beta);
  const bool hermitian = symmetry == Symmetry::kHermitian;
  const Routine of_one = hermitian ? Routine::kHerk : Routine::kSyrk;
  const Routine of_two = hermitian ? Routine::kHer2k : Routine::kSyr2k;
  const auto multiply = [&](const Executor& executor, Matrix<T> out, MatrixIn<T> x, const auto&... y) {
    const Routine routine = b.place != 0 ? of_two : of_one;
    if (vendor::ran<T>(executor, routine, uplo, trans, n.value, k.value, alpha, x, y..., beta, out)) return;
    dense::rank_update<T>(executor, hermitian, uplo, trans, alpha, beta, out, x, &y...);
  };
  if (b.place == 0) return accumulate(caller, alpha, k, beta, hermitian, multiply, c, a);
  accumulate(caller, alpha, k, beta, hermitian, multiply, c, a, b);
}

// trmm and trsm. With alpha = 0 the result is 0, as if they had a beta of 0.
template <class T>
void triangular(Caller caller, Apply apply, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
                magma_diag_t diag, Integer m, Integer n, T alpha, Input<T>&& a, Output<T>&& b) {
  const std::int64_t k = side == MagmaLeft ? m : n;
  require_legal(side, uplo, trans, diag, m, n, a.sized(k, k, uplo, diag), b.sized(m, n));
  const auto multiply = [&](const Executor& executor, Matrix<T> out, MatrixIn<T> x) {
    dense::Blas<T>::triangular(executor, apply, side, {uplo, trans, diag}, alpha, x, out);
  };
  accumulate(caller, alpha, k, T{}, /*hermitian=*/false, multiply, b, a);
}

}  // namespace pumice::blas
