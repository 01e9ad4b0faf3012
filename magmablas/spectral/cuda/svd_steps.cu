// The steps of the large SVD. In a step of the reduction, a thread takes one row and one column.
#include "magmablas/common/elements.hpp"
#include "magmablas/spectral/cuda/steps.cuh"
#include "magmablas/spectral/ops/bidiagonal.hpp"

namespace pumice::spectral {
namespace {

// Few, so that the step's loads spread over many multiprocessors.
constexpr int kThreads = 64;

template <class T>
__global__ void __launch_bounds__(kThreads)
    bidiagonal_step_kernel(const __grid_constant__ BidiagonalStep<T> job) {
  dense::wait_for_previous_kernel();
  job.finish(job.reflector(), (std::int64_t{blockIdx.x} * kThreads) + threadIdx.x);
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const BidiagonalStep<T>& job) {
  dense::launch(bidiagonal_step_kernel<T>, {dim3(ceil_div(job.indices(), kThreads)), kThreads}, executor,
                job);
}
PUMICE_INSTANTIATE_JOB(run_on_gpu, BidiagonalStep);
PUMICE_SVD_STEPS_ON_GPU;

}  // namespace pumice::spectral
