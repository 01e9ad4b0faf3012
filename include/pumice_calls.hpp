// From C++'s types to a call of a C routine. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include <algorithm>
#include <limits>
#include <tuple>
#include <type_traits>

#include "pumice_errors.hpp"

namespace pumice {
inline namespace v2 {
namespace detail {

template <class CType, class RealType, int kPlace>
struct PrecisionIs {
  using Element = CType;
  using Real = RealType;
  static constexpr int kIndex = kPlace;  // in s, d, c, z
};

// A type that is no element is its own in C, and has no precision.
template <class T, class = void>
struct Precision {
  using Element = T;
  static constexpr int kIndex = -1;
};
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

template <class T>
using CElement = typename Precision<std::remove_const_t<T>>::Element;

template <class T>
CElement<T> to_c(const T& value) {
  if constexpr (std::is_same_v<T, CElement<T>>) {
    return value;
  } else {
    return {value.real(), value.imag()};
  }
}

template <class T>
using Target = std::remove_const_t<std::remove_pointer_t<T>>;

template <class Parameter, class Value>
Parameter to_parameter(const Value& value) {
  if constexpr (std::is_pointer_v<Value> && !std::is_convertible_v<Value, Parameter>) {
    using T = Target<Value>;
    static_assert(std::is_convertible_v<CElement<T>*, Parameter>, "the element types differ");
    // The C routines lack const on some arrays that they only read.
    return reinterpret_cast<CElement<T>*>(const_cast<T*>(value));
  } else if constexpr (std::is_integral_v<Parameter> && sizeof(Parameter) < sizeof(Value)) {
    require_supported(static_cast<Value>(static_cast<Parameter>(value)) == value,
                      "a size does not fit magma_int_t");
    return static_cast<Parameter>(value);
  } else if constexpr (std::is_class_v<Parameter>) {
    return to_c(value);
  } else if constexpr (std::is_enum_v<Value> || std::is_pointer_v<Value>) {
    return static_cast<Parameter>(value);
  } else {
    return value;
  }
}

inline void check(magma_int_t status) {
  if (status != MAGMA_SUCCESS) throw Error(status, magma_get_last_error_message());
}

inline void initialize() {
  static const magma_int_t status = magma_init();
  check(status);
}

// Throws what a C routine leaves as the last error. An error that the caller has not yet collected stays
// pending.
template <class Body, class... Arguments>
void checked(const Body& body, Arguments... arguments) {
  initialize();
  const magma_int_t pending = pumice_exchange_last_error(MAGMA_SUCCESS);
  body(arguments...);
  check(pumice_exchange_last_error(pending));
}

// Calls a C routine, and throws its error. Otherwise it returns the status or LAPACK's info, which is then 0
// or a finding about the matrix. Workspaces, their sizes and `info` may be left out at the end: the library
// finds its own memory, so it only checks a workspace's size and writes its first entry.
template <class Result, class... Parameters, class... Values>
magma_int_t run(Result (*routine)(Parameters...), const Values&... values) {
  magma_int_t info = 0;
  if constexpr (sizeof...(Parameters) == sizeof...(Values)) {
    if constexpr (std::is_void_v<Result>)
      checked(routine, to_parameter<Parameters>(values)...);
    else
      checked([&](auto... arguments) { info = routine(arguments...); }, to_parameter<Parameters>(values)...);
  } else if constexpr (sizeof...(Parameters) == sizeof...(Values) + 1) {
    run(routine, values..., &info);
  } else {
    using Next = std::tuple_element_t<sizeof...(Values), std::tuple<Parameters...>>;
    if constexpr (std::is_pointer_v<Next>) {
      Target<Next> workspace{};
      info = run(routine, values..., &workspace);
    } else {
      info = run(routine, values..., std::numeric_limits<Next>::max());
    }
  }
  if (info < 0) check(info);
  return info;
}

template <class X>
using Bare = std::remove_cv_t<std::remove_reference_t<X>>;

template <template <class> class Template, class X>
inline constexpr bool kIsA = false;
template <template <class> class Template, class T>
inline constexpr bool kIsA<Template, Template<T>> = true;

template <template <class> class Expression, class T, class = void>
inline constexpr bool kIsValid = false;
template <template <class> class Expression, class T>
inline constexpr bool kIsValid<Expression, T, std::void_t<Expression<T>>> = true;

template <class T>
using Data = decltype(std::declval<const T&>().data());
template <class T>
using Ld = decltype(std::declval<const T&>().ld());
template <class T>
using Stride = decltype(std::declval<const T&>().stride());
template <class T>
using TupleSize = decltype(std::tuple_size<T>::value);

// Calls `call` with the C arguments that the values stand for: a matrix's pointer and leading dimension, a
// vector's pointer and stride, an array's pointer, or a tuple's values. Each step moves the first of the
// kLeft values to the end as its arguments, which compiles much faster than std::tuple_cat.
template <size_t kLeft, class Call, class First, class... Rest>
auto expanded(const Call& call, const First& first, const Rest&... rest) {
  if constexpr (kLeft == 0) {
    return call(first, rest...);
  } else if constexpr (kIsValid<Ld, First>) {
    return expanded<kLeft - 1>(call, rest..., first.data(), first.ld());
  } else if constexpr (kIsValid<Stride, First>) {
    return expanded<kLeft - 1>(call, rest..., first.data(), first.stride());
  } else if constexpr (kIsValid<Data, First>) {
    return expanded<kLeft - 1>(call, rest..., first.data());
  } else if constexpr (kIsValid<TupleSize, First> && !kIsComplex<First>) {
    constexpr size_t kThen = kLeft - 1 + std::tuple_size_v<First>;
    return std::apply([&](const auto&... each) { return expanded<kThen>(call, each..., rest...); }, first);
  } else {
    return expanded<kLeft - 1>(call, rest..., first);
  }
}

// The precision of the first pointer to complex elements, or else of the first to real ones. An array of such
// pointers counts as one.
template <class... Arguments>
constexpr int precision_of() {
  int found = -1;
  for (const int each :
       {(std::is_pointer_v<Arguments> ? Precision<Target<Target<Arguments>>>::kIndex : -1)...}) {
    if (found < 0 || (found < 2 && each >= 2)) found = each;
  }
  return found;
}

// A routine in its four precisions. A call picks one by its arguments, and runs it.
template <auto... kRoutines>
struct Typed {
  static constexpr auto kByPrecision = std::tuple(kRoutines...);

  template <class... Values>
  magma_int_t operator()(const Values&... values) const {
    const auto call = [](auto... arguments) {
      return run(std::get<precision_of<decltype(arguments)...>()>(kByPrecision), arguments...);
    };
    return expanded<sizeof...(Values)>(call, values...);
  }
};

inline magma_device_t current_device() {
  magma_device_t device = 0;
  run(magma_getdevice, &device);
  return device;
}

inline void wait_on(magma_queue_t queue) {
  checked([&] { magma_queue_sync(queue); });
}

}  // namespace detail

// float for float and std::complex<float>, and so on.
template <class T>
using Real = typename detail::Precision<T>::Real;

}  // namespace v2
}  // namespace pumice
