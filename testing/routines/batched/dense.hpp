// A matrix in double complex, for the residuals of every precision.
#pragma once

#include <cstdint>
#include <vector>

#include "testing/routines/arguments.hpp"

namespace pumice::test::batched {

class Dense {
 public:
  Dense(magma_int_t rows, magma_int_t columns)
      : rows_(rows), columns_(columns), entries_(int64_t{rows} * columns) {}

  // The entries for which keep(i, j) holds, and zeros.
  static Dense of(const Arguments& a, const Place& place, magma_int_t rows, magma_int_t columns,
                  bool (*keep)(magma_int_t, magma_int_t) = nullptr);
  static Dense identity(magma_int_t order);

  [[nodiscard]] magma_int_t rows() const { return rows_; }
  [[nodiscard]] magma_int_t columns() const { return columns_; }
  Value& operator()(magma_int_t i, magma_int_t j) { return entries_[i + (int64_t{j} * rows_)]; }

  // The Frobenius norms of the matrix, and of its difference from another.
  [[nodiscard]] double norm() const { return distance(Dense(rows_, columns_)); }
  [[nodiscard]] double distance(const Dense& other) const;
  // op(this) op(other).
  [[nodiscard]] Dense times(const Dense& other, magma_trans_t of_this = MagmaNoTrans,
                            magma_trans_t of_other = MagmaNoTrans) const;

 private:
  magma_int_t rows_;
  magma_int_t columns_;
  std::vector<Value> entries_;
};

}  // namespace pumice::test::batched
