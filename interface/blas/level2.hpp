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
struct Level2Call : Call {
  template <class Output, class... Inputs>
  Level2Call(Caller caller, std::int64_t size, const Output& output, const Inputs&... inputs)
      : Call(caller.routine, caller.queue, Work::kBlas, {inputs.operand()..., output.operand()}, size,
             (inputs.work() + ... + output.work())) {
    (require_apart(inputs.footprint(), output.footprint(), output.argument), ...);
  }
};

template <class T>
void scale(Caller caller, T beta, const VectorArgument<T>& y) {
  if (is_one(beta)) return;
  const Call call = updates::stream_through<T>(caller, {y.operand()}, y.length);
  dense::gemv<T>(call, T{}, {}, {}, beta, column_of<T>(y));
}

template <class T>
void gemv(Caller caller, magma_trans_t trans, magma_int_t m, magma_int_t n, T alpha, const T* a,
          magma_int_t lda, const T* x, magma_int_t incx, T beta, T* y, magma_int_t incy) {
  require_first(trans, m, n);
  const auto matrix = checked_matrix(a, m, n, lda, 5);
  const auto in = checked_vector(x, trans == MagmaNoTrans ? n : m, incx, 7);
  const auto out = checked_vector(y, trans == MagmaNoTrans ? m : n, incy, 10);
  if (m == 0 || n == 0) return;
  if (is_zero(alpha)) return scale(caller, beta, out);
  const Level2Call call(caller, int64_t{m} * n, out, matrix, in);
  dense::Blas<T>::gemv(call, trans, alpha, matrix, in, beta, out);
}

template <class T>
void hemv(Caller caller, magma_uplo_t uplo, magma_int_t n, T alpha, const T* a, magma_int_t lda, const T* x,
          magma_int_t incx, T beta, T* y, magma_int_t incy) {
  require_first(uplo, n);
  const auto matrix = checked_triangle(a, n, lda, 4, uplo);
  const auto in = checked_vector(x, n, incx, 6);
  const auto out = checked_vector(y, n, incy, 9);
  if (n == 0) return;
  if (is_zero(alpha)) return scale(caller, beta, out);
  const Level2Call call(caller, n, out, matrix, in);
  if (vendor::ran<T>(call, Routine::kHemv, uplo, n, alpha, matrix, in, beta, out)) return;
  const MatrixIn<T> lower = uplo == MagmaLower ? MatrixIn<T>(matrix) : matrix.adjoint();
  call.run(dense::TriangleVector<T>{
      {lower, column_of(in), column_of(out), alpha, beta}, Part::kFull, dense::Diagonal::kReal});
}

template <class T>
void ger(Caller caller, Symmetry symmetry, magma_int_t m, magma_int_t n, T alpha, const T* x,
         magma_int_t incx, const T* y, magma_int_t incy, T* a, magma_int_t lda) {
  require_first(m, n);
  const auto left = checked_vector(x, m, incx, 4);
  const auto right = checked_vector(y, n, incy, 6);
  const auto matrix = checked_matrix(a, m, n, lda, 8);
  if (m == 0 || n == 0 || is_zero(alpha)) return;
  const Level2Call call(caller, int64_t{m} * n, matrix, left, right);
  const bool conjugates = symmetry == Symmetry::kHermitian;
  if (vendor::ran<T>(call, conjugates ? Routine::kGerc : Routine::kGeru, m, n, alpha, left, right, matrix))
    return;
  const MatrixIn<T> row = conjugates ? column_of(right).conjugates() : column_of(right);
  call.run(RankUpdate<T>{alpha, column_of(left), row, matrix, Part::kFull, 1});
}

template <class T>
void her2(Caller caller, magma_uplo_t uplo, magma_int_t n, T alpha, const T* x, magma_int_t incx, const T* y,
          magma_int_t incy, T* a, magma_int_t lda) {
  require_first(uplo, n);
  const auto left = checked_vector(x, n, incx, 4);
  const auto right = checked_vector(y, n, incy, 6);
  const auto matrix = checked_triangle(a, n, lda, 8, uplo);
  if (n == 0 || is_zero(alpha)) return;
  const Level2Call call(caller, int64_t{n} * n, matrix, left, right);
  if (vendor::ran<T>(call, Routine::kHer2, uplo, n, alpha, left, right, matrix)) return;
  call.run(RankUpdate<T>{alpha, column_of(left), column_of(right).conjugates(), matrix, part_of(uplo), 2});
}

template <class T>
void her(Caller caller, magma_uplo_t uplo, magma_int_t n, RealOf<T> alpha, const T* x, magma_int_t incx, T* a,
         magma_int_t lda) {
  require_first(uplo, n);
  const auto in = checked_vector(x, n, incx, 4);
  const auto matrix = checked_triangle(a, n, lda, 6, uplo);
  if (n == 0 || is_zero(alpha)) return;
  const Level2Call call(caller, n, matrix, in);
  if (vendor::ran<T>(call, Routine::kHer, uplo, n, from_real<T>(alpha), in, matrix)) return;
  call.run(RankUpdate<T>{from_real<T>(alpha), column_of(in), column_of(in).conjugates(), matrix,
                         part_of(uplo), 1});
}

// trmv and trsv.
template <class T>
void triangular(Caller caller, Apply apply, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                magma_int_t n, const T* a, magma_int_t lda, T* x, magma_int_t incx) {
  require_first(uplo, trans, diag, n);
  const auto matrix = checked_triangle(a, n, lda, 5, uplo, diag);
  const auto out = checked_vector(x, n, incx, 7);
  if (n == 0) return;
  const Level2Call call(caller, n, out, matrix);
  const bool solves = apply == Apply::kSolve;
  if (vendor::ran<T>(call, solves ? Routine::kTrsv : Routine::kTrmv, uplo, trans, diag, n, matrix, out))
    return;
  const dense::Triangular<T> t = dense::applied<T>({uplo, trans, diag}, matrix);
  if (solves) return dense::solve<T>(call, t, column_of(out));
  const MatrixIn<T> lower = t.part == Part::kLower ? t.matrix : t.matrix.transposed();
  call.run(dense::TriangleVector<T>{
      {lower, column_of(out), column_of(out), from_real<T>(1), T{}}, t.part, t.diagonal});
}

}  // namespace pumice::blas
