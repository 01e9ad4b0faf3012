// Rounds an exact sum of products of `Summed`, or its square root, to nearest with ties to even. A digit may
// be negative, or hold carries that were never passed on.
#pragma once

#include <cmath>
#include <cstdint>

#include "magmablas/common/arithmetic.hpp"
#include "magmablas/common/lane.hpp"
#include "magmablas/rounding/exact_sum.hpp"

namespace pumice {

// bits * 2^exponent, and a little more if `inexact`.
struct LeadingBits {
  Uint128 bits;
  int exponent;
  bool inexact;
  bool negative;
};

// Keeps at least 121 bits, which is more than twice the precision of a root. slot(k) is digit k.
template <class Layout, class Slot>
PUMICE_HD LeadingBits leading_bits(const Slot& slot) {
  constexpr int kDigits = Layout::kDigits;
  // In two's complement: the lowest digit that is not 0, and the highest that is not 0, or not all ones.
  int lowest = kDigits;
  int highest_if_positive = -1;
  int highest_if_negative = -1;
  std::int64_t carry = 0;
  for (int k = 0; k < kDigits; ++k) {
    carry += slot(k);
    const auto digit = static_cast<std::uint32_t>(carry);
    carry >>= kDigitBits;
    lowest = digit != 0 ? lesser(lowest, k) : lowest;
    highest_if_positive = digit != 0 ? k : highest_if_positive;
    highest_if_negative = digit != ~0U ? k : highest_if_negative;
  }
  if (lowest == kDigits) return {};
  const bool negative = carry < 0;
  // Negation leaves zeros below the lowest digit, and inverts those above it.
  const int highest = negative ? greater(highest_if_negative, lowest) : highest_if_positive;

  LeadingBits lead{0, Layout::kLowestBit + (highest - 3) * kDigitBits, lowest < highest - 4, negative};
  std::uint32_t lead_below = 0;
  carry = 0;
  for (int k = 0; k < highest - 4; ++k) carry = (carry + (negative ? -slot(k) : slot(k))) >> kDigitBits;
  for (int k = greater(highest - 4, 0); k <= highest; ++k) {
    carry += negative ? -slot(k) : slot(k);
    lead_below = static_cast<std::uint32_t>(lead.bits);
    lead.bits = lead.bits >> kDigitBits | Uint128{static_cast<std::uint32_t>(carry)} << (3 * kDigitBits);
    carry >>= kDigitBits;
  }
  while (lead.bits >> 120 == 0) {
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
template <class R, class Summed, class Exact>
PUMICE_HD R non_finite_value(const Exact& exact, int part) {
  const bool plus = exact.slot(part, ExactLayout<Summed>::kPlusInfinitySlot) != 0;
  const bool minus = exact.slot(part, ExactLayout<Summed>::kMinusInfinitySlot) != 0;
  if (exact.slot(part, ExactLayout<Summed>::kNanSlot) != 0 || (plus && minus)) return quiet_nan<R>();
  if (minus) return -infinity<R>();
  return plus ? infinity<R>() : 0;
}

template <class R>
PUMICE_HD R round_leading(const LeadingBits& sum) {
  if (sum.bits == 0) return 0;
  const bool inexact = sum.inexact || static_cast<std::uint64_t>(sum.bits) != 0;
  const BitsOf<R> bits =
      round_magnitude<R>(static_cast<std::uint64_t>(sum.bits >> 64), sum.exponent + 64, inexact);
  return bit_cast<R>(sum.negative ? bits | Format<R>::kSign : bits);
}

// A loop, so that a kernel holds the code of one rounding only.
template <class T, class RoundPart>
PUMICE_HD T round_each_part(const RoundPart& round_part) {
  RealOf<T> first{};
  RealOf<T> last{};
  PUMICE_NO_UNROLL
  for (int part = 0; part < kParts<T>; ++part) {
    last = round_part(part);
    if (part == 0) first = last;
  }
  return from_parts<T>(first, last);
}

template <class R, class Summed, class Exact>
PUMICE_HD R round_exact_sum(const Exact& exact, int part) {
  if (const R special = non_finite_value<R, Summed>(exact, part); special != 0) return special;
  return round_leading<R>(leading_bits<ExactLayout<Summed>>([&](int k) { return exact.slot(part, k); }));
}

template <class R, class Exact>
PUMICE_HD R round_exact_root(const Exact& exact) {
  if (const R special = non_finite_value<R, R>(exact, 0); special != 0) return special;
  const LeadingBits sum = leading_bits<ExactLayout<R>>([&](int k) { return exact.slot(0, k); });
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
