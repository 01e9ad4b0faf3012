// Ordinary floating point on real and complex numbers. No product is fused with a sum, so the GPU and every
// CPU, with or without FMA hardware, round alike.
#pragma once

#include "magmablas/common/bits.hpp"

namespace pumice {

// A real T drops the imaginary part.
template <class T>
PUMICE_HD T from_parts(RealOf<T> re, [[maybe_unused]] RealOf<T> im) {
  if constexpr (kIsComplex<T>) {
    return {re, im};
  } else {
    return re;
  }
}

template <class T>
PUMICE_HD T from_real(RealOf<T> re) {
  return from_parts<T>(re, RealOf<T>{});
}

template <class T>
PUMICE_HD RealOf<T> real_part(T a) {
  if constexpr (kIsComplex<T>) {
    return a.re;
  } else {
    return a;
  }
}

template <class T>
PUMICE_HD RealOf<T> imag_part([[maybe_unused]] T a) {
  if constexpr (kIsComplex<T>) {
    return a.im;
  } else {
    return T{};
  }
}

// By its bits: to a caller that flushes subnormals, they would compare equal to 0. Without the volatile,
// clang turns this back into that comparison.
template <class T>
bool is_zero(T a) {
  const volatile auto bits = magnitude_bits(real_part(a)) | magnitude_bits(imag_part(a));
  return bits == 0;
}

template <class T>
bool is_one(T a) {
  return real_part(a) == 1 && is_zero(imag_part(a));
}

template <class T>
PUMICE_HD T conjugate(T a) {
  if constexpr (kIsComplex<T>) {
    return {a.re, -a.im};
  } else {
    return a;
  }
}

template <class T>
PUMICE_HD T conjugate_if(bool wanted, T a) {
  return wanted ? conjugate(a) : a;
}

template <class T>
PUMICE_HD T plus(T a, T b) {
  if constexpr (kIsComplex<T>) {
    return {a.re + b.re, a.im + b.im};
  } else {
    return a + b;
  }
}

template <class T>
PUMICE_HD T minus(T a, T b) {
  if constexpr (kIsComplex<T>) {
    return {a.re - b.re, a.im - b.im};
  } else {
    return a - b;
  }
}

// GCC 12.1 and 12.2 ignore -ffp-contract=off where products are added and subtracted in neighbouring lanes
// (their bug 107647). A product that passes through here is rounded all the same.
template <class R>
PUMICE_HD R unfused(R product) {
#if __GNUC__ == 12 && defined(__FMA__) && !defined(__CUDACC__)
  return __builtin_assoc_barrier(product);
#else
  return product;
#endif
}

// The factor is a T or its real type.
template <class Factor, class T>
PUMICE_HD T times(Factor a, T b) {
  if constexpr (kIsComplex<Factor>) {
    return {unfused(a.re * b.re) - unfused(a.im * b.im), unfused(a.re * b.im) + unfused(a.im * b.re)};
  } else if constexpr (kIsComplex<T>) {
    return {unfused(a * b.re), unfused(a * b.im)};
  } else {
    return a * b;
  }
}

}  // namespace pumice
