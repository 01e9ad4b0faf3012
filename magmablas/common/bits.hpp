// The IEEE 754 layout of float and double.
#pragma once

#include <cstring>
#include <limits>

#include "magmablas/common/scalar.hpp"

namespace pumice {

template <class To, class From>
PUMICE_HD To bit_cast(const From& from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  std::memcpy(&to, &from, sizeof to);
  return to;
}

template <class R>
struct Format {
  static constexpr bool kIsSingle = std::is_same_v<R, float>;
  static_assert(kIsSingle || std::is_same_v<R, double>, "widen any other type to float or double first");
  using Bits = std::conditional_t<kIsSingle, std::uint32_t, std::uint64_t>;
  static constexpr int kPrecision = std::numeric_limits<R>::digits;
  static constexpr int kFractionBits = kPrecision - 1;
  static constexpr int kBias = std::numeric_limits<R>::max_exponent - 1;
  static constexpr int kNonFiniteExponent = 2 * kBias + 1;
  // The smallest subnormal is 2^kLowestBit.
  static constexpr int kLowestBit = 1 - kBias - kFractionBits;
  static constexpr Bits kHiddenBit = Bits{1} << kFractionBits;
  static constexpr Bits kSign = Bits{1} << (8 * sizeof(R) - 1);
  static constexpr Bits kInfinity = kHiddenBit * kNonFiniteExponent;
  // The one NaN that reductions return, so that even that has the same bits on every route.
  static constexpr Bits kNan = kInfinity | kHiddenBit >> 1;
};

template <class R>
using BitsOf = typename Format<R>::Bits;

// False only for double precision: any third one does not compile.
template <class T>
inline constexpr bool kIsSingle = Format<RealOf<T>>::kIsSingle;

// Ordered as the magnitudes are, with every NaN above infinity.
template <class R>
PUMICE_HD BitsOf<R> magnitude_bits(R value) {
  return bit_cast<BitsOf<R>>(value) & ~Format<R>::kSign;
}

template <class R>
PUMICE_HD R magnitude(R value) {
  if constexpr (kIsSingle<R>) {
    return __builtin_fabsf(value);
  } else {
    return __builtin_fabs(value);
  }
}

template <class R>
PUMICE_HD bool is_finite(R value) {
  return magnitude_bits(value) < Format<R>::kInfinity;
}

// CUDA 12.0 cannot compile __builtin_isnan for both precisions in one unit.
template <class R>
PUMICE_HD bool is_nan(R value) {
  return value != value;  // NOLINT(misc-redundant-expression)
}

template <class R>
PUMICE_HD R infinity() {
  return bit_cast<R>(BitsOf<R>{Format<R>::kInfinity});
}

template <class R>
PUMICE_HD R quiet_nan() {
  return bit_cast<R>(BitsOf<R>{Format<R>::kNan});
}

// By value, and for SIMD vectors too, unlike std::min and std::max.
template <class T>
PUMICE_HD T lesser(T a, T b) {
  return a < b ? a : b;
}

template <class T>
PUMICE_HD T greater(T a, T b) {
  return a > b ? a : b;
}

constexpr PUMICE_HD std::int64_t ceil_div(std::int64_t a, std::int64_t b) { return (a + b - 1) / b; }

constexpr int ceil_log2(std::int64_t n) {
  int bits = 0;
  while ((std::int64_t{1} << bits) < n) ++bits;
  return bits;
}

}  // namespace pumice
