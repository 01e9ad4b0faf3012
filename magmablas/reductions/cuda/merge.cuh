// Merges partial results between the lanes of a warp, the threads of a block, and the blocks of a grid.
#pragma once

#include "magmablas/common/warp.cuh"
#include "magmablas/reductions/cuda/line_plan.hpp"

namespace pumice::gpu {

template <class Value, class Word>
struct Words {
  static constexpr int kCount = sizeof(Value) / sizeof(Word);
  Word word[kCount];
};

// Leaves the total of each `width` lanes in the first of them. The whole warp calls this and merge_warp().
template <class Partial>
__device__ __forceinline__ void merge_lanes(Partial& partial, int width) {
#pragma unroll 1
  for (int distance = 1; distance < width; distance *= 2) partial.merge(from_partner(partial, distance));
}

// Leaves the total in lane 0.
template <class Partial>
__device__ __forceinline__ void merge_warp(Partial& partial) {
  merge_lanes(partial, kWarpThreads);
}

// Whether that takes one step, and not five.
template <class Partial>
inline constexpr bool kMergesAtOnce = false;
template <class Sum>
inline constexpr bool kMergesAtOnce<ComplexSum<Sum>> = kMergesAtOnce<Sum>;

#if __CUDA_ARCH__ >= 800
template <int kLevels>
inline constexpr bool kMergesAtOnce<BoundedSum<kLevels, double>> = kLevels > 1;

// Five rounds of TwoSums wait for each other. So the lanes split their levels at common anchors instead,
// which leaves integers that the warp adds at once, if they fit. docs/internals/rounding.md derives the
// exponents.
template <int kLevels, class = std::enable_if_t<(kLevels > 1)>>
__device__ __forceinline__ void merge_warp(BoundedSum<kLevels, double>& sum) {
  using Scalar = Lane<double>;
  constexpr int kHeadroom = ceil_log2(kWarpThreads * kLevels) + 1;
  constexpr int kHalfBits = 24;
  Scalar::Key key = 0;
#pragma unroll
  for (int k = 0; k < kLevels; ++k) key = Scalar::max_magnitude(key, sum.level[k]);
  int exponent = Scalar::exponent(__reduce_max_sync(kAllLanes, key)) + 1 + kHeadroom;
  const bool overflows = exponent >= Format<double>::kNonFiniteExponent - 1;

  BoundedSum<kLevels, double> rests = sum;
  BoundedSum<kLevels, double> total = sum;
#pragma unroll
  for (int into = 0; into < kLevels; ++into) {
    const double anchor = Scalar::power(greater(exponent, 1)) * 1.5;
    double own = anchor;
#pragma unroll
    for (int k = 0; k < kLevels; ++k) rests.level[k] = deposit(own, rests.level[k]);
    const std::uint64_t ulps = bit_cast<std::uint64_t>(own) - bit_cast<std::uint64_t>(anchor);
    const std::int64_t high = __reduce_add_sync(kAllLanes, static_cast<int>(ulps >> kHalfBits));
    const std::int64_t low = __reduce_add_sync(kAllLanes, static_cast<int>(ulps & ((1 << kHalfBits) - 1)));
    total.level[into] =
        bit_cast<double>(bit_cast<std::uint64_t>(anchor) + high * (1 << kHalfBits) + low) - anchor;
    exponent -= Format<double>::kPrecision - kHeadroom;
  }
  bool fits = !overflows;
#pragma unroll
  for (int k = 0; k < kLevels; ++k) fits &= rests.level[k] == 0;
  if (__all_sync(kAllLanes, fits ? 1 : 0) == 0) return merge_lanes(sum, kWarpThreads);
  sum = total;
  if (__any_sync(kAllLanes, sum.lost != 0 ? 1 : 0) == 0) return;
#pragma unroll
  for (int distance = 1; distance < kWarpThreads; distance *= 2) sum.lost += from_partner(sum.lost, distance);
}
#endif

template <class Sum>
__device__ __forceinline__ void merge_warp(ComplexSum<Sum>& sum) {
  merge_warp(sum.re);
  merge_warp(sum.im);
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
