// Merges partial results between the lanes of a warp. The whole warp calls each function.
#pragma once

#include <cstdint>
#include <type_traits>

#include "magmablas/common/gpu_sizes.hpp"
#include "magmablas/rounding/bounded_sum.hpp"

namespace pumice::gpu {

template <class Value, class Word>
struct Words {
  static constexpr int kCount = sizeof(Value) / sizeof(Word);
  Word word[kCount];
};

template <class Partial>
__device__ __forceinline__ Partial from_other_lane(const Partial& partial, int distance) {
  auto words = bit_cast<Words<Partial, unsigned>>(partial);
#pragma unroll
  for (unsigned& word : words.word) word = __shfl_xor_sync(~0U, word, distance);
  return bit_cast<Partial>(words);
}

// Leaves the total of each `width` lanes in the first of them.
template <class Partial>
__device__ __forceinline__ void merge_lanes(Partial& partial, int width) {
#pragma unroll 1
  for (int distance = 1; distance < width; distance *= 2) partial.merge(from_other_lane(partial, distance));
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
  int exponent = Scalar::exponent(__reduce_max_sync(~0U, key)) + 1 + kHeadroom;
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
    const std::int64_t high = __reduce_add_sync(~0U, static_cast<int>(ulps >> kHalfBits));
    const std::int64_t low = __reduce_add_sync(~0U, static_cast<int>(ulps & ((1 << kHalfBits) - 1)));
    total.level[into] =
        bit_cast<double>(bit_cast<std::uint64_t>(anchor) + high * (1 << kHalfBits) + low) - anchor;
    exponent -= Format<double>::kPrecision - kHeadroom;
  }
  bool fits = !overflows;
#pragma unroll
  for (int k = 0; k < kLevels; ++k) fits &= rests.level[k] == 0;
  if (__all_sync(~0U, fits ? 1 : 0) == 0) return merge_lanes(sum, kWarpThreads);
  sum = total;
  if (__any_sync(~0U, sum.lost != 0 ? 1 : 0) == 0) return;
#pragma unroll
  for (int distance = 1; distance < kWarpThreads; distance *= 2)
    sum.lost += from_other_lane(sum.lost, distance);
}
#endif

template <class Sum>
__device__ __forceinline__ void merge_warp(ComplexSum<Sum>& sum) {
  merge_warp(sum.re);
  merge_warp(sum.im);
}

}  // namespace pumice::gpu
