// Without CUDA no call is routed to a GPU. A family's engines_nocuda.cpp only lets the entry points link.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/common/elements.hpp"

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a template
#define PUMICE_JOB_WITHOUT_GPU(Job)                         \
  template <class T>                                        \
  void run_on_gpu(const pumice::Executor&, const Job<T>&) { \
    pumice::fail_without_cuda();                            \
  }                                                         \
  PUMICE_INSTANTIATE_JOB(run_on_gpu, Job)
// NOLINTEND(bugprone-macro-parentheses)
