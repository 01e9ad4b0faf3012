// The plane rotation of BLAS's rotg. Moduli are kept as a number near 1 and an exponent, so that c and s are
// accurate from subnormal input up to where r itself overflows.
#pragma once

#include <algorithm>

#include "magmablas/updates/ops/rescale.hpp"

namespace pumice::updates {

// phase * size * 2^exponent, with |phase| = 1.
template <class T>
struct Polar {
  T phase;
  RealOf<T> size;
  int exponent;
};

// a is not 0.
template <class T>
Polar<T> polar_of(T a) {
  const RealOf<T> larger = std::max(std::fabs(real_part(a)), std::fabs(imag_part(a)));
  const int exponent = std::isfinite(larger) && larger > 0 ? std::ilogb(larger) : 0;
  const T near_one = times_two_to(-exponent, a);
  const RealOf<T> size = std::hypot(real_part(near_one), imag_part(near_one));
  return {from_parts<T>(real_part(near_one) / size, imag_part(near_one) / size), size, exponent};
}

// c a + s b = r, and c b - conj(s) a = 0.
template <class T>
struct Rotation {
  T r;
  RealOf<T> c;
  T s;
};

// A real r has the sign of the larger of a and b. A complex one has the phase of a, or is positive if a is 0.
template <class T>
Rotation<T> make_rotation(T a, T b) {
  if (is_zero(b)) return {a, 1, T{}};
  const Polar<T> y = polar_of(b);
  const Polar<T> x = is_zero(a) ? Polar<T>{from_real<T>(1), 0, y.exponent} : polar_of(a);
  const int exponent = std::max(x.exponent, y.exponent);
  const RealOf<T> norm =
      std::hypot(std::scalbn(x.size, x.exponent - exponent), std::scalbn(y.size, y.exponent - exponent));
  const T s = times(y.size / norm, times(x.phase, conjugate(y.phase)));
  const Rotation<T> rotation{times_two_to(exponent, times(norm, x.phase)),
                             std::scalbn(x.size / norm, x.exponent - exponent),
                             times_two_to(y.exponent - exponent, s)};
  if constexpr (!kIsComplex<T>) {
    if (std::fabs(b) >= std::fabs(a) && rotation.s < 0) return {-rotation.r, 0 - rotation.c, -rotation.s};
  }
  return rotation;
}

// The one number z from which BLAS's callers rebuild a real rotation.
template <class R>
R packed_rotation(R a, R b, const Rotation<R>& rotation) {
  if (std::fabs(a) > std::fabs(b) || b == 0) return rotation.s;
  return rotation.c != 0 ? 1 / rotation.c : 1;
}

}  // namespace pumice::updates
