// A matrix of any precision, widened to double complex, with the algebra that residuals are written in.
#pragma once

#include <complex>
#include <cstdint>
#include <functional>
#include <vector>

#include "testing/routines/arguments.hpp"

namespace pumice::test {

class WideMatrix {
 public:
  using Entry = std::complex<double>;

  // Zeros.
  WideMatrix(magma_int_t rows, magma_int_t columns);
  WideMatrix(magma_int_t rows, magma_int_t columns, const std::function<Entry(int64_t, int64_t)>& entry_at);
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
  [[nodiscard]] double frobenius_norm() const;

  WideMatrix operator*(const WideMatrix& right) const;
  WideMatrix operator-(const WideMatrix& right) const;

 private:
  magma_int_t rows_;
  magma_int_t columns_;
  std::vector<Entry> entries_;
};

// P L U, from getrf's results. It has a NaN if a pivot is illegal, or an entry of L exceeds `largest`.
WideMatrix from_lu(const WideMatrix& factors, const WideMatrix& pivots, double largest);
// L, from potrf's result.
WideMatrix cholesky_factor(const WideMatrix& stored, magma_uplo_t uplo);
inline WideMatrix from_cholesky(const WideMatrix& stored, magma_uplo_t uplo) {
  const WideMatrix l = cholesky_factor(stored, uplo);
  return l * l.adjoint();
}

}  // namespace pumice::test
