// The singular value decomposition, and least squares on it. Both wait for the GPU.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/common/matrix.hpp"
#include "pumice_types.h"

namespace pumice::spectral {

template <class T>
struct Svd {
  using R = RealOf<T>;

  // A = L diag(values) R^T, as in SvdBatch, with the values on the host. A is not empty. Returns info.
  static magma_int_t factor(const Executor& executor, Matrix<T> a, R* values, Matrix<T> left,
                            Matrix<T> right);

  // As LAPACK's gelsd. B has the rows of A or of the solution, whichever are more. An A that is empty or not
  // finite leaves `rank` as it is.
  static magma_int_t least_squares(const Executor& executor, Matrix<const T> a, Matrix<T> b, R* values,
                                   R rcond, magma_int_t* rank);
};

}  // namespace pumice::spectral
