// A matrix of any precision, widened to double complex, with the algebra that residuals are written in.
#pragma once

#include <complex>
#include <cstdint>
#include <vector>

#include "testing/routines/arguments.hpp"

namespace pumice::test {

class WideMatrix {
 public:
  using Entry = std::complex<double>;

  // Zeros.
  WideMatrix(magma_int_t rows, magma_int_t columns);
  WideMatrix(const Precision& precision, const Place& place, magma_int_t rows, magma_int_t columns);
  static WideMatrix identity(magma_int_t order);

  [[nodiscard]] magma_int_t rows() const { return rows_; }
  [[nodiscard]] magma_int_t columns() const { return columns_; }
  Entry& operator()(int64_t i, int64_t j) { return entries_[i + (j * rows_)]; }
  const Entry& operator()(int64_t i, int64_t j) const { return entries_[i + (j * rows_)]; }
  // For a z routine of the host's LAPACK.
  [[nodiscard]] Place place() const;

  // The top left corner, extended by zeros.
  [[nodiscard]] WideMatrix corner(magma_int_t rows, magma_int_t columns) const;
  [[nodiscard]] WideMatrix triangle(magma_uplo_t uplo, magma_diag_t diag = MagmaNonUnit) const;
  // The matrix that this triangle stands for.
  [[nodiscard]] WideMatrix hermitian(magma_uplo_t uplo) const;
  [[nodiscard]] WideMatrix op(magma_trans_t trans) const;
  [[nodiscard]] WideMatrix adjoint() const { return op(MagmaConjTrans); }
  // The one norm, or Inf if an entry is NaN.
  [[nodiscard]] double norm() const;

  WideMatrix operator*(const WideMatrix& right) const;
  WideMatrix operator-(const WideMatrix& right) const;

 private:
  template <class EntryAt>
  static WideMatrix of(magma_int_t rows, magma_int_t columns, const EntryAt& entry_at);

  magma_int_t rows_;
  magma_int_t columns_;
  std::vector<Entry> entries_;
};

}  // namespace pumice::test
