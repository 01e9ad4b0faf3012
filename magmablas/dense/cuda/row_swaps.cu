// Row exchanges whose pivots are in device memory.
#include "magmablas/common/elements.hpp"
#include "magmablas/dense/cuda/engines.hpp"
#include "magmablas/dense/cuda/launch.cuh"

namespace pumice::dense {
namespace {

constexpr int kMostSwaps = 128;
constexpr int kBlockColumns = 8;

// A run of swaps changes only its own rows and their partners. A thread for each follows the swaps back to
// find where its row's final entries now are, so all can move at once.
template <class T>
__global__ void __launch_bounds__(2 * kMostSwaps) row_swaps_kernel(const __grid_constant__ RowSwaps<T> job) {
  __shared__ magma_int_t partners[kMostSwaps];
  const int at_once = blockDim.x / 2;
  const int own = threadIdx.x / 2;
  const magma_int_t direction = job.backwards ? -1 : 1;
  const std::int64_t first_column = std::int64_t{blockIdx.x} * kBlockColumns;
  wait_for_previous_kernel();
  for (std::int64_t done = 0; done < job.count; done += at_once) {
    const int count = static_cast<int>(lesser<std::int64_t>(job.count - done, at_once));
    const auto first = static_cast<magma_int_t>(job.first + (job.backwards ? job.count - 1 - done : done));
    if (threadIdx.x < count)
      partners[threadIdx.x] = job.pivots[first + (direction * static_cast<int>(threadIdx.x))] - 1;
    __syncthreads();
    const magma_int_t target =
        threadIdx.x % 2 == 0 || own >= count ? first + (direction * own) : partners[own];
    magma_int_t source = target;
#pragma unroll 8
    for (int k = count - 1; k >= 0; --k) {
      const magma_int_t row = first + (direction * k);
      const magma_int_t partner = partners[k];
      source = source == row ? partner : source == partner ? row : source;
    }
    const auto columns = own < count && source != target
                             ? lesser<std::int64_t>(job.a.columns - first_column, kBlockColumns)
                             : 0;
    T moving[kBlockColumns];
#pragma unroll
    for (int c = 0; c < kBlockColumns; ++c) {
      if (c < columns) moving[c] = *job.a.at(source, first_column + c);
    }
    __syncthreads();
#pragma unroll
    for (int c = 0; c < kBlockColumns; ++c) {
      if (c < columns) *job.a.at(target, first_column + c) = moving[c];
    }
  }
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const RowSwaps<T>& job) {
  const auto threads = static_cast<int>(2 * lesser<std::int64_t>(ceil_div(job.count, 16) * 16, kMostSwaps));
  launch(row_swaps_kernel<T>, {dim3(ceil_div(job.a.columns, kBlockColumns)), threads}, executor, job);
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, RowSwaps);

}  // namespace pumice::dense
