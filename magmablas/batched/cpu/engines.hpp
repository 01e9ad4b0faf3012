// The host's engines for batches: threads share out the members.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/batched/ops/products.hpp"
#include "magmablas/batched/ops/systems.hpp"

namespace pumice::batched {

template <class T>
struct CpuEngines {
  // Up to kSmallOrder.
  static void small_systems(const Executor& executor, const Systems<T>& job);
  // False, with nothing done, where the host's BLAS is faster.
  static bool small_products(const Products<T>& job, int threads);
};

}  // namespace pumice::batched
