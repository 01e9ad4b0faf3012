// The exact pass adds products into a fixed-point integer that spans every product of two numbers of type R.
// An accumulator has add_product(part, a, b), and slot(part, k) reads it. Two merge by adding their slots.
#pragma once

#include "magmablas/common/bits.hpp"

namespace pumice {

__extension__ using Uint128 = unsigned __int128;

inline constexpr int kDigitBits = 32;

// Slots 0 to kDigits - 1 are digits, lowest first. Three more are not 0 once such a product has been seen.
template <class R>
struct ExactLayout {
  static constexpr int kLowestBit = 2 * Format<R>::kLowestBit;
  // Room for 2^63 of the largest products, and a sign.
  static constexpr int kDigits = (2 * (Format<R>::kBias + 1) - kLowestBit + 64) / kDigitBits + 1;
  static constexpr int kNanSlot = kDigits;
  static constexpr int kPlusInfinitySlot = kDigits + 1;
  static constexpr int kMinusInfinitySlot = kDigits + 2;
  static constexpr int kSlots = kDigits + 3;
  static constexpr int kTermDigits = (2 * Format<R>::kPrecision + 2 * (kDigitBits - 1)) / kDigitBits;

  // The slot that flags a product that is not finite.
  static PUMICE_HD int flag_of(R product) {
    return product > 0 ? kPlusInfinitySlot : (product < 0 ? kMinusInfinitySlot : kNanSlot);
  }
};

// A finite magnitude is significand * 2^(place + Format<R>::kLowestBit), subnormals included.
template <class R>
struct Unpacked {
  int place;
  BitsOf<R> significand;

  PUMICE_HD explicit Unpacked(R x)
      : place(greater(static_cast<int>(magnitude_bits(x) >> Format<R>::kFractionBits) - 1, 0)),
        significand(magnitude_bits(x) - Format<R>::kHiddenBit * place) {}
};

// One product, cut into digits.
template <class R>
struct ExactTerm {
  int slot;  // of digit[0], or the flag of a product that is not finite
  bool negative;
  std::uint32_t digit[ExactLayout<R>::kTermDigits];

  [[nodiscard]] PUMICE_HD bool is_finite() const { return slot < ExactLayout<R>::kDigits; }
};

template <class R>
PUMICE_HD ExactTerm<R> exact_product(R a, R b) {
  ExactTerm<R> term{};
  term.negative = ((bit_cast<BitsOf<R>>(a) ^ bit_cast<BitsOf<R>>(b)) & Format<R>::kSign) != 0;
  if (!is_finite(a) || !is_finite(b)) {
    term.slot = ExactLayout<R>::flag_of(a * b);
    return term;
  }
  const Unpacked<R> left(a);
  const Unpacked<R> right(b);
  const int shift = (left.place + right.place) % kDigitBits;
  term.slot = (left.place + right.place) / kDigitBits;

  using Product = std::conditional_t<kIsSingle<R>, std::uint64_t, Uint128>;
  const Product product = Product{left.significand} * right.significand;
  term.digit[0] = static_cast<std::uint32_t>(product) << shift;
  const Product rest = product >> (kDigitBits - shift);
  for (int k = 1; k < ExactLayout<R>::kTermDigits; ++k)
    term.digit[k] = static_cast<std::uint32_t>(rest >> (kDigitBits * (k - 1)));
  return term;
}

// A host thread's accumulator, for each real part of `Summed`.
template <class Summed>
struct ExactSum {
  using Real = RealOf<Summed>;
  using Layout = ExactLayout<Real>;
  // The most that may be added between two calls of pass_carries().
  static constexpr std::int64_t kProductsPerCarry = std::int64_t{1} << 30;

  std::int64_t slots[kParts<Summed>][Layout::kSlots];

  void add_product(int part, Real a, Real b) {
    const ExactTerm<Real> term = exact_product(a, b);
    std::int64_t* slot = &slots[part][term.slot];
    if (!term.is_finite()) {
      *slot = 1;
      return;
    }
    const std::int64_t sign = term.negative ? -1 : 1;
    for (int k = 0; k < Layout::kTermDigits; ++k) slot[k] += sign * term.digit[k];
  }

  // A double that is a sum of such products.
  void add_sum(int part, double sum) {
    const Unpacked<double> size(sum);
    const int position = size.place + Format<double>::kLowestBit - Layout::kLowestBit;
    const Uint128 digits = Uint128{size.significand >> greater(-position, 0)}
                           << greater(position, 0) % kDigitBits;
    std::int64_t* slot = &slots[part][greater(position, 0) / kDigitBits];
    const std::int64_t sign = sum < 0 ? -1 : 1;
    for (int k = 0; k < 3; ++k) slot[k] += sign * static_cast<std::uint32_t>(digits >> k * kDigitBits);
  }

  // Leaves each digit below 2^32 in magnitude.
  void pass_carries() {
    for (auto& digits : slots) {
      for (int k = 0; k + 1 < Layout::kDigits; ++k) {
        digits[k + 1] += digits[k] >> kDigitBits;
        digits[k] = static_cast<std::uint32_t>(digits[k]);
      }
    }
  }

  void merge(const ExactSum& other) {
    for (int part = 0; part < kParts<Summed>; ++part) {
      for (int k = 0; k < Layout::kSlots; ++k) slots[part][k] += other.slots[part][k];
    }
    pass_carries();
  }

  [[nodiscard]] PUMICE_HD std::int64_t slot(int part, int k) const { return slots[part][k]; }
};

// An accumulator that keeps only the flags, since a NaN or an infinity decides a sum without its finite
// terms.
template <class Summed>
struct NonFiniteProducts {
  using Real = RealOf<Summed>;
  using Layout = ExactLayout<Real>;
  static constexpr int kFlags = Layout::kSlots - Layout::kDigits;

  unsigned seen;

  PUMICE_HD void add_product(int part, Real a, Real b) {
    if (!is_finite(a) || !is_finite(b))
      seen |= 1U << (part * kFlags + Layout::flag_of(a * b) - Layout::kDigits);
  }
  PUMICE_HD void merge(NonFiniteProducts other) { seen |= other.seen; }

  [[nodiscard]] PUMICE_HD bool decides(int part) const {
    return (seen >> part * kFlags) % (1U << kFlags) != 0;
  }
  [[nodiscard]] PUMICE_HD std::int64_t slot(int part, int k) const {
    return k < Layout::kDigits ? 0 : seen >> (part * kFlags + k - Layout::kDigits) & 1U;
  }
  // No further product can change that.
  [[nodiscard]] bool is_all_nan() const {
    return slot(0, Layout::kNanSlot) != 0 && slot(kParts<Summed> - 1, Layout::kNanSlot) != 0;
  }
};

}  // namespace pumice
