// The absolute value of a matrix entry: within 1 ulp, free of spurious overflow and underflow, and the same
// bits on every processor.
#pragma once

#include <cmath>

#include "magmablas/rounding/bounded_sum.hpp"

namespace pumice {

PUMICE_HD float modulus(float x) { return magnitude(x); }
PUMICE_HD double modulus(double x) { return magnitude(x); }

PUMICE_HD float modulus(Complex<float> z) {
  const double re = z.re;
  const double im = z.im;
  return static_cast<float>(std::sqrt(re * re + im * im));
}

// The sum of the squares is rounded only once, or the error could pass 1 ulp.
PUMICE_HD double modulus(Complex<double> z) {
  using Scalar = Lane<double>;
  constexpr int kBias = Format<double>::kBias;
  const int exponent = Scalar::exponent(Scalar::max(Scalar::key(z.re), Scalar::key(z.im)));
  const bool tiny = exponent < kBias - kRangeShift / 2;
  const bool huge = exponent > kBias + kRangeShift / 2;
  const int shift = tiny ? kRangeShift : (huge ? -kRangeShift : 0);
  const double re = z.re * Scalar::power(kBias + shift);
  const double im = z.im * Scalar::power(kBias + shift);
  const WithError<double> re_square = two_product(re, re);
  const WithError<double> im_square = two_product(im, im);
  const WithError<double> sum = two_sum(re_square.value, im_square.value);
  const double square = sum.value + (sum.error + (re_square.error + im_square.error));
  const bool finite = exponent != Format<double>::kNonFiniteExponent;
  // The plain sum is Inf or NaN as the modulus should be; the errors are NaN for both.
  return std::sqrt(finite ? square : sum.value) * Scalar::power(kBias - shift);
}

}  // namespace pumice
