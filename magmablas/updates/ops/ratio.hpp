// A scalar that is worked out from numbers which earlier work on the queue has left in memory.
#pragma once

#include <cmath>
#include <limits>

#include "magmablas/common/arithmetic.hpp"

namespace pumice::updates {

template <class T>
PUMICE_HD T quotient(T a, T b) {
  if constexpr (kIsComplex<T>) {
    // Smith's formula, which squares nothing. The second case is the first for a and b times -i.
    if (std::fabs(b.re) < std::fabs(b.im)) {
      a = {a.im, -a.re};
      b = {b.im, -b.re};
    }
    using R = RealOf<T>;
    // Its sums may double a part, so the largest numbers are halved first.
    constexpr R kLarge = std::numeric_limits<R>::max() / 2;
    if (std::fabs(a.re) > kLarge || std::fabs(a.im) > kLarge || std::fabs(b.re) > kLarge) {
      a = {a.re / 2, a.im / 2};
      b = {b.re / 2, b.im / 2};
    }
    const R slope = b.im / b.re;
    const R divisor = b.re + (b.im * slope);
    return {(a.re + (a.im * slope)) / divisor, (a.im - (a.re * slope)) / divisor};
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
