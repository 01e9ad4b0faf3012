// What every reduction reads: count() lines of length() items. A vector is one line, a batch is many, and a
// matrix is its columns or its rows.
#pragma once

#include "magmablas/common/matrix.hpp"

namespace pumice {

// Item j of line j is on the diagonal.
enum class Stored : std::uint8_t { kAll, kUpToDiagonal, kFromDiagonal };
enum class Diagonal : std::uint8_t { kAsStored, kRealPart, kUnit };

// One vector, or a batch of them `stride` apart, as the rows of a matrix.
template <class T>
PUMICE_HD MatrixIn<T> as_rows(const T* data, std::int64_t length, std::int64_t step, std::int64_t count = 1,
                              std::int64_t stride = 0) {
  return {data, count, length, stride, step};
}

// A line is a row of the views, so at(line, item) finds an item, and column_step parts neighbouring ones.
template <class T>
struct Lines {
  MatrixIn<T> x;
  MatrixIn<T> y;  // of the same shape; x again, unless the operation has two operands
  Stored stored = Stored::kAll;
  // The rest is for triangles.
  Diagonal diagonal = Diagonal::kAsStored;
  bool mirrored = false;  // the other triangle is this one's mirror image, rather than zeros

  static PUMICE_HD Lines of(MatrixIn<T> x) { return {x, x}; }

  [[nodiscard]] PUMICE_HD std::int64_t length() const { return x.columns; }
  [[nodiscard]] PUMICE_HD std::int64_t count() const { return x.rows; }

  // The stored items of a line, less a triangle's diagonal.
  [[nodiscard]] PUMICE_HD Range body(std::int64_t line) const {
    return {stored == Stored::kFromDiagonal ? line + 1 : 0,
            stored == Stored::kUpToDiagonal ? lesser(line, length()) : length()};
  }

  // The number of lines that have an item outside their body.
  [[nodiscard]] PUMICE_HD std::int64_t diagonal_length() const {
    return stored == Stored::kAll ? 0 : lesser(length(), count());
  }

  [[nodiscard]] PUMICE_HD T diagonal_item(std::int64_t line) const {
    if (diagonal == Diagonal::kUnit) return from_real<T>(1);
    return diagonal == Diagonal::kRealPart ? from_real<T>(real_part(*x.at(line, line))) : *x.at(line, line);
  }

  // Any item of x, stored or implied. Norms do not care that a Hermitian mirror is conjugated.
  [[nodiscard]] PUMICE_HD T item(std::int64_t line, std::int64_t index) const {
    if (stored == Stored::kAll || body(line).contains(index)) return *x.at(line, index);
    if (index == line) return diagonal_item(line);
    return mirrored ? *x.at(index, line) : T{};
  }

  [[nodiscard]] PUMICE_HD Lines transposed() const {
    const Stored flipped = stored == Stored::kUpToDiagonal ? Stored::kFromDiagonal : Stored::kUpToDiagonal;
    return {x.transposed(), y.transposed(), stored == Stored::kAll ? stored : flipped, diagonal, mirrored};
  }

  // Some of the lines of a batch.
  [[nodiscard]] PUMICE_HD Lines slice(Range lines) const {
    return {x.some_rows(lines.begin, lines.size()), y.some_rows(lines.begin, lines.size()), stored, diagonal,
            mirrored};
  }

  // Neighbouring lines are closer in memory than neighbouring items, as the rows of a matrix are.
  [[nodiscard]] PUMICE_HD bool interleaved() const {
    return count() > 1 && x.row_step == 1 && x.column_step != 1;
  }
};

}  // namespace pumice
