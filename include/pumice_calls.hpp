// From C++'s types to a call of a C routine. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include <cstdint>
#include <type_traits>

#include "pumice_errors.hpp"

namespace pumice {
inline namespace v1 {
namespace detail {

template <class CType, class RealType, int kPlace>
struct PrecisionIs {
  using Element = CType;
  using Real = RealType;
  static constexpr int kIndex = kPlace;  // in s, d, c, z
};

template <class T, class = void>
struct Precision {};
template <>
struct Precision<float> : PrecisionIs<float, float, 0> {};
template <>
struct Precision<double> : PrecisionIs<double, double, 1> {};
template <>
struct Precision<magmaFloatComplex> : PrecisionIs<magmaFloatComplex, float, 2> {};
template <>
struct Precision<magmaDoubleComplex> : PrecisionIs<magmaDoubleComplex, double, 3> {};

// std::complex, and its like in Thrust and libcu++.
template <template <class> class Complex>
struct Precision<Complex<float>, std::void_t<decltype(Complex<float>().imag())>>
    : Precision<magmaFloatComplex> {};
template <template <class> class Complex>
struct Precision<Complex<double>, std::void_t<decltype(Complex<double>().imag())>>
    : Precision<magmaDoubleComplex> {};

template <class T>
inline constexpr bool kIsComplex = Precision<std::remove_const_t<T>>::kIndex >= 2;

// What C calls an element's type. Any other type is itself.
template <class T, class = void>
struct CName {
  using Type = T;
};
template <class T>
struct CName<T, std::void_t<typename Precision<T>::Element>> {
  using Type = typename Precision<T>::Element;
};
template <class T>
using CElement = typename CName<std::remove_const_t<T>>::Type;

// The routine for elements of type T, among those for s, d, c and z.
template <class T, class Single, class Double, class SingleComplex, class DoubleComplex>
constexpr auto pick([[maybe_unused]] Single s, [[maybe_unused]] Double d, [[maybe_unused]] SingleComplex c,
                    [[maybe_unused]] DoubleComplex z) {
  constexpr int kIndex = Precision<std::remove_const_t<T>>::kIndex;
  if constexpr (kIndex == 0) return s;
  if constexpr (kIndex == 1) return d;
  if constexpr (kIndex == 2) return c;
  if constexpr (kIndex == 3) return z;
}

template <class T>
CElement<T> to_c(const T& value) {
  if constexpr (std::is_same_v<T, CElement<T>>) {
    return value;
  } else {
    return {value.real(), value.imag()};
  }
}

template <class Parameter, class Value>
Parameter to_parameter(const Value& value) {
  if constexpr (std::is_pointer_v<Value> && !std::is_convertible_v<Value, Parameter>) {
    using T = std::remove_pointer_t<Value>;
    static_assert(std::is_convertible_v<CElement<T>*, Parameter>, "the element types differ");
    return reinterpret_cast<std::conditional_t<std::is_const_v<T>, const CElement<T>, CElement<T>>*>(value);
  } else if constexpr (std::is_integral_v<Parameter> && sizeof(Parameter) < sizeof(Value)) {
    require_supported(static_cast<Value>(static_cast<Parameter>(value)) == value,
                      "a size does not fit magma_int_t");
    return static_cast<Parameter>(value);
  } else if constexpr (std::is_class_v<Parameter>) {
    return to_c(value);
  } else {
    return value;
  }
}

inline void initialize() {
  static const magma_int_t status = magma_init();
  check(status);
}

// For a status form. An error that the caller has not yet collected stays pending.
template <class... Parameters, class... Values>
magma_int_t status_of(magma_int_t (*routine)(Parameters...), const Values&... values) {
  const auto call = [routine](Parameters... parameters) {
    const magma_int_t pending = pumice_exchange_last_error(MAGMA_SUCCESS);
    const magma_int_t status = routine(parameters...);
    pumice_exchange_last_error(pending);
    return status;
  };
  return call(to_parameter<Parameters>(values)...);
}

// For a routine that reports to the error handler.
template <class Result, class... Parameters, class... Values>
void run(Result (*routine)(Parameters...), const Values&... values) {
  initialize();
  checked(routine, to_parameter<Parameters>(values)...);
}

inline magma_device_t current_device() {
  magma_device_t device = 0;
  run(magma_getdevice, &device);
  return device;
}

inline magma_queue_t or_default(magma_queue_t queue) {
  if (queue == nullptr) checked([&, device = current_device()] { queue = magma_default_queue(device); });
  return queue;
}

inline void wait_on(magma_queue_t queue) {
  initialize();
  checked([&] { magma_queue_sync(queue); });
}

}  // namespace detail

// float for float and std::complex<float>, and so on.
template <class T>
using Real = typename detail::Precision<T>::Real;

}  // namespace v1
}  // namespace pumice
