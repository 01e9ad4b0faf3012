// The GPU's kernels for small systems. Each function puts its work on the stream, and takes no workspace.
#pragma once

#include "control/queues/handles.hpp"
#include "magmablas/batched/ops/systems.hpp"

namespace pumice::batched {

template <class T>
struct Launchers {
  // LU's solves at the smallest orders. False, with nothing done, for any other job.
  static bool tiny_solve(const Systems<T>& job, Stream stream);
  // Any task, for the plain view. False, with nothing done, if no kernel takes that shape.
  static bool lu_in_registers(const Systems<T>& job, Stream stream);
  // With each matrix in shared memory. False, with nothing done, if it does not fit. The first two also
  // solve.
  static bool small_lu(const Systems<T>& job, Stream stream);
  static bool small_cholesky(const Systems<T>& job, Stream stream);
  static bool small_solve(const Systems<T>& job, Stream stream);
};

}  // namespace pumice::batched
