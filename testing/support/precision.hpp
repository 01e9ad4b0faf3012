// The four element types as run-time values, so that one compiled body serves them all. Test data is held as
// doubles that the precision can represent.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <vector>

#include "magma_v2.h"
#include "magmablas/common/scalar.hpp"

namespace pumice::test {

// The parts of consecutive elements, interleaved.
using Reals = std::vector<double>;
using Bytes = std::vector<std::byte>;

inline constexpr double kInf = std::numeric_limits<double>::infinity();
inline constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

// A real or complex number, or an index, widened.
struct Value {
  double re;
  double im = 0;
};

template <class T>
Value to_value(T number) {
  if constexpr (std::is_arithmetic_v<T>) {
    return {static_cast<double>(number)};
  } else if constexpr (kIsComplex<T>) {
    return {number.re, number.im};
  } else {
    return {number.x, number.y};
  }
}

struct Precision {
  char letter;
  magma_element_t element;  // also the position in s, d, c, z
  int parts;
  int real_bytes;
  int digits;
  int min_exponent;  // of the smallest subnormal number
  int max_exponent;  // of the largest finite number

  static const Precision kS, kD, kC, kZ;

  constexpr bool operator==(const Precision& other) const { return element == other.element; }
  [[nodiscard]] constexpr bool is_single() const { return real_bytes == sizeof(float); }
  [[nodiscard]] constexpr bool is_complex() const { return parts == 2; }
  [[nodiscard]] constexpr int64_t element_bytes() const { return int64_t{parts} * real_bytes; }
  [[nodiscard]] const Precision& real() const { return is_single() ? kS : kD; }
  [[nodiscard]] const Precision& widened() const { return is_complex() ? kZ : kD; }

  [[nodiscard]] double round(double value) const { return is_single() ? static_cast<float>(value) : value; }
  [[nodiscard]] double smallest() const;
  [[nodiscard]] double largest() const;
  // The distance from a value >= 0 to the next.
  [[nodiscard]] double ulp(double value) const;

  [[nodiscard]] Bytes encode(const Reals& reals) const;
  // Element i of an array in host memory.
  [[nodiscard]] Value load(const std::byte* array, int64_t i = 0) const;
  void store(std::byte* array, int64_t i, Value value) const;
};

inline constexpr Precision Precision::kS{'s', MagmaRealFloat, 1, 4, 24, -149, 127};
inline constexpr Precision Precision::kD{'d', MagmaRealDouble, 1, 8, 53, -1074, 1023};
inline constexpr Precision Precision::kC{'c', MagmaComplexFloat, 2, 4, 24, -149, 127};
inline constexpr Precision Precision::kZ{'z', MagmaComplexDouble, 2, 8, 53, -1074, 1023};
inline constexpr std::array kPrecisions{Precision::kS, Precision::kD, Precision::kC, Precision::kZ};

// Returns call(form) for the form that has this precision.
template <class Call, class S, class D, class C, class Z>
auto dispatch(const Precision& precision, Call call, S s, D d, C c, Z z) {
  if (precision.element == MagmaRealFloat) return call(s);
  if (precision.element == MagmaRealDouble) return call(d);
  return precision.element == MagmaComplexFloat ? call(c) : call(z);
}

// Bytes that become whichever pointer a routine takes.
template <class Byte>
class Typed {
 public:
  explicit Typed(Byte* bytes) : bytes_(bytes) {}

  template <class T>
  operator T*() const {
    return reinterpret_cast<T*>(bytes_);
  }

 private:
  Byte* bytes_;
};

}  // namespace pumice::test
