// Lane<Doubles>, and how a vector of doubles is loaded and merged. Only for *_simd.cpp.
#pragma once

#include "magmablas/common/lane.hpp"
#include "magmablas/common/simd_vectors.hpp"

namespace pumice {

template <>
struct Lane<Doubles> {
  // Each lane's high word is its key. Its low word tags along, since AVX2 has no 64-bit minimum.
  using Key [[gnu::vector_size(8 * kWidth)]] = std::uint32_t;
  using Int [[gnu::vector_size(8 * kWidth)]] = std::int64_t;
  using Bits [[gnu::vector_size(8 * kWidth)]] = std::uint64_t;
  // AVX-512 has the registers for four.
  static constexpr int kWays = kWidth == 8 ? 4 : 2;

  static PUMICE_HD Key key(Doubles x) { return bit_cast<Key>(abs(x)); }
  static PUMICE_HD Key nonzero_key(Doubles x) { return bit_cast<Key>(bit_cast<Bits>(abs(x)) - 1); }
  static PUMICE_HD Key max(Key a, Key b) { return greater(a, b); }
  static PUMICE_HD Key max_magnitude(Key largest, Doubles x) {
#ifdef __AVX512DQ__
    constexpr int kLargerMagnitude = 0b1011;
    return bit_cast<Key>(_mm512_range_pd(bit_cast<Doubles>(largest), x, kLargerMagnitude));
#else
    return max(largest, key(x));
#endif
  }
  static PUMICE_HD Key min(Key a, Key b) { return lesser(a, b); }
  static PUMICE_HD Int exponent(Key key) {
    return bit_cast<Int>(bit_cast<Bits>(key) >> Format<double>::kFractionBits);
  }
  static PUMICE_HD Doubles power(Int exponent) {
    return bit_cast<Doubles>(bit_cast<Bits>(exponent) << Format<double>::kFractionBits);
  }

  static PUMICE_HD Doubles abs(Doubles x) {
    return bit_cast<Doubles>(bit_cast<Bits>(x) & ~Format<double>::kSign);
  }

  static PUMICE_HD Doubles fma(Doubles a, Doubles b, Doubles c) { return Simd::multiply_add(a, b, c); }

  template <class Mask>
  static PUMICE_HD bool any(Mask mask) {
#ifdef __AVX512F__
    return _mm512_test_epi64_mask(bit_cast<__m512i>(mask), bit_cast<__m512i>(mask)) != 0;
#else
    std::int64_t all = 0;
    for (int lane = 0; lane < kWidth; ++lane) all |= mask[lane];
    return all != 0;
#endif
  }

  template <class Function>
  static PUMICE_HD Doubles map(const Function& function, Doubles a, Doubles b) {
    Doubles mapped{};
    for (int lane = 0; lane < kWidth; ++lane) mapped[lane] = function(a[lane], b[lane]);
    return mapped;
  }
};

namespace cpu {

// Each loads kWidth items from any alignment.
static PUMICE_HD Doubles load_lanes(const double* items) {
  Doubles lanes;
  std::memcpy(&lanes, items, sizeof lanes);
  return lanes;
}

static PUMICE_HD Doubles load_lanes(const float* items) { return Simd::widen(items); }

template <class R>
static PUMICE_HD Complex<Doubles> load_lanes(const Complex<R>* items) {
  const auto* parts = reinterpret_cast<const R*>(items);
  return parts_apart(load_lanes(parts), load_lanes(parts + kWidth));
}

// One lane of a partial, which is a struct of vectors and nothing else.
template <class Scalars, class Vectors>
static PUMICE_HD Scalars lane_of(const Vectors& vectors, int lane) {
  static_assert(sizeof(Vectors) == kWidth * sizeof(Scalars));
  double values[sizeof(Scalars) / sizeof(double)];
  const auto* from = reinterpret_cast<const std::byte*>(&vectors) + lane * sizeof(double);
  for (double& value : values) {
    std::memcpy(&value, from, sizeof value);
    from += sizeof(Doubles);
  }
  return bit_cast<Scalars>(values);
}

// The merge of all the lanes of a partial, as a tree.
template <class Scalars, std::size_t kDistance = kWidth / 2, class Vectors>
static PUMICE_HD Scalars merge_lanes(Vectors vectors) {
  if constexpr (kDistance == 0) {
    return lane_of<Scalars>(vectors, 0);
  } else {
    Doubles members[sizeof(Vectors) / sizeof(Doubles)];
    std::memcpy(members, &vectors, sizeof members);
    for (Doubles& member : members) member = exchanged<kDistance>(member);
    vectors.merge(bit_cast<Vectors>(members));
    return merge_lanes<Scalars, kDistance / 2>(vectors);
  }
}

}  // namespace cpu
}  // namespace pumice
