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

}  // namespace pumice::dense
