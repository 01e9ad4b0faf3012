// BLAS's options as views, and the routines of ours that they turn into.
#pragma once

#include "magmablas/dense/triangular.hpp"
#include "magmablas/updates/ops/sweep.hpp"
#include "magmablas/vendor/operands.hpp"

namespace pumice::dense {

using updates::part_of;

inline Diagonal diagonal_of(magma_diag_t diag) {
  return diag == MagmaUnit ? Diagonal::kOnes : Diagonal::kStored;
}

// op(A), of a Matrix or a Triangular.
template <class View>
View applied(magma_trans_t trans, const View& a) {
  if (trans == MagmaNoTrans) return a;
  return trans == MagmaTrans ? a.transposed() : a.adjoint();
}

template <class T>
Triangular<T> applied(vendor::Triangle t, Matrix<const T> a) {
  return applied(t.trans, Triangular<T>{a, part_of(t.uplo), diagonal_of(t.diag)});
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

template <class T>
Matrix<T> mirrored(bool hermitian, Matrix<T> a) {
  return hermitian ? a.adjoint() : a.transposed();
}

// trsm and trmm.
template <class T>
void apply_on_side(const Executor& executor, Apply apply, magma_side_t side, vendor::Triangle t, T alpha,
                   MatrixIn<T> a, Matrix<T> b) {
  scale(executor, alpha, b);
  if (side == MagmaLeft) return apply_triangle<T>(executor, apply, applied(t, a), b);
  apply_triangle<T>(executor, apply, applied(t, a).transposed(), b.transposed());
}

// syr2k and her2k, or with NULL for B, syrk and herk.
template <class T>
void rank_update(const Executor& executor, bool hermitian, magma_uplo_t uplo, magma_trans_t trans, T alpha,
                 MatrixIn<T> a, const MatrixIn<T>* b, T beta, Matrix<T> c) {
  const auto factor = [&](MatrixIn<T> given) {
    return trans == MagmaNoTrans ? given : mirrored(hermitian, given);
  };
  const MatrixIn<T> x = factor(a);
  const MatrixIn<T> y = b != nullptr ? factor(*b) : x;
  multiply<T>(executor, alpha, x, mirrored(hermitian, y), beta, c, part_of(uplo), hermitian);
  if (b == nullptr) return;
  multiply<T>(executor, conjugate_if(hermitian, alpha), y, mirrored(hermitian, x), from_real<T>(1), c,
              part_of(uplo), hermitian);
}

}  // namespace pumice::dense
