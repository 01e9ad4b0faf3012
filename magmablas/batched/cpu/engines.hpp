// The host's engines for batches: threads share out the members.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/batched/ops/pointers.hpp"
#include "magmablas/batched/ops/products.hpp"
#include "magmablas/batched/ops/systems.hpp"

namespace pumice::batched {

template <class T>
void run_on_cpu(const Executor& executor, const Systems<T>& job);
template <class T>
void run_on_cpu(const Executor& executor, const Products<T>& job);

inline void run_on_cpu(const Executor& /*executor*/, const Pointers& job) {
  for (std::int64_t k = 0; k < job.count; ++k) job.write(k);
}

// For members that are too large for our own kernels.
template <class T>
void run_on_vendor(const Executor& executor, const Systems<T>& job);
template <class T>
void run_on_vendor(const Executor& executor, const Products<T>& job);

}  // namespace pumice::batched
