// Without CUDA no call is routed to a GPU. A family's engines_nocuda.cpp only lets the entry points link.
#pragma once

#include "control/errors/error.hpp"
#include "control/queues/executor.hpp"
#include "magmablas/common/elements.hpp"

namespace pumice {

[[noreturn]] inline void fail_without_cuda() {
  fail(MAGMA_ERR_NOT_SUPPORTED, "this library was built without CUDA");
}

}  // namespace pumice

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a template
#define PUMICE_JOB_WITHOUT_GPU(Job)                         \
  template <class T>                                        \
  void run_on_gpu(const pumice::Executor&, const Job<T>&) { \
    pumice::fail_without_cuda();                            \
  }                                                         \
  PUMICE_INSTANTIATE_JOB(run_on_gpu, Job)
// NOLINTEND(bugprone-macro-parentheses)
