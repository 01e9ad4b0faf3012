// Sums times a number, unrounded: for the fast pass's partials, and for exact sums.
// docs/internals/rounding.md derives the bound.
#pragma once

#include <cstdint>

#include "magmablas/rounding/bounded_sum.hpp"
#include "magmablas/rounding/exact_term.hpp"

namespace pumice {

// What two_product(a, b) may have lost to underflow.
PUMICE_HD double underflow_of(double a, double b, double product) {
  constexpr double kNearUnderflow = 0x1p-900;
  return magnitude(product) < kNearUnderflow && a != 0 && b != 0 ? kUnderflowAllowance : 0;
}

template <int kLevels>
PUMICE_HD BoundedSum<kLevels, double> product_of(double a, double b) {
  const WithError<double> product = two_product(a, b);
  return {{product.value, product.error}, underflow_of(a, b, product.value)};
}

template <int kLevels>
PUMICE_HD BoundedSum<kLevels, double> scaled(BoundedSum<kLevels, double> sum, double factor) {
  if (magnitude(factor) == 1) {
    PUMICE_UNROLL
    for (double& level : sum.level) level *= factor;
    return sum;
  }
  const double lost = sum.lost * magnitude(factor);
  // Each level's error belongs one level down.
  BoundedSum<kLevels, double> errors{{}, lost + underflow_of(sum.lost, factor, lost)};
  sum.lost = 0;
  PUMICE_UNROLL
  for (int k = 0; k < kLevels; ++k) {
    const BoundedSum<2, double> product = product_of<2>(sum.level[k], factor);
    sum.level[k] = product.level[0];
    if (k + 1 < kLevels) errors.level[k + 1] = product.level[1];
    sum.lost += product.lost + (k + 1 < kLevels ? 0 : magnitude(product.level[1]));
  }
  sum.merge(errors);
  return sum;
}

// Spans an exact sum times any number of type R.
template <class R>
struct ScaledLayout {
  static constexpr int kLowestBit = ExactLayout<R>::kLowestBit + Format<R>::kLowestBit;
  // The digits that one slot times a significand can touch.
  static constexpr int kSpread = 5;
  static constexpr int kDigits =
      ExactLayout<R>::kDigits + Format<R>::kNonFiniteExponent / kDigitBits + kSpread;
};

// The digits of a finite factor times an exact sum, in that layout. They are worked out as they are asked
// for, since a GPU thread has no room for them.
template <class R>
class ScaledDigits {
 public:
  ScaledDigits() = default;

  template <class Slot>
  PUMICE_HD ScaledDigits(R factor, const Slot& slot) {
    const BitsOf<R> bits = magnitude_bits(factor);
    const int place = greater(static_cast<int>(bits >> Format<R>::kFractionBits) - 1, 0);
    significand_ = static_cast<std::int64_t>(bits - Format<R>::kHiddenBit * place) * (factor < 0 ? -1 : 1);
    digit_shift_ = place / kDigitBits;
    bit_shift_ = place % kDigitBits;
    PUMICE_NO_UNROLL
    for (int k = 0; bits != 0 && k < ExactLayout<R>::kDigits; ++k) {
      if (slot(k) == 0) continue;
      first_ = lesser(first_, k);
      last_ = k;
    }
  }

  template <class Slot>
  [[nodiscard]] PUMICE_HD std::int64_t digit(int k, const Slot& slot) const {
    constexpr int kTop = ScaledLayout<R>::kSpread - 1;
    const int from = k - digit_shift_;
    std::int64_t digit = 0;
    PUMICE_NO_UNROLL
    for (int source = greater(from - kTop, first_); source <= lesser(from, last_); ++source) {
      const __int128_t product = __int128_t{significand_} * slot(source);
      const int piece = from - source;
      const __int128_t moved = product >> lesser(greater(piece * kDigitBits - bit_shift_, 0), 127);
      // In two's complement, only the top piece has a sign.
      digit += piece == kTop ? static_cast<std::int64_t>(moved)
                             : static_cast<std::uint32_t>(moved) << (piece == 0 ? bit_shift_ : 0);
    }
    return digit;
  }

 private:
  std::int64_t significand_ = 0;
  int digit_shift_ = 0;
  int bit_shift_ = 0;
  // The sum's digits that are not 0.
  int first_ = ExactLayout<R>::kDigits;
  int last_ = -1;
};

}  // namespace pumice
