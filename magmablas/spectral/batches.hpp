// Batches of any size. Small members run side by side, and nothing waits for the GPU. Larger ones take the
// single routines in turn. No member is empty, and everything is in the executor's memory.
#pragma once

#include "control/memory/scratch.hpp"
#include "magmablas/spectral/ops/small.hpp"
#include "magmablas/vendor/copy_matrix.hpp"

namespace pumice::spectral {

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
