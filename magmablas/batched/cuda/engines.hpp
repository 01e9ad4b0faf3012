// The GPU's engines for batches. They never wait, and can be captured.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/batched/ops/pointers.hpp"
#include "magmablas/batched/ops/products.hpp"
#include "magmablas/batched/ops/systems.hpp"

namespace pumice::batched {

template <class T>
void run_on_gpu(const Executor& executor, const Systems<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const Products<T>& job);
void run_on_gpu(const Executor& executor, const Pointers& job);

}  // namespace pumice::batched
