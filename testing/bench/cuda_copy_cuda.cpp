#include <cuda_runtime_api.h>

#include "testing/bench/cuda_copy.hpp"
#include "testing/support/cuda_status.hpp"

namespace pumice::test {

void cuda_copy(void* to, const void* from, int64_t run_bytes, int64_t count, int64_t pitch) {
  check_cuda(pitch == run_bytes ? cudaMemcpy(to, from, run_bytes * count, cudaMemcpyDefault)
                                : cudaMemcpy2D(to, pitch, from, pitch, run_bytes, count, cudaMemcpyDefault));
  // An upload returns once its last piece is on the way.
  check_cuda(cudaStreamSynchronize(nullptr));
}

}  // namespace pumice::test
