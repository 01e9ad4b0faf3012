// The fast pass's partial results: sums that know how far from the truth they can be. Each is made of lanes
// alone, and all zeros is the empty sum. docs/internals/rounding.md has the proofs.
#pragma once

#include "magmablas/rounding/error_free.hpp"

namespace pumice {

// The true sum is within `lost` of the sum of the levels. `lost` is 0 only if the two are equal.
template <int kLevels, class V>
struct BoundedSum {
  V level[kLevels];
  V lost;

  PUMICE_HD void merge(BoundedSum other) {
    lost += other.lost;
    PUMICE_UNROLL
    for (int from = kLevels - 1; from >= 0; --from) {
      V rest = other.level[from];
      PUMICE_UNROLL
      for (int into = from; into < kLevels; ++into) {
        const WithError<V> sum = two_sum(level[into], rest);
        level[into] = sum.value;
        rest = sum.error;
      }
      lost += Lane<V>::abs(rest);
    }
  }
};

// The same sum as a partial that may have more levels.
template <class Partial, int kLevels>
PUMICE_HD Partial with_all_levels(const BoundedSum<kLevels, double>& sum) {
  Partial wider{};
  for (int k = 0; k < kLevels; ++k) wider.level[k] = sum.level[k];
  wider.lost = sum.lost;
  return wider;
}

// Doubles are squared in one of three ranges (after Blue): those of range r are first multiplied by
// 2^(kRangeShift * (1 - r)), which leaves every square between 2^-748 and 2^702.
inline constexpr int kRangeShift = 700;
inline constexpr double kRangeUp = 0x1p700;
inline constexpr double kRangeDown = 0x1p-700;
// More than a few operations can lose by underflow.
inline constexpr double kUnderflowAllowance = 0x1p-1000;

template <class V>
struct ScaledSquares {
  BoundedSum<2, V> sum;
  V range;  // 0, 1 or 2

  PUMICE_HD void merge(ScaledSquares other) {
    if (Lane<V>::any(range != other.range)) {
      const V higher = greater(range, other.range);
      move_to(higher);
      other.move_to(higher);
    }
    sum.merge(other.sum);
  }

 private:
  PUMICE_HD void move_to(V higher) {
    const V zero{};
    const V steps = higher - range;
    const V factor = steps == 0.0 ? zero + 1.0 : (steps == 1.0 ? zero + kRangeDown : zero);
    sum.level[0] = sum.level[0] * factor * factor;
    sum.level[1] = sum.level[1] * factor * factor;
    sum.lost = sum.lost * factor * factor + (steps == 0.0 ? zero : zero + kUnderflowAllowance);
    range = higher;
  }
};

template <class Sum>
struct ComplexSum {
  Sum re;
  Sum im;

  PUMICE_HD void merge(const ComplexSum& other) {
    re.merge(other.re);
    im.merge(other.im);
  }
};

template <class Partial, class Sum>
PUMICE_HD Partial with_all_levels(const ComplexSum<Sum>& sum) {
  using OfPart = decltype(Partial::re);
  return {with_all_levels<OfPart>(sum.re), with_all_levels<OfPart>(sum.im)};
}

}  // namespace pumice
