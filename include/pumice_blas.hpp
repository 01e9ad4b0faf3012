// BLAS 2 and 3 on views, which take the place of BLAS's options: adjoint(a), lower(a). Most of the functions
// are in pumice_forms.hpp. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include "pumice_views.hpp"

namespace pumice {
inline namespace v1 {
namespace detail {

enum class Symmetry { kSymmetric, kHermitian };

inline magma_side_t flipped(magma_side_t side) { return side == MagmaLeft ? MagmaRight : MagmaLeft; }

// Stored by rows, a Hermitian matrix is its own conjugate stored by columns.
template <class T>
void require_unconjugated(MatrixSpan<T> a, magma_order_t order = MagmaColMajor) {
  require_no_conjugate(kIsComplex<T> && a.order() != order && a.size() > 1);
}

template <class Left, class Right, class Result>
void require_product(const Left& a, const Right& b, const Result& c) {
  require_equal(a.cols(), b.rows(), "the inner sizes of a product");
  require_equal(a.rows(), c.rows(), "the rows of a product and of its output");
  require_equal(b.cols(), c.cols(), "the columns of a product and of its output");
}

template <class Matrix, class X, class Y>
void require_gemv(const Matrix& a, VectorSpan<X> x, VectorSpan<Y> y) {
  require_equal(a.cols(), x.size(), "the matrix's columns and a vector's length");
  require_equal(a.rows(), y.size(), "the matrix's rows and a vector's length");
}

// Exactly one of the two factors is a Triangle, and that gives the side.
template <class Left, class Right>
auto side_and_factors(Left& left, Right& right) {
  static_assert(kIsA<Triangle, Bare<Left>> != kIsA<Triangle, Bare<Right>>,
                "one factor must be a triangle, such as lower(a), and the other a plain matrix");
  if constexpr (kIsA<Triangle, Bare<Left>>) {
    return std::tuple(MagmaLeft, left, matrix_span(right));
  } else {
    return std::tuple(MagmaRight, right, matrix_span(left));
  }
}

// The factor a of an update by a a^H or a a^T, as it is for the stored c.
template <Symmetry kSymmetry, class Matrix, class T>
auto rank_factor(const Matrix& matrix, const Triangle<MatrixSpan<T>>& c) {
  constexpr bool kHermitian = kSymmetry == Symmetry::kHermitian;
  auto a = factor(matrix);
  require_equal(a.rows(), order_of(writable(with_diagonal(c).matrix)),
                "the factor's rows and the output's order");
  if (kHermitian && c.matrix.order() == MagmaRowMajor) a = a.conjugate();
  require_no_conjugate(kIsComplex<T> && a.trans() == (kHermitian ? MagmaTrans : MagmaConjTrans));
  return a;
}

// ---- Each of these checks its operands, and returns the arguments of the column-major C routine, for a
// single call or for one member of a batch. A row-major output turns c = a b into c^T = b^T a^T ----

template <class T, class Matrix, class X, class Y>
auto matrix_vector(T alpha, const Matrix& matrix, const X& x, T beta, Y&& y) {
  const auto a = factor(matrix);
  const auto v = vector_span(x);
  const auto w = writable(vector_span(y));
  require_gemv(a, v, w);
  return std::tuple(a.trans(), stored(a).rows(), stored(a).cols(), alpha, a, v, beta, w);
}

template <class T, class X, class Y, class Output>
auto outer_product(T alpha, const X& x, const Y& y, Output&& output) {
  const auto a = writable(matrix_span(output));
  auto v = VectorSpan<const EntryOf<X>>(vector_span(x));
  auto w = VectorSpan<const EntryOf<Y>>(vector_span(y));
  require_gemv(a, w, v);
  if (a.order() == MagmaRowMajor && a.size() != 1) std::swap(v, w);
  return std::tuple(v.size(), w.size(), alpha, v, w, a);
}

template <class Matrix, class X>
auto triangular_vector(const Triangle<Matrix>& triangle, X&& x) {
  const auto a = factor(triangle.matrix);
  const auto v = writable(vector_span(x));
  require_equal(order_of(a), v.size(), "the matrix's order and the length of x");
  const magma_uplo_t uplo = a.order() == MagmaColMajor ? triangle.uplo : flipped(triangle.uplo);
  return std::tuple(uplo, a.trans(), triangle.diag, v.size(), a, v);
}

template <class T, class Left, class Right, class Output>
auto product(T alpha, const Left& left, const Right& right, T beta, Output&& output) {
  auto a = factor(left);
  auto b = factor(right);
  auto c = writable(matrix_span(output));
  require_product(a, b, c);
  if (!is_in_order(c, MagmaColMajor)) {
    a = std::exchange(b, a.transposed()).transposed();
    c = stored(c);
  }
  return std::tuple(a.trans(), b.trans(), c.rows(), c.cols(), a.cols(), alpha, a, b, beta,
                    in_order(c, MagmaColMajor));
}

template <class T, class Left, class Right>
auto triangular_product(T alpha, Left&& left, Right&& right) {
  auto [side, triangle, b] = side_and_factors(left, right);
  auto a = factor(triangle.matrix);
  require_equal(order_of(a), side == MagmaLeft ? b.rows() : b.cols(), "the inner sizes of a product");
  const magma_uplo_t uplo = a.order() == MagmaColMajor ? triangle.uplo : flipped(triangle.uplo);
  if (b.order() == MagmaRowMajor) {
    a = a.transposed();
    b = stored(b);
    side = flipped(side);
  }
  return std::tuple(side, uplo, a.trans(), triangle.diag, b.rows(), b.cols(), alpha, a, writable(b));
}

template <Symmetry kSymmetry, class T, class Left, class Right, class Output>
auto mirrored_product(T alpha, const Left& left, const Right& right, T beta, Output&& output) {
  const auto [side, a, b] = side_and_factors(left, right);
  const auto c = writable(matrix_span(output));
  order_of(with_diagonal(a).matrix);
  side == MagmaLeft ? require_product(a.matrix, b, c) : require_product(b, a.matrix, c);
  if (kSymmetry == Symmetry::kHermitian) require_unconjugated(a.matrix, c.order());
  return std::tuple(c.order() == MagmaRowMajor ? flipped(side) : side, stored(a).uplo, stored(c).rows(),
                    stored(c).cols(), alpha, a.matrix, in_order(b, c.order()), beta, c);
}

template <Symmetry kSymmetry, class Scalar, class Matrix, class T>
auto rank_k(Scalar alpha, const Matrix& matrix, Scalar beta, const Triangle<MatrixSpan<T>>& c) {
  const auto a = rank_factor<kSymmetry>(matrix, c);
  return std::tuple(stored(c).uplo, a.trans(), a.rows(), a.cols(), alpha, a, beta, c.matrix);
}

template <Symmetry kSymmetry, class Beta, class Left, class Right, class T>
auto rank_2k(T alpha, const Left& left, const Right& right, Beta beta, const Triangle<MatrixSpan<T>>& c) {
  const auto a = rank_factor<kSymmetry>(left, c);
  const auto b = rank_factor<kSymmetry>(right, c);
  require_same_shape(a, b);
  require_supported(a.trans() == b.trans(), "one matrix is row-major and the other column-major");
  CElement<T> scale = to_c(alpha);
  if constexpr (kIsComplex<T> && kSymmetry == Symmetry::kHermitian) {
    if (c.matrix.order() == MagmaRowMajor) scale.y = -scale.y;
  }
  return std::tuple(stored(c).uplo, a.trans(), a.rows(), a.cols(), scale, a, b, beta, c.matrix);
}

}  // namespace detail

// y = alpha a x + beta y.
template <class Matrix, class X, class Y>
void gemv(detail::EntryOf<Y> alpha, const Matrix& a, const X& x, detail::EntryOf<Y> beta, Y&& y,
          magma_queue_t queue = nullptr) {
  const auto arguments = detail::matrix_vector(alpha, a, x, beta, y);
  // Without columns, BLAS would not scale y.
  detail::factor(a).cols() == 0 ? c_api::gemv_exact(arguments, queue) : c_api::gemv(arguments, queue);
}

// a += alpha x y^H.
template <class X, class Y, class Matrix>
void ger(detail::EntryOf<Matrix> alpha, const X& x, const Y& y, Matrix&& a, magma_queue_t queue = nullptr) {
  const auto arguments = detail::outer_product(alpha, x, y, a);
  detail::require_unconjugated(matrix_span(a));
  c_api::gerc(arguments, queue);
}

}  // namespace v1
}  // namespace pumice
