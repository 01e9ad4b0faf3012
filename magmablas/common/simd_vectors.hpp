// The widest vectors that this file is being compiled for, and the instructions that differ between
// processors. Only for *_simd.cpp: everything here is in the instruction set's own namespace, or the linker
// could hand AVX code to a baseline caller.
#pragma once

#ifdef __AVX2__
#include <immintrin.h>
#endif

#include <cstddef>
#include <cstring>
#include <utility>

#include "magmablas/common/bits.hpp"

namespace pumice {
inline namespace PUMICE_ISA {

#if defined(__AVX512F__)
constexpr int kWidth = 8;
#elif defined(__AVX2__) && defined(__FMA__)
constexpr int kWidth = 4;
#else
constexpr int kWidth = 2;
#endif

using Doubles [[gnu::vector_size(8 * kWidth)]] = double;
using Floats [[gnu::vector_size(8 * kWidth)]] = float;

template <class T>
using VectorOf = std::conditional_t<kIsSingle<T>, Floats, Doubles>;
// Signed integers as wide as the lanes.
template <class T>
using IntegersOf = decltype(VectorOf<T>{} < VectorOf<T>{});
template <class T>
inline constexpr int kLanes = sizeof(Doubles) / sizeof(RealOf<T>);

template <class T>
PUMICE_HD IntegersOf<T> lane_numbers() {
  IntegersOf<T> numbers{};
  for (int lane = 0; lane < kLanes<T>; ++lane) numbers[lane] = lane;
  return numbers;
}

// A load or store touches only the lanes in its mask, and the others are loaded as 0. widen() loads floats as
// doubles, which GCC would convert in two halves.
struct Simd {
#if defined(__AVX512F__)
  using Mask = unsigned;
  static PUMICE_HD Doubles multiply_add(Doubles a, Doubles b, Doubles c) { return _mm512_fmadd_pd(a, b, c); }
  static PUMICE_HD Floats multiply_add(Floats a, Floats b, Floats c) { return _mm512_fmadd_ps(a, b, c); }
  static PUMICE_HD Doubles square_root(Doubles a) { return _mm512_maskz_sqrt_pd(0xff, a); }
  static PUMICE_HD Floats square_root(Floats a) { return _mm512_maskz_sqrt_ps(0xffff, a); }
  static PUMICE_HD Doubles widen(const float* at) { return _mm512_maskz_cvtps_pd(0xff, _mm256_loadu_ps(at)); }
  static PUMICE_HD Doubles load(const double* at, Mask mask) { return _mm512_maskz_loadu_pd(mask, at); }
  static PUMICE_HD Floats load(const float* at, Mask mask) { return _mm512_maskz_loadu_ps(mask, at); }
  static PUMICE_HD void store(double* at, Mask mask, Doubles lanes) {
    _mm512_mask_storeu_pd(at, mask, lanes);
  }
  static PUMICE_HD void store(float* at, Mask mask, Floats lanes) { _mm512_mask_storeu_ps(at, mask, lanes); }
#elif defined(__AVX2__) && defined(__FMA__)
  using Mask = __m256i;
  static PUMICE_HD Doubles multiply_add(Doubles a, Doubles b, Doubles c) { return _mm256_fmadd_pd(a, b, c); }
  static PUMICE_HD Floats multiply_add(Floats a, Floats b, Floats c) { return _mm256_fmadd_ps(a, b, c); }
  static PUMICE_HD Doubles square_root(Doubles a) { return _mm256_sqrt_pd(a); }
  static PUMICE_HD Floats square_root(Floats a) { return _mm256_sqrt_ps(a); }
  static PUMICE_HD Doubles widen(const float* at) { return _mm256_cvtps_pd(_mm_loadu_ps(at)); }
  static PUMICE_HD Doubles load(const double* at, Mask mask) { return _mm256_maskload_pd(at, mask); }
  static PUMICE_HD Floats load(const float* at, Mask mask) { return _mm256_maskload_ps(at, mask); }
  static PUMICE_HD void store(double* at, Mask mask, Doubles lanes) { _mm256_maskstore_pd(at, mask, lanes); }
  static PUMICE_HD void store(float* at, Mask mask, Floats lanes) { _mm256_maskstore_ps(at, mask, lanes); }
#else
  using Mask = unsigned;
  // Not forced inline, since without an FMA instruction each lane is a call of the C library.
  static Doubles multiply_add(Doubles a, Doubles b, Doubles c) {
    return Doubles{__builtin_fma(a[0], b[0], c[0]), __builtin_fma(a[1], b[1], c[1])};
  }
  static Floats multiply_add(Floats a, Floats b, Floats c) {
    return Floats{__builtin_fmaf(a[0], b[0], c[0]), __builtin_fmaf(a[1], b[1], c[1]),
                  __builtin_fmaf(a[2], b[2], c[2]), __builtin_fmaf(a[3], b[3], c[3])};
  }
  static PUMICE_HD Doubles square_root(Doubles a) {
    return Doubles{__builtin_sqrt(a[0]), __builtin_sqrt(a[1])};
  }
  static PUMICE_HD Floats square_root(Floats a) {
    return Floats{__builtin_sqrtf(a[0]), __builtin_sqrtf(a[1]), __builtin_sqrtf(a[2]), __builtin_sqrtf(a[3])};
  }
  static PUMICE_HD Doubles widen(const float* at) { return Doubles{at[0], at[1]}; }
  template <class R>
  static VectorOf<R> load(const R* at, Mask mask) {
    VectorOf<R> lanes{};
    for (int lane = 0; lane < kLanes<R>; ++lane) lanes[lane] = (mask >> lane & 1) != 0 ? at[lane] : 0;
    return lanes;
  }
  template <class R>
  static void store(R* at, Mask mask, VectorOf<R> lanes) {
    for (int lane = 0; lane < kLanes<R>; ++lane) {
      if ((mask >> lane & 1) != 0) at[lane] = lanes[lane];
    }
  }
#endif
};

// The count may be negative, or more than there are lanes.
template <class T>
PUMICE_HD Simd::Mask first_lanes(int count) {
  if constexpr (kWidth == 4) {
    return bit_cast<Simd::Mask>(lane_numbers<T>() < count);
  } else {
    return Simd::Mask{} + ((1U << lesser(greater(count, 0), kLanes<T>)) - 1);
  }
}

template <class R>
PUMICE_HD VectorOf<R> in_every_lane(R value) {
  return value - VectorOf<R>{};  // a sum would lose the sign of -0
}

template <class T = double>
PUMICE_HD VectorOf<T> alternating(RealOf<T> even, RealOf<T> odd) {
  return (lane_numbers<T>() & 1) == 0 ? in_every_lane(even) : in_every_lane(odd);
}

template <class Vector>
inline constexpr int kLanesOf = sizeof(Vector) / sizeof(Vector{}[0]);

template <class Vector, class From, std::size_t... kLane>
PUMICE_HD Vector shuffled(Vector a, Vector b, From from, std::index_sequence<kLane...> /*lanes*/) {
  constexpr int kFrom[] = {from(int{kLane})...};
#ifdef __clang__
  return __builtin_shufflevector(a, b, kFrom[kLane]...);
#else
  return __builtin_shuffle(a, b, decltype(a < b){kFrom[kLane]...});
#endif
}

// Lane i is lane from(i) of `a` followed by `b`. `from` is a lambda that captures nothing.
template <class Vector, class From>
PUMICE_HD Vector shuffled(Vector a, Vector b, From from) {
  return shuffled(a, b, from, std::make_index_sequence<kLanesOf<Vector>>{});
}

// Lanes that are a power of two apart change places.
template <int kDistance, class Vector>
PUMICE_HD Vector exchanged(Vector x) {
  return shuffled(x, x, [](int lane) { return lane ^ kDistance; });
}

// The real and the imaginary parts of two vectors of complex numbers.
template <class Vector>
PUMICE_HD Complex<Vector> parts_apart(Vector low, Vector high) {
  return {shuffled(low, high, [](int lane) { return 2 * lane; }),
          shuffled(low, high, [](int lane) { return (2 * lane) + 1; })};
}

}  // namespace PUMICE_ISA
}  // namespace pumice
