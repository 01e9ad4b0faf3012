// The exact pass adds products into a fixed-point integer that spans every product of two numbers of type R.
// This is its layout, and one product cut into its digits.
#pragma once

#include <cstdint>

#include "magmablas/common/bits.hpp"

namespace pumice {

__extension__ using Uint128 = unsigned __int128;

inline constexpr int kDigitBits = 32;

// Slots 0 to kDigits - 1 are digits, lowest first. Three more are not 0 once such a product has been seen.
// Two sums merge by adding their slots.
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
};

template <class R>
struct ExactTerm {
  int slot;  // of digit[0], or the one that flags a product that is not finite
  bool negative;
  std::uint32_t digit[ExactLayout<R>::kTermDigits];

  [[nodiscard]] PUMICE_HD bool is_finite() const { return slot < ExactLayout<R>::kDigits; }
};

// The slot that flags a * b, of which at least one is not finite.
template <class R>
PUMICE_HD int non_finite_slot(R a, R b) {
  using Layout = ExactLayout<R>;
  const R product = a * b;
  return product > 0 ? Layout::kPlusInfinitySlot
                     : (product < 0 ? Layout::kMinusInfinitySlot : Layout::kNanSlot);
}

template <class R>
PUMICE_HD ExactTerm<R> exact_product(R a, R b) {
  using Layout = ExactLayout<R>;
  using Bits = BitsOf<R>;
  const Bits larger = greater(magnitude_bits(a), magnitude_bits(b));
  const Bits smaller = lesser(magnitude_bits(a), magnitude_bits(b));
  ExactTerm<R> term{};
  term.negative = ((bit_cast<Bits>(a) ^ bit_cast<Bits>(b)) & Format<R>::kSign) != 0;
  if (larger >= Format<R>::kInfinity) {
    term.slot = non_finite_slot(a, b);
    return term;
  }

  // A magnitude is significand * 2^(place + Format::kLowestBit), subnormals included.
  const auto place = [](Bits bits) {
    return greater(static_cast<int>(bits >> Format<R>::kFractionBits) - 1, 0);
  };
  const auto significand = [&](Bits bits) { return bits - Format<R>::kHiddenBit * place(bits); };
  const int position = place(larger) + place(smaller);
  const int shift = position % kDigitBits;
  term.slot = position / kDigitBits;

  using Product = std::conditional_t<kIsSingle<R>, std::uint64_t, Uint128>;
  const Product product = Product{significand(larger)} * significand(smaller);
  term.digit[0] = static_cast<std::uint32_t>(product) << shift;
  const Product rest = product >> (kDigitBits - shift);
  for (int k = 1; k < Layout::kTermDigits; ++k)
    term.digit[k] = static_cast<std::uint32_t>(rest >> (kDigitBits * (k - 1)));
  return term;
}

}  // namespace pumice
