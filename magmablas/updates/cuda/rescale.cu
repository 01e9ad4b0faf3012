// Scaling by powers of two on the GPU, with a thread for each entry.
#include "control/queues/executor.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/launch.cuh"
#include "magmablas/updates/ops/rescale.hpp"

namespace pumice::updates {
namespace {

constexpr int kThreads = 256;

template <class T>
__global__ void __launch_bounds__(kThreads) rescale_kernel(Rescaling<T> job, unsigned row_blocks) {
  const int64_t i = (int64_t{blockIdx.x % row_blocks} * kThreads) + threadIdx.x;
  if (i < job.to.rows) job.write(i, blockIdx.x / row_blocks);
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const Rescaling<T>& job) {
  const int64_t row_blocks = ceil_div(job.to.rows, kThreads);
  gpu::launch(rescale_kernel<T>, {row_blocks * job.to.columns, kThreads}, executor.stream(), job,
              static_cast<unsigned>(row_blocks));
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, Rescaling);

}  // namespace pumice::updates
