// The fast pass computes on lanes of doubles: one double in a GPU thread, a SIMD vector of them on the CPU.
// Lane<V> is the little that differs between the two. simd_lanes.hpp has the vector's.
#pragma once

#include "magmablas/common/bits.hpp"

// Arrays stay in registers only if the loops over them are unrolled. A chunk is unrolled only on the GPU.
#if defined(__CUDA_ARCH__)
#define PUMICE_UNROLL _Pragma("unroll")
#define PUMICE_UNROLL_CHUNK _Pragma("unroll")
#define PUMICE_NO_UNROLL _Pragma("unroll 1")
#elif defined(__CUDACC__)
#define PUMICE_UNROLL
#define PUMICE_UNROLL_CHUNK
#define PUMICE_NO_UNROLL
#else
#define PUMICE_UNROLL _Pragma("GCC unroll 8")
#define PUMICE_UNROLL_CHUNK
#define PUMICE_NO_UNROLL
#endif

namespace pumice {

#if defined(__CUDA_ARCH__) || defined(__FMA__) || defined(__ARM_FEATURE_FMA) || defined(__FP_FAST_FMA)
constexpr bool kHasFma = true;
#else
constexpr bool kHasFma = false;
#endif

template <class V>
struct Lane;

template <>
struct Lane<double> {
  // The high word of a magnitude: enough to find its exponent, and cheap to compare.
  using Key = std::uint32_t;
  using Int = int;
  // Independent accumulators that it takes to hide the latency of an addition.
  static constexpr int kWays = 1;

  static PUMICE_HD Key key(double x) { return static_cast<Key>(magnitude_bits(x) >> 32); }
  // Of the next number towards zero. Zero wraps round, so a minimum of these skips zeros.
  static PUMICE_HD Key nonzero_key(double x) { return static_cast<Key>((magnitude_bits(x) - 1) >> 32); }
  static PUMICE_HD Key max(Key a, Key b) { return greater(a, b); }
  static PUMICE_HD Key max_magnitude(Key largest, double x) { return max(largest, key(x)); }
  static PUMICE_HD Key min(Key a, Key b) { return lesser(a, b); }
  // Exponents are biased, here and in power().
  static PUMICE_HD Int exponent(Key key) { return static_cast<Int>(key >> 20); }
  static PUMICE_HD double power(Int exponent) {
    return bit_cast<double>(static_cast<std::uint64_t>(exponent) << Format<double>::kFractionBits);
  }

  static PUMICE_HD double abs(double x) { return magnitude(x); }
  static PUMICE_HD double fma(double a, double b, double c) { return __builtin_fma(a, b, c); }
  static PUMICE_HD bool any(bool condition) { return condition; }
  template <class Function>
  static PUMICE_HD double map(const Function& function, double a, double b) {
    return function(a, b);
  }
};

}  // namespace pumice
