// What the transposes and symmetrize do with an entry and its mirror image.
#pragma once

#include <cstdint>

#include "magmablas/common/job.hpp"
#include "magmablas/common/matrix.hpp"

namespace pumice::updates {

// AT = A^T, or A^H if the view of A is conjugated. Both are column-major.
template <class T>
struct Transposition {
  Matrix<const T> a;
  Matrix<T> at;
};

// The triangles that receive the other's mirror image: both in a transpose in place, one in symmetrize.
enum class Onto : uint8_t { kBoth, kLower, kUpper };

template <class T>
struct Mirror {
  Matrix<T> a;  // square and column-major
  Onto onto;
  bool conjugated;

  [[nodiscard]] PUMICE_HD T diagonal(T value) const {
    if (onto != Onto::kBoth) return from_real<T>(real_part(value));
    return conjugated ? conjugate(value) : value;
  }
};

PUMICE_DECLARE_JOB(Transposition);
PUMICE_DECLARE_JOB(Mirror);

}  // namespace pumice::updates
