// Jobs on a lower triangle. An upper one is given as a transposed or reversed view.
#pragma once

#include "magmablas/common/job.hpp"
#include "magmablas/common/matrix.hpp"
#include "magmablas/dense/ops/elimination.hpp"

namespace pumice::dense {

enum class Diagonal : std::uint8_t {
  kStored,
  kOnes,  // not read
  kReal,  // only the real parts are read
};

enum class Apply : std::uint8_t { kSolve, kMultiply };

template <class T>
struct Lower {
  Matrix<const T> matrix;
  Diagonal diagonal;

  [[nodiscard]] PUMICE_HD T on_diagonal(std::int64_t k) const {
    if (diagonal == Diagonal::kOnes) return from_real<T>(1);
    return diagonal == Diagonal::kReal ? from_real<T>(real_part(*matrix.at(k, k))) : matrix.value(k, k);
  }
  // For a diagonal that is not of ones.
  [[nodiscard]] PUMICE_HD Divisor<T> divisor(std::int64_t k) const {
    if (diagonal == Diagonal::kReal)
      return Divisor<T>::from(Divisor<RealOf<T>>::of(real_part(*matrix.at(k, k))));
    return Divisor<T>::of(matrix.value(k, k));
  }
  [[nodiscard]] PUMICE_HD Lower square(std::int64_t first, std::int64_t order) const {
    return {matrix.block(first, first, order, order), diagonal};
  }
};

// The largest triangle that one job applies.
inline constexpr int kMostLeafOrder = 64;

// B = L^-1 B, by elimination.hpp's forward substitution; or B = L B, where entry i starts as
// plus_product(0, l(i,i), b(i)), or b(i) under a diagonal of ones, and takes l(i,k) * b(k) with k falling.
template <class T>
struct SmallTriangle {
  Apply apply;
  Lower<T> lower;
  Matrix<T> b;
};

// What a copy has above the diagonal.
enum class Above : std::uint8_t {
  kStored,     // the source's own entries
  kUnchanged,  // neither read nor written
  kZeros,
  kTranspose,
  kAdjoint,
};

// `to` receives the rows from `first_row` on of the matrix that a lower trapezoid stands for, through
// canonical(). It may be the source itself, if nothing is mirrored and first_row is 0; else the two do not
// overlap.
template <class T>
struct Expansion {
  Lower<T> from;
  Above above;
  Matrix<T> to;
  std::int64_t first_row = 0;

  PUMICE_HD void copy_entry(std::int64_t i, std::int64_t j) const {
    const std::int64_t row = first_row + i;
    T value{};
    if (row == j) {
      value = from.on_diagonal(j);
    } else if (row > j || above == Above::kStored) {
      value = from.matrix.value(row, j);
    } else if (above == Above::kUnchanged) {
      return;
    } else if (above != Above::kZeros) {
      value = conjugate_if(above == Above::kAdjoint, from.matrix.value(j, row));
    }
    *to.at(i, j) = canonical(value);
  }
};

PUMICE_DECLARE_JOB(SmallTriangle);
PUMICE_DECLARE_JOB(Expansion);

}  // namespace pumice::dense
