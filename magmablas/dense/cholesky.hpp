// A = U^H U on an upper triangle, its solves and its inverse. The transpose of a stored lower triangle is the
// upper one of A's conjugate, whose factor is L's transpose; so that view serves for the lower factorisation.
#pragma once

#include "magmablas/dense/triangular.hpp"

namespace pumice::dense {

template <class T>
struct CholeskyFactorisation {
  // *info, in the executor's memory, must be 0. It becomes the place, from 1, of the first pivot that is not
  // positive, and the factor is NaN from that row on.
  static void run(const Executor& executor, Matrix<T> a, magma_int_t* info);
};

// A = L D L^H or U^H D U without pivots. D takes the place of the triangle's diagonal of ones.
template <class T>
struct Ldl {
  // Returns the place, from 1, of the first pivot that is 0 or not finite; or 0.
  static magma_int_t factor(const Executor& executor, magma_uplo_t uplo, Matrix<T> a);
  // B = A^-1 B
  static void solve(const Executor& executor, magma_uplo_t uplo, MatrixIn<T> factors, Matrix<T> b);
};

// B = A^-1 B, where A = L L^H.
template <class T>
void solve_cholesky(const Executor& executor, MatrixIn<T> lower, Matrix<T> b) {
  const Triangular<T> l{lower, Part::kLower, Diagonal::kReal};
  solve(executor, l, b);
  solve(executor, l.adjoint(), b);
}

// The lower triangle L becomes that of (L L^H)^-1 = W^H W, where W = L^-1. Rows of the product need only the
// rows of W from there down, so they replace W from the top.
template <class T>
void invert_cholesky(const Executor& executor, Matrix<T> a) {
  invert_lower(executor, a, Diagonal::kReal);
  Scratch scratch(executor);
  T* memory = scratch.take<T>(a.rows * std::min(a.rows, kInverseWidth));
  for (std::int64_t first = 0; first < a.rows; first += kInverseWidth) {
    const std::int64_t rest = a.rows - first;
    const std::int64_t height = std::min(rest, kInverseWidth);
    const Matrix<T> w = column_major(memory, rest, height, rest);
    const Matrix<T> left = a.block(first, 0, height, first);
    executor.run(Expansion<T>{{a.block(first, first, rest, height), Diagonal::kStored}, Above::kZeros, w});
    apply_triangle<T>(executor, Apply::kMultiply, {w.some_rows(0, height).adjoint(), Part::kUpper}, left);
    update<T>(executor, Accumulation::kAdd, w.some_rows(height, rest - height).adjoint(),
              a.block(first + height, 0, rest - height, first), left);
    multiply<T>(executor, from_real<T>(1), w.adjoint(), w, T{}, a.block(first, first, height, height),
                Part::kLower, true);
  }
}

}  // namespace pumice::dense
