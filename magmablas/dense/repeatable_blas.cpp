// BLAS 2 and 3 on our own kernels.
#include "magmablas/common/elements.hpp"
#include "magmablas/dense/dispatch.hpp"
#include "magmablas/dense/level2.hpp"
#include "magmablas/dense/options.hpp"

namespace pumice::dense {
namespace {

using vendor::Symmetry;
using vendor::Triangle;

template <class T>
class RepeatableBlas final : public Blas<T> {
  using In = MatrixIn<T>;
  using Out = Matrix<T>;
  using VectorIn = vendor::VectorIn<T>;
  using Vector = vendor::Vector<T>;

  static bool is_hermitian(Symmetry symmetry) { return kIsComplex<T> && symmetry == Symmetry::kHermitian; }
  static In mirrored(Symmetry symmetry, In a) {
    return is_hermitian(symmetry) ? a.adjoint() : a.transposed();
  }
  // A rank update's factor, with as many rows as C.
  static In factor(Symmetry symmetry, magma_trans_t trans, In a) {
    return trans == MagmaNoTrans ? a : mirrored(symmetry, a);
  }

  void gemv(const Executor& executor, magma_trans_t trans, T alpha, In a, VectorIn x, T beta,
            Vector y) const override {
    dense::gemv<T>(executor, alpha, applied(trans, a), column_of(x), beta, column_of(y));
  }

  void hemv(const Executor& executor, magma_uplo_t uplo, T alpha, In a, VectorIn x, T beta,
            Vector y) const override {
    dense::hemv<T>(executor, triangle_of(uplo), alpha, a, column_of(x), beta, column_of(y));
  }

  void ger(const Executor& executor, Symmetry symmetry, T alpha, VectorIn x, VectorIn y,
           Out a) const override {
    dense::ger<T>(executor, alpha, column_of(x), mirrored(symmetry, column_of(y)).transposed(), a);
  }

  void her(const Executor& executor, magma_uplo_t uplo, RealOf<T> alpha, VectorIn x, Out a) const override {
    dense::her<T>(executor, triangle_of(uplo), alpha, column_of(x), a);
  }

  void her2(const Executor& executor, magma_uplo_t uplo, T alpha, VectorIn x, VectorIn y,
            Out a) const override {
    dense::her2<T>(executor, triangle_of(uplo), alpha, column_of(x), column_of(y), a);
  }

  void trmv(const Executor& executor, Triangle t, In a, Vector x) const override {
    dense::trmv<T>(executor, applied(t, a), column_of(x));
  }

  void trsv(const Executor& executor, Triangle t, In a, Vector x) const override {
    solve<T>(executor, applied(t, a), column_of(x));
  }

  void gemm(const Executor& executor, magma_trans_t trans_a, magma_trans_t trans_b, T alpha, In a, In b,
            T beta, Out c) const override {
    multiply<T>(executor, alpha, applied(trans_a, a), applied(trans_b, b), beta, c);
  }

  void symm(const Executor& executor, Symmetry symmetry, magma_side_t side, magma_uplo_t uplo, T alpha, In a,
            In b, T beta, Out c) const override {
    multiply_symmetric<T>(executor, side == MagmaLeft, alpha, uplo == MagmaLower ? a : mirrored(symmetry, a),
                          is_hermitian(symmetry) ? Above::kAdjoint : Above::kTranspose, b, beta, c);
  }

  void syrk(const Executor& executor, Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, T alpha,
            In a, T beta, Out c) const override {
    const In x = factor(symmetry, trans, a);
    multiply<T>(executor, alpha, x, mirrored(symmetry, x), beta, c, triangle_of(uplo),
                is_hermitian(symmetry));
  }

  void syr2k(const Executor& executor, Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, T alpha,
             In a, In b, T beta, Out c) const override {
    const In x = factor(symmetry, trans, a);
    const In y = factor(symmetry, trans, b);
    const bool hermitian = is_hermitian(symmetry);
    multiply<T>(executor, alpha, x, mirrored(symmetry, y), beta, c, triangle_of(uplo), hermitian);
    multiply<T>(executor, conjugate_if(hermitian, alpha), y, mirrored(symmetry, x), from_real<T>(1), c,
                triangle_of(uplo), hermitian);
  }

  static void triangular(const Executor& executor, Apply apply, magma_side_t side, Triangle t, T alpha, In a,
                         Out b) {
    scale(executor, alpha, b);
    if (side == MagmaLeft) return apply_triangle<T>(executor, apply, applied(t, a), b);
    apply_triangle<T>(executor, apply, applied(t, a).transposed(), b.transposed());
  }

  void trmm(const Executor& executor, magma_side_t side, Triangle t, T alpha, In a, Out b) const override {
    triangular(executor, Apply::kMultiply, side, t, alpha, a, b);
  }

  void trsm(const Executor& executor, magma_side_t side, Triangle t, T alpha, In a, Out b) const override {
    triangular(executor, Apply::kSolve, side, t, alpha, a, b);
  }
};

}  // namespace

template <class T>
const Blas<T>& Repeatable<T>::blas() {
  static constexpr RepeatableBlas<T> kLibrary{};
  return kLibrary;
}

PUMICE_INSTANTIATE_MEMBER(Repeatable, blas);

}  // namespace pumice::dense
