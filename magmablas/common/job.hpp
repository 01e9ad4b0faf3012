// Declares a job's two kernels, in s, d, c and z. cpu/ defines one, and cuda/ the other.
#pragma once

#include "magmablas/common/scalar.hpp"

namespace pumice {
class Executor;
}  // namespace pumice

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names of types and templates
#define PUMICE_DECLARE_JOB(Job)                                         \
  template <class T>                                                    \
  void run_on_cpu(const pumice::Executor& executor, const Job<T>& job); \
  template <class T>                                                    \
  void run_on_gpu(const pumice::Executor& executor, const Job<T>& job)

// Instantiates run_on_cpu or run_on_gpu, for one kind of job.
#define PUMICE_ONE_JOB(T, run, Job) template void run(const pumice::Executor&, const Job<T>&)
#define PUMICE_INSTANTIATE_JOB(run, Job) PUMICE_FOR_EACH_ELEMENT(PUMICE_ONE_JOB, run, Job)

// An offer is a job that a kernel may decline, by returning false with nothing done.
#define PUMICE_DECLARE_OFFER(Job) \
  template <class T>              \
  bool run_on_gpu(const pumice::Executor& executor, const Job<T>& job)
#define PUMICE_ONE_OFFER(T, run, Job) template bool run(const pumice::Executor&, const Job<T>&)
#define PUMICE_INSTANTIATE_OFFER(run, Job) PUMICE_FOR_EACH_ELEMENT(PUMICE_ONE_OFFER, run, Job)
// NOLINTEND(bugprone-macro-parentheses)
