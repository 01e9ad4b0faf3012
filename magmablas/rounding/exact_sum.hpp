// An exact sum that one thread owns.
#pragma once

#include <cstdint>

#include "magmablas/rounding/exact_term.hpp"

namespace pumice {

// One accumulator for each real part of `Summed`.
template <class Summed>
struct ExactSum {
  using Real = RealOf<Summed>;
  using Layout = ExactLayout<Real>;
  // Items that may be added between two calls of pass_carries(), with up to 16 products each.
  static constexpr std::int64_t kItemsPerCarry = std::int64_t{1} << 26;

  std::int64_t slots[kParts<Summed>][Layout::kSlots];

  PUMICE_HD void add_product(int part, Real a, Real b) {
    const ExactTerm<Real> term = exact_product(a, b);
    std::int64_t* slot = &slots[part][term.slot];
    if (!term.is_finite()) {
      *slot = 1;
      return;
    }
    const std::int64_t sign = term.negative ? -1 : 1;
    for (int k = 0; k < Layout::kTermDigits; ++k) slot[k] += sign * term.digit[k];
  }

  // A normal number that is a sum of such products.
  PUMICE_HD void add_sum(int part, double sum) {
    using Double = Format<double>;
    const std::uint64_t bits = magnitude_bits(sum);
    const int position =
        static_cast<int>(bits >> Double::kFractionBits) - 1 + Double::kLowestBit - Layout::kLowestBit;
    const std::uint64_t significand =
        (bits % Double::kHiddenBit + Double::kHiddenBit) >> greater(-position, 0);
    const Uint128 digits = Uint128{significand} << greater(position, 0) % kDigitBits;
    std::int64_t* slot = &slots[part][greater(position, 0) / kDigitBits];
    const std::int64_t sign = sum < 0 ? -1 : 1;
    for (int k = 0; k < 3; ++k) slot[k] += sign * static_cast<std::uint32_t>(digits >> k * kDigitBits);
  }

  // Leaves each digit below 2^32 in magnitude.
  PUMICE_HD void pass_carries() {
    for (auto& digits : slots) {
      for (int k = 0; k + 1 < Layout::kDigits; ++k) {
        digits[k + 1] += digits[k] >> kDigitBits;
        digits[k] = static_cast<std::uint32_t>(digits[k]);
      }
    }
  }

  PUMICE_HD void merge(const ExactSum& other) {
    for (int part = 0; part < kParts<Summed>; ++part) {
      for (int k = 0; k < Layout::kSlots; ++k) slots[part][k] += other.slots[part][k];
    }
  }

  [[nodiscard]] PUMICE_HD std::int64_t slot(int part, int k) const { return slots[part][k]; }
};

}  // namespace pumice
