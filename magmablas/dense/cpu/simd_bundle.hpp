// Vectors of any of the four element types, with the arithmetic of ops/elimination.hpp. Only for *_simd.cpp.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "magmablas/common/simd_lanes.hpp"
#include "magmablas/dense/ops/elimination.hpp"

namespace pumice {

using Floats [[gnu::vector_size(sizeof(Doubles))]] = float;

template <>
struct Rounded<Doubles> {
  static PUMICE_HD Doubles square_root(Doubles a) {
#if defined(__AVX512F__)
    return _mm512_maskz_sqrt_pd(0xff, a);
#elif defined(__AVX2__)
    return _mm256_sqrt_pd(a);
#else
    return Doubles{__builtin_sqrt(a[0]), __builtin_sqrt(a[1])};
#endif
  }
  static PUMICE_HD Doubles multiply_add(Doubles a, Doubles b, Doubles c) {
    return Lane<Doubles>::fma(a, b, c);
  }
};

template <>
struct Rounded<Floats> {
  static PUMICE_HD Floats square_root(Floats a) {
#if defined(__AVX512F__)
    return _mm512_maskz_sqrt_ps(0xffff, a);
#elif defined(__AVX2__)
    return _mm256_sqrt_ps(a);
#else
    return Floats{__builtin_sqrtf(a[0]), __builtin_sqrtf(a[1]), __builtin_sqrtf(a[2]), __builtin_sqrtf(a[3])};
#endif
  }
  static PUMICE_HD Floats multiply_add(Floats a, Floats b, Floats c) {
#if defined(__AVX512F__)
    return _mm512_fmadd_ps(a, b, c);
#elif defined(__AVX2__) && defined(__FMA__)
    return _mm256_fmadd_ps(a, b, c);
#else
    for (int lane = 0; lane < 2 * kWidth; ++lane) c[lane] = __builtin_fmaf(a[lane], b[lane], c[lane]);
    return c;
#endif
  }
};

inline namespace PUMICE_ISA {

template <class R>
using VectorOf = std::conditional_t<std::is_same_v<R, float>, Floats, Doubles>;

// Signed integers as wide as the lanes.
template <class R>
using IntegersOf = decltype(VectorOf<R>{} < VectorOf<R>{});

// An element in each lane, with the real and imaginary parts apart.
template <class T>
using Bundle = std::conditional_t<kIsComplex<T>, Complex<VectorOf<RealOf<T>>>, VectorOf<RealOf<T>>>;

template <class T>
inline constexpr int kLanes = sizeof(Doubles) / sizeof(RealOf<T>);

template <class R>
PUMICE_HD VectorOf<R> in_every_lane(R value) {
  return value - VectorOf<R>{};  // a sum would lose the sign of -0
}

template <class T>
PUMICE_HD T get_lane(const Bundle<T>& bundle, int lane) {
  const auto* parts = reinterpret_cast<const RealOf<T>*>(&bundle) + lane;
  if constexpr (kIsComplex<T>) {
    return {parts[0], parts[kLanes<T>]};
  } else {
    return parts[0];
  }
}

// Through a pointer: as an element of a vector, the compiler would load and store the whole of it.
template <class T>
PUMICE_HD void set_lane(Bundle<T>& bundle, int lane, T value) {
  auto* parts = reinterpret_cast<RealOf<T>*>(&bundle) + lane;
  parts[0] = real_part(value);
  if constexpr (kIsComplex<T>) parts[kLanes<T>] = value.im;
}

template <class Mask, class B>
PUMICE_HD B choose(Mask mask, B chosen, B other) {
  if constexpr (kIsComplex<B>) {
    return {choose(mask, chosen.re, other.re), choose(mask, chosen.im, other.im)};
  } else {
    return mask ? chosen : other;
  }
}

template <class T>
PUMICE_HD Bundle<T> real_bundle(VectorOf<RealOf<T>> parts) {
  if constexpr (kIsComplex<T>) {
    return {parts, VectorOf<RealOf<T>>{}};
  } else {
    return parts;
  }
}

// canonical, in each lane.
template <class R>
PUMICE_HD VectorOf<R> canonical_lanes(VectorOf<R> lanes) {
  // NOLINTNEXTLINE(misc-redundant-expression)
  return lanes == lanes ? lanes + VectorOf<R>{} : in_every_lane(quiet_nan<R>());
}

// pivot_key, in each lane.
template <class T>
PUMICE_HD IntegersOf<RealOf<T>> pivot_keys(Bundle<T> bundle) {
  using R = RealOf<T>;
  using Integers = IntegersOf<R>;
  using Integer = std::make_signed_t<BitsOf<R>>;
  const auto size = [](VectorOf<R> part) { return bit_cast<Integers>(part) & Integer{~Format<R>::kSign}; };
  Integers keys = size(real_part(bundle));
  if constexpr (kIsComplex<T>)
    keys = size(bit_cast<VectorOf<R>>(keys) + bit_cast<VectorOf<R>>(size(bundle.im)));
  return lesser(keys, Integers{} + Integer{Format<R>::kNan});
}

// Divisor::of, in each lane.
template <class T>
PUMICE_HD Divisor<Bundle<T>> divisors_of(Bundle<T> bundle) {
  using R = RealOf<T>;
  const auto high = [](VectorOf<R> part) { return bit_cast<IntegersOf<R>>(part) >> Scale<T>::kLowBits; };
  IntegersOf<R> of_imaginary{};
  if constexpr (kIsComplex<T>) of_imaginary = high(bundle.im);
  const IntegersOf<R> words = Scale<T>::high_word(high(real_part(bundle)), of_imaginary);
  return Divisor<Bundle<T>>::scaled_by(bit_cast<VectorOf<R>>(words << Scale<T>::kLowBits), bundle);
}

// Of two vectors that are kDistance apart in a square, the first or second after its blocks of that size are
// transposed.
template <class R, std::size_t kDistance, std::size_t kWhich, std::size_t... kLane>
PUMICE_HD VectorOf<R> crossed(VectorOf<R> a, VectorOf<R> b, std::index_sequence<kLane...> /*lanes*/) {
  constexpr std::size_t kAcross = kLanes<R> - kDistance;
#ifdef __clang__
  return __builtin_shufflevector(a, b, (kLane + (kWhich * kDistance) + (kLane / kDistance % 2 * kAcross))...);
#else
  return __builtin_shuffle(
      a, b, IntegersOf<R>{(kLane + (kWhich * kDistance) + (kLane / kDistance % 2 * kAcross))...});
#endif
}

template <class R, std::size_t kDistance = 1>
PUMICE_HD void transpose(VectorOf<R> (&square)[kLanes<R>]) {
  if constexpr (kDistance < kLanes<R>) {
    constexpr std::make_index_sequence<kLanes<R>> kEach{};
#pragma GCC unroll 16
    for (int i = 0; i < kLanes<R>; ++i) {
      if ((i & kDistance) != 0) continue;
      const VectorOf<R> first = square[i];
      square[i] = crossed<R, kDistance, 0>(first, square[i + kDistance], kEach);
      square[i + kDistance] = crossed<R, kDistance, 1>(first, square[i + kDistance], kEach);
    }
    transpose<R, 2 * kDistance>(square);
  }
}

// Moves the first lanes of a vector, less any that are skipped, and touches no other memory.
template <class R>
class FirstLanes {
  using Vector = VectorOf<R>;
  static constexpr bool kSingle = kIsSingle<R>;

 public:
  FirstLanes() = default;
#if defined(__AVX512F__)
  PUMICE_HD explicit FirstLanes(int count, int skipped = 0)
      : mask_(((1U << lesser(count, kLanes<R>)) - 1) & (~0U << lesser(skipped, kLanes<R>))) {}

  PUMICE_HD Vector load(const R* from) const {
    if constexpr (kSingle) {
      return _mm512_maskz_loadu_ps(mask_, from);
    } else {
      return _mm512_maskz_loadu_pd(mask_, from);
    }
  }
  PUMICE_HD void store(R* to, Vector lanes) const {
    if constexpr (kSingle) {
      _mm512_mask_storeu_ps(to, mask_, lanes);
    } else {
      _mm512_mask_storeu_pd(to, mask_, lanes);
    }
  }

 private:
  std::conditional_t<kSingle, __mmask16, __mmask8> mask_;
#elif defined(__AVX2__)
  PUMICE_HD explicit FirstLanes(int count, int skipped = 0) : mask_(below(count) & ~below(skipped)) {}

  PUMICE_HD Vector load(const R* from) const {
    return bit_cast<Vector>(_mm256_maskload_ps(reinterpret_cast<const float*>(from), mask_));
  }
  PUMICE_HD void store(R* to, Vector lanes) const {
    _mm256_maskstore_ps(reinterpret_cast<float*>(to), mask_, bit_cast<__m256>(lanes));
  }

 private:
  static PUMICE_HD __m256i below(int count) {
    return _mm256_cmpgt_epi32(_mm256_set1_epi32(count), kSingle ? _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7)
                                                                : _mm256_setr_epi32(0, 0, 1, 1, 2, 2, 3, 3));
  }

  __m256i mask_;
#else
  PUMICE_HD explicit FirstLanes(int count, int skipped = 0) : lanes_{skipped, count} {}

  PUMICE_HD Vector load(const R* from) const {
    Vector lanes{};
    for (int lane = 0; lane < kLanes<R>; ++lane) lanes[lane] = lanes_.contains(lane) ? from[lane] : 0;
    return lanes;
  }
  PUMICE_HD void store(R* to, Vector lanes) const {
    for (int lane = 0; lane < kLanes<R>; ++lane) {
      if (lanes_.contains(lane)) to[lane] = lanes[lane];
    }
  }

 private:
  Range lanes_;
#endif
};

}  // namespace PUMICE_ISA
}  // namespace pumice
