// A generalised Hermitian eigenproblem to standard form, and its eigenvectors back. `itype` is LAPACK's, and
// `factor` is potrf's, of B.
#pragma once

#include "control/memory/scratch.hpp"
#include "magmablas/dense/dispatch.hpp"
#include "magmablas/updates/updates.hpp"
#include "magmablas/vendor/lapack.hpp"

namespace pumice::dense {

// On a whole copy of A. cuSOLVER has no hegst, and LAPACK's writes to B while it runs.
template <class T>
void hegst(const Executor& executor, magma_int_t itype, magma_uplo_t uplo, Matrix<T> a, MatrixIn<T> factor) {
  Scratch scratch(executor);
  const Matrix<T> whole = scratch.take_matrix<T>(a.rows, a.rows);
  updates::copy_part(executor, uplo, a, whole);
  updates::make_hermitian(executor, uplo, whole);
  const T one = from_real<T>(1);
  if (itype == 1) {
    dispatch(executor, &Blas<T>::trsm, MagmaLeft, vendor::lower_factor(uplo), one, factor, whole);
    dispatch(executor, &Blas<T>::trsm, MagmaRight, vendor::upper_factor(uplo), one, factor, whole);
  } else {
    dispatch(executor, &Blas<T>::trmm, MagmaLeft, vendor::upper_factor(uplo), one, factor, whole);
    dispatch(executor, &Blas<T>::trmm, MagmaRight, vendor::lower_factor(uplo), one, factor, whole);
  }
  updates::make_diagonal_real(executor, whole);
  updates::copy_part(executor, uplo, whole, a);
}

template <class T>
void transform_back(const Executor& executor, magma_int_t itype, magma_uplo_t uplo, MatrixIn<T> factor,
                    Matrix<T> vectors) {
  if (itype == 3) {
    dispatch(executor, &Blas<T>::trmm, MagmaLeft, vendor::lower_factor(uplo), from_real<T>(1), factor,
             vectors);
  } else {
    dispatch(executor, &Blas<T>::trsm, MagmaLeft, vendor::upper_factor(uplo), from_real<T>(1), factor,
             vectors);
  }
}

}  // namespace pumice::dense
