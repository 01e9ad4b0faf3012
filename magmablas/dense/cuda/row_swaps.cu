// Row exchanges whose pivots are in device memory.
#include "magmablas/dense/cuda/members.cuh"
#include "magmablas/dense/ops/panels.hpp"

namespace pumice::dense {
namespace {

constexpr int kMostSwaps = 128;
constexpr int kSwapColumns = 8;
constexpr int kSwapBlocks = 8;  // of a multiprocessor

// A run of swaps changes only its own rows and their partners. A thread for each follows the swaps back to
// find where its row's final entries now are, so all can move at once.
template <class T>
__device__ __forceinline__ void swap_rows(const RowSwaps<T>& job, unsigned part) {
  __shared__ magma_int_t partners[kMostSwaps];
  const int at_once = blockDim.x / 2;
  const int own = threadIdx.x / 2;
  const magma_int_t direction = job.backwards ? -1 : 1;
  if (std::int64_t{part} * kSwapColumns >= job.a.columns) return;
  for (std::int64_t done = 0; done < job.count; done += at_once) {
    const int count = static_cast<int>(lesser<std::int64_t>(job.count - done, at_once));
    const auto first = static_cast<magma_int_t>(job.first + (job.backwards ? job.count - 1 - done : done));
    if (threadIdx.x < count) {
      const magma_int_t row = first + (direction * static_cast<int>(threadIdx.x));
      const magma_int_t pivot = job.pivots[row];
      partners[threadIdx.x] = pivot >= 1 && pivot <= job.a.rows ? pivot - 1 : row;
    }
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
    for (std::int64_t left = std::int64_t{part} * kSwapColumns; left < job.a.columns;
         left += std::int64_t{gridDim.x} * kSwapColumns) {
      const auto columns =
          own < count && source != target ? lesser<std::int64_t>(job.a.columns - left, kSwapColumns) : 0;
      T moving[kSwapColumns];
#pragma unroll
      for (int c = 0; c < kSwapColumns; ++c) {
        if (c < columns) moving[c] = *job.a.at(source, left + c);
      }
      __syncthreads();
#pragma unroll
      for (int c = 0; c < kSwapColumns; ++c) {
        if (c < columns) *job.a.at(target, left + c) = moving[c];
      }
    }
  }
}

template <class T>
__global__ void __launch_bounds__(2 * kMostSwaps)
    row_swaps_kernel(const RowSwaps<T> job, const Selection members, const Each<T> a,
                     const Each<const magma_int_t> pivots) {
  const auto find = [&](unsigned member, unsigned /*part*/) {
    std::int64_t count = job.count;
    if (a.is_unequal())
      count = lesser<std::int64_t>(count, lesser(a.sizes.rows[member], a.sizes.columns[member]) - job.first);
    return RowSwaps<T>{a.of(member), pivots.start_of(member), job.first, count, job.backwards};
  };
  for_each_member(members, find, [](const RowSwaps<T>& own, unsigned part) { swap_rows(own, part); });
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const RowSwaps<T>& job) {
  const auto threads = static_cast<int>(2 * lesser<std::int64_t>(ceil_div(job.count, 16) * 16, kMostSwaps));
  const Selection members = members_of(job.a.data);
  const std::int64_t parts =
      lesser(ceil_div(job.a.columns, kSwapColumns), parts_to_fill(executor, members, 4 * kSwapBlocks));
  launch_overlapping(row_swaps_kernel<T>, {blocks_for(executor, members, parts, kSwapBlocks), dim3(threads)},
                     executor.stream(), job, members, each_of(job.a), each_of(job.pivots));
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, RowSwaps);

}  // namespace pumice::dense
