// The 2-norms.
#pragma once

#include "magmablas/reductions/ops/operation.hpp"
#include "magmablas/rounding/chunk_sums.hpp"

namespace pumice {

// The 2-norm and the Frobenius norm.
template <class T>
struct Nrm2 : RootOperation<T, 1> {
  static constexpr bool kAnswersEachLine = true;
  static constexpr bool kTakesTriangles = true;
  using OnParts = Nrm2<RealOf<T>>;

  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD auto chunk(const Items& items) const {
    return sum_squares<RealOf<T>, kItems, kParts<T>, V>(
        items, [&](int k, int part) { return part_of(items.x(k), part); });
  }

  template <class Exact>
  PUMICE_HD void add_exactly(Exact& exact, T x, T /*y*/) const {
    for (int part = 0; part < kParts<T>; ++part) exact.add_product(0, part_of(x, part), part_of(x, part));
  }
};

// The 2-norm of x - y, with the differences unrounded.
template <class T>
struct Nrm2Diff : RootOperation<T, 2> {
  using Real = RealOf<T>;
  using OnParts = Nrm2Diff<Real>;

  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD auto chunk(const Items& items) const {
    return sum_squares<Real, kItems, kParts<T>, V>(items, [&](int k, int part) {
      return two_sum(part_of(items.x(k), part), -part_of(items.y(k), part));
    });
  }

  // As a * a - 2 * a * b + b * b, since a - b could overflow.
  template <class Exact>
  PUMICE_HD void add_exactly(Exact& exact, T x, T y) const {
    for (int part = 0; part < kParts<T>; ++part) {
      const Real a = part_of(x, part);
      const Real b = part_of(y, part);
      if (is_finite(a) && is_finite(b)) {
        for (int k = 0; k < 4; ++k) exact.add_product(0, k < 2 ? a : -b, k % 2 == 0 ? a : -b);
      } else {
        exact.add_product(0, a - b, a - b);
      }
    }
  }
};

}  // namespace pumice
