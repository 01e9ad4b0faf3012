// IEEE binary16 as a stored type, converted by the same code on every processor.
#pragma once

#include "magmablas/common/bits.hpp"

namespace pumice {

struct Half {
  static constexpr float kMax = 65504;
  static constexpr std::uint32_t kSign = 0x8000;
  static constexpr std::uint32_t kInfinity = 0x7c00;
  static constexpr std::uint32_t kNan = 0x7e00;
  static constexpr std::uint32_t kHiddenBit = 0x0400;
  // The fraction bits that float has more, and the difference of the two biases in float's exponent field.
  static constexpr std::uint32_t kShift = 13;
  static constexpr std::uint32_t kRebias = (127U - 15U) << 23U;

  std::uint16_t bits;
};

PUMICE_HD float to_float(Half value) {
  const std::uint32_t size = value.bits & ~Half::kSign;
  std::uint32_t bits = (size << Half::kShift) + Half::kRebias;
  if (size >= Half::kInfinity) bits |= Format<float>::kInfinity;
  if (size < Half::kHiddenBit) bits = bit_cast<std::uint32_t>(static_cast<float>(size) * 0x1p-24F);
  return bit_cast<float>(bits | ((value.bits & Half::kSign) << 16U));
}

// To nearest, with ties to even. Needs the default floating-point mode.
PUMICE_HD Half to_half(float value) {
  const std::uint32_t size = magnitude_bits(value);
  const std::uint32_t odd = (size >> Half::kShift) & 1U;
  const std::uint32_t just_under_half_an_ulp = (1U << (Half::kShift - 1)) - 1;
  std::uint32_t bits = (size - Half::kRebias + just_under_half_an_ulp + odd) >> Half::kShift;
  if (bits > Half::kInfinity) bits = Half::kInfinity;
  if (size > Format<float>::kInfinity) bits = Half::kNan;
  // From 0.5 up, a float's last bit is worth the smallest subnormal half, so the addition rounds for us.
  if (magnitude(value) < 0x1p-14F) bits = magnitude_bits(magnitude(value) + 0.5F) - magnitude_bits(0.5F);
  return {static_cast<std::uint16_t>(bits | ((bit_cast<std::uint32_t>(value) >> 16U) & Half::kSign))};
}

}  // namespace pumice
