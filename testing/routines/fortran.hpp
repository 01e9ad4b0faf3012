// Calls to the host's BLAS and LAPACK, which are the reference.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include "testing/routines/arguments.hpp"

namespace pumice::test {

// Every argument of these is an address, so one declaration serves them all.
using FortranRoutine = void();

inline const void* address_of(const magma_int_t& value, const Precision& /*precision*/) { return &value; }
inline const void* address_of(const void* values, const Precision& /*precision*/) { return values; }
inline const void* address_of(const Scalar& value, const Precision& precision) {
  return value.address(precision);
}
inline const void* address_of(const Place& place, const Precision& /*precision*/) { return place.data; }
template <class Enum, std::enable_if_t<std::is_enum_v<Enum>, int> = 0>
const void* address_of(Enum option, const Precision& /*precision*/) {
  return &lapack_letter(option);
}
inline const void* address_of(magma_norm_t value, const Precision& /*precision*/) {
  return lapack_norm_const(value);
}
inline const void* address_of(Typed<const std::byte> array, const Precision& /*precision*/) { return array; }

template <class Argument>
using AddressOf = const void*;

// Something to call in place of the form with that precision. Fortran wants the length of each character
// argument after the others; none has more than four.
template <class Result = void>
auto fortran(Precision precision, FortranRoutine* s, FortranRoutine* d, FortranRoutine* c,
             FortranRoutine* z) {
  FortranRoutine* routine = std::array{s, d, c, z}.at(precision.element);
  return [=](const auto&... arguments) {
    using Function = Result(AddressOf<decltype(arguments)>..., size_t, size_t, size_t, size_t);
    return reinterpret_cast<Function*>(routine)(address_of(arguments, precision)..., 1, 1, 1, 1);
  };
}

// The same with an `info` added, which it returns.
inline auto lapack(const Precision& precision, FortranRoutine* s, FortranRoutine* d, FortranRoutine* c,
                   FortranRoutine* z) {
  return [=](const auto&... arguments) {
    magma_int_t info = 0;
    fortran(precision, s, d, c, z)(arguments..., &info);
    return info;
  };
}

inline constexpr magma_int_t kUnitStride = 1;

}  // namespace pumice::test
