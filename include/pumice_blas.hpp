// BLAS 2 and 3, and the correctly rounded gemv. Where BLAS takes an option, these take a view: adjoint(a),
// lower(a). The routines that come in pairs, such as trmm and trsm, are in pumice_forms.hpp. This is a part
// of pumice.hpp, which is the one to include.
#pragma once

#include "pumice_views.hpp"

namespace pumice {
inline namespace v1 {
namespace detail {

template <class T>
CElement<T> conjugate_of(const T& value) {
  CElement<T> result = to_c(value);
  if constexpr (kIsComplex<T>) result.y = -result.y;
  return result;
}

// Stored by rows, a Hermitian matrix is its own conjugate stored by columns.
template <class T>
void require_unconjugated(MatrixSpan<T> a, magma_order_t order = MagmaColMajor) {
  require_supported(!kIsComplex<T> || a.order() == order || a.size() <= 1,
                    "in these orders of storage BLAS would have to conjugate without transposing");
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

// The vectors of an update of `a`.
template <class T, class X, class Y>
auto outer_factors(MatrixSpan<T> a, const X& x, const Y& y) {
  const std::pair spans(vector_span(x), vector_span(y));
  require_gemv(writable(a), spans.second, spans.first);
  return spans;
}

// Turns c = a b into c^T = b^T a^T if c is row-major, and says whether it did.
template <class T, class Output>
bool make_column_major(Factor<T>& a, Factor<T>& b, MatrixSpan<Output>& c) {
  const bool exchange = !is_in_order(c, MagmaColMajor);
  if (exchange) a = std::exchange(b, a.transposed()).transposed();
  c = exchange ? stored(c) : in_order(c, MagmaColMajor);
  return exchange;
}

template <class Routine, class T, class Entry, class X, class Y>
void matrix_vector(Routine routine, T alpha, const Factor<Entry>& a, const X& x, T beta, Y& y,
                   magma_queue_t queue) {
  const auto s = stored(a.matrix);
  const auto v = vector_span(x);
  const auto w = writable(vector_span(y));
  require_gemv(a, v, w);
  routine(a.trans(), s.rows(), s.cols(), alpha, s, v, beta, w, queue);
}

template <class Routine, class T, class X>
void triangular_vector(Routine routine, const Triangle<T>& triangle, X& x, magma_queue_t queue) {
  const auto a = factor(triangle.matrix);
  const auto v = writable(vector_span(x));
  require_equal(order_of(a), v.size(), "the matrix's order and the length of x");
  routine(a.trans() == MagmaNoTrans ? triangle.uplo : flipped(triangle.uplo), a.trans(), triangle.diag,
          v.size(), a, v, queue);
}

template <class Routine, class T, class Matrix, class Output>
void triangular_matrix(Routine routine, magma_side_t side, T alpha, const Triangle<Matrix>& triangle,
                       MatrixSpan<Output> b, magma_queue_t queue) {
  auto a = factor(triangle.matrix);
  require_equal(order_of(a), side == MagmaLeft ? b.rows() : b.cols(), "the inner sizes of a product");
  const magma_uplo_t uplo = a.matrix.order() == MagmaColMajor ? triangle.uplo : flipped(triangle.uplo);
  if (b.order() == MagmaRowMajor) {
    a = a.transposed();
    b = stored(b);
    side = side == MagmaLeft ? MagmaRight : MagmaLeft;
  }
  routine(side, uplo, a.trans(), triangle.diag, b.rows(), b.cols(), alpha, a, writable(b), queue);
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

template <bool kHermitian, class Routine, class T, class Left, class Right, class Output>
void mirrored_product(Routine routine, T alpha, const Left& left, const Right& right, T beta,
                      MatrixSpan<Output> c, magma_queue_t queue) {
  auto [side, a, b] = side_and_factors(left, right);
  order_of(with_diagonal(a).matrix);
  side == MagmaLeft ? require_product(a.matrix, b, c) : require_product(b, a.matrix, c);
  if (kHermitian) require_unconjugated(a.matrix, c.order());
  b = in_order(b, c.order());
  if (c.order() == MagmaRowMajor) side = side == MagmaLeft ? MagmaRight : MagmaLeft;
  c = writable(stored(c));
  routine(side, stored_uplo(a), c.rows(), c.cols(), alpha, a.matrix, b, beta, c, queue);
}

// The factor a of an update by a a^H or a a^T, as it is for the stored c.
template <bool kHermitian, class Matrix, class T>
auto rank_factor(const Matrix& matrix, const Triangle<MatrixSpan<T>>& c) {
  auto a = factor(matrix);
  require_equal(a.rows(), order_of(writable(with_diagonal(c).matrix)),
                "the factor's rows and the output's order");
  if (kHermitian && c.matrix.order() == MagmaRowMajor) a = a.conjugate();
  require_supported(!kIsComplex<T> || a.trans() != (kHermitian ? MagmaTrans : MagmaConjTrans),
                    "in these orders of storage BLAS would have to conjugate without transposing");
  return a;
}

template <bool kHermitian, class Routine, class Alpha, class Beta, class Left, class Right, class T>
void rank_2k(Routine routine, Alpha alpha, const Left& left, const Right& right, Beta beta,
             const Triangle<MatrixSpan<T>>& c, magma_queue_t queue) {
  const auto a = rank_factor<kHermitian>(left, c);
  const auto b = rank_factor<kHermitian>(right, c);
  require_same_shape(a, b);
  require_supported(a.trans() == b.trans(), "one matrix is row-major and the other column-major");
  routine(stored_uplo(c), a.trans(), a.rows(), a.cols(),
          kHermitian && c.matrix.order() == MagmaRowMajor ? conjugate_of(alpha) : to_c(alpha), a, b, beta,
          c.matrix, queue);
}

}  // namespace detail

// y = alpha a x + beta y, with each real part of y the exact value rounded once.
template <class Matrix, class X, class Y>
void gemv_exact(detail::EntryOf<Y> alpha, const Matrix& matrix, const X& x, detail::EntryOf<Y> beta, Y&& y,
                magma_queue_t queue = nullptr) {
  detail::matrix_vector(c_api::gemv_exact, alpha, detail::factor(matrix), x, beta, y, queue);
}

// The same, with BLAS's error bound.
template <class Matrix, class X, class Y>
void gemv(detail::EntryOf<Y> alpha, const Matrix& matrix, const X& x, detail::EntryOf<Y> beta, Y&& y,
          magma_queue_t queue = nullptr) {
  const auto a = detail::factor(matrix);
  // BLAS would not scale y.
  if (a.cols() == 0) return gemv_exact(alpha, matrix, x, beta, y, queue);
  detail::matrix_vector(c_api::gemv, alpha, a, x, beta, y, queue);
}

// The same for the Hermitian or real symmetric matrix that has this triangle.
template <class T, class X, class Y>
void hemv(detail::EntryOf<Y> alpha, const Triangle<MatrixSpan<T>>& a, const X& x, detail::EntryOf<Y> beta,
          Y&& y, magma_queue_t queue = nullptr) {
  const auto v = vector_span(x);
  const auto w = detail::writable(vector_span(y));
  detail::require_gemv(a.matrix, v, w);
  detail::require_unconjugated(detail::with_diagonal(a).matrix);
  c_api::hemv(detail::stored_uplo(a), detail::order_of(a.matrix), alpha, a.matrix, v, beta, w, queue);
}

// a += alpha x y^T.
template <class X, class Y, class Matrix>
void geru(detail::EntryOf<Matrix> alpha, const X& x, const Y& y, Matrix&& matrix,
          magma_queue_t queue = nullptr) {
  const auto a = matrix_span(matrix);
  const auto [v, w] = detail::outer_factors(a, x, y);
  if (a.order() == MagmaRowMajor) return geru(alpha, w, v, detail::stored(a), queue);
  c_api::geru(a.rows(), a.cols(), alpha, v, w, a, queue);
}

// a += alpha x y^H.
template <class X, class Y, class Matrix>
void ger(detail::EntryOf<Matrix> alpha, const X& x, const Y& y, Matrix&& matrix,
         magma_queue_t queue = nullptr) {
  if constexpr (!detail::kIsComplex<detail::EntryOf<Matrix>>) return geru(alpha, x, y, matrix, queue);
  const auto a = matrix_span(matrix);
  const auto [v, w] = detail::outer_factors(a, x, y);
  detail::require_unconjugated(a);
  c_api::gerc(a.rows(), a.cols(), alpha, v, w, a, queue);
}

// a += alpha x x^H.
template <class X, class T>
void her(detail::RealOf<X> alpha, const X& x, const Triangle<MatrixSpan<T>>& a,
         magma_queue_t queue = nullptr) {
  const auto v = detail::outer_factors(a.matrix, x, x).first;
  detail::require_unconjugated(detail::with_diagonal(a).matrix);
  c_api::her(detail::stored_uplo(a), v.size(), alpha, v, a.matrix, queue);
}

// a += alpha x y^H + conj(alpha) y x^H.
template <class X, class Y, class T>
void her2(detail::EntryOf<X> alpha, const X& x, const Y& y, const Triangle<MatrixSpan<T>>& a,
          magma_queue_t queue = nullptr) {
  const auto [v, w] = detail::outer_factors(a.matrix, x, y);
  detail::require_unconjugated(detail::with_diagonal(a).matrix);
  c_api::her2(detail::stored_uplo(a), detail::order_of(a.matrix), alpha, v, w, a.matrix, queue);
}

// c = alpha a b + beta c.
template <class Left, class Right, class Output>
void gemm(detail::EntryOf<Output> alpha, const Left& left, const Right& right, detail::EntryOf<Output> beta,
          Output&& output, magma_queue_t queue = nullptr) {
  auto a = detail::factor(left);
  auto b = detail::factor(right);
  auto c = detail::writable(matrix_span(output));
  detail::require_product(a, b, c);
  detail::make_column_major(a, b, c);
  c_api::gemm(a.trans(), b.trans(), c.rows(), c.cols(), a.cols(), alpha, a, b, beta, c, queue);
}

}  // namespace v1
}  // namespace pumice
