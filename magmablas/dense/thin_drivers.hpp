// The routines that always run on cuSOLVER or the host's LAPACK, guarded against input that those get wrong.
// What cuSOLVER lacks or refuses runs on the host. Pivots, tau and eigenvalues are in host memory.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/common/matrix.hpp"

namespace pumice::dense {

template <class T>
struct ThinDrivers {
  // Returns n if A or its factors are not finite, and otherwise LAPACK's info.
  static magma_int_t hetrf(const Executor& executor, magma_uplo_t uplo, Matrix<T> a, magma_int_t* ipiv);
  static void hetrs(const Executor& executor, magma_uplo_t uplo, MatrixIn<T> a, const magma_int_t* ipiv,
                    Matrix<T> b);
  // As LapackLibrary's. If A is not finite, w is NaN and it returns n.
  static magma_int_t geev(const Executor& executor, Matrix<T> a, T* w, Matrix<T> left, Matrix<T> right);
  // If A is not finite, it stays as it is, tau is NaN and it returns 1.
  static magma_int_t geqp3(const Executor& executor, Matrix<T> a, magma_int_t* jpvt, T* tau);
};

}  // namespace pumice::dense
