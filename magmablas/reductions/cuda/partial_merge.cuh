// Merges partial results between the threads of a block, and between the blocks of a grid.
#pragma once

#include <cstdint>

#include "magmablas/reductions/cuda/line_walk.cuh"

namespace pumice::gpu {

template <class Value, class Word>
struct Words {
  static constexpr int kCount = sizeof(Value) / sizeof(Word);
  Word word[kCount];
};

template <class Partial>
__device__ __forceinline__ Partial from_lane_above(const Partial& partial, int distance) {
  auto words = bit_cast<Words<Partial, unsigned>>(partial);
#pragma unroll
  for (unsigned& word : words.word) word = __shfl_down_sync(~0U, word, distance);
  return bit_cast<Partial>(words);
}

// Leaves the total of each `width` lanes in the first of them. The whole warp calls it.
template <class Partial>
__device__ __forceinline__ void merge_lanes(Partial& partial, int width) {
#pragma unroll 1
  for (int distance = 1; distance < width; distance *= 2) partial.merge(from_lane_above(partial, distance));
}

// A place in shared memory for each thread of the block.
template <class Partial>
__device__ __forceinline__ Partial* thread_places() {
  __shared__ Partial places[kBlockThreads];
  return places;
}

// Halves each team, whose members are `spacing` threads apart, until `fewest` or less hold its total. Unlike
// shuffles, this keeps whole warps busy or idle. The whole block calls it.
template <class Partial>
__device__ __forceinline__ void merge_halves(Partial& partial, int member, int members, int spacing,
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
}

// Leaves the total of each `width` threads, a power of two, in the first of them. The whole block calls it.
template <class Partial>
__device__ __forceinline__ void merge_threads(Partial& partial, int width) {
  const int member = static_cast<int>(threadIdx.x) & (width - 1);
  merge_halves(partial, member, width, 1, kWarpThreads);
  if (member < kWarpThreads) merge_lanes(partial, lesser(width, int{kWarpThreads}));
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
