// The 2-norms.
#pragma once

#include "magmablas/reductions/ops/operation.hpp"

namespace pumice {

// Of x, or with two operands of x - y, whose differences are not rounded.
template <class T, int kOperandCount>
struct EuclideanNorm : SumOperation<T, RealOf<T>, kOperandCount> {
  using Real = RealOf<T>;
  static constexpr bool kOfDifference = kOperandCount == 2;
  static constexpr bool kAnswersEachLine = !kOfDifference;
  static constexpr bool kTakesTriangles = !kOfDifference;
  // A root is almost never a tie, so a proof would not pay.
  static constexpr Effort kGreatestEffort = Effort::kBoundError;
  using OnParts = EuclideanNorm<Real, kOperandCount>;
  template <class V>
  using Partial = std::conditional_t<kIsSingle<T>, BoundedSum<1, V>, ScaledSquares<V>>;

  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD Partial<V> chunk(const Items& items) const {
    const auto term = [&](int k, int part) {
      const V x = part_of(items.x(k), part);
      return kOfDifference ? two_sum(x, -part_of(items.y(k), part)) : WithError<V>{x, V{}};
    };
    if constexpr (kIsSingle<T>) {
      return sum_float_squares<kItems, kParts<T>, kOfDifference, V>(items, term);
    } else {
      return sum_double_squares<kItems, kParts<T>, kOfDifference, V>(items, term);
    }
  }

  template <class Exact>
  PUMICE_HD void add_exactly(Exact& exact, T x, T y) const {
    for (int part = 0; part < kParts<T>; ++part) {
      const Real a = part_of(x, part);
      const Real b = kOfDifference ? part_of(y, part) : 0;
      if (kOfDifference && is_finite(a) && is_finite(b)) {
        // As a * a - 2 * a * b + b * b, since a - b could overflow.
        for (int k = 0; k < 4; ++k) exact.add_product(0, k < 2 ? a : -b, k % 2 == 0 ? a : -b);
      } else {
        exact.add_product(0, a - b, a - b);
      }
    }
  }

  static PUMICE_HD Bracket<Real> bracket(const Partial<double>& squares, std::int64_t /*line*/ = 0) {
    return bracket_of_root(squares);
  }

  template <class Exact>
  static PUMICE_HD Real round(const Exact& exact, std::int64_t /*line*/ = 0) {
    return round_exact_root<Real>(exact);
  }
};

// Also the Frobenius norm.
template <class T>
using Nrm2 = EuclideanNorm<T, 1>;
template <class T>
using Nrm2Diff = EuclideanNorm<T, 2>;

}  // namespace pumice
