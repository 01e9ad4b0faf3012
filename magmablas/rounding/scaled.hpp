// Sums times a number, unrounded: for the fast pass's partials, and for exact sums.
// docs/internals/rounding.md derives the bound.
#pragma once

#include "magmablas/rounding/bracket.hpp"
#include "magmablas/rounding/exact_rounding.hpp"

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

// An accumulator for products of doubles that are too near underflow for the fast pass. It takes them twice:
// first to find the powers of two that bring the largest left and right factors up to about 1, and then to
// sum the products of the scaled factors.
template <int kPartCount>
struct MagnifiedSum {
  static constexpr int kBias = Format<double>::kBias;

  bool knows_shifts = false;
  int left = kBias - 1;
  int right = kBias - 1;
  BoundedSum<2, double> sums[kPartCount] = {};

  PUMICE_HD void add_product(int part, double a, double b) {
    using Scalar = Lane<double>;
    if (knows_shifts)
      return sums[part].merge(
          product_of<2>(a * Scalar::power(kBias + left), b * Scalar::power(kBias + right)));
    left = lesser(left, greater(kBias - Scalar::exponent(Scalar::key(a)), 0));
    right = lesser(right, greater(kBias - Scalar::exponent(Scalar::key(b)), 0));
  }

  [[nodiscard]] PUMICE_HD Bracket<double> bracket(int part) const {
    return bracket_scaled_down(enclose(sums[part]), left + right);
  }
};

// Spans an exact sum times any number of type R. Its digit kLowDigits + k has the place of the sum's digit k.
template <class R>
struct ScaledLayout {
  static constexpr int kLowDigits = ceil_div(-Format<R>::kLowestBit, kDigitBits);
  static constexpr int kLowestBit = ExactLayout<R>::kLowestBit - kLowDigits * kDigitBits;
  // The digits that one slot times a significand can touch.
  static constexpr int kSpread = 5;
  static constexpr int kDigits =
      ExactLayout<R>::kDigits + ceil_div(Format<R>::kNonFiniteExponent, kDigitBits) + kSpread;
};

// The digits of factor * (one part of an exact sum) + term, in that layout, for a finite factor and term.
// They are worked out as they are asked for, since a GPU thread has no room for them.
template <class R, class Exact>
class ScaledDigits {
 public:
  PUMICE_HD ScaledDigits(R factor, const Exact& exact, int part, const ExactTerm<R>& term)
      : exact_(exact), part_(part), term_(term) {
    const Unpacked<R> size(factor);
    significand_ = static_cast<std::int64_t>(size.significand) * (factor < 0 ? -1 : 1);
    shift_ = size.place + Format<R>::kLowestBit + Layout::kLowDigits * kDigitBits;
    if (significand_ != 0) filled_ = filled_digits<R>(exact, part);
  }

  PUMICE_HD std::int64_t operator()(int k) const {
    constexpr int kTop = Layout::kSpread - 1;
    std::int64_t digit = 0;
    PUMICE_UNROLL
    for (int j = 0; j < ExactLayout<R>::kTermDigits; ++j)
      digit = k == Layout::kLowDigits + term_.slot + j ? term_.digit[j] : digit;
    if (term_.negative) digit = -digit;

    const int from = k - shift_ / kDigitBits;
    const int bit_shift = shift_ % kDigitBits;
    PUMICE_NO_UNROLL
    for (int source = greater(from - kTop, filled_.first); source <= lesser(from, filled_.last); ++source) {
      const __int128_t product = __int128_t{significand_} * exact_.slot(part_, source);
      const int piece = from - source;
      const __int128_t moved = product >> lesser(greater(piece * kDigitBits - bit_shift, 0), 127);
      // In two's complement, only the top piece has a sign.
      digit += piece == kTop ? static_cast<std::int64_t>(moved)
                             : static_cast<std::uint32_t>(moved) << (piece == 0 ? bit_shift : 0);
    }
    return digit;
  }

 private:
  using Layout = ScaledLayout<R>;

  const Exact& exact_;
  int part_;
  ExactTerm<R> term_;
  std::int64_t significand_;
  int shift_;
  Digits filled_{0, -1};
};

}  // namespace pumice
