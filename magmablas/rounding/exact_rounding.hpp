// Rounds an exact sum of products of `Summed`, or its square root, to nearest with ties to even. A digit may
// be negative, or hold carries that were never passed on.
#pragma once

#include <cmath>

#include "magmablas/common/arithmetic.hpp"
#include "magmablas/common/lane.hpp"
#include "magmablas/rounding/exact_sum.hpp"

// Inlined in a kernel, where a call would cost registers. The host compiles one copy for all operations.
#ifdef __CUDACC__
#define PUMICE_HD_SHARED PUMICE_HD
#else
#define PUMICE_HD_SHARED __attribute__((noinline))
#endif

namespace pumice {

// bits * 2^exponent, and a little more if `inexact`.
struct LeadingBits {
  Uint128 bits;
  int exponent;
  bool inexact;
  bool negative;
};

struct Digits {
  int first;
  int last;
};

// Five neighbouring digits of a number in two's complement.
struct DigitWindow {
  Uint128 upper;
  std::uint32_t lowest;
  std::uint32_t dropped;  // not 0 if a digit below them is not
  int top;                // the place of the highest

  [[nodiscard]] PUMICE_HD bool is_negative() const { return upper >> 127 != 0; }
};

// From the first to the last digit of a part that is not 0. Most sums fill only a few.
template <class Summed, class Exact>
PUMICE_HD Digits filled_digits(const Exact& exact, int part) {
  Digits filled{ExactLayout<Summed>::kDigits, -1};
#ifdef __CUDA_ARCH__
#pragma unroll 8
#endif
  for (int k = 0; k < ExactLayout<Summed>::kDigits; ++k) {
    if (exact.slot(part, k) != 0) filled = {lesser(filled.first, k), k};
  }
  return filled;
}

// Keeps at least 121 bits, which is more than twice the precision of a root. slot(k) is digit k, and is 0
// outside `filled`.
template <class Layout, class Slot>
PUMICE_HD LeadingBits leading_bits(const Slot& slot, Digits filled = {0, Layout::kDigits - 1}) {
  DigitWindow window{};
  // The window when it last took in a digit that did more than extend its sign.
  DigitWindow lead{};
  std::int64_t carry = 0;
  // Two digits above the last slot, only the sign is left of its carry.
  PUMICE_NO_UNROLL
  for (int k = filled.first; k < lesser(filled.last + 3, int{Layout::kDigits}); ++k) {
    carry += slot(k);
    const auto digit = static_cast<std::uint32_t>(carry);
    carry >>= kDigitBits;
    const bool extends_sign = digit == (window.is_negative() ? ~0U : 0);
    window = {window.upper >> kDigitBits | Uint128{digit} << (3 * kDigitBits),
              static_cast<std::uint32_t>(window.upper), window.dropped | window.lowest, k};
    if (!extends_sign) lead = window;
  }
  if (lead.upper == 0) return {};

  LeadingBits sum{lead.upper, Layout::kLowestBit + (lead.top - 3) * kDigitBits, false, lead.is_negative()};
  std::uint32_t rest = lead.lowest;
  if (sum.negative) {
    // The 1 that negation adds reaches the window only through digits that are 0.
    rest = ~rest + (lead.dropped == 0 ? 1 : 0);
    sum.bits = ~sum.bits + (lead.dropped == 0 && rest == 0 ? 1 : 0);
  }
  for (; sum.bits >> 120 == 0; sum.exponent -= 8, rest <<= 8) sum.bits = sum.bits << 8 | rest >> 24;
  sum.inexact = (lead.dropped | rest) != 0;
  return sum;
}

// Unless they are 0, the bits are longer than a double even without their lower half.
template <class R>
PUMICE_HD R round_leading(const LeadingBits& sum) {
  if (sum.bits == 0) return 0;
  auto bits = static_cast<std::uint64_t>(sum.bits >> 64);
  int exponent = sum.exponent + 64;
  for (; bits >> 63 == 0; --exponent) bits <<= 1;
  const int last_bit = greater(exponent + 64 - Format<R>::kPrecision, int{Format<R>::kLowestBit});
  const int cut = last_bit - exponent;
  const int place = last_bit - Format<R>::kLowestBit;
  const BitsOf<R> sign = sum.negative ? Format<R>::kSign : 0;
  if (cut > 64) return bit_cast<R>(sign);
  if (place + 1 >= Format<R>::kNonFiniteExponent) return bit_cast<R>(sign | Format<R>::kInfinity);

  const std::uint64_t with_half = bits >> (cut - 1);
  const std::uint64_t kept = with_half >> 1;
  const bool past_half =
      sum.inexact || static_cast<std::uint64_t>(sum.bits) != 0 || with_half << (cut - 1) != bits;
  const bool up = (with_half & 1) != 0 && (past_half || (kept & 1) != 0);
  // The hidden bit and a carry out of the significand both land in the exponent, as they should.
  return bit_cast<R>(sign | static_cast<BitsOf<R>>(Format<R>::kHiddenBit * place + kept + (up ? 1 : 0)));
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
PUMICE_HD_SHARED R round_exact_sum(const Exact& exact, int part) {
  if (const R special = non_finite_value<R, Summed>(exact, part); special != 0) return special;
  return round_leading<R>(leading_bits<ExactLayout<Summed>>([&](int k) { return exact.slot(part, k); },
                                                            filled_digits<Summed>(exact, part)));
}

template <class R, class Exact>
PUMICE_HD_SHARED R round_exact_root(const Exact& exact) {
  if (const R special = non_finite_value<R, R>(exact, 0); special != 0) return special;
  const LeadingBits sum =
      leading_bits<ExactLayout<R>>([&](int k) { return exact.slot(0, k); }, filled_digits<R>(exact, 0));
  if (sum.bits == 0) return 0;

  // The exponent is even. A root of 56 to 59 bits is within 200 of its estimate in double.
  constexpr int kDropped = 10;
  const Uint128 square = sum.bits >> kDropped;
  const double estimate = std::sqrt(static_cast<double>(static_cast<std::uint64_t>(square >> 54)) * 0x1p54);
  std::uint64_t root = static_cast<std::uint64_t>(estimate) - 256;
  PUMICE_NO_UNROLL
  for (std::uint64_t step = 256; step != 0; step /= 2) {
    if (Uint128{root + step} * (root + step) <= square) root += step;
  }
  const bool inexact = sum.inexact || Uint128{root} * root << kDropped != sum.bits;
  return round_leading<R>(
      LeadingBits{Uint128{root} << 64, (sum.exponent + kDropped) / 2 - 64, inexact, false});
}

}  // namespace pumice
