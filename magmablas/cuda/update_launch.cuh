// A kernel launch whose status is checked.
#pragma once

#include <cuda_runtime.h>

#include <climits>
#include <cstdint>

#include "control/cuda_status.hpp"
#include "control/error.hpp"
#include "magmablas/cuda/line_plan.hpp"

namespace pumice::layer {

using gpu::ceil_div;

template <class... Parameters>
void launch(void (*kernel)(Parameters...), int64_t blocks, int threads, cudaStream_t stream,
            const Parameters&... arguments) {
  if (blocks > INT_MAX) fail(MAGMA_ERR_NOT_SUPPORTED, "the operand is too large for one GPU grid");
  void* pointers[] = {static_cast<void*>(const_cast<Parameters*>(&arguments))...};
  check_cuda(cudaLaunchKernel(kernel, dim3(static_cast<unsigned>(blocks)),
                              dim3(static_cast<unsigned>(threads)), pointers, 0, stream),
             "launching a kernel");
}

}  // namespace pumice::layer
