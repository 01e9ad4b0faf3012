// A NaN or an infinity decides a sum without its finite terms.
#pragma once

#include <cstdint>

#include "magmablas/rounding/exact_term.hpp"

namespace pumice {

// Stands in for an exact sum, and keeps only its flags. All zeros is the empty one.
template <class Summed>
struct NonFiniteProducts {
  using Real = RealOf<Summed>;
  using Layout = ExactLayout<Real>;
  static constexpr int kFlags = Layout::kSlots - Layout::kDigits;

  unsigned seen;

  PUMICE_HD void add_product(int part, Real a, Real b) {
    if (!is_finite(a) || !is_finite(b))
      seen |= 1U << (part * kFlags + non_finite_slot(a, b) - Layout::kDigits);
  }
  PUMICE_HD void merge(NonFiniteProducts other) { seen |= other.seen; }

  [[nodiscard]] PUMICE_HD bool decides(int part) const {
    return (seen >> part * kFlags) % (1U << kFlags) != 0;
  }
  [[nodiscard]] PUMICE_HD std::int64_t slot(int part, int k) const {
    return k < Layout::kDigits ? 0 : seen >> (part * kFlags + k - Layout::kDigits) & 1U;
  }
  // No further product can change that.
  [[nodiscard]] PUMICE_HD bool is_all_nan() const {
    return slot(0, Layout::kNanSlot) != 0 && slot(kParts<Summed> - 1, Layout::kNanSlot) != 0;
  }
};

// For a partial of the fast pass: true if it met such a term, or overflowed.
template <class Partial>
PUMICE_HD bool is_spoilt(const Partial& partial) {
  struct Members {
    double member[sizeof(Partial) / sizeof(double)];
  };
  bool spoilt = false;
  for (const double member : bit_cast<Members>(partial).member) spoilt |= !is_finite(member);
  return spoilt;
}

}  // namespace pumice
