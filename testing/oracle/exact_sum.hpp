// A sum of doubles and of products of doubles that loses nothing.
#pragma once

#include <cstdint>
#include <vector>

#include "testing/oracle/big_float.hpp"

namespace pumice::oracle {

// An MPFR addition for every term is too slow for millions of them, so significands are first added up as
// integers, one total for each exponent. MPFR adds those totals and does all the rounding.
class ExactSum {
 public:
  void add(double term);
  void add_product(double x, double y);
  void add_squared_difference(double x, double y);
  void clear();

  // The sum so far. Terms that are not finite follow IEEE rules, and an exact zero is +0.
  BigFloat& value();

  // The square root of the sum, rounded to odd, so that rounding it again is as good as rounding once.
  BigFloat& root();

 private:
  __extension__ using Int128 = __int128;

  struct Bin {
    Int128 total = 0;
    bool used = false;
  };

  static constexpr int kLowestExponent = -2 * 1074;
  static constexpr mpfr_prec_t kTotalBits = 128;

  void add_integer(int64_t significand, int exponent);

  std::vector<Bin> bins_ = std::vector<Bin>(BigFloat::kWholeRange);
  std::vector<int> used_;
  double non_finite_ = 0;
  BigFloat sum_;
  BigFloat term_{kTotalBits};
  BigFloat root_{kTotalBits};
};

// The calling thread's own sum, cleared: making a new one costs more than adding a short vector.
ExactSum& cleared_sum();

}  // namespace pumice::oracle
