// Declares a job's two kernels, in s, d, c and z. cpu/ defines one, and cuda/ the other.
#pragma once

namespace pumice {
class Executor;
}  // namespace pumice

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a template
#define PUMICE_DECLARE_JOB(Job)                                         \
  template <class T>                                                    \
  void run_on_cpu(const pumice::Executor& executor, const Job<T>& job); \
  template <class T>                                                    \
  void run_on_gpu(const pumice::Executor& executor, const Job<T>& job)
// NOLINTEND(bugprone-macro-parentheses)
