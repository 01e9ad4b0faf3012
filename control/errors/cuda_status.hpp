// Turns CUDA's and cuBLAS's statuses into Errors. Only for files that are compiled with CUDA.
#pragma once

#include <cuda_runtime_api.h>

#include <mutex>

#include "control/devices/device.hpp"
#include "control/queues/handles.hpp"

// The NULL queue is one stream for all threads, whose kernels share its counters.
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#error "Build Pumice without --default-stream per-thread. Programs that link it may use that flag."
#endif

namespace pumice {

class Queue;

// Also clears CUDA's last error, which has now been reported.
[[noreturn, gnu::cold]] void fail_cuda(cudaError_t status, const char* what);

// For a launch, check what cudaLaunchKernel or cudaLaunchKernelEx returns: cudaGetLastError may hold an old
// error of the caller's.
inline void check_cuda(cudaError_t status, const char* what) {
  if (status != cudaSuccess) fail_cuda(status, what);
}

// Takes a cublasStatus_t, without the cost of cuBLAS's header.
void check_cublas(int status, const char* what);

// The queue's cuBLAS handle, on the queue's stream and taking scalars from the host. The stream and the
// pointer mode that the caller had set come back at the end. Scopes may nest.
class CublasScope {
 public:
  explicit CublasScope(Queue& queue);
  ~CublasScope();
  CublasScope(const CublasScope&) = delete;
  CublasScope& operator=(const CublasScope&) = delete;

  [[nodiscard]] CublasHandle handle() const { return handle_; }

 private:
  void restore() noexcept;

  BesideCaptures relaxed_;  // cuBLAS allocates when it likes
  CublasHandle handle_;
  std::unique_lock<std::recursive_mutex> lock_;
  Stream callers_stream_ = nullptr;
  bool restore_stream_ = false;
  bool restore_device_mode_ = false;
};

}  // namespace pumice
