// Calling the s, d, c or z form of a routine for a precision known only at run time.
#pragma once

#include <cstddef>
#include <type_traits>

#include "magma_v2.h"
#include "magmablas/common/scalar.hpp"
#include "testing/support/precision.hpp"

namespace pumice::tester {

// Any routine's result: a real or complex number, or an index.
using Value = Complex<double>;

template <class T>
Value to_value(T result) {
  if constexpr (std::is_arithmetic_v<T>) {
    return {static_cast<double>(result), 0};
  } else if constexpr (kIsComplex<T>) {
    return {result.re, result.im};
  } else {
    return {result.x, result.y};
  }
}

// Bytes that become whichever pointer the routine takes.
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

// Element i of an array in host memory.
inline Value load(const std::byte* array, int64_t i, Precision precision) {
  const auto element = [&](auto zero) { return to_value(reinterpret_cast<const decltype(zero)*>(array)[i]); };
  return dispatch(precision, element, float{}, double{}, Complex<float>{}, Complex<double>{});
}

}  // namespace pumice::tester
