// Householder QR in LAPACK's storage, and what is done with its reflectors. No matrix is empty, and tau is in
// the executor's memory.
#pragma once

#include <cstdint>

#include "control/queues/executor.hpp"
#include "magmablas/common/matrix.hpp"
#include "pumice_types.h"

namespace pumice::dense {

template <class T>
struct Qr {
  // A is column-major, and becomes R and the reflectors.
  static void factor(const Executor& executor, Matrix<T> a, T* tau);

  // A, whose first `reflectors` columns hold those of Q, becomes Q's first columns.
  static void generate(const Executor& executor, Matrix<T> a, std::int64_t reflectors, const T* tau);

  // C = op(Q) C or C op(Q), where op is the adjoint for any `trans` but MagmaNoTrans. Each column of V holds
  // a reflector. A column of C on the left, or a row on the right, does not depend on the others.
  static void multiply(const Executor& executor, magma_side_t side, magma_trans_t trans, Matrix<const T> v,
                       const T* tau, Matrix<T> c);

  // Factors A, which has no more columns than rows. The top of B becomes the solution, and the rest that of
  // Q^H B. Returns the place, from 1, of R's first zero on the diagonal, and then leaves B as it is; else 0.
  // It waits for the GPU to learn that.
  static magma_int_t least_squares(const Executor& executor, Matrix<T> a, Matrix<T> b);
};

}  // namespace pumice::dense
