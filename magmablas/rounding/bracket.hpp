// The rounding test: round both ends of the interval that holds the true result. Rounding is monotonic, so if
// they agree, that is the answer. docs/internals/rounding.md derives the margins.
#pragma once

#include <cmath>

#include "magmablas/rounding/bounded_sum.hpp"

namespace pumice {

// The correctly rounded result lies in [low, high]. Both are NaN if the fast pass knows nothing.
template <class Result>
struct Bracket {
  Result low;
  Result high;
};

template <class Result>
PUMICE_HD bool is_settled(const Bracket<Result>& bracket, int part) {
  using R = RealOf<Result>;
  const R low = part_of(bracket.low, part);
  const R high = part_of(bracket.high, part);
  // The first test rejects NaN; the second, zeros of different signs.
  return low == high && bit_cast<BitsOf<R>>(low) == bit_cast<BitsOf<R>>(high);
}

template <class Result>
PUMICE_HD bool is_settled(const Bracket<Result>& bracket) {
  return is_settled(bracket, 0) && is_settled(bracket, 1);
}

template <class Result, class R>
PUMICE_HD Bracket<Result> bracket_from_parts(const Bracket<R>& re, const Bracket<R>& im) {
  return {from_parts<Result>(re.low, im.low), from_parts<Result>(re.high, im.high)};
}

// The true sum is within `radius` of high + low, and low is at most half an ulp of high.
struct Enclosure {
  double high;
  double low;
  double radius;
};

template <int kLevels>
PUMICE_HD Enclosure enclose(const BoundedSum<kLevels, double>& sum) {
  // `lost` was itself added up in floating point.
  constexpr double kBoundInflation = 1 + 0x1p-10;
  WithError<double> top{sum.level[0], 0};
  double lost = sum.lost;
  if constexpr (kLevels == 2) {
    top = two_sum(sum.level[0], sum.level[1]);
  } else if constexpr (kLevels == 3) {
    const WithError<double> lower = two_sum(sum.level[1], sum.level[2]);
    const WithError<double> upper = two_sum(sum.level[0], lower.value);
    const WithError<double> rest = two_sum(upper.error, lower.error);
    top = two_sum(upper.value, rest.value);
    lost += magnitude(rest.error);
  }
  return {top.value, top.error, lost * kBoundInflation};
}

template <class R>
PUMICE_HD Bracket<R> bracket_of_sum(const Enclosure& sum) {
  if constexpr (kIsSingle<R>) {
    const double radius = sum.radius + magnitude(sum.low);
    const double margin = radius == 0 ? 0 : radius + (magnitude(sum.high) + radius) * 0x1p-51;
    return {static_cast<R>(sum.high - margin), static_cast<R>(sum.high + margin)};
  } else {
    const double margin = sum.radius == 0 ? 0 : sum.radius + magnitude(sum.low) * 0x1p-51;
    return {sum.high + (sum.low - margin), sum.high + (sum.low + margin)};
  }
}

// Of the sum times 2^-shift, for a shift from 0 to 2044. A subnormal result is rounded only once, by adding
// it to the least normal number.
PUMICE_HD Bracket<double> bracket_scaled_down(const Enclosure& sum, int shift) {
  using Scalar = Lane<double>;
  if (sum.high == 0 && sum.radius == 0) return {0, 0};
  const double least_normal = Scalar::power(shift + 1);
  const double size = magnitude(sum.high);
  // The first leaves the sign open, and the second the spacing of the results.
  if (sum.radius + sum.radius >= size || size == least_normal)
    return {quiet_nan<double>(), quiet_nan<double>()};

  const double sign = sum.high < 0 ? -1 : 1;
  const double anchor = size < least_normal ? least_normal : 0;
  const WithError<double> top = two_sum(anchor, size);
  const double low = top.error + sum.low * sign;
  const Bracket<double> ends =
      bracket_of_sum<double>({top.value, low, sum.radius + magnitude(low) * 0x1p-52});
  const auto scaled = [&](double end) {
    constexpr int kBias = Format<double>::kBias;
    return (end - anchor) * Scalar::power(kBias - shift / 2) * Scalar::power(kBias - (shift + 1) / 2) * sign;
  };
  return {scaled(sign < 0 ? ends.high : ends.low), scaled(sign < 0 ? ends.low : ends.high)};
}

// How far a sum's radius can move its root: radius / root, or up to twice that, without a division.
PUMICE_HD double root_radius(double radius, double root) {
  using Scalar = Lane<double>;
  return radius * Scalar::power(2 * Format<double>::kBias - Scalar::exponent(Scalar::key(root)));
}

PUMICE_HD Bracket<float> bracket_of_root(const BoundedSum<1, double>& squares) {
  const Enclosure sum = enclose(squares);
  const double root = std::sqrt(sum.high);
  const double margin = root_radius(sum.radius, root) + root * 0x1p-51;
  return {static_cast<float>(root - margin), static_cast<float>(root + margin)};
}

PUMICE_HD Bracket<double> bracket_of_root(const ScaledSquares<double>& squares) {
  const Enclosure sum = enclose(squares.sum);
  if (sum.high == 0) return {0, 0};
  const double root = std::sqrt(sum.high);
  const WithError<double> square = two_product(root, root);
  const double newton_step = (((sum.high - square.value) - square.error) + sum.low) / (root + root);
  const double margin = root_radius(sum.radius, root) + root * 0x1p-100;
  if (squares.range == 0 && root < 0x1p-1021 * kRangeUp) {
    const WithError<double> closer = two_sum(root, newton_step);
    return bracket_scaled_down({closer.value, closer.error, margin}, kRangeShift);
  }
  const double scale = squares.range == 1 ? 1 : (squares.range == 0 ? kRangeDown : kRangeUp);
  return {(root + (newton_step - margin)) * scale, (root + (newton_step + margin)) * scale};
}

}  // namespace pumice
