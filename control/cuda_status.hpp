// Turns CUDA's and cuBLAS's statuses into Errors. Only for files that are compiled with CUDA.
#pragma once

#include <cuda_runtime_api.h>

#include "control/queue.hpp"

namespace pumice {

// Also clears CUDA's last error, which has now been reported.
[[noreturn, gnu::cold]] void fail_cuda(cudaError_t status, const char* what);

// For a launch, check what cudaLaunchKernel or cudaLaunchKernelEx returns: cudaGetLastError may hold an old
// error of the caller's.
inline void check_cuda(cudaError_t status, const char* what) {
  if (status != cudaSuccess) fail_cuda(status, what);
}

// Takes a cublasStatus_t, without the cost of cuBLAS's header.
void check_cublas(int status, const char* what);

// The queue's cuBLAS handle, taking scalars from the host. The caller's pointer mode comes back at the end.
class CublasScope {
 public:
  explicit CublasScope(Queue& queue);
  ~CublasScope();
  CublasScope(const CublasScope&) = delete;
  CublasScope& operator=(const CublasScope&) = delete;

  [[nodiscard]] CublasHandle handle() const { return handle_; }

 private:
  CublasHandle handle_;
  bool restore_device_mode_ = false;
};

}  // namespace pumice
