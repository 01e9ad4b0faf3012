// Values that one block passes to another through memory, with no flag and no barrier. Every byte of their
// place starts as kUnwritten. That is a NaN which canonical() never gives, so a reader polls until it
// changes.
#pragma once

#include "magmablas/dense/ops/elimination.hpp"

namespace pumice::dense {

inline constexpr int kUnwritten = 0xff;

// The value has been through canonical().
template <class T>
__device__ __forceinline__ void publish(T* place, T value) {
  auto* parts = reinterpret_cast<volatile RealOf<T>*>(place);
  parts[0] = real_part(value);
  if constexpr (kIsComplex<T>) parts[1] = value.im;
}

// Sets `missing` if the value has not arrived. One that is not wanted is 0.
template <class T>
__device__ __forceinline__ T peek(const T* place, bool& missing, bool wanted = true) {
  if constexpr (kIsComplex<T>) {
    return {peek(&place->re, missing, wanted), peek(&place->im, missing, wanted)};
  } else {
    const BitsOf<T> word = wanted ? *reinterpret_cast<const volatile BitsOf<T>*>(place) : 0;
    missing |= word == ~BitsOf<T>{0};
    return bit_cast<T>(word);
  }
}

}  // namespace pumice::dense
