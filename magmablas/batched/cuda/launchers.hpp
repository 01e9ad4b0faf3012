// The GPU's kernels for batches. Each function puts its work on the stream, and takes no workspace.
#pragma once

#include "control/queues/handles.hpp"
#include "magmablas/batched/ops/products.hpp"
#include "magmablas/batched/ops/systems.hpp"

namespace pumice {
class Queue;
}

namespace pumice::batched {

template <class T>
struct Launchers {
  // Any task, for the plain view. False, with nothing done, if no kernel takes that shape.
  static bool lu_in_registers(const Systems<T>& job, Stream stream);
  // With each matrix in shared memory. False, with nothing done, if it does not fit. The first two also
  // solve.
  static bool small_lu(const Systems<T>& job, Stream stream);
  static bool small_cholesky(const Systems<T>& job, Stream stream);
  static bool small_solve(const Systems<T>& job, Stream stream);
  // For any order, with the same bits.
  static void large_factor(const Systems<T>& job, Stream stream);
  static void large_solve(const Systems<T>& job, Stream stream);

  // False, with nothing done, where cuBLAS is faster.
  static bool small_products(const Products<T>& job, bool at_any_order, Stream stream);
  static void large_products(const Products<T>& job, Queue& queue);
};

}  // namespace pumice::batched
