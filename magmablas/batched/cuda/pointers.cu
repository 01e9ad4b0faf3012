#include "magmablas/batched/cuda/engines.hpp"
#include "magmablas/common/launch.cuh"

namespace pumice::batched {
namespace {

constexpr int kThreads = 256;

__global__ void __launch_bounds__(kThreads) pointers_kernel(Pointers job) {
  const std::int64_t k = (std::int64_t{blockIdx.x} * kThreads) + threadIdx.x;
  if (k < job.count) job.write(k);
}

}  // namespace

void run_on_gpu(const Executor& executor, const Pointers& job) {
  gpu::launch(pointers_kernel, ceil_div(job.count, kThreads), kThreads, executor.stream(), job);
}

}  // namespace pumice::batched
