// BLAS 2 over views. A vector is a matrix of one column.
#pragma once

#include "magmablas/dense/triangular.hpp"

namespace pumice::dense {

// y = alpha A x + beta y, for each member of a batch.
template <class T>
void gemv(const Executor& executor, T alpha, MatrixIn<T> a, MatrixIn<T> x, T beta, Matrix<T> y,
          const Batch<T>& batch = {}) {
  if (y.empty() || batch.count == 0) return;
  if (!a.empty() && !is_zero(alpha)) return executor.run(MatrixVector<T>{a, x, y, alpha, beta, batch});
  if (!is_one(beta)) executor.run(MatrixVector<T>{{}, {}, y, T{}, beta, {batch.count, {}, {}, batch.c}});
}

// y = alpha A x + beta y, where A is Hermitian and one of its triangles is stored.
template <class T>
void hemv(const Executor& executor, Part stored, T alpha, MatrixIn<T> a, MatrixIn<T> x, T beta, Matrix<T> y) {
  if (y.empty() || is_zero(alpha)) return gemv<T>(executor, alpha, a, x, beta, y);
  const Matrix<const T> lower = stored == Part::kLower ? a : a.adjoint();
  executor.run(TriangleVector<T>{{lower, x, y, alpha, beta}, Part::kFull, Diagonal::kReal});
}

// x = A x.
template <class T>
void trmv(const Executor& executor, const Triangular<T>& a, Matrix<T> x) {
  if (x.empty()) return;
  const Matrix<const T> lower = a.part == Part::kLower ? a.matrix : a.matrix.transposed();
  executor.run(TriangleVector<T>{{lower, x, x, from_real<T>(1), T{}}, a.part, a.diagonal});
}

// A += alpha x y^T.
template <class T>
void ger(const Executor& executor, T alpha, MatrixIn<T> x, MatrixIn<T> y, Matrix<T> a) {
  if (!a.empty() && !is_zero(alpha)) executor.run(RankUpdate<T>{alpha, x, y, a, Part::kFull, 1});
}

// A += alpha x x^H, on the stored triangle.
template <class T>
void her(const Executor& executor, Part stored, RealOf<T> alpha, MatrixIn<T> x, Matrix<T> a) {
  if (a.empty() || is_zero(alpha)) return;
  executor.run(RankUpdate<T>{from_real<T>(alpha), x, x.conjugates(), a, stored, 1});
}

// A += alpha x y^H and its adjoint, on the stored triangle.
template <class T>
void her2(const Executor& executor, Part stored, T alpha, MatrixIn<T> x, MatrixIn<T> y, Matrix<T> a) {
  if (a.empty() || is_zero(alpha)) return;
  executor.run(RankUpdate<T>{alpha, x, y.conjugates(), a, stored, 2});
}

}  // namespace pumice::dense
