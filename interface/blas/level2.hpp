// BLAS 2, which runs where its data is.
#pragma once

#include "interface/blas/operands.hpp"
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

}  // namespace pumice::blas
