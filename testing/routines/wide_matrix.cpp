#include "testing/routines/wide_matrix.hpp"

#include <algorithm>
#include <cmath>

#include "testing/routines/fortran.hpp"

namespace pumice::test {

extern "C" FortranRoutine zgemm_;

WideMatrix::WideMatrix(magma_int_t rows, magma_int_t columns)
    : rows_(rows), columns_(columns), entries_(int64_t{rows} * columns) {}

WideMatrix::WideMatrix(magma_int_t rows, magma_int_t columns,
                       const std::function<Entry(int64_t, int64_t)>& entry_at)
    : WideMatrix(rows, columns) {
  for (int64_t j = 0; j < columns; ++j) {
    for (int64_t i = 0; i < rows; ++i) (*this)(i, j) = entry_at(i, j);
  }
}

WideMatrix WideMatrix::identity(magma_int_t order) {
  return WideMatrix(order, order).triangle(MagmaLower, MagmaUnit);
}

Place WideMatrix::place() const {
  return {reinterpret_cast<std::byte*>(const_cast<Entry*>(entries_.data())), std::max<magma_int_t>(rows_, 1)};
}

WideMatrix WideMatrix::corner(magma_int_t rows, magma_int_t columns) const {
  return WideMatrix(rows, columns,
                    [&](int64_t i, int64_t j) { return i < rows_ && j < columns_ ? (*this)(i, j) : 0; });
}

WideMatrix WideMatrix::triangle(magma_uplo_t uplo, magma_diag_t diag) const {
  return WideMatrix(rows_, columns_, [&](int64_t i, int64_t j) {
    if (i == j) return diag == MagmaUnit ? 1 : (*this)(i, j);
    return (i < j) == (uplo == MagmaUpper) ? (*this)(i, j) : 0;
  });
}

WideMatrix WideMatrix::hermitian(magma_uplo_t uplo) const {
  return WideMatrix(rows_, columns_, [&](int64_t i, int64_t j) {
    if (i == j) return Entry((*this)(i, j).real());
    return (i < j) == (uplo == MagmaUpper) ? (*this)(i, j) : std::conj((*this)(j, i));
  });
}

WideMatrix WideMatrix::op(magma_trans_t trans) const {
  if (trans == MagmaNoTrans) return *this;
  return WideMatrix(columns_, rows_, [&](int64_t i, int64_t j) {
    return trans == MagmaTrans ? (*this)(j, i) : std::conj((*this)(j, i));
  });
}

double WideMatrix::norm() const {
  double largest = 0;
  for (int64_t j = 0; j < columns_; ++j) {
    double sum = 0;
    for (int64_t i = 0; i < rows_; ++i) sum += std::abs((*this)(i, j));
    largest = std::isnan(sum) ? kInf : std::max(largest, sum);
  }
  return largest;
}

double WideMatrix::frobenius_norm() const {
  double squares = 0;
  for (const Entry& entry : entries_) squares += std::norm(entry);
  return std::sqrt(squares);
}

WideMatrix WideMatrix::operator*(const WideMatrix& right) const {
  WideMatrix product(rows_, right.columns_);
  if (product.entries_.empty() || columns_ == 0) return product;
  fortran(Precision::kZ, nullptr, nullptr, nullptr, zgemm_)(
      MagmaNoTrans, MagmaNoTrans, rows_, right.columns_, columns_, Scalar(1), place(), rows_, right.place(),
      columns_, Scalar(0), product.place(), rows_);
  return product;
}

WideMatrix WideMatrix::operator-(const WideMatrix& right) const {
  return WideMatrix(rows_, columns_, [&](int64_t i, int64_t j) { return (*this)(i, j) - right(i, j); });
}

WideMatrix from_lu(const WideMatrix& factors, const WideMatrix& pivots, double largest) {
  const magma_int_t m = factors.rows();
  const magma_int_t steps = pivots.columns();
  const WideMatrix l = factors.corner(m, steps).triangle(MagmaLower, MagmaUnit);
  WideMatrix product = l * factors.corner(steps, factors.columns()).triangle(MagmaUpper);
  for (int64_t k = steps - 1; k >= 0; --k) {
    const auto other = static_cast<int64_t>(pivots(0, k).real()) - 1;
    bool legal = k <= other && other < m;
    for (int64_t i = k; i < m; ++i) legal = legal && std::abs(l(i, k)) <= largest;
    for (int64_t j = 0; j < product.columns() && legal; ++j) std::swap(product(k, j), product(other, j));
    if (!legal) product(0, 0) = kNan;
  }
  return product;
}

WideMatrix cholesky_factor(const WideMatrix& stored, magma_uplo_t uplo) {
  return stored.triangle(uplo).op(uplo == MagmaLower ? MagmaNoTrans : MagmaConjTrans);
}

}  // namespace pumice::test
