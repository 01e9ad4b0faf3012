// The four element types as run-time values. Test data is held as doubles that the precision can represent,
// so one compiled test body serves all four.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "magma_v2.h"

namespace pumice::test {

// The parts of consecutive elements, interleaved.
using Reals = std::vector<double>;
using Bytes = std::vector<std::byte>;

inline constexpr double kInf = std::numeric_limits<double>::infinity();
inline constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

struct Precision {
  char letter;
  magma_element_t element;
  int parts;
  int real_bytes;
  int digits;
  int min_exponent;  // of the smallest subnormal number
  int max_exponent;  // of the largest finite number

  [[nodiscard]] bool is_single() const { return real_bytes == sizeof(float); }
  [[nodiscard]] bool is_complex() const { return parts == 2; }
  [[nodiscard]] double round(double value) const { return is_single() ? static_cast<float>(value) : value; }
  [[nodiscard]] double smallest() const;
  [[nodiscard]] double largest() const;
  // The distance from a value >= 0 to the next.
  [[nodiscard]] double ulp(double value) const;
  [[nodiscard]] double modulus(double re, double im) const;
  [[nodiscard]] Bytes encode(const Reals& reals) const;
  [[nodiscard]] double decode(const std::byte* real) const;
};

inline constexpr std::array<Precision, 4> kPrecisions{{{'s', MagmaRealFloat, 1, 4, 24, -149, 127},
                                                       {'d', MagmaRealDouble, 1, 8, 53, -1074, 1023},
                                                       {'c', MagmaComplexFloat, 2, 4, 24, -149, 127},
                                                       {'z', MagmaComplexDouble, 2, 8, 53, -1074, 1023}}};

}  // namespace pumice::test
