// Logarithms, powers and determinants from + - * / and sqrt alone, since the last bits of a math library's
// log and exp differ between versions and processors. frexp and ldexp are exact, or rounded as IEEE 754 says.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace pumice::python {

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

// log(2) in two parts. The first has trailing zeros, so that its product with an exponent is exact.
inline constexpr double kLog2High = 0x1.62e42feep-1;
inline constexpr double kLog2Low = 0x1.a39ef35793c76p-33;

// NaNs are stored in one form.
template <class Real>
Real stored(double x) {
  return std::isnan(x) ? std::numeric_limits<Real>::quiet_NaN() : static_cast<Real>(x);
}

// log(x * 2^exponent), for x >= 0.
inline double logarithm(double x, int64_t exponent = 0) {
  if (x == 0) return -kInfinity;
  if (!std::isfinite(x)) return x;
  int shift = 0;
  double m = std::frexp(x, &shift);
  if (m * m < 0.5) {
    m *= 2;
    --shift;
  }
  // log(1 + f) = 2 atanh(s) = f - s (f - 2 (s^2 / 3 + s^4 / 5 + ...)), where s = f / (2 + f) is at most
  // 0.172.
  const double f = m - 1;
  const double s = f / (2 + f);
  double series = 0;
  for (int k = 23; k >= 3; k -= 2) series = (series + (2.0 / k)) * (s * s);
  const auto e = static_cast<double>(exponent + shift);
  const double head = (e * kLog2High) + f;
  const double its_error = ((e * kLog2High) - head) + f;
  return head + (its_error + ((e * kLog2Low) - (s * (f - series))));
}

inline double scaled(double x, int64_t exponent) {
  constexpr int64_t kBeyondAnyRange = 4096;
  return std::ldexp(x, static_cast<int>(std::clamp(exponent, -kBeyondAnyRange, kBeyondAnyRange)));
}

// factor * exp(x), for an x that is not NaN.
inline double times_exponential(double factor, double x) {
  constexpr double kBeyondAnyRange = 2048;
  x = std::clamp(x, -kBeyondAnyRange, kBeyondAnyRange);
  const double k = std::round(x / kLog2High);
  const double r = (x - (k * kLog2High)) - (k * kLog2Low);
  double series = 0;  // exp(r) - 1, where r is at most 0.35
  for (int n = 14; n >= 1; --n) series = (1 + series) * (r / n);
  int shift = 0;
  const double m = std::frexp(factor, &shift);
  return scaled(m + (m * series), static_cast<int64_t>(k) + shift);
}

// (x / y)^p, for a positive and finite y. The quotient may be out of range.
inline double power_of_ratio(double x, double y, double p) {
  int x_exponent = 0;
  int y_exponent = 0;
  const double ratio = std::frexp(x, &x_exponent) / std::frexp(y, &y_exponent);
  return times_exponential(1, p * logarithm(ratio, x_exponent - y_exponent));
}

// A product of real or complex numbers, with an exponent of its own so that no partial product leaves the
// range.
class Product {
 public:
  void negate() { *this = {-re_, -im_, exponent_}; }

  void multiply(double x) {
    const Product factor = normalised(x, 0, 0);
    *this = normalised(re_ * factor.re_, 0, exponent_ + factor.exponent_);
  }

  void multiply(double re, double im) {
    const Product factor = normalised(re, im, 0);
    *this = normalised((re_ * factor.re_) - (im_ * factor.im_), (re_ * factor.im_) + (im_ * factor.re_),
                       exponent_ + factor.exponent_);
  }

  // Adding 0 turns -0 into +0.
  [[nodiscard]] double real() const { return scaled(re_ + 0.0, exponent_); }
  [[nodiscard]] double imag() const { return scaled(im_ + 0.0, exponent_); }
  [[nodiscard]] double log_modulus() const { return logarithm(modulus(), exponent_); }
  [[nodiscard]] double real_sign() const { return sign(re_); }
  [[nodiscard]] double imag_sign() const { return sign(im_); }

  Product() = default;

 private:
  Product(double re, double im, int64_t exponent) : re_(re), im_(im), exponent_(exponent) {}

  // Moderate numbers stay as they are, which saves the time of frexp.
  static Product normalised(double re, double im, int64_t exponent) {
    const double size = std::max(std::abs(re), std::abs(im));
    if (!std::isfinite(size) || (size > 0x1p-200 && size < 0x1p200)) return {re, im, exponent};
    int shift = 0;
    std::frexp(size, &shift);
    return {std::ldexp(re, -shift), std::ldexp(im, -shift), exponent + shift};
  }

  [[nodiscard]] double modulus() const {
    return im_ == 0 ? std::abs(re_) : std::sqrt((re_ * re_) + (im_ * im_));
  }
  [[nodiscard]] double sign(double part) const {
    if (part == 0) return 0;
    return im_ == 0 && !std::isnan(part) ? std::copysign(1.0, part) : part / modulus();
  }

  double re_ = 1;
  double im_ = 0;
  int64_t exponent_ = 0;
};

}  // namespace pumice::python
