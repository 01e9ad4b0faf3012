// Which entries an elementwise operation visits, and where they lie.
#pragma once

#include <algorithm>
#include <cstdint>

#include "magmablas/common/scalar.hpp"

namespace pumice::updates {

enum class Part : uint8_t { kFull, kUpper, kLower };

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
    const int64_t side = std::min(m, n);
    return {part == Part::kUpper ? side : m, part == Part::kLower ? side : n, part};
  }
};

// Entry (i, j) is data[i * inc + j * ld].
template <class T>
struct Entries {
  T* data;
  int64_t inc;
  int64_t ld;
};

// Either one column with any strides, or several columns with unit strides. It is never empty. An operation
// on one array gets that array as both operands.
template <class X, class Y = X>
struct Sweep {
  Region region;
  Entries<X> x;
  Entries<Y> y;

  [[nodiscard]] bool unit_strides() const { return x.inc == 1 && y.inc == 1; }

  // A zero stride on an output makes each step depend on the one before.
  template <class Op>
  [[nodiscard]] PUMICE_HD bool sequential() const {
    return y.inc == 0 || (Op::kWritesX && x.inc == 0);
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
  return {{n, 1, Part::kFull}, {const_cast<X*>(x) + start(incx), incx, 0}, {y + start(incy), incy, 0}};
}

// Two column-major matrices, m > 0 and n > 0, in the simplest shape that covers the same entries.
template <class X, class Y>
Sweep<X, Y> matrix_sweep(Region region, const X* x, int64_t ldx, Y* y, int64_t ldy) {
  region = region.trimmed();
  if (region.n == 1 || (region.part == Part::kFull && ldx == region.m && ldy == region.m)) {
    return vector_sweep(region.m * region.n, x, 1, y, 1);
  }
  if (region.m == 1) return vector_sweep(region.n, x, ldx, y, ldy);
  return {region, {const_cast<X*>(x), 1, ldx}, {y, 1, ldy}};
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
