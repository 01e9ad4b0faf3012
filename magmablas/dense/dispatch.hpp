// Routines of BLAS and LAPACK on the arithmetic that the queue asks for. Ours also runs if the vendor cannot
// take a call. Matrices are column-major and not empty.
#pragma once

#include "magmablas/dense/options.hpp"
#include "magmablas/vendor/lapack.hpp"

namespace pumice::dense {

using vendor::Routine;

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

// Pivots and tau are in host memory.
template <class T>
struct Lapack {
  using In = MatrixIn<T>;
  using Out = Matrix<T>;

  // With NULL for the pivots these two exchange no rows, and always run our own code.
  static magma_int_t getrf(const Executor&, Out a, magma_int_t* ipiv);
  static void getrs(const Executor&, magma_trans_t, In a, const magma_int_t* ipiv, Out b);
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
};

}  // namespace pumice::dense
