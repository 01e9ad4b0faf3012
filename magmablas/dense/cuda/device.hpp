// What the dense kernels ask of the GPU that they run on.
#pragma once

#include <cuda_runtime_api.h>

#include "control/errors/cuda_status.hpp"
#include "control/queues/executor.hpp"

namespace pumice::dense {

inline int attribute_of(const Executor& executor, cudaDeviceAttr attribute) {
  int value = 0;
  check_cuda(cudaDeviceGetAttribute(&value, attribute, executor.queue().device()), "asking about the GPU");
  return value;
}

// 90 for sm_90.
inline int capability_of(const Executor& executor) {
  return (10 * attribute_of(executor, cudaDevAttrComputeCapabilityMajor)) +
         attribute_of(executor, cudaDevAttrComputeCapabilityMinor);
}

}  // namespace pumice::dense
