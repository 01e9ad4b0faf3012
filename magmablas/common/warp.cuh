// Exchanges within a warp. All its lanes call each function.
#pragma once

#include "magmablas/common/arithmetic.hpp"
#include "magmablas/common/gpu_sizes.hpp"

namespace pumice::gpu {

inline constexpr unsigned kAllLanes = ~0U;

// Applies a shuffle of numbers to any value.
template <class Value, class Shuffle>
__device__ __forceinline__ Value shuffled(const Value& value, const Shuffle& shuffle) {
  if constexpr (std::is_arithmetic_v<Value>) {
    return shuffle(value);
  } else if constexpr (kIsComplex<Value>) {
    return {shuffle(value.re), shuffle(value.im)};
  } else {
    constexpr std::size_t kBytes = sizeof(Value);
    struct Words {
      unsigned each[kBytes / sizeof(unsigned)];
    };
    auto words = bit_cast<Words>(value);
#pragma unroll
    for (unsigned& word : words.each) word = shuffle(word);
    return bit_cast<Value>(words);
  }
}

// `lane` counts within this lane's group.
template <class Value>
__device__ __forceinline__ Value from_lane(Value value, int lane, int group = kWarpThreads) {
  return shuffled(value, [=](auto number) { return __shfl_sync(kAllLanes, number, lane, group); });
}

// From the lane whose number differs from this one's in the bits of `mask`.
template <class Value>
__device__ __forceinline__ Value from_partner(Value value, int mask) {
  return shuffled(value, [=](auto number) { return __shfl_xor_sync(kAllLanes, number, mask); });
}

__device__ __forceinline__ unsigned warp_maximum(unsigned value) {
#if __CUDA_ARCH__ >= 800
  return __reduce_max_sync(kAllLanes, value);
#else
  for (int mask = 1; mask < kWarpThreads; mask *= 2) value = max(value, from_partner(value, mask));
  return value;
#endif
}

// Adds each aligned run of `group` lanes by halves, and gives the sum to all of them.
template <class T>
__device__ __forceinline__ T add_by_halves(T sum, int group) {
#pragma unroll
  for (int mask = group / 2; mask > 0; mask /= 2) sum = plus(sum, from_partner(sum, mask));
  return sum;
}

// The same over the warp for several sums, which the lanes share out as they add. Sum c ends in the lanes
// from c * kWarpThreads / kCount on.
template <class T, int kCount>
__device__ __forceinline__ T add_each_by_halves(const T (&sums)[kCount], int group = kWarpThreads) {
  if constexpr (kCount == 1) {
    return add_by_halves(sums[0], group);
  } else {
    const bool is_upper = (threadIdx.x & (group / 2)) != 0;
    T kept[kCount / 2];
#pragma unroll
    for (int c = 0; c < kCount / 2; ++c) {
      const T lower = sums[c];
      const T upper = sums[c + (kCount / 2)];
      kept[c] = plus(is_upper ? T(upper) : T(lower), from_partner(is_upper ? T(lower) : T(upper), group / 2));
    }
    return add_each_by_halves(kept, group / 2);
  }
}

}  // namespace pumice::gpu
