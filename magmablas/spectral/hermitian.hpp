// Hermitian eigenproblems, standard and generalised. The matrices are column-major and not empty, and the
// eigenvalues go to host memory.
#pragma once

#include <cstdint>

#include "control/queues/executor.hpp"
#include "magmablas/common/matrix.hpp"
#include "pumice_types.h"

namespace pumice::spectral {

// The eigenpairs that are wanted: those with these places, from 0, whose values are in (above, up_to].
struct Selection {
  Range places;
  bool by_value = false;
  double above = 0;
  double up_to = 0;
};

struct Found {
  magma_int_t info;  // LAPACK's
  std::int64_t count;
};

template <class T>
struct Hermitian {
  // The pairs go to the start of w and of A. A matrix that is not finite is left as it is, with NaN for its
  // eigenvalues and an info of 1.
  static Found solve(const Executor& executor, magma_vec_t jobz, magma_uplo_t uplo, Matrix<T> a,
                     const Selection& selection, RealOf<T>* w, bool may_use_vendor = true);

  // B becomes its Cholesky factor. An info beyond n refers to B.
  static Found solve_generalised(const Executor& executor, magma_int_t itype, magma_vec_t jobz,
                                 magma_uplo_t uplo, Matrix<T> a, Matrix<T> b, const Selection& selection,
                                 RealOf<T>* w);
};

}  // namespace pumice::spectral
