// A = L D L^H or U^H D U without pivots, and its solves. D takes the place of the triangle's diagonal of
// ones.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/common/matrix.hpp"

namespace pumice::dense {

template <class T>
struct Ldl {
  // Returns the place, from 1, of the first pivot that is 0 or not finite; or 0.
  static magma_int_t factor(const Executor& executor, magma_uplo_t uplo, Matrix<T> a);
  // B = A^-1 B
  static void solve(const Executor& executor, magma_uplo_t uplo, MatrixIn<T> factors, Matrix<T> b);
};

}  // namespace pumice::dense
