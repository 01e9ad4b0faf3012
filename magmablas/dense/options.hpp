// BLAS's options as views.
#pragma once

#include "magmablas/dense/triangular.hpp"
#include "magmablas/vendor/operands.hpp"

namespace pumice::dense {

inline Part triangle_of(magma_uplo_t uplo) { return uplo == MagmaUpper ? Part::kUpper : Part::kLower; }

// op(A), of a Matrix or a Triangular.
template <class View>
View applied(magma_trans_t trans, const View& a) {
  if (trans == MagmaNoTrans) return a;
  return trans == MagmaTrans ? a.transposed() : a.adjoint();
}

template <class T>
Triangular<T> applied(vendor::Triangle t, Matrix<const T> a) {
  return applied(t.trans, Triangular<T>{a, triangle_of(t.uplo),
                                        t.diag == MagmaUnit ? Diagonal::kOnes : Diagonal::kStored});
}

// The stored triangle as a lower one. Of a Hermitian matrix, the transposed upper triangle is the
// conjugate's.
template <class T>
Matrix<T> as_lower(magma_uplo_t uplo, Matrix<T> a) {
  return uplo == MagmaLower ? a : a.transposed();
}

template <class T>
Matrix<T> column_of(vendor::Vector<T> x) {
  return {x.inc < 0 ? x.data - ((x.length - 1) * x.inc) : x.data, x.length, 1, x.inc, 0};
}

}  // namespace pumice::dense
