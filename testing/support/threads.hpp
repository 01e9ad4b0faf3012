// The threads of OpenMP and of the host BLAS.
#pragma once

#include <string>

namespace pumice::test {

int host_threads();

// "OpenBLAS" with its version and kernel, or "BLAS" for any other.
std::string host_blas_name();

// Gives OpenMP and OpenBLAS a thread count for a while. Another BLAS keeps its own.
class ThreadCount {
 public:
  explicit ThreadCount(int threads);
  ~ThreadCount();
  ThreadCount(const ThreadCount&) = delete;
  ThreadCount& operator=(const ThreadCount&) = delete;

 private:
  int previous_ = host_threads();
};

// OpenMP's and the BLAS's workers spin after a job. This waits until they sleep, so that one pool does not
// take cores from the other while it is timed.
void let_workers_sleep();

}  // namespace pumice::test
