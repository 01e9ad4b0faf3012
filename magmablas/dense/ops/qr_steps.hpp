// The small steps of QR around its panels and products. Most do the same to each entry of a matrix `to`.
#pragma once

#include <cstdint>

#include "magmablas/common/job.hpp"
#include "magmablas/dense/ops/householder.hpp"
#include "magmablas/dense/ops/product.hpp"

namespace pumice::dense {

// fields[j] = the largest exponent_field in column j.
template <class T>
struct ColumnFields {
  Matrix<const T> a;
  int* fields;
};

// The exponent that moves a column away from the ends of the range. It is 0 for all but extreme columns, so
// that small entries beside large ones survive.
template <class R>
PUMICE_HD int shift_to_safety(int field) {
  constexpr int kLeast = 3 * Format<R>::kPrecision;   // what underflows is then far below a rounding error
  constexpr int kMost = (2 * Format<R>::kBias) - 36;  // room for a sum of 2^32 entries
  return greater(kLeast, lesser(field, kMost)) - field;
}

// Scales columns into the safe range, or back. The rows of a solution take the shifts of its matrix's
// columns.
template <class T>
struct Shift {
  Matrix<T> to;
  const int* fields;
  bool back = false;
  Part part = Part::kFull;  // or kUpper
  const int* row_fields = nullptr;

  [[nodiscard]] PUMICE_HD bool changes(std::int64_t j) const {
    return row_fields != nullptr || of(fields[j]) != 0;
  }
  PUMICE_HD void write(std::int64_t i, std::int64_t j) const {
    if (part == Part::kUpper && i > j) return;
    const int shift =
        (back ? -of(fields[j]) : of(fields[j])) + (row_fields != nullptr ? of(row_fields[i]) : 0);
    *to.at(i, j) = canonical(times(power_of_two<RealOf<T>>(shift), *to.at(i, j)));
  }
  static PUMICE_HD int of(int field) { return shift_to_safety<RealOf<T>>(field); }
};

// Row i of `to` = weights(i) times the sum, in order, of row i of `count` matrices that lie `stride` entries
// apart. The first may be `to` itself.
template <class T>
struct WeightedSum {
  Matrix<T> to;
  Matrix<const T> first;
  std::int64_t count;
  std::int64_t stride;
  Matrix<const T> weights;

  [[nodiscard]] PUMICE_HD bool changes(std::int64_t /*j*/) const { return true; }
  PUMICE_HD void write(std::int64_t i, std::int64_t j) const {
    const T* terms = first.at(i, j);
    T sum = terms[0];
#ifdef __CUDA_ARCH__
#pragma unroll 16
#endif
    for (std::int64_t term = 1; term < count; ++term) sum = plus(sum, terms[term * stride]);
    *to.at(i, j) = canonical(scaled(weights.value(i, 0), sum));
  }
};

// While a block of reflectors is in use, R's entries in its diagonal block wait in `to`, and A has V's zeros
// there. `a` starts at a diagonal block. Panels set their own triangles aside; all come back at once.
template <class T>
struct SetAside {
  Matrix<T> to;  // as high as a block is wide
  Matrix<T> a;
  std::int64_t panel_width;
  bool back = false;

  [[nodiscard]] PUMICE_HD bool changes(std::int64_t /*j*/) const { return true; }
  PUMICE_HD void write(std::int64_t i, std::int64_t j) const {
    const std::int64_t in_block = j % to.rows;
    if (back) {
      if (i <= in_block) *a.at(j - in_block + i, j) = *to.at(i, j);
    } else if (i < in_block - (in_block % panel_width)) {
      *to.at(i, j) = *a.at(j - in_block + i, j);
      *a.at(j - in_block + i, j) = T{};
    }
  }
};

PUMICE_DECLARE_JOB(QrPanel);
PUMICE_DECLARE_JOB(ColumnFields);
PUMICE_DECLARE_JOB(Shift);
PUMICE_DECLARE_JOB(WeightedSum);
PUMICE_DECLARE_JOB(SetAside);

}  // namespace pumice::dense
