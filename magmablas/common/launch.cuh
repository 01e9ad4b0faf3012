// Kernel launches whose status is checked.
#pragma once

#include <cuda_runtime.h>

#include <climits>
#include <cstdint>

#include "control/errors/cuda_status.hpp"
#include "control/errors/error.hpp"
#include "magmablas/common/gpu_sizes.hpp"

namespace pumice::gpu {

template <class... Parameters>
void launch_grid(void (*kernel)(Parameters...), dim3 grid, int threads, cudaStream_t stream,
                 const Parameters&... arguments) {
  void* pointers[] = {static_cast<void*>(const_cast<Parameters*>(&arguments))...};
  // Up to CUDA 12.4 the typed overload takes a pointer to const, which a function's is not.
  check_cuda(cudaLaunchKernel(reinterpret_cast<const void*>(kernel), grid,
                              dim3(static_cast<unsigned>(threads)), pointers, 0, stream),
             "launching a kernel");
}

// On one row of blocks, whose number grows with the operand.
template <class... Parameters>
void launch(void (*kernel)(Parameters...), std::int64_t blocks, int threads, cudaStream_t stream,
            const Parameters&... arguments) {
  if (blocks > INT_MAX) fail(MAGMA_ERR_NOT_SUPPORTED, "the operand is too large for one GPU grid");
  launch_grid(kernel, dim3(static_cast<unsigned>(blocks)), threads, stream, arguments...);
}

}  // namespace pumice::gpu
