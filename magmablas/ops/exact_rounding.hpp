// Rounds an exact sum, or its square root, to nearest with ties to even. `slot(k)` reads the sum's k-th slot
// as an int64_t; a digit may be negative, or hold carries that were never passed on.
#pragma once

#include <cmath>
#include <cstdint>

#include "magmablas/ops/exact_term.hpp"
#include "magmablas/ops/lane.hpp"

namespace pumice {

// bits * 2^exponent, and a little more if `inexact`.
struct LeadingBits {
  Uint128 bits;
  int exponent;
  bool inexact;
  bool negative;
};

// Keeps at least 121 bits of a sum that is not zero: more than twice the precision of a root.
template <class R, class Slot>
PUMICE_HD LeadingBits leading_bits(const Slot& slot) {
  constexpr int kDigits = ExactLayout<R>::kDigits;
  std::int64_t carry = 0;
  for (int k = 0; k < kDigits; ++k) carry = (slot(k) + carry) >> kDigitBits;
  LeadingBits lead{0, 0, false, carry < 0};

  // The last five digits are `window` and `below`.
  Uint128 window = 0;
  std::uint32_t below = 0;
  std::uint32_t lead_below = 0;
  bool dropped = false;
  carry = 0;
  for (int k = 0; k < kDigits; ++k) {
    carry += lead.negative ? -slot(k) : slot(k);
    const auto digit = static_cast<std::uint32_t>(carry);
    carry >>= kDigitBits;
    dropped = dropped || below != 0;
    below = static_cast<std::uint32_t>(window);
    window = window >> kDigitBits | Uint128{digit} << (3 * kDigitBits);
    if (digit != 0) {
      lead = {window, ExactLayout<R>::kLowestBit + (k - 3) * kDigitBits, dropped, lead.negative};
      lead_below = below;
    }
  }
  while (lead.bits != 0 && lead.bits >> 120 == 0) {
    lead.bits = lead.bits << 8 | lead_below >> 24;
    lead_below <<= 8;
    lead.exponent -= 8;
  }
  lead.inexact = lead.inexact || lead_below != 0;
  return lead;
}

// Rounds bits * 2^exponent, plus a little if `inexact`. `bits` is not 0, and if inexact is longer than a
// double.
template <class R>
PUMICE_HD BitsOf<R> round_magnitude(std::uint64_t bits, int exponent, bool inexact) {
  for (; bits >> 63 == 0; --exponent) bits <<= 1;
  const int last_bit = greater(exponent + 64 - Format<R>::kPrecision, int{Format<R>::kLowestBit});
  const int cut = last_bit - exponent;
  const int place = last_bit - Format<R>::kLowestBit;
  if (cut > 64) return 0;
  if (place + 1 >= Format<R>::kNonFiniteExponent) return Format<R>::kInfinity;

  const std::uint64_t with_half = bits >> (cut - 1);
  const std::uint64_t kept = with_half >> 1;
  const bool past_half = inexact || with_half << (cut - 1) != bits;
  const bool up = (with_half & 1) != 0 && (past_half || (kept & 1) != 0);
  // The hidden bit and a carry out of the significand both land in the exponent, as they should.
  return static_cast<BitsOf<R>>(Format<R>::kHiddenBit * place + kept + (up ? 1 : 0));
}

// What IEEE addition makes of the products that were not finite; 0 if there were none.
template <class R, class Slot>
PUMICE_HD BitsOf<R> non_finite_bits(const Slot& slot) {
  const bool plus = slot(ExactLayout<R>::kPlusInfinitySlot) != 0;
  const bool minus = slot(ExactLayout<R>::kMinusInfinitySlot) != 0;
  if (slot(ExactLayout<R>::kNanSlot) != 0 || (plus && minus)) return Format<R>::kNan;
  if (minus) return Format<R>::kInfinity | Format<R>::kSign;
  return plus ? Format<R>::kInfinity : 0;
}

template <class R, class Slot>
PUMICE_HD R round_exact_sum(const Slot& slot) {
  if (const BitsOf<R> special = non_finite_bits<R>(slot)) return bit_cast<R>(special);
  const LeadingBits sum = leading_bits<R>(slot);
  if (sum.bits == 0) return 0;
  const bool inexact = sum.inexact || static_cast<std::uint64_t>(sum.bits) != 0;
  const BitsOf<R> bits =
      round_magnitude<R>(static_cast<std::uint64_t>(sum.bits >> 64), sum.exponent + 64, inexact);
  return bit_cast<R>(sum.negative ? bits | Format<R>::kSign : bits);
}

template <class R, class Slot>
PUMICE_HD R round_exact_root(const Slot& slot) {
  if (const BitsOf<R> special = non_finite_bits<R>(slot)) return bit_cast<R>(special);
  const LeadingBits sum = leading_bits<R>(slot);
  if (sum.bits == 0) return 0;

  // The exponent is even. A root of 56 to 59 bits is within 200 of its estimate in double.
  constexpr int kDropped = 10;
  const Uint128 square = sum.bits >> kDropped;
  const double estimate = std::sqrt(static_cast<double>(static_cast<std::uint64_t>(square >> 54)) * 0x1p54);
  std::uint64_t root = static_cast<std::uint64_t>(estimate) - 256;
  for (std::uint64_t step = 256; step != 0; step /= 2) {
    if (Uint128{root + step} * (root + step) <= square) root += step;
  }
  const bool inexact = sum.inexact || Uint128{root} * root << kDropped != sum.bits;
  return bit_cast<R>(round_magnitude<R>(root, (sum.exponent + kDropped) / 2, inexact));
}

}  // namespace pumice
