// larfg's scalars on the GPU, in one block.
#include "control/queues/executor.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/launch.cuh"
#include "magmablas/updates/ops/larfg_scalars.hpp"

namespace pumice::updates {
namespace {

// All but one idle, unless the norm is subnormal.
constexpr int kThreads = 128;

template <class T>
__global__ void __launch_bounds__(kThreads) reflector_kernel(Reflection<T> job) {
  __shared__ TinySquares partial[kThreads];
  TinySquares squares = 0;
  if (norm_lost_digits(job.norm())) {
    for (int64_t i = threadIdx.x; i < job.count; i += kThreads) squares += tiny_squares(job.x[i * job.incx]);
    partial[threadIdx.x] = squares;
    __syncthreads();
    if (threadIdx.x == 0) {
#pragma unroll 1
      for (int t = 1; t < kThreads; ++t) squares += partial[t];
    }
  }
  if (threadIdx.x == 0) write_scalars(job, squares);
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const Reflection<T>& job) {
  gpu::launch(reflector_kernel<T>, {1, kThreads}, executor.stream(), job);
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, Reflection);

}  // namespace pumice::updates
