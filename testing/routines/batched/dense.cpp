#include "testing/routines/batched/dense.hpp"

#include <cmath>

#include "testing/routines/fortran.hpp"

namespace pumice::test {

extern "C" FortranRoutine zgemm_;

namespace batched {

Dense Dense::of(const Arguments& a, const Place& place, magma_int_t rows, magma_int_t columns,
                bool (*keep)(magma_int_t, magma_int_t)) {
  Dense matrix(rows, columns);
  for (magma_int_t j = 0; j < columns; ++j) {
    for (magma_int_t i = 0; i < rows; ++i) {
      if (keep == nullptr || keep(i, j))
        matrix(i, j) = a.precision.load(place.data, i + (int64_t{j} * place.ld));
    }
  }
  return matrix;
}

Dense Dense::identity(magma_int_t order) {
  Dense matrix(order, order);
  for (magma_int_t i = 0; i < order; ++i) matrix(i, i) = {1};
  return matrix;
}

double Dense::distance(const Dense& other) const {
  double squares = 0;
  const Value* theirs = other.entries_.data();
  for (const Value& entry : entries_) {
    const Value apart{entry.re - theirs->re, entry.im - theirs->im};
    squares += (apart.re * apart.re) + (apart.im * apart.im);
    ++theirs;
  }
  return std::sqrt(squares);
}

Dense Dense::times(const Dense& other, magma_trans_t of_this, magma_trans_t of_other) const {
  const bool plain = of_this == MagmaNoTrans;
  Dense product(plain ? rows_ : columns_, of_other == MagmaNoTrans ? other.columns_ : other.rows_);
  if (entries_.empty() || other.entries_.empty()) return product;
  const auto place = [](const Dense& matrix) {
    return Place{reinterpret_cast<std::byte*>(const_cast<Value*>(matrix.entries_.data()))};
  };
  fortran(Precision::kZ, nullptr, nullptr, nullptr, zgemm_)(
      of_this, of_other, product.rows_, product.columns_, plain ? columns_ : rows_, Scalar(1), place(*this),
      rows_, place(other), other.rows_, Scalar(0), place(product), product.rows_);
  return product;
}

}  // namespace batched
}  // namespace pumice::test
