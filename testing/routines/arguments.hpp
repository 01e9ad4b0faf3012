// The arguments of a routine with the precision as a run-time value, so that one compiled description serves
// all four forms.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "magma_v2.h"
#include "testing/routines/options.hpp"
#include "testing/support/precision.hpp"

// The s, d, c and z forms of a routine: with one stem, with a real and a complex one, or complex only.
#define SDCZ(prefix, stem) SD_CZ(prefix, stem, stem)
#define SD_CZ(prefix, real, complex) prefix##s##real, prefix##d##real, prefix##c##complex, prefix##z##complex
#define CZ(prefix, stem) nullptr, nullptr, prefix##c##stem, prefix##z##stem

namespace pumice::test {

// Becomes whatever scalar, or pointer to a scalar, a parameter asks for. A real one gets the real part.
class Scalar {
 public:
  Scalar(double re = 0, double im = 0)
      : double_{re, im}, single_{static_cast<float>(re), static_cast<float>(im)} {}

  operator float() const { return single_.x; }
  operator double() const { return double_.x; }
  operator magmaFloatComplex() const { return single_; }
  operator magmaDoubleComplex() const { return double_; }
  operator const float*() const { return &single_.x; }
  operator const double*() const { return &double_.x; }
  operator const magmaFloatComplex*() const { return &single_; }
  operator const magmaDoubleComplex*() const { return &double_; }

  [[nodiscard]] const void* address(Precision precision) const {
    return precision.is_single() ? static_cast<const void*>(&single_) : &double_;
  }

 private:
  magmaDoubleComplex double_;
  magmaFloatComplex single_;
};

// A routine uses those that it has. One with a single size takes n.
struct Arguments : OptionValues {
  Precision precision = Precision::kD;
  magma_int_t m = 0;
  magma_int_t n = 0;
  magma_int_t k = 0;
  magma_int_t incx = 1;
  magma_int_t incy = 1;
  magma_int_t pad = 0;  // unused entries after each column
  magma_int_t batch = 1;
  Scalar alpha{-1.1, 0.3};
  Scalar beta{0.7, -0.9};
};

// An array in some memory. It becomes whatever pointer a parameter asks for.
struct Place {
  std::byte* data = nullptr;
  magma_int_t ld = 0;  // or a vector's stride
  // For a batch: the entries from one member to the next, and the members' addresses in the same memory.
  magma_int_t stride = 0;
  Typed<std::byte> pointers{nullptr};

  template <class T>
  operator T*() const {
    return reinterpret_cast<T*>(data);
  }

  [[nodiscard]] Place at(int64_t entry, const Precision& precision) const {
    if (data == nullptr) return {nullptr, ld};
    return {data + (entry * precision.element_bytes()), ld};
  }
};

// A routine's arrays, in the order of its parameters.
using Places = std::vector<Place>;

// Something to call in place of whichever of a routine's four forms has that precision. It returns the
// routine's status, or 0 where there is none.
template <class S, class D, class C, class Z>
auto form(const Precision& precision, S s, D d, C c, Z z) {
  return [=](const auto&... arguments) {
    const auto call = [&](auto routine) {
      if constexpr (std::is_void_v<decltype(routine(arguments...))>) {
        routine(arguments...);
        return magma_int_t{0};
      } else {
        return routine(arguments...);
      }
    };
    return dispatch(precision, call, s, d, c, z);
  };
}

}  // namespace pumice::test
