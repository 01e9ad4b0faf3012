// The GPU's engines for batches. They can be captured, and only a survey for the host waits.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/batched/ops/products.hpp"
#include "magmablas/batched/ops/systems.hpp"

namespace pumice::batched {

template <class T>
void run_on_gpu(const Executor& executor, const SolveStart<T>& job);
void run_on_gpu(const Executor& executor, const Pointers& job);
void run_on_gpu(const Executor& executor, const Survey& job);
void run_on_gpu(const Executor& executor, const Sorting& job);

// Only the solves of a job, with the factors in shared memory.
template <class T>
struct SolveInTiles : Systems<T> {};

// Each of the rest returns false, with nothing done, if it does not take the job.
template <class T>
bool run_on_gpu(const Executor& executor, const SolveInTiles<T>& job);
template <class T>
bool run_on_gpu(const Executor& executor, const SmallTriangles<T>& job);
template <class T>
bool run_on_gpu(const Executor& executor, const SmallProducts<T>& job);
template <class T>
bool run_in_registers(const Executor& executor, const Systems<T>& job);
template <class T>
bool factor_in_tiles(const Executor& executor, const Systems<T>& job);

template <class T>
bool run_on_gpu(const Executor& executor, const Systems<T>& job) {
  if (run_in_registers(executor, job)) return true;
  return job.task == Task::kFactor ? factor_in_tiles(executor, job)
                                   : run_on_gpu(executor, SolveInTiles<T>{job});
}

template <class Job>
bool taken_by_gpu([[maybe_unused]] const Executor& executor, [[maybe_unused]] const Job& job) {
  if constexpr (kWithCuda) {
    if (executor.on_gpu()) return run_on_gpu(executor, job);
  }
  return false;
}

}  // namespace pumice::batched
