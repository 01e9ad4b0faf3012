// A second try for a few products of doubles that are too near underflow for the fast pass: the same sum with
// its factors scaled up. Both structs stand in for an exact sum.
#pragma once

#include "magmablas/rounding/bracket.hpp"
#include "magmablas/rounding/scaled.hpp"

namespace pumice {

// The powers of two that bring the largest left and right factors up to about 1.
struct Magnification {
  int left = Format<double>::kBias - 1;
  int right = Format<double>::kBias - 1;

  PUMICE_HD void add_product(int /*part*/, double a, double b) {
    const auto room_above = [](double x) {
      return greater(Format<double>::kBias - Lane<double>::exponent(Lane<double>::key(x)), 0);
    };
    left = lesser(left, room_above(a));
    right = lesser(right, room_above(b));
  }
};

template <int kPartCount>
struct MagnifiedSum {
  Magnification shifts;
  BoundedSum<2, double> sums[kPartCount];

  PUMICE_HD void add_product(int part, double a, double b) {
    constexpr int kBias = Format<double>::kBias;
    sums[part].merge(product_of<2>(a * Lane<double>::power(kBias + shifts.left),
                                   b * Lane<double>::power(kBias + shifts.right)));
  }

  [[nodiscard]] PUMICE_HD Bracket<double> bracket(int part) const {
    return bracket_scaled_down(enclose(sums[part]), shifts.left + shifts.right);
  }
};

}  // namespace pumice
