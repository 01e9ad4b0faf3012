// Multiplication by to / from as a series of safe factors, by the method of LAPACK's lascl.
#pragma once

#include <cmath>
#include <limits>

namespace pumice::updates {

// Calls multiply(factor) up to three times. from is neither 0 nor NaN, and to is not NaN.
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
