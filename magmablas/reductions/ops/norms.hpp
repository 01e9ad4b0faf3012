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

}  // namespace pumice
