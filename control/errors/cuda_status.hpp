// Turns CUDA's and cuBLAS's statuses into Errors. Only for files that are compiled with CUDA.
#pragma once

#include <cuda_runtime_api.h>

// The NULL queue is one stream for all threads, whose kernels share its counters.
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#error "Build Pumice without --default-stream per-thread. Programs that link it may use that flag."
#endif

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

}  // namespace pumice
