// LU, its solves and its inverse. Pivots and info are in the executor's memory. Where the pivots are NULL, no
// rows are exchanged.
#pragma once

#include "magmablas/dense/triangular.hpp"

namespace pumice::dense {

template <class T>
struct LuFactorisation {
  // *info must be 0. It becomes the place, from 1, of the first pivot that is 0, or the number of those that
  // were replaced.
  static void run(const Executor& executor, Matrix<T> a, magma_int_t* pivots, magma_int_t* info,
                  LeastPivot<T> least = {});
};

// B = op(A)^-1 B, from A's factors.
template <class T>
void solve_lu(const Executor& executor, magma_trans_t trans, MatrixIn<T> lu, const magma_int_t* pivots,
              Matrix<T> b) {
  if (trans == MagmaNoTrans) {
    if (pivots != nullptr) executor.run(RowSwaps<T>{b, pivots, 0, b.rows});
    solve<T>(executor, {lu, Part::kLower, Diagonal::kOnes}, b);
    solve<T>(executor, {lu, Part::kUpper}, b);
  } else {
    const Matrix<const T> flipped = trans == MagmaTrans ? lu.transposed() : lu.adjoint();
    solve<T>(executor, {flipped, Part::kLower}, b);
    solve<T>(executor, {flipped, Part::kUpper, Diagonal::kOnes}, b);
    if (pivots != nullptr) executor.run(RowSwaps<T>{b, pivots, 0, b.rows, true});
  }
}

// The factors become A^-1 = U^-1 L^-1 P, with the bits that solve_lu gives for the identity. The backward
// substitution takes some rows at a time from the bottom, after moving U's part of them out of the way.
template <class T>
void invert_lu(const Executor& executor, Matrix<T> a, const magma_int_t* pivots) {
  const std::int64_t n = a.rows;
  invert_lower(executor, a, Diagonal::kOnes);
  Scratch scratch(executor);
  T* memory = scratch.take<T>(n * std::min(n, kInverseWidth));
  for (std::int64_t end = n; end > 0; end -= kInverseWidth) {
    const std::int64_t height = std::min(end, kInverseWidth);
    const std::int64_t first = end - height;
    const Matrix<T> x = a.some_rows(first, height);
    const Matrix<T> from_diagonal = x.some_columns(first, n - first);
    const Matrix<T> u = column_major(memory, height, n - first, height);
    copy<T>(executor, from_diagonal, u);
    executor.run(Expansion<T>{{from_diagonal, Diagonal::kOnes}, Above::kZeros, from_diagonal});
    if (end < n) {
      update<T>(executor, Accumulation::kSubtract, u.some_columns(height, n - end).columns_reversed(),
                a.some_rows(end, n - end).rows_reversed(), x);
    }
    solve<T>(executor, {u.some_columns(0, height), Part::kUpper}, x);
  }
  executor.run(RowSwaps<T>{a.transposed(), pivots, 0, n, true});
}

}  // namespace pumice::dense
