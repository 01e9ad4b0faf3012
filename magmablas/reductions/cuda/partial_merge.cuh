// Merges partial results between the threads of a block, and between the blocks of a grid.
#pragma once

#include <cstdint>

#include "magmablas/reductions/cuda/line_walk.cuh"
#include "magmablas/reductions/cuda/warp_merge.cuh"

namespace pumice::gpu {

// A place in shared memory for each thread of the block.
template <class Partial>
__device__ __forceinline__ Partial* thread_places() {
  __shared__ Partial places[kBlockThreads];
  return places;
}

// Halves each team, whose members are `spacing` threads apart, until `fewest` or less hold its total. Unlike
// shuffles, this keeps whole warps busy or idle. The whole block calls it.
template <class Partial>
__device__ __forceinline__ int merge_halves(Partial& partial, int member, int members, int spacing,
                                            int fewest) {
  Partial* const of_thread = thread_places<Partial>();
  if (members > fewest) __syncthreads();
#pragma unroll 1
  while (members > fewest) {
    const int lower = (members + 1) / 2;
    if (lower <= member && member < members) of_thread[threadIdx.x] = partial;
    __syncthreads();
    if (member + lower < members) partial.merge(of_thread[threadIdx.x + lower * spacing]);
    members = lower;
  }
  return members;
}

// Leaves the total of each `width` threads, a power of two, in the first of them. The whole block calls it.
template <class Partial>
__device__ __forceinline__ void merge_threads(Partial& partial, int width) {
  const int member = static_cast<int>(threadIdx.x) & (width - 1);
  if (!kMergesAtOnce<Partial> || width < kWarpThreads) {
    merge_halves(partial, member, width, 1, kWarpThreads);
    if (member < kWarpThreads) merge_lanes(partial, lesser(width, int{kWarpThreads}));
    return;
  }
  Partial* const of_warp = thread_places<Partial>();
  const int warps = width / kWarpThreads;
  merge_warp(partial);
  if (warps == 1) return;
  __syncthreads();
  if (member % kWarpThreads == 0) of_warp[threadIdx.x / kWarpThreads] = partial;
  __syncthreads();
  if (member >= kWarpThreads) return;
  partial = member < warps ? of_warp[threadIdx.x / kWarpThreads + member] : Partial{};
  merge_warp(partial);
}

// Leaves the total of each team in its first member, where neighbouring threads are in neighbouring teams.
// The whole block calls it.
template <class Partial>
__device__ __forceinline__ void merge_across(Partial& partial, int member, int members, int teams) {
  const bool warp_each = teams <= kBlockThreads / kWarpThreads && members > 4;
  const int left = merge_halves(partial, member, members, teams, warp_each ? kWarpThreads : 1);
  if (!warp_each) return;
  Partial* const of_thread = thread_places<Partial>();
  const auto team = static_cast<int>(threadIdx.x) / kWarpThreads;
  const auto lane = static_cast<int>(threadIdx.x) % kWarpThreads;
  __syncthreads();
  of_thread[threadIdx.x] = partial;
  __syncthreads();
  if (team < teams) {
    partial = lane < left ? of_thread[lane * teams + team] : Partial{};
    merge_warp(partial);
    if (lane == 0) of_thread[team] = partial;
  }
  __syncthreads();
  if (member == 0) partial = of_thread[threadIdx.x];
}

// Gives every thread the value that thread 0 holds. The whole block calls it.
template <class Value>
__device__ __forceinline__ Value from_first_thread(Value value) {
  __shared__ Value shared;
  __syncthreads();
  if (threadIdx.x == 0) shared = value;
  __syncthreads();
  return shared;
}

// Adds this block's `share` to a counter, and says whether that completes it. The block that does sees all
// that the others wrote before they came, and leaves the counter zero. The whole block calls it.
__device__ __forceinline__ bool arrives_last(unsigned* counter, unsigned share, unsigned complete) {
  __syncthreads();
  bool last = false;
  if (threadIdx.x == 0) {
    __threadfence();
    last = atomicAdd(counter, share) + share == complete;
    if (last) {
      *counter = 0;
      __threadfence();
    }
  }
  return __syncthreads_or(last ? 1 : 0) != 0;
}

}  // namespace pumice::gpu
