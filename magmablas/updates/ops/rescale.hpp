// Scalings and quotients in steps that stay in range.
#pragma once

#include <cmath>
#include <limits>

#include "magmablas/common/arithmetic.hpp"

namespace pumice::updates {

// It is exact, but for one rounding into the subnormal range.
template <class T>
PUMICE_HD T times_two_to(int exponent, T value) {
  return from_parts<T>(std::scalbn(real_part(value), exponent), std::scalbn(imag_part(value), exponent));
}

// Multiplies by to / from as LAPACK's lascl does, with up to three calls of multiply(factor). from is neither
// 0 nor NaN, and to is not NaN.
template <class R, class Multiply>
void for_each_safe_factor(R from, R to, Multiply multiply) {
  constexpr R kSmall = std::numeric_limits<R>::min();
  constexpr R kBig = 1 / kSmall;
  while (std::isfinite(from) && std::isfinite(to) && to != 0) {
    if (std::abs(from * kSmall) > std::abs(to)) {
      multiply(kSmall);
      from *= kSmall;
    } else if (std::abs(to * kSmall) > std::abs(from)) {
      multiply(kBig);
      to *= kSmall;
    } else {
      break;
    }
  }
  if (const R last = to / from; last != 1) multiply(last);
}

// The power of two that takes a complex number away from both ends of the range. Smith's sums may double a
// part, and its products lose digits near underflow.
template <class R>
PUMICE_HD R safe_scale(Complex<R> z) {
  using Limits = std::numeric_limits<R>;
  constexpr R kLarge = Limits::max() / 2;
  constexpr R kLift = 1 / (Limits::epsilon() * Limits::epsilon());
  constexpr R kSmall = Limits::min() * kLift;
  const R size = greater(magnitude(z.re), magnitude(z.im));
  if (size > kLarge) return 0.5;
  return size < kSmall ? kLift : 1;
}

template <class T>
PUMICE_HD T quotient(T a, T b) {
  if constexpr (kIsComplex<T>) {
    // Smith's formula, which squares nothing. The second case is the first for a and b times -i.
    if (magnitude(b.re) < magnitude(b.im)) {
      a = {a.im, -a.re};
      b = {b.im, -b.re};
    }
    using R = RealOf<T>;
    const R of_a = safe_scale(a);
    const R of_b = safe_scale(b);
    a = times(of_a, a);
    b = times(of_b, b);
    const R slope = b.im / b.re;
    const R divisor = b.re + (b.im * slope);
    const T scaled{(a.re + (a.im * slope)) / divisor, (a.im - (a.re * slope)) / divisor};
    return of_a == of_b ? scaled : times(of_b / of_a, scaled);
  } else {
    return a / b;
  }
}

}  // namespace pumice::updates
