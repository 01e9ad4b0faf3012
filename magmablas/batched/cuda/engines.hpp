// The GPU's engines for batches. Each puts its work on the stream and returns, and takes no workspace.
#pragma once

#include "control/queues/handles.hpp"
#include "magmablas/batched/ops/pointers.hpp"
#include "magmablas/batched/ops/products.hpp"
#include "magmablas/batched/ops/systems.hpp"

namespace pumice {
class Queue;
}

namespace pumice::batched {

template <class T>
struct GpuEngines {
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

  static void run(const Systems<T>& job, Stream stream) {
    // Past this order, solves are faster with their factors in shared memory.
    constexpr int kMostSolvedInRegisters = 6;
    const bool suits_registers =
        job.task == Task::kFactor || (job.view == View::kPlain && job.rows <= kMostSolvedInRegisters);
    if (job.method == Method::kLu && suits_registers && lu_in_registers(job, stream)) return;
    if (job.task == Task::kFactor) {
      if (job.method == Method::kLu ? small_lu(job, stream) : small_cholesky(job, stream)) return;
      large_factor(job, stream);
    }
    if (job.right_sides > 0 && !small_solve(job, stream)) large_solve(job, stream);
  }
};

void write_pointers_on_gpu(const Pointers& job, Stream stream);

}  // namespace pumice::batched
