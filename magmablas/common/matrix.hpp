// The one view of a matrix, for host and device code.
#pragma once

#include <cstdint>
#include <type_traits>

#include "magmablas/common/arithmetic.hpp"

namespace pumice {

// A whole matrix, or its upper or lower trapezoid with the diagonal.
enum class Part : std::uint8_t { kFull, kUpper, kLower };

// Entry (i, j) is data[i * row_step + j * column_step], or its conjugate. A step may be negative. So a block,
// a transpose, an adjoint and a reversal are all views of the same memory. Only inputs are ever conjugated.
template <class T>
struct Matrix {
  using Value = std::remove_const_t<T>;

  T* data;
  std::int64_t rows;
  std::int64_t columns;
  std::int64_t row_step;
  std::int64_t column_step;
  bool conjugated = false;

  [[nodiscard]] PUMICE_HD T* at(std::int64_t row, std::int64_t column) const {
    return data + ((row * row_step) + (column * column_step));
  }
  [[nodiscard]] PUMICE_HD Value value(std::int64_t row, std::int64_t column) const {
    return conjugated ? conjugate(*at(row, column)) : *at(row, column);
  }
  [[nodiscard]] PUMICE_HD bool empty() const { return rows <= 0 || columns <= 0; }

  [[nodiscard]] PUMICE_HD Matrix block(std::int64_t row, std::int64_t column, std::int64_t height,
                                       std::int64_t width) const {
    return {at(row, column), height, width, row_step, column_step, conjugated};
  }
  [[nodiscard]] PUMICE_HD Matrix some_rows(std::int64_t first, std::int64_t count) const {
    return block(first, 0, count, columns);
  }
  [[nodiscard]] PUMICE_HD Matrix some_columns(std::int64_t first, std::int64_t count) const {
    return block(0, first, rows, count);
  }
  [[nodiscard]] PUMICE_HD Matrix transposed() const {
    return {data, columns, rows, column_step, row_step, conjugated};
  }
  [[nodiscard]] PUMICE_HD Matrix adjoint() const {
    return {data, columns, rows, column_step, row_step, kIsComplex<Value> && !conjugated};
  }
  [[nodiscard]] PUMICE_HD Matrix rows_reversed() const {
    return {at(rows - 1, 0), rows, columns, -row_step, column_step, conjugated};
  }
  [[nodiscard]] PUMICE_HD Matrix columns_reversed() const {
    return {at(0, columns - 1), rows, columns, row_step, -column_step, conjugated};
  }

  template <class Same, class = std::enable_if_t<std::is_same_v<Same, T>>>
  PUMICE_HD operator Matrix<const Same>() const {
    return {data, rows, columns, row_step, column_step, conjugated};
  }
};

// An input. Nothing deduces T from it, so a Matrix<T> converts.
template <class T>
using MatrixIn = Matrix<std::add_const_t<T>>;

template <class T>
PUMICE_HD Matrix<T> column_major(T* data, std::int64_t rows, std::int64_t columns, std::int64_t ld) {
  return {data, rows, columns, 1, ld};
}

}  // namespace pumice
