// Routines of BLAS and LAPACK on the arithmetic that the queue asks for. For ours, their options become
// views. Ours also runs if the vendor cannot take a call. Matrices are column-major and not empty.
#pragma once

#include "magmablas/dense/products.hpp"
#include "magmablas/updates/ops/sweep.hpp"
#include "magmablas/vendor/lapack.hpp"

namespace pumice::dense {

using updates::part_of;
using vendor::Routine;
template <class T>
using Vendor = vendor::LapackLibrary<T>;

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

// syrk and herk, or with a B, syr2k and her2k.
template <class T>
void rank_update(const Executor& executor, bool hermitian, magma_uplo_t uplo, magma_trans_t trans, T alpha,
                 T beta, Matrix<T> c, MatrixIn<T> a, const MatrixIn<T>* b = nullptr) {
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

// Those that other algorithms call. The entry points of the rest choose in the same way.
template <class T>
struct Blas {
  static void gemv(const Executor& executor, magma_trans_t trans, T alpha, MatrixIn<T> a,
                   vendor::VectorIn<T> x, T beta, vendor::Vector<T> y) {
    if (vendor::ran<T>(executor, Routine::kGemv, trans, a.rows, a.columns, alpha, a, x, beta, y)) return;
    dense::gemv<T>(executor, alpha, applied(trans, a), column_of(x), beta, column_of(y));
  }

  static void gemm(const Executor& executor, magma_trans_t trans_a, magma_trans_t trans_b, T alpha,
                   MatrixIn<T> a, MatrixIn<T> b, T beta, Matrix<T> c) {
    const std::int64_t k = vendor::columns_of(a, trans_a);
    if (vendor::ran<T>(executor, Routine::kGemm, trans_a, trans_b, c.rows, c.columns, k, alpha, a, b, beta,
                       c))
      return;
    multiply<T>(executor, alpha, applied(trans_a, a), applied(trans_b, b), beta, c);
  }

  // trsm and trmm.
  static void triangular(const Executor& executor, Apply apply, magma_side_t side, vendor::Triangle t,
                         T alpha, MatrixIn<T> a, Matrix<T> b) {
    const Routine routine = apply == Apply::kSolve ? Routine::kTrsm : Routine::kTrmm;
    if (vendor::ran<T>(executor, routine, side, t.uplo, t.trans, t.diag, b.rows, b.columns, alpha, a, b))
      return;
    apply_on_side<T>(executor, apply, side, t, alpha, a, b);
  }
};

// Pivots, tau and eigenvalues are in host memory.
template <class T>
struct Lapack {
  using In = MatrixIn<T>;
  using Out = Matrix<T>;

  // With NULL for the pivots these two, hetrf and hetrs exchange no rows, and always run our own code.
  static magma_int_t getrf(const Executor&, Out a, magma_int_t* ipiv);
  static void getrs(const Executor&, magma_trans_t, In a, const magma_int_t* ipiv, Out b);
  static magma_int_t getri(const Executor&, Out a, const magma_int_t* ipiv);
  static magma_int_t potrf(const Executor&, magma_uplo_t, Out a);
  static void potrs(const Executor&, magma_uplo_t, In a, Out b);
  // These two take a triangle with no zero on its diagonal.
  static void potri(const Executor&, magma_uplo_t, Out a);
  static void trtri(const Executor&, magma_uplo_t, magma_diag_t, Out a);
  static void geqrf(const Executor&, Out a, T* tau);
  static void ungqr(const Executor&, Out a, std::int64_t reflectors, const T* tau);
  // Each column of A holds a reflector.
  static void unmqr(const Executor&, magma_side_t, magma_trans_t, Out a, const T* tau, Out c,
                    vendor::Reflectors);

  // Only the vendors have the rest, which are guarded against input that those get wrong. What cuSOLVER lacks
  // or refuses runs on the host. With pivots, hetrf returns n if A or its factors are not finite.
  static magma_int_t hetrf(const Executor&, magma_uplo_t, Out a, magma_int_t* ipiv);
  static void hetrs(const Executor&, magma_uplo_t, In a, const magma_int_t* ipiv, Out b);
  // As LapackLibrary's. If A is not finite, w is NaN and it returns n.
  static magma_int_t geev(const Executor&, Out a, T* w, Out left, Out right);
  // If A is not finite, it stays as it is, tau is NaN and it returns 1.
  static magma_int_t geqp3(const Executor&, Out a, magma_int_t* jpvt, T* tau);
};

}  // namespace pumice::dense
