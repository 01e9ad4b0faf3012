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

void write_pointers_on_gpu(const Pointers& job, Stream stream) {
  gpu::launch(pointers_kernel, ceil_div(job.count, kThreads), kThreads, stream, job);
}

}  // namespace pumice::batched
