// The C edge: no exception passes it, and MAGMA's complex types become the library's own.
#pragma once

#include <limits>

#include "control/errors/error.hpp"
#include "magma_v2.h"
#include "magmablas/common/half.hpp"
#include "magmablas/common/scalar.hpp"

namespace pumice {

// What a body finds, such as a zero pivot: its value, or 0 if it has none.
template <class Body>
magma_int_t finding_of(const Body& body) {
  if constexpr (std::is_void_v<decltype(body())>) {
    body();
    return 0;
  } else {
    return body();
  }
}

// The caller's function, file and line, which the macros over NAME_internal pass for error reports.
struct CallSite {
  const char* function = nullptr;
  const char* file = nullptr;
  int line = 0;
};

// Leaves the error for magma_get_last_error, and calls the error handler.
void report(const char* routine, const Error& error) noexcept;
// For the exception being handled. The first calls no handler and returns the code. The second reports it,
// and returns -i for a bad argument i.
[[gnu::cold]] magma_int_t status_of_exception() noexcept;
[[gnu::cold]] magma_int_t report_exception(const char* routine, const CallSite* site) noexcept;

// For a routine that returns a status. Prints nothing.
template <class Body>
magma_int_t status_of(const Body& body) noexcept {
  try {
    return finding_of(body);
  } catch (...) {
    return status_of_exception();
  }
}

// For a routine that returns nothing, or LAPACK's info. A call site is added to the cause.
template <class Body>
magma_int_t reporting(const char* routine, const Body& body, const CallSite* site = nullptr) noexcept {
  try {
    return finding_of(body);
  } catch (...) {
    return report_exception(routine, site);
  }
}

// For a routine that stores LAPACK's info.
template <class Body>
magma_int_t info_of(const char* routine, magma_int_t* info, const Body& body) noexcept {
  const magma_int_t found = reporting(routine, body);
  if (info != nullptr) *info = found;
  return found;
}

// NaN (in both parts of a complex number), or 0 for any other type.
template <class Value>
constexpr Value error_value() {
  if constexpr (kIsComplex<Value>) {
    return {error_value<RealOf<Value>>(), error_value<RealOf<Value>>()};
  } else {
    return std::is_floating_point_v<Value> ? std::numeric_limits<Value>::quiet_NaN() : Value{};
  }
}

// For a routine that returns body's value.
template <class Body>
auto value_of(const char* routine, const Body& body) noexcept {
  auto value = error_value<decltype(body())>();
  reporting(routine, [&] { value = body(); });
  return value;
}

// For the matrix norms: -i for a bad argument i, NaN for any other error.
template <class Body>
auto matrix_norm_of(const char* routine, const Body& body) noexcept {
  using Real = decltype(body());
  Real norm = error_value<Real>();
  const magma_int_t info = reporting(routine, [&] { norm = body(); });
  return info < 0 && info > MAGMA_ERR ? static_cast<Real>(info) : norm;
}

// inner() takes a complex or half argument to the library's type; outer() takes a result back.
inline Complex<float> inner(magmaFloatComplex value) { return {value.x, value.y}; }
inline Complex<double> inner(magmaDoubleComplex value) { return {value.x, value.y}; }
inline Half* inner(magmaHalf* pointer) { return reinterpret_cast<Half*>(pointer); }
inline const Half* inner(const magmaHalf* pointer) { return reinterpret_cast<const Half*>(pointer); }
template <class T>
auto inner(T* pointer) {
  using Entry = decltype(inner(*pointer));
  return reinterpret_cast<std::conditional_t<std::is_const_v<T>, const Entry, Entry>*>(pointer);
}

template <class T>
T outer(T value) {
  return value;
}
inline magma_int_t outer(std::int64_t index) { return static_cast<magma_int_t>(index); }
inline magmaFloatComplex outer(Complex<float> value) { return {value.re, value.im}; }
inline magmaDoubleComplex outer(Complex<double> value) { return {value.re, value.im}; }

}  // namespace pumice
