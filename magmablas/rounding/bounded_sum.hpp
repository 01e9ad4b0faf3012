// The fast pass's partial results: sums that know how far from the truth they can be. Each is made of lanes
// alone, and all zeros is the empty sum. docs/internals/rounding.md has the proofs.
#pragma once

#include "magmablas/common/arithmetic.hpp"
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

  template <int kMore>
  PUMICE_HD operator BoundedSum<kMore, V>() const {
    BoundedSum<kMore, V> wider{{}, lost};
    for (int k = 0; k < kLevels; ++k) wider.level[k] = level[k];
    return wider;
  }
};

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

  template <class Wider>
  PUMICE_HD operator ComplexSum<Wider>() const {
    return {re, im};
  }
};

// True if a partial met a term that is not finite, or overflowed.
template <class Partial>
PUMICE_HD bool has_non_finite(const Partial& partial) {
  struct Members {
    double member[sizeof(Partial) / sizeof(double)];
  };
  bool found = false;
  for (const double member : bit_cast<Members>(partial).member) found |= !is_finite(member);
  return found;
}

// Part 0 of a complex number is the real one. A real number is both of its parts.
template <class V>
PUMICE_HD RealOf<V> part_of(V z, int part) {
  return kIsComplex<V> && part != 0 ? imag_part(z) : real_part(z);
}

// The partial of a sum of type T, where sum_part(part) gives that of each part.
template <class T, class SumPart>
PUMICE_HD auto sum_each_part(const SumPart& sum_part) {
  if constexpr (kIsComplex<T>) {
    return ComplexSum<decltype(sum_part(0))>{sum_part(0), sum_part(1)};
  } else {
    return sum_part(0);
  }
}

}  // namespace pumice
