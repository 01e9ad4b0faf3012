// From C++'s types to a call of a C routine. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include <algorithm>
#include <limits>
#include <tuple>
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
  } else if constexpr (std::is_enum_v<Value>) {
    return static_cast<Parameter>(value);
  } else {
    return value;
  }
}

inline void initialize() {
  static const magma_int_t status = magma_init();
  check(status);
}

// For a routine that reports to the error handler.
template <class Result, class... Parameters, class... Values>
void run(Result (*routine)(Parameters...), const Values&... values) {
  initialize();
  checked(routine, to_parameter<Parameters>(values)...);
}

// For a status form. An error that the caller has not yet collected stays pending.
template <class... Parameters, class... Values>
magma_int_t status_of(magma_int_t (*routine)(Parameters...), const Values&... values) {
  initialize();
  const std::tuple arguments(to_parameter<Parameters>(values)...);
  const magma_int_t pending = pumice_exchange_last_error(MAGMA_SUCCESS);
  const magma_int_t status = std::apply(routine, arguments);
  pumice_exchange_last_error(pending);
  return status;
}

template <template <class> class Expression, class T, class = void>
inline constexpr bool kIsValid = false;
template <template <class> class Expression, class T>
inline constexpr bool kIsValid<Expression, T, std::void_t<Expression<T>>> = true;

template <class T>
using Ld = decltype(std::declval<const T&>().ld());
template <class T>
using Stride = decltype(std::declval<const T&>().stride());

// A matrix stands for its pointer and leading dimension, and a vector for its pointer and stride.
template <class Value>
auto arguments_for(const Value& value) {
  if constexpr (kIsValid<Ld, Value>)
    return std::tuple(value.data(), value.ld());
  else if constexpr (kIsValid<Stride, Value>)
    return std::tuple(value.data(), value.stride());
  else
    return std::tuple<Value>(value);
}

template <class... Values>
auto arguments_for(const std::tuple<Values...>& values) {
  return values;
}

template <class Pointer>
using PrecisionAt = typename Precision<std::remove_const_t<std::remove_pointer_t<Pointer>>>::Element;

// The precision of the first pointer to elements, or to an array of such pointers.
template <class First, class... Rest>
constexpr int precision_of() {
  using Target = std::remove_const_t<std::remove_pointer_t<First>>;
  if constexpr (std::is_pointer_v<First> && kIsValid<PrecisionAt, Target>)
    return Precision<PrecisionAt<Target>>::kIndex;
  else
    return precision_of<Rest...>();
}

// How a routine reports an error: to the handler, as its status, or to the handler and in a last argument.
enum class Form { kReporting, kStatus, kInfo };

// A routine in its four precisions. A call picks one by its arguments, and throws if that fails. Otherwise it
// returns the status or LAPACK's info, which is then 0 or a finding about the matrix.
template <Form kHow, auto... kRoutines>
struct Typed {
  static constexpr Form kForm = kHow;
  static constexpr auto kByPrecision = std::tuple(kRoutines...);

  template <class... Values>
  magma_int_t operator()(const Values&... values) const {
    const auto call = [](auto... arguments) {
      constexpr auto routine = std::get<precision_of<decltype(arguments)...>()>(kByPrecision);
      magma_int_t info = 0;
      if constexpr (kForm == Form::kReporting) run(routine, arguments...);
      if constexpr (kForm == Form::kInfo) run(routine, arguments..., &info);
      if constexpr (kForm == Form::kStatus) info = status_of(routine, arguments...);
      if (info < 0) check(info);
      return info;
    };
    return std::apply(call, std::tuple_cat(arguments_for(values)...));
  }
};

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
