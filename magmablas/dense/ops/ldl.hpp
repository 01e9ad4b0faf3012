// The steps of A = U^H D U without pivots, where U has a diagonal of ones and D is real. With k rising:
//
//   d(k)   = the real part of a(k,k)
//   u(k,j) = pivot_divisor(d(k)).divide(a(k,j))
//   a(i,j) = minus_product(a(i,j), conjugate(weighted(d(k), u(k,i))), u(k,j))
//
// So a row of U is elimination.hpp's forward substitution with (D U)^H, and D U follows from the factors.
#pragma once

#include <cstdint>

#include "magmablas/common/job.hpp"
#include "magmablas/common/matrix.hpp"
#include "magmablas/dense/ops/elimination.hpp"
#include "pumice_types.h"

namespace pumice::dense {

template <class T>
PUMICE_HD Divisor<T> pivot_divisor(RealOf<T> pivot) {
  return Divisor<T>::from(Divisor<RealOf<T>>::of(nonzero(pivot)));
}

template <class T>
PUMICE_HD T weighted(RealOf<T> pivot, T entry) {
  return times(pivot, entry);
}

// An Inf or a NaN anywhere in the factors reaches a later pivot.
template <class R>
PUMICE_HD bool is_usable_pivot(R pivot) {
  return pivot != 0 && is_finite(pivot);
}

// Factors the upper triangle of a diagonal block of order kMostLeafOrder or less, and writes that of D U,
// with 1 for a pivot of 0. Info is set only while it is 0.
template <class T>
struct LdlBlock {
  Matrix<T> a;
  Matrix<T> du;
  std::int64_t offset;
  magma_int_t* info;
};

// to = D from, or D^-1 from, where D is the real part of the diagonal of `factors`. `to` may be `from`.
template <class T>
struct PivotScaling {
  Matrix<const T> factors;
  bool divides;
  Matrix<const T> from;
  Matrix<T> to;

  PUMICE_HD void write(std::int64_t i, std::int64_t j) const {
    using R = RealOf<T>;
    const R pivot = real_part(*factors.at(i, i));
    const T entry = *from.at(i, j);
    *to.at(i, j) = canonical(divides ? Divisor<R>::of(pivot).divide(entry) : weighted(pivot, entry));
  }
};

PUMICE_DECLARE_JOB(LdlBlock);
PUMICE_DECLARE_JOB(PivotScaling);

}  // namespace pumice::dense
