// Vectors of any of the four element types, with the arithmetic of ops/elimination.hpp. Only for *_simd.cpp.
#pragma once

#include "magmablas/common/simd_vectors.hpp"
#include "magmablas/dense/ops/elimination.hpp"

namespace pumice {

template <>
struct Rounded<Doubles> : Simd {};
template <>
struct Rounded<Floats> : Simd {};

inline namespace PUMICE_ISA {

// An element in each lane, with the real and imaginary parts apart.
template <class T>
using Bundle = std::conditional_t<kIsComplex<T>, Complex<VectorOf<T>>, VectorOf<T>>;

template <class T>
PUMICE_HD Bundle<T> repeated(T value) {
  return from_parts<Bundle<T>>(in_every_lane(real_part(value)), in_every_lane(imag_part(value)));
}

template <class T>
PUMICE_HD T get_lane(const Bundle<T>& bundle, int lane) {
  const auto* parts = reinterpret_cast<const RealOf<T>*>(&bundle) + lane;
  return from_parts<T>(parts[0], parts[kIsComplex<T> ? kLanes<T> : 0]);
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
  return from_parts<B>(mask ? real_part(chosen) : real_part(other),
                       mask ? imag_part(chosen) : imag_part(other));
}

// canonical, in each lane.
template <class T>
PUMICE_HD Bundle<T> canonical_lanes(Bundle<T> bundle) {
  if constexpr (kIsComplex<T>) {
    return {canonical_lanes<RealOf<T>>(bundle.re), canonical_lanes<RealOf<T>>(bundle.im)};
  } else {
    // NOLINTNEXTLINE(misc-redundant-expression)
    return bundle == bundle ? bundle + Bundle<T>{} : in_every_lane(quiet_nan<T>());
  }
}

// pivot_key, in each lane.
template <class T>
PUMICE_HD IntegersOf<T> pivot_keys(Bundle<T> bundle) {
  using R = RealOf<T>;
  using Integer = std::make_signed_t<BitsOf<R>>;
  const auto size = [](VectorOf<T> part) {
    return bit_cast<IntegersOf<T>>(part) & Integer{~Format<R>::kSign};
  };
  IntegersOf<T> keys = size(real_part(bundle));
  if constexpr (kIsComplex<T>)
    keys = size(bit_cast<VectorOf<T>>(keys) + bit_cast<VectorOf<T>>(size(bundle.im)));
  return lesser(keys, IntegersOf<T>{} + Integer{Format<R>::kNan});
}

// Divisor::of, in each lane.
template <class T>
PUMICE_HD Divisor<Bundle<T>> divisors_of(Bundle<T> bundle) {
  const auto high = [](VectorOf<T> part) { return bit_cast<IntegersOf<T>>(part) >> Scale<T>::kLowBits; };
  const IntegersOf<T> words = Scale<T>::high_word(high(real_part(bundle)), high(imag_part(bundle)));
  return Divisor<Bundle<T>>::scaled_by(bit_cast<VectorOf<T>>(words << Scale<T>::kLowBits), bundle);
}

// Of two vectors that are kDistance apart in a square, the first or second after its blocks of that size are
// transposed.
template <int kDistance, int kWhich, class Vector>
PUMICE_HD Vector crossed(Vector a, Vector b) {
  return shuffled(a, b, [](int lane) {
    return lane + (kWhich * kDistance) + (lane / kDistance % 2 * (kLanesOf<Vector> - kDistance));
  });
}

// With half as many vectors as lanes, the elements are pairs of lanes.
template <int kDistance = 1, class Vector, int kSide>
PUMICE_HD void transpose(Vector (&square)[kSide]) {
  constexpr int kLanesApart = kDistance * kLanesOf<Vector> / kSide;
#pragma GCC unroll 16
  for (int i = 0; i < kSide - kDistance; ++i) {
    if ((i & kDistance) != 0) continue;
    const Vector first = square[i];
    square[i] = crossed<kLanesApart, 0>(first, square[i + kDistance]);
    square[i + kDistance] = crossed<kLanesApart, 1>(first, square[i + kDistance]);
  }
  if constexpr (2 * kDistance < kSide) transpose<2 * kDistance>(square);
}

}  // namespace PUMICE_ISA
}  // namespace pumice
