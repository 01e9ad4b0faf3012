// The GPU's engines for batches. They never wait, and can be captured.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/batched/ops/pointers.hpp"
#include "magmablas/batched/ops/products.hpp"
#include "magmablas/batched/ops/systems.hpp"

namespace pumice::batched {

// Each of these returns false, with nothing done, if it does not take the job.
template <class T>
bool run_on_gpu(const Executor& executor, const Systems<T>& job);
template <class T>
bool solve_if_small(const Executor& executor, const Systems<T>& job);
template <class T>
bool run_if_small(const Executor& executor, const SmallProducts<T>& job);
template <class T>
bool run_on_cublas(const Executor& executor, const Products<T>& job);

template <class T>
void run_on_gpu(const Executor& executor, const SolveStart<T>& job);
void run_on_gpu(const Executor& executor, const Pointers& job);
void run_on_gpu(const Executor& executor, const Survey& job);
void run_on_gpu(const Executor& executor, const Sorting& job);

}  // namespace pumice::batched
