// A kernel launch whose status is checked.
#pragma once

#include <cuda_runtime.h>

#include <climits>
#include <cstdint>

#include "control/cuda_status.hpp"
#include "control/error.hpp"

namespace pumice::layer {

constexpr int64_t ceil_div(int64_t a, int64_t b) { return (a + b - 1) / b; }

template <class... Parameters>
void launch(void (*kernel)(Parameters...), int64_t blocks, int threads, cudaStream_t stream,
            const Parameters&... arguments) {
  if (blocks > INT_MAX) fail(MAGMA_ERR_NOT_SUPPORTED, "the operand is too large for one GPU grid");
  void* pointers[] = {const_cast<Parameters*>(&arguments)...};
  check_cuda(cudaLaunchKernel(kernel, dim3(static_cast<unsigned>(blocks)),
                              dim3(static_cast<unsigned>(threads)), pointers, 0, stream),
             "launching a kernel");
}

}  // namespace pumice::layer
