#include "testing/oracle/exact_sum.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace pumice::oracle {
namespace {

constexpr int kFractionBits = 52;
constexpr int kSignificandBits = kFractionBits + 1;

// The number significand * 2^exponent.
struct Split {
  int64_t significand;
  int exponent;
};

Split split(double finite) {
  uint64_t bits = 0;
  std::memcpy(&bits, &finite, sizeof bits);
  const int biased = static_cast<int>((bits >> kFractionBits) & 0x7ff);
  const uint64_t hidden_bit = uint64_t{1} << kFractionBits;
  const auto magnitude = static_cast<int64_t>((bits & (hidden_bit - 1)) | (biased == 0 ? 0 : hidden_bit));
  return {std::signbit(finite) ? -magnitude : magnitude, std::max(biased, 1) - 1075};
}

}  // namespace

void ExactSum::add_integer(int64_t significand, int exponent) {
  if (significand == 0) return;
  Bin& bin = bins_[exponent - kLowestExponent];
  if (!bin.used) used_.push_back(exponent);
  bin.used = true;
  bin.total += significand;
}

void ExactSum::add(double term) {
  if (!std::isfinite(term)) {
    non_finite_ += term;
    return;
  }
  const Split parts = split(term);
  add_integer(parts.significand, parts.exponent);
}

void ExactSum::add_product(double x, double y) {
  if (!std::isfinite(x) || !std::isfinite(y)) {
    non_finite_ += x * y;
    return;
  }
  const Split a = split(x);
  const Split b = split(y);
  const Int128 product = Int128{a.significand} * b.significand;
  const Int128 low = product & ((Int128{1} << kSignificandBits) - 1);
  add_integer(static_cast<int64_t>(low), a.exponent + b.exponent);
  add_integer(static_cast<int64_t>(product >> kSignificandBits), a.exponent + b.exponent + kSignificandBits);
}

void ExactSum::add_squared_difference(double x, double y) {
  if (!std::isfinite(x) || !std::isfinite(y)) {
    non_finite_ += std::abs(x - y);
    return;
  }
  if (x == y) return;
  add_product(x, x);
  add_product(-x, y);
  add_product(-x, y);
  add_product(y, y);
}

void ExactSum::clear() {
  for (const int exponent : used_) bins_[exponent - kLowestExponent] = {};
  used_.clear();
  non_finite_ = 0;
}

BigFloat& ExactSum::value() {
  if (!std::isfinite(non_finite_) || used_.empty()) {
    mpfr_set_d(sum_.get(), non_finite_, MPFR_RNDN);
    return sum_;
  }
  const auto [lowest, highest] = std::minmax_element(used_.begin(), used_.end());
  mpfr_set_prec(sum_.get(), *highest - *lowest + kTotalBits);
  mpfr_set_zero(sum_.get(), 1);
  for (const int exponent : used_) {
    const Int128 total = bins_[exponent - kLowestExponent].total;
    mpfr_set_si_2exp(term_.get(), static_cast<int64_t>(total >> 64), 64, MPFR_RNDN);
    mpfr_add_ui(term_.get(), term_.get(), static_cast<uint64_t>(total), MPFR_RNDN);
    mpfr_mul_2si(term_.get(), term_.get(), exponent, MPFR_RNDN);
    mpfr_add(sum_.get(), sum_.get(), term_.get(), MPFR_RNDN);
  }
  return sum_;
}

BigFloat& ExactSum::root() {
  const bool inexact = mpfr_sqrt(root_.get(), value().get(), MPFR_RNDZ) != 0;
  if (inexact && mpfr_min_prec(root_.get()) < kTotalBits) mpfr_nextabove(root_.get());
  return root_;
}

ExactSum& cleared_sum() {
  thread_local ExactSum sum;
  sum.clear();
  return sum;
}

}  // namespace pumice::oracle
