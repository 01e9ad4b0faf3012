// BLAS 2, which runs where its data is, and BLAS 3, on the processor that the size rule picks.
#pragma once

#include "interface/blas/hybrid.hpp"
#include "magmablas/dense/dispatch.hpp"

namespace pumice::blas {

using dense::Apply;
using dense::column_of;
using dense::part_of;
using dense::RankUpdate;
using vendor::Routine;

// Its work is to stream the operands.
template <class... Operands>
Call level2_call(Caller caller, std::int64_t size, const Operands&... output_and_inputs) {
  return call_in_place(caller, size, (output_and_inputs.work() + ...), output_and_inputs...);
}

template <class T>
void scale(Caller caller, T beta, const VectorArgument<T>& y) {
  if (is_one(beta)) return;
  const Call call = updates::stream_through<T>(caller, {y.operand()}, y.length);
  dense::gemv<T>(call, T{}, {}, {}, beta, column_of<T>(y));
}

template <class T>
void gemv(Caller caller, magma_trans_t trans, Integer m, Integer n, T alpha, Input<T>&& a,
          VectorArgument<const T>&& x, T beta, VectorArgument<T>&& y) {
  const bool plain = trans == MagmaNoTrans;
  require_legal(trans, m, n, a.sized(m, n), x.sized(plain ? n : m), y.sized(plain ? m : n));
  if (a.empty()) return;
  if (is_zero(alpha)) return scale(caller, beta, y);
  dense::Blas<T>::gemv(level2_call(caller, m * n, y, a, x), trans, alpha, a, x, beta, y);
}

template <class T>
void hemv(Caller caller, magma_uplo_t uplo, Integer n, T alpha, Input<T>&& a, VectorArgument<const T>&& x,
          T beta, VectorArgument<T>&& y) {
  require_legal(uplo, n, a.sized(n, n, uplo), x.sized(n), y.sized(n));
  if (a.empty()) return;
  if (is_zero(alpha)) return scale(caller, beta, y);
  const Call call = level2_call(caller, n, y, a, x);
  if (vendor::ran<T>(call, Routine::kHemv, uplo, n.value, alpha, a, x, beta, y)) return;
  const MatrixIn<T> lower = uplo == MagmaLower ? MatrixIn<T>(a) : a.adjoint();
  call.run(dense::TriangleVector<T>{
      {lower, column_of(x), column_of(y), alpha, beta}, Part::kFull, dense::Diagonal::kReal});
}

template <class T>
void ger(Caller caller, Symmetry symmetry, Integer m, Integer n, T alpha, VectorArgument<const T>&& x,
         VectorArgument<const T>&& y, Output<T>&& a) {
  require_legal(m, n, x.sized(m), y.sized(n), a.sized(m, n));
  if (a.empty() || is_zero(alpha)) return;
  const Call call = level2_call(caller, m * n, a, x, y);
  const bool conjugates = symmetry == Symmetry::kHermitian;
  if (vendor::ran<T>(call, conjugates ? Routine::kGerc : Routine::kGeru, m.value, n.value, alpha, x, y, a))
    return;
  const MatrixIn<T> row = conjugates ? column_of(y).conjugates() : column_of(y);
  call.run(RankUpdate<T>{alpha, column_of(x), row, a, Part::kFull, 1});
}

// her, or with a y, her2.
template <class T, class Alpha>
void her(Caller caller, magma_uplo_t uplo, Integer n, Alpha given_alpha, VectorArgument<const T>&& x,
         VectorArgument<const T>&& y, Output<T>&& a) {
  require_legal(uplo, n, x.sized(n), y.sized(n), a.sized(n, n, uplo));
  const T alpha = widened<T>(given_alpha);
  if (a.empty() || is_zero(alpha)) return;
  const bool has_y = y.place != 0;
  const Call call = has_y ? level2_call(caller, n * n, a, x, y) : level2_call(caller, n, a, x);
  if (has_y ? vendor::ran<T>(call, Routine::kHer2, uplo, n.value, alpha, x, y, a)
            : vendor::ran<T>(call, Routine::kHer, uplo, n.value, alpha, x, a))
    return;
  call.run(RankUpdate<T>{alpha, column_of(x), column_of(has_y ? y : x).conjugates(), a, part_of(uplo),
                         has_y ? 2 : 1});
}

// trmv and trsv.
template <class T>
void triangular(Caller caller, Apply apply, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                Integer n, Input<T>&& a, VectorArgument<T>&& x) {
  require_legal(uplo, trans, diag, n, a.sized(n, n, uplo, diag), x.sized(n));
  if (a.empty()) return;
  const Call call = level2_call(caller, n, x, a);
  const bool solves = apply == Apply::kSolve;
  if (vendor::ran<T>(call, solves ? Routine::kTrsv : Routine::kTrmv, uplo, trans, diag, n.value, a, x))
    return;
  const dense::Triangular<T> t = dense::applied<T>({uplo, trans, diag}, a);
  if (solves) return dense::solve<T>(call, t, column_of(x));
  const MatrixIn<T> lower = t.part == Part::kLower ? t.matrix : t.matrix.transposed();
  call.run(dense::TriangleVector<T>{
      {lower, column_of(x), column_of(x), from_real<T>(1), T{}}, t.part, t.diagonal});
}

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
