// A scalar that is worked out from numbers which earlier work on the queue has left in memory.
#pragma once

#include <limits>

#include "magmablas/common/arithmetic.hpp"

namespace pumice::updates {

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

// A number at an address, or else one that is known already.
template <class T>
struct Number {
  const T* address;
  T known;

  [[nodiscard]] PUMICE_HD T value() const { return address == nullptr ? known : *address; }
};

template <class T>
struct Ratio {
  T constant;
  Number<T> numerator;
  Number<T> denominator;

  // 0 / 0 is 0, so that an iteration which has converged exactly may go on without harm.
  [[nodiscard]] PUMICE_HD T value() const {
    const T above = numerator.value();
    const T below = denominator.value();
    return real_part(above) == 0 && imag_part(above) == 0 ? T{} : times(constant, quotient(above, below));
  }
};

}  // namespace pumice::updates
