// Which entries an elementwise operation visits, and where they lie.
#pragma once

#include <algorithm>

#include "magmablas/common/matrix.hpp"
#include "pumice_types.h"

namespace pumice::updates {

inline Part part_of(magma_uplo_t uplo) {
  if (uplo == MagmaFull) return Part::kFull;
  return uplo == MagmaUpper ? Part::kUpper : Part::kLower;
}

// An m x n matrix, or its upper or lower trapezoid with the diagonal.
struct Region {
  int64_t m;
  int64_t n;
  Part part;

  [[nodiscard]] PUMICE_HD int64_t first_row(int64_t column) const {
    return part == Part::kLower ? column : 0;
  }
  [[nodiscard]] PUMICE_HD int64_t end_row(int64_t column) const {
    return part == Part::kUpper && column < m ? column + 1 : m;
  }
  // Without the rows or columns in which the trapezoid has no entry.
  [[nodiscard]] Region trimmed() const {
    const int64_t order = std::min(m, n);
    return {part == Part::kUpper ? order : m, part == Part::kLower ? order : n, part};
  }
};

// Either one column with any strides, or several columns with unit strides. It is never empty. An operation
// on one array gets that array as both operands.
template <class X, class Y = X>
struct Sweep {
  Matrix<X> x;
  Matrix<Y> y;
  Part part;

  [[nodiscard]] PUMICE_HD Region region() const { return {y.rows, y.columns, part}; }
  [[nodiscard]] bool unit_strides() const { return x.row_step == 1 && y.row_step == 1; }

  // A zero stride on an output makes each step depend on the one before.
  template <class Op>
  [[nodiscard]] PUMICE_HD bool sequential() const {
    return y.row_step == 0 || (Op::kWritesX && x.row_step == 0);
  }
};

// Two BLAS vectors, n > 0. Whether x is written is the operation's business, so its const is dropped here.
template <class X, class Y>
Sweep<X, Y> vector_sweep(int64_t n, const X* x, int64_t incx, Y* y, int64_t incy) {
  // Reversing both pairs the same entries, and -1 becomes a unit stride.
  if (incx < 0 && incy < 0) {
    incx = -incx;
    incy = -incy;
  }
  const auto start = [n](int64_t inc) { return inc < 0 ? (1 - n) * inc : 0; };
  return {{const_cast<X*>(x) + start(incx), n, 1, incx, 0}, {y + start(incy), n, 1, incy, 0}, Part::kFull};
}

// Two column-major matrices, m > 0 and n > 0, in the simplest shape that covers the same entries.
template <class X, class Y>
Sweep<X, Y> matrix_sweep(Region region, const X* x, int64_t ldx, Y* y, int64_t ldy) {
  region = region.trimmed();
  if (region.n == 1 || (region.part == Part::kFull && ldx == region.m && ldy == region.m)) {
    return vector_sweep(region.m * region.n, x, 1, y, 1);
  }
  if (region.m == 1) return vector_sweep(region.n, x, ldx, y, ldy);
  return {column_major(const_cast<X*>(x), region.m, region.n, ldx), column_major(y, region.m, region.n, ldy),
          region.part};
}

template <class T>
Sweep<T> matrix_sweep(Part part, MatrixIn<T> x, Matrix<T> y) {
  return matrix_sweep({y.rows, y.columns, part}, x.data, x.column_step, y.data, y.column_step);
}

// One step of a sweep, through memory. Returns whether x was out of range.
template <class Op, class X, class Y>
PUMICE_HD bool step(const Op& op, X* x, Y* y) {
  X x_value{};
  Y y_value{};
  if constexpr (Op::kReadsX) x_value = *x;
  if constexpr (Op::kReadsY) y_value = *y;
  op(x_value, y_value);
  *y = y_value;
  if constexpr (Op::kWritesX) *x = x_value;
  if constexpr (Op::kChecksRange) {
    return Op::out_of_range(x_value);
  } else {
    return false;
  }
}

}  // namespace pumice::updates
