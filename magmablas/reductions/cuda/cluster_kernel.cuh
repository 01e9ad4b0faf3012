// A short vector's sum by one thread-block cluster. Its time is that of one chain of dependent instructions,
// so a thread takes one chunk, and a warp writes its sum straight into the first block's shared memory.
#pragma once

#include "magmablas/reductions/cuda/whole_kernel.cuh"

namespace pumice::gpu {

// The most that every GPU with clusters can run.
inline constexpr int kClusterBlocks = 8;
// With 4 or 8, a dot of 10^4 items has too many warps for one to collect, and takes up to 15% longer on an
// H100.
inline constexpr int kClusterChunkItems = 16;

// Where cuBLAS's own launches cost so little that whole_kernel is slower than they are.
template <class Op>
inline constexpr bool kHasClusterKernel = Op::kOperands == 2 && !kIsComplex<typename Op::Item>;

// The first plan.team_threads of each block take items.
template <class Op>
__global__ void __launch_bounds__(kBlockThreads)
    cluster_kernel([[maybe_unused]] const __grid_constant__ WholeTask<Op> task) {
#if __CUDA_ARCH__ >= 900
  constexpr int kMostWarps = kClusterBlocks * kBlockThreads / kWarpThreads;
  __shared__ PartialOf<Op> sums_of_warps[kMostWarps];
  __shared__ int verdict;  // 1 + the pass
  const auto thread = static_cast<int>(threadIdx.x);
  // The last warp seldom has items, so it has time for the fence.
  if (thread >= kBlockThreads - kWarpThreads) {
    for (int k = thread % kWarpThreads; k < kMostWarps; k += kWarpThreads) sums_of_warps[k] = {};
    verdict = 0;
    __cluster_barrier_arrive();
  } else {
    __cluster_barrier_arrive_relaxed();
  }
  const int team = task.plan.team_threads;
  const int first = static_cast<int>(blockIdx.x) * team * kClusterChunkItems + thread;
  follow_previous_kernel();

  PartialOf<Op> sum{};
  if (thread < team) {
    Chunk<Op, kClusterChunkItems> chunk;
    load_clipped(task.op, task.lines, 0, first, {false, team}, chunk);
    sum = task.op.template chunk<kClusterChunkItems, double>(chunk);
    merge_warp(sum);
  }
  __cluster_barrier_wait();
  const Inbox<PartialOf<Op>> inbox(static_cast<std::byte*>(__cluster_map_shared_rank(sums_of_warps, 0)),
                                   gridDim.x * team / kWarpThreads);
  if (thread < team && thread % kWarpThreads == 0)
    inbox.give((blockIdx.x * team + thread) / kWarpThreads, sum);
  if (blockIdx.x == 0 && thread < kWarpThreads) {
    sum = inbox.template collect<kWarpThreads, kMostWarps / kWarpThreads>();
    merge_warp(sum);
    const int found =
        __shfl_sync(kAllLanes, thread == 0 ? 1 + static_cast<int>(test_rounding(task, sum)) : 0, 0);
    if (threadIdx.x < gridDim.x)
      *static_cast<volatile int*>(__cluster_map_shared_rank(&verdict, thread)) = found;
  }
  while (thread == 0 && static_cast<volatile int&>(verdict) == 0) {
  }
  __syncthreads();
  if (static_cast<Pass>(verdict - 1) == Pass::kExact) share_exact_pass(task);
#endif
}

}  // namespace pumice::gpu
