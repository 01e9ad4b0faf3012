// Scaling of rows and columns by powers of two, whose product may be out of range.
#pragma once

#include <cmath>
#include <cstdint>

#include "magmablas/common/job.hpp"
#include "magmablas/common/matrix.hpp"

namespace pumice::updates {

// It is exact, but for one rounding into the subnormal range.
template <class T>
PUMICE_HD T times_two_to(int exponent, T value) {
  if constexpr (kIsComplex<T>) {
    return {std::scalbn(value.re, exponent), std::scalbn(value.im, exponent)};
  } else {
    return std::scalbn(value, exponent);
  }
}

// The exponents are in the executor's memory: one for each row, and then one for each column.
template <class T>
struct Rescaling {
  Matrix<const T> from;
  const int* exponents;
  Matrix<T> to;

  PUMICE_HD void write(std::int64_t i, std::int64_t j) const {
    *to.at(i, j) = times_two_to(exponents[i] + exponents[to.rows + j], *from.at(i, j));
  }
};

PUMICE_DECLARE_JOB(Rescaling);

}  // namespace pumice::updates
