// The one view of a matrix, and ranges of its indices, for host and device code.
#pragma once

#include "magmablas/common/arithmetic.hpp"

namespace pumice {

struct Range {
  std::int64_t begin;
  std::int64_t end;

  [[nodiscard]] PUMICE_HD std::int64_t size() const { return end - begin; }
  [[nodiscard]] PUMICE_HD bool contains(std::int64_t i) const { return begin <= i && i < end; }
  // Its size is not positive if they do not meet.
  [[nodiscard]] PUMICE_HD Range within(Range other) const {
    return {greater(begin, other.begin), lesser(end, other.end)};
  }
};

// A whole matrix, or its upper or lower trapezoid with the diagonal.
enum class Part : std::uint8_t { kFull, kUpper, kLower };

// Entry (i, j) is data[i * row_step + j * column_step], or its conjugate. A step may be negative. So a block,
// a transpose, an adjoint and a reversal are all views of the same memory. Only inputs are ever conjugated.
// Only a kernel narrows Index, where its host has checked that the offsets fit.
template <class T, class Index = std::int64_t>
struct Matrix {
  using Value = std::remove_const_t<T>;

  T* data;
  Index rows;
  Index columns;
  Index row_step;
  Index column_step;
  bool conjugated = false;

  [[nodiscard]] PUMICE_HD Index offset(Index row, Index column) const {
    return (row * row_step) + (column * column_step);
  }
  [[nodiscard]] PUMICE_HD T* at(Index row, Index column) const { return data + offset(row, column); }
  [[nodiscard]] PUMICE_HD Value value(Index row, Index column) const {
    return conjugated ? conjugate(*at(row, column)) : *at(row, column);
  }
  [[nodiscard]] PUMICE_HD bool empty() const { return rows <= 0 || columns <= 0; }

  [[nodiscard]] PUMICE_HD Matrix block(Index row, Index column, Index height, Index width) const {
    return {at(row, column), height, width, row_step, column_step, conjugated};
  }
  [[nodiscard]] PUMICE_HD Matrix block(Range of_rows, Range of_columns) const {
    return block(of_rows.begin, of_columns.begin, of_rows.size(), of_columns.size());
  }
  [[nodiscard]] PUMICE_HD Matrix some_rows(Index first, Index count) const {
    return block(first, 0, count, columns);
  }
  [[nodiscard]] PUMICE_HD Matrix some_columns(Index first, Index count) const {
    return block(0, first, rows, count);
  }
  [[nodiscard]] PUMICE_HD Matrix transposed() const {
    return {data, columns, rows, column_step, row_step, conjugated};
  }
  [[nodiscard]] PUMICE_HD Matrix adjoint() const {
    return {data, columns, rows, column_step, row_step, kIsComplex<Value> && !conjugated};
  }
  [[nodiscard]] PUMICE_HD Matrix conjugates() const { return adjoint().transposed(); }
  [[nodiscard]] PUMICE_HD Matrix rows_reversed() const {
    return {at(rows - 1, 0), rows, columns, -row_step, column_step, conjugated};
  }
  [[nodiscard]] PUMICE_HD Matrix columns_reversed() const {
    return {at(0, columns - 1), rows, columns, row_step, -column_step, conjugated};
  }

  template <class Same, class = std::enable_if_t<std::is_same_v<Same, T>>>
  PUMICE_HD operator Matrix<const Same, Index>() const {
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
