// What the transposes and symmetrize do with an entry and its mirror image.
#pragma once

#include <cstdint>

#include "magmablas/common/arithmetic.hpp"
#include "magmablas/common/scalar.hpp"

namespace pumice::updates {

// AT = A^T or A^H, with A m x n.
template <class T>
struct Transposition {
  int64_t m;
  int64_t n;
  const T* a;
  int64_t lda;
  T* at;
  int64_t ldat;
  bool conjugated;
};

// The triangles that receive the other's mirror image: both in a transpose in place, one in symmetrize.
enum class Onto : uint8_t { kBoth, kLower, kUpper };

template <class T>
struct Mirror {
  int64_t n;
  T* a;
  int64_t lda;
  Onto onto;
  bool conjugated;

  [[nodiscard]] PUMICE_HD T diagonal(T value) const {
    if (onto != Onto::kBoth) return from_real<T>(real_part(value));
    return conjugated ? conjugate(value) : value;
  }
};

template <class T>
PUMICE_HD T conjugate_if(bool conjugated, T value) {
  return conjugated ? conjugate(value) : value;
}

}  // namespace pumice::updates
