// Scaling by a factor that may itself be out of range.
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

}  // namespace pumice::updates
