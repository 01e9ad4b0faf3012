// Load on the GPU from outside the library.
#pragma once

#include <cuda_runtime_api.h>

namespace pumice::test {

// Enqueues a kernel that holds `blocks` blocks of 512 threads for about that long.
cudaError_t occupy(cudaStream_t stream, int blocks, int microseconds);

}  // namespace pumice::test
