// Hermitian eigenproblems, standard and generalised, on the vendors' solvers. The eigenvalues go to host
// memory. Both return LAPACK's info.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "magmablas/dense/hegst.hpp"
#include "magmablas/reductions/jobs.hpp"
#include "magmablas/reductions/ops/extremes.hpp"

namespace pumice::dense {

// NaN if there is one.
template <class T>
RealOf<T> largest_modulus(const Executor& executor, magma_uplo_t uplo, MatrixIn<T> a) {
  Lines<T> columns = Lines<T>::of(a.transposed());
  columns.stored = uplo == MagmaUpper ? Stored::kUpToDiagonal : Stored::kFromDiagonal;
  Scratch scratch(executor);
  auto* result = scratch.take<RealOf<T>>(1);
  executor.run(WholeResult<MaxModulus<T>>{{}, columns, result});
  RealOf<T> largest = 0;
  vendor::transfer(executor, result, &largest, 1);
  return largest;
}

// A matrix that is not finite has NaN for its eigenvalues, and an info of 1.
template <class T>
magma_int_t heevd(const Executor& executor, magma_vec_t jobz, magma_uplo_t uplo, Matrix<T> a, RealOf<T>* w) {
  using R = RealOf<T>;
  // The imaginary parts are not to be read, but a solver that rescales A reads them.
  updates::make_diagonal_real(executor, a);
  const R largest = largest_modulus<T>(executor, uplo, a);
  if (!is_finite(largest)) {
    std::fill_n(w, a.rows, std::numeric_limits<R>::quiet_NaN());
    return 1;
  }
  if (executor.on_gpu()) {
    // cuSOLVER loses accuracy on entries whose squares underflow. Dropping these moves no eigenvalue by more
    // than a rounding of the largest entry does.
    const R negligible = largest * (std::numeric_limits<R>::epsilon() / static_cast<R>(a.rows));
    updates::run<T>(executor, updates::ZeroBelow<T>{{}, negligible},
                    updates::matrix_sweep(updates::part_of(uplo), a, a));
  }
  return vendor::heevd(executor, jobz, uplo, a, w);
}

// B becomes its Cholesky factor. An info beyond n speaks of B.
template <class T>
magma_int_t hegvd(const Executor& executor, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
                  Matrix<T> a, Matrix<T> b, RealOf<T>* w) {
  const auto n = static_cast<magma_int_t>(a.rows);
  magma_int_t minor = dispatch(executor, &Lapack<T>::potrf, uplo, b);
  // potrf takes an infinite pivot for a positive one.
  if (minor == 0)
    minor = vendor::find_on_diagonal<T>(executor, b, [](T pivot) { return std::isinf(real_part(pivot)); });
  if (minor != 0) return n + minor;
  hegst<T>(executor, itype, uplo, a, b);
  const magma_int_t info = std::min(heevd(executor, jobz, uplo, a, w), n);
  if (info == 0 && jobz == MagmaVec) transform_back<T>(executor, itype, uplo, b, a);
  return info;
}

}  // namespace pumice::dense
