// The exact gemv, on numbers that have been widened to double.
#pragma once

#include <array>
#include <cstdint>

#include "magmablas/common/scalar.hpp"
#include "testing/oracle/big_float.hpp"

namespace pumice::oracle {

// An element of `row` and `x` is `parts` consecutive doubles. A real scalar's imaginary part is 0.
struct GemvRow {
  int parts;
  int64_t length;
  const double* row;
  const double* x;
  Complex<double> alpha;
  Complex<double> beta;
  Complex<double> y;
};

// alpha * (row . x) + beta * y, unrounded. A part of a scalar that is 0 takes no product, nor does an empty
// sum. Other terms that are not finite follow IEEE rules, and an exact zero is +0.
class GemvEntry {
 public:
  explicit GemvEntry(const GemvRow& given);

  BigFloat& part(int which) { return parts_.at(which); }

  template <class R>
  [[nodiscard]] Complex<double> rounded() const {
    return {parts_[0].rounded<R>(), parts_[1].rounded<R>()};
  }

 private:
  // Holds any sum of products of three doubles exactly.
  static constexpr mpfr_prec_t kBits = 6600;

  // Adds scalar * value, or scalar * i * value.
  void add(Complex<double> scalar, bool imaginary, BigFloat& value);

  std::array<BigFloat, 2> parts_{BigFloat(kBits), BigFloat(kBits)};
};

}  // namespace pumice::oracle
