// What the family offers: Hermitian eigenproblems, the SVD and least squares on it, and batches of any size.
#pragma once

#include "control/memory/scratch.hpp"
#include "magmablas/spectral/ops/small.hpp"
#include "magmablas/vendor/copy_matrix.hpp"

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

// Standard and generalised. The matrices are column-major and not empty, and the values go to host memory.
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

// Both functions wait for the GPU.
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

// Small members run side by side, and nothing waits for the GPU. Larger ones take the single routines in
// turn. No member is empty, and everything is in the executor's memory.
template <class T>
struct Batches {
  static void eigen(const Executor& executor, const EigenBatch<T>& batch);
  static void svd(const Executor& executor, const SvdBatch<T>& batch);
  static void qr(const Executor& executor, const QrBatch<T>& batch);
  // A batch of one, with tau on the host.
  static void qr_alone(const Executor& executor, QrTask task, Matrix<T> a, T* tau, std::int64_t reflectors);
};

// Calls solve(values, info) for a batch of one, and brings both to the host.
template <class R, class Solve>
magma_int_t solve_alone(const Executor& executor, R* values, std::int64_t count, const Solve& solve) {
  Scratch scratch(executor);
  R* found = scratch.take<R>(count);
  auto* found_info = scratch.take<magma_int_t>(1);
  solve(Members<R>{column_major(found, count, 1, count)}, found_info);
  magma_int_t info = 0;
  vendor::transfer(executor, found, values, count);
  vendor::transfer(executor, found_info, &info, 1);
  return info;
}

}  // namespace pumice::spectral
