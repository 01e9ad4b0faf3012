// Merges partial results between the threads of a block, and between the blocks of a grid.
#pragma once

#include <cstdint>
#include <type_traits>

#include "magmablas/cuda/line_walk.cuh"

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

// Likewise for each `width` threads, a power of two. The whole block calls it.
template <class Partial>
__device__ __forceinline__ void merge_threads(Partial& partial, int width) {
  constexpr int kWarps = kBlockThreads / kWarpThreads;
  __shared__ Partial of_warp[kWarps];
  merge_lanes(partial, lesser(width, int{kWarpThreads}));
  if (width <= kWarpThreads) return;

  const unsigned warp = threadIdx.x / kWarpThreads;
  const unsigned lane = threadIdx.x % kWarpThreads;
  __syncthreads();
  if (lane == 0) of_warp[warp] = partial;
  __syncthreads();
  if ((warp * kWarpThreads & (width - 1)) != 0) return;
  partial = of_warp[(warp + lane) % kWarps];
  merge_lanes(partial, width / kWarpThreads);
}

// Leaves each team's total in its member 0. The whole block calls it.
template <class Partial>
__device__ __forceinline__ void merge_team(Partial& partial, const LinePlan& plan, int member) {
  if (!plan.across) return merge_threads(partial, plan.team_threads);
  // In each round the upper members write, and the lower ones read. Members write once, to their own slot.
  __shared__ Partial of_thread[kBlockThreads];
#pragma unroll 1
  for (int members = plan.team_threads; members > 1;) {
    const int lower = (members + 1) / 2;
    if (members == plan.team_threads) __syncthreads();
    if (lower <= member && member < members) of_thread[threadIdx.x] = partial;
    __syncthreads();
    if (member + lower < members) partial.merge(of_thread[threadIdx.x + lower * plan.group_lines]);
    members = lower;
  }
}

// Reads what another block wrote during this launch, which L1 does not see.
template <class Value>
__device__ __forceinline__ Value load_from_l2(const Value* value) {
  using Word = std::conditional_t<sizeof(Value) % 8 == 0, unsigned long long, unsigned>;
  Words<Value, Word> words;
#pragma unroll
  for (int k = 0; k < words.kCount; ++k) words.word[k] = __ldcg(reinterpret_cast<const Word*>(value) + k);
  return bit_cast<Value>(words);
}

// The total of stored[k * spacing] for k = first, first + step, ... below `end`.
template <class Partial>
__device__ __forceinline__ Partial merge_stored(const Partial* stored, std::int64_t spacing, int first,
                                                int step, int end) {
  // Each load takes a trip to L2, so several travel together.
  constexpr int kInFlight = sizeof(Partial) <= 32 ? 4 : 1;
  Partial total = first < end ? load_from_l2(stored + first * spacing) : Partial{};
#pragma unroll 1
  for (first += step; first < end; first += kInFlight * step) {
    Partial loaded[kInFlight];
#pragma unroll
    for (int k = 0; k < kInFlight; ++k) {
      if (first + k * step < end) loaded[k] = load_from_l2(stored + (first + k * step) * spacing);
    }
#pragma unroll
    for (int k = 0; k < kInFlight; ++k) {
      if (first + k * step < end) total.merge(loaded[k]);
    }
  }
  return total;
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
