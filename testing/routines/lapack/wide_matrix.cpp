#include "testing/routines/lapack/wide_matrix.hpp"

#include <algorithm>
#include <cmath>

#include "testing/routines/fortran.hpp"

namespace pumice::test {

extern "C" FortranRoutine zgemm_;

template <class EntryAt>
WideMatrix WideMatrix::of(magma_int_t rows, magma_int_t columns, const EntryAt& entry_at) {
  WideMatrix made(rows, columns);
  for (int64_t j = 0; j < columns; ++j) {
    for (int64_t i = 0; i < rows; ++i) made(i, j) = entry_at(i, j);
  }
  return made;
}

WideMatrix::WideMatrix(magma_int_t rows, magma_int_t columns)
    : rows_(rows), columns_(columns), entries_(int64_t{rows} * columns) {}

WideMatrix::WideMatrix(const Precision& precision, const Place& place, magma_int_t rows, magma_int_t columns)
    : WideMatrix(of(rows, columns, [&](int64_t i, int64_t j) {
        const auto [re, im] = precision.load(place.data, i + (j * place.ld));
        return Entry(re, im);
      })) {}

WideMatrix WideMatrix::identity(magma_int_t order) {
  return WideMatrix(order, order).triangle(MagmaLower, MagmaUnit);
}

Place WideMatrix::place() const {
  return {reinterpret_cast<std::byte*>(const_cast<Entry*>(entries_.data())), std::max<magma_int_t>(rows_, 1)};
}

WideMatrix WideMatrix::corner(magma_int_t rows, magma_int_t columns) const {
  return of(rows, columns,
            [&](int64_t i, int64_t j) { return i < rows_ && j < columns_ ? (*this)(i, j) : 0; });
}

WideMatrix WideMatrix::triangle(magma_uplo_t uplo, magma_diag_t diag) const {
  return of(rows_, columns_, [&](int64_t i, int64_t j) {
    if (i == j) return diag == MagmaUnit ? 1 : (*this)(i, j);
    return (i < j) == (uplo == MagmaUpper) ? (*this)(i, j) : 0;
  });
}

WideMatrix WideMatrix::hermitian(magma_uplo_t uplo) const {
  return of(rows_, columns_, [&](int64_t i, int64_t j) {
    if (i == j) return Entry((*this)(i, j).real());
    return (i < j) == (uplo == MagmaUpper) ? (*this)(i, j) : std::conj((*this)(j, i));
  });
}

WideMatrix WideMatrix::op(magma_trans_t trans) const {
  if (trans == MagmaNoTrans) return *this;
  return of(columns_, rows_, [&](int64_t i, int64_t j) {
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

WideMatrix WideMatrix::operator*(const WideMatrix& right) const {
  WideMatrix product(rows_, right.columns_);
  if (product.entries_.empty() || columns_ == 0) return product;
  fortran(Precision::kZ, nullptr, nullptr, nullptr, zgemm_)(
      MagmaNoTrans, MagmaNoTrans, rows_, right.columns_, columns_, Scalar(1), place(), rows_, right.place(),
      columns_, Scalar(0), product.place(), rows_);
  return product;
}

WideMatrix WideMatrix::operator-(const WideMatrix& right) const {
  return of(rows_, columns_, [&](int64_t i, int64_t j) { return (*this)(i, j) - right(i, j); });
}

}  // namespace pumice::test
