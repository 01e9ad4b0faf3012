// BLAS 2 and 3, and the correctly rounded gemv. Where BLAS takes an option, these take a view: adjoint(a),
// lower(a). This is a part of pumice.hpp, which is the one to include.
#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>

#include "pumice_overlap.hpp"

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
  require_equal(a.cols(), x.size(), "the matrix's columns and the length of x");
  require_equal(a.rows(), y.size(), "the matrix's rows and the length of y");
}

template <class Matrix, class X, class Y>
void require_outer(const Matrix& a, VectorSpan<X> x, VectorSpan<Y> y) {
  require_equal(a.rows(), x.size(), "the matrix's rows and the length of x");
  require_equal(a.cols(), y.size(), "the matrix's columns and the length of y");
}

// Turns c = a b into c^T = b^T a^T if c is row-major, and says whether it did.
template <class T, class Output>
bool make_column_major(Factor<T>& a, Factor<T>& b, MatrixSpan<Output>& c) {
  const bool exchange = !is_in_order(c, MagmaColMajor);
  if (exchange) a = std::exchange(b, a.transposed()).transposed();
  c = exchange ? stored(c) : in_order(c, MagmaColMajor);
  return exchange;
}

template <class Routine, class T, class X>
void triangular_vector(Routine routine, const Triangle<T>& triangle, X& x, magma_queue_t queue) {
  const auto a = factor(triangle.matrix);
  const auto v = writable(vector_span(x));
  require_equal(order_of(a), v.size(), "the matrix's order and the length of x");
  require_apart(triangle, v);
  run(routine, a.trans() == MagmaNoTrans ? triangle.uplo : flipped(triangle.uplo), a.trans(), triangle.diag,
      v.size(), a.data(), a.ld(), v.data(), v.stride(), queue);
}

template <class Routine, class T, class Matrix, class Output>
void triangular_matrix(Routine routine, magma_side_t side, T alpha, const Triangle<Matrix>& triangle,
                       MatrixSpan<Output> b, magma_queue_t queue) {
  auto a = factor(triangle.matrix);
  require_equal(order_of(a), side == MagmaLeft ? b.rows() : b.cols(), "the inner sizes of a product");
  require_apart(triangle, b);
  const magma_uplo_t uplo = a.matrix.order() == MagmaColMajor ? triangle.uplo : flipped(triangle.uplo);
  if (b.order() == MagmaRowMajor) {
    a = a.transposed();
    b = stored(b);
    side = side == MagmaLeft ? MagmaRight : MagmaLeft;
  }
  run(routine, side, uplo, a.trans(), triangle.diag, b.rows(), b.cols(), alpha, a.data(), a.ld(),
      writable(b).data(), b.ld(), queue);
}

template <class Triangular, class Plain>
struct Sided {
  magma_side_t side;
  Triangular triangle;
  Plain other;
};

// Exactly one of the two factors is a Triangle, and that gives the side.
template <class Left, class Right>
auto side_and_factors(Left& left, Right& right) {
  static_assert(kIsA<Triangle, Bare<Left>> != kIsA<Triangle, Bare<Right>>,
                "one factor must be a triangle, such as lower(a), and the other a plain matrix");
  if constexpr (kIsA<Triangle, Bare<Left>>) {
    return Sided<Bare<Left>, decltype(matrix_span(right))>{MagmaLeft, left, matrix_span(right)};
  } else {
    return Sided<Bare<Right>, decltype(matrix_span(left))>{MagmaRight, right, matrix_span(left)};
  }
}

template <bool kHermitian, class Routine, class T, class Left, class Right, class Output>
void mirrored_product(Routine routine, T alpha, const Left& left, const Right& right, T beta,
                      MatrixSpan<Output> c, magma_queue_t queue) {
  auto [side, a, b] = side_and_factors(left, right);
  order_of(with_diagonal(a).matrix);
  side == MagmaLeft ? require_product(a.matrix, b, c) : require_product(b, a.matrix, c);
  require_output_apart(c, a, b);
  if (kHermitian) require_unconjugated(a.matrix, c.order());
  b = in_order(b, c.order());
  if (c.order() == MagmaRowMajor) side = side == MagmaLeft ? MagmaRight : MagmaLeft;
  c = writable(stored(c));
  run(routine, side, stored_uplo(a), c.rows(), c.cols(), alpha, a.matrix.data(), a.matrix.ld(), b.data(),
      b.ld(), beta, c.data(), c.ld(), queue);
}

// The factor a of an update by a a^H or a a^T, as it is for the stored c.
template <bool kHermitian, class Matrix, class T>
auto rank_factor(const Matrix& matrix, const Triangle<MatrixSpan<T>>& c) {
  auto a = factor(matrix);
  require_equal(a.rows(), order_of(writable(with_diagonal(c).matrix)),
                "the factor's rows and the output's order");
  require_apart(a, c);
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
  run(routine, stored_uplo(c), a.trans(), a.rows(), a.cols(),
      kHermitian && c.matrix.order() == MagmaRowMajor ? conjugate_of(alpha) : to_c(alpha), a.data(), a.ld(),
      b.data(), b.ld(), beta, c.matrix.data(), c.matrix.ld(), queue);
}

}  // namespace detail

// ---- BLAS 2 ----

// y = alpha a x + beta y, with each real part of y the exact value rounded once.
template <class Matrix, class X, class Y>
void gemv_exact(detail::EntryOf<Y> alpha, const Matrix& matrix, const X& x, detail::EntryOf<Y> beta, Y&& y,
                magma_queue_t queue = nullptr) {
  const auto a = detail::factor(matrix);
  const auto s = detail::stored(a.matrix);
  const auto v = vector_span(x);
  const auto w = detail::writable(vector_span(y));
  detail::require_gemv(a, v, w);
  detail::require_output_apart(w, a, v);
  detail::check(detail::status_of(detail::pick<detail::EntryOf<Y>>(magma_sgemv_exact, magma_dgemv_exact,
                                                                   magma_cgemv_exact, magma_zgemv_exact),
                                  a.trans(), s.rows(), s.cols(), alpha, s.data(), s.ld(), v.data(),
                                  v.stride(), beta, w.data(), w.stride(), detail::or_default(queue)));
}

// The same, rounded as the vendor's BLAS likes.
template <class Matrix, class X, class Y>
void gemv(detail::EntryOf<Y> alpha, const Matrix& matrix, const X& x, detail::EntryOf<Y> beta, Y&& y,
          magma_queue_t queue = nullptr) {
  const auto a = detail::factor(matrix);
  // BLAS would not scale y.
  if (a.cols() == 0) return gemv_exact(alpha, matrix, x, beta, y, queue);
  const auto s = detail::stored(a.matrix);
  const auto v = vector_span(x);
  const auto w = detail::writable(vector_span(y));
  detail::require_gemv(a, v, w);
  detail::require_output_apart(w, a, v);
  detail::run(detail::pick<detail::EntryOf<Y>>(magma_sgemv, magma_dgemv, magma_cgemv, magma_zgemv), a.trans(),
              s.rows(), s.cols(), alpha, s.data(), s.ld(), v.data(), v.stride(), beta, w.data(), w.stride(),
              queue);
}

// The same for the Hermitian or real symmetric matrix that has this triangle.
template <class T, class X, class Y>
void hemv(detail::EntryOf<Y> alpha, const Triangle<MatrixSpan<T>>& a, const X& x, detail::EntryOf<Y> beta,
          Y&& y, magma_queue_t queue = nullptr) {
  const auto v = vector_span(x);
  const auto w = detail::writable(vector_span(y));
  detail::require_gemv(a.matrix, v, w);
  detail::require_output_apart(w, a, v);
  detail::require_unconjugated(detail::with_diagonal(a).matrix);
  detail::run(detail::pick<T>(magma_ssymv, magma_dsymv, magma_chemv, magma_zhemv), detail::stored_uplo(a),
              detail::order_of(a.matrix), alpha, a.matrix.data(), a.matrix.ld(), v.data(), v.stride(), beta,
              w.data(), w.stride(), queue);
}

// a += alpha x y^T.
template <class X, class Y, class Matrix>
void geru(detail::EntryOf<Matrix> alpha, const X& x, const Y& y, Matrix&& matrix,
          magma_queue_t queue = nullptr) {
  const auto a = detail::writable(matrix_span(matrix));
  const auto v = vector_span(x);
  const auto w = vector_span(y);
  detail::require_outer(a, v, w);
  detail::require_output_apart(a, v, w);
  if (a.order() == MagmaRowMajor) return geru(alpha, w, v, detail::stored(a), queue);
  detail::run(detail::pick<detail::EntryOf<Matrix>>(magma_sger, magma_dger, magma_cgeru, magma_zgeru),
              a.rows(), a.cols(), alpha, v.data(), v.stride(), w.data(), w.stride(), a.data(), a.ld(), queue);
}

// a += alpha x y^H.
template <class X, class Y, class Matrix>
void ger(detail::EntryOf<Matrix> alpha, const X& x, const Y& y, Matrix&& matrix,
         magma_queue_t queue = nullptr) {
  using T = detail::EntryOf<Matrix>;
  if constexpr (!detail::kIsComplex<T>) return geru(alpha, x, y, matrix, queue);
  const auto a = detail::writable(matrix_span(matrix));
  const auto v = vector_span(x);
  const auto w = vector_span(y);
  detail::require_outer(a, v, w);
  detail::require_output_apart(a, v, w);
  detail::require_unconjugated(a);
  detail::run(detail::pick<T>(magma_sger, magma_dger, magma_cgerc, magma_zgerc), a.rows(), a.cols(), alpha,
              v.data(), v.stride(), w.data(), w.stride(), a.data(), a.ld(), queue);
}

// a += alpha x x^H.
template <class X, class T>
void her(detail::RealOf<X> alpha, const X& x, const Triangle<MatrixSpan<T>>& a,
         magma_queue_t queue = nullptr) {
  const auto v = vector_span(x);
  detail::require_outer(a.matrix, v, v);
  detail::require_apart(v, a);
  detail::require_unconjugated(detail::with_diagonal(a).matrix);
  detail::run(detail::pick<T>(magma_ssyr, magma_dsyr, magma_cher, magma_zher), detail::stored_uplo(a),
              v.size(), alpha, v.data(), v.stride(), detail::writable(a.matrix).data(), a.matrix.ld(), queue);
}

// a += alpha x y^H + conj(alpha) y x^H.
template <class X, class Y, class T>
void her2(detail::EntryOf<X> alpha, const X& x, const Y& y, const Triangle<MatrixSpan<T>>& a,
          magma_queue_t queue = nullptr) {
  const auto v = vector_span(x);
  const auto w = vector_span(y);
  detail::require_outer(a.matrix, v, w);
  detail::require_output_apart(a, v, w);
  detail::require_unconjugated(detail::with_diagonal(a).matrix);
  detail::run(detail::pick<T>(magma_ssyr2, magma_dsyr2, magma_cher2, magma_zher2), detail::stored_uplo(a),
              detail::order_of(a.matrix), alpha, v.data(), v.stride(), w.data(), w.stride(),
              detail::writable(a.matrix).data(), a.matrix.ld(), queue);
}

// x = a x.
template <class Matrix, class X>
void trmv(const Triangle<Matrix>& a, X&& x, magma_queue_t queue = nullptr) {
  detail::triangular_vector(
      detail::pick<detail::EntryOf<X>>(magma_strmv, magma_dtrmv, magma_ctrmv, magma_ztrmv), a, x, queue);
}

// x = a^-1 x.
template <class Matrix, class X>
void trsv(const Triangle<Matrix>& a, X&& x, magma_queue_t queue = nullptr) {
  detail::triangular_vector(
      detail::pick<detail::EntryOf<X>>(magma_strsv, magma_dtrsv, magma_ctrsv, magma_ztrsv), a, x, queue);
}

// ---- BLAS 3. Where one factor is a triangle, it may be either ----

// c = alpha a b + beta c.
template <class Left, class Right, class Output>
void gemm(detail::EntryOf<Output> alpha, const Left& left, const Right& right, detail::EntryOf<Output> beta,
          Output&& output, magma_queue_t queue = nullptr) {
  auto a = detail::factor(left);
  auto b = detail::factor(right);
  auto c = detail::writable(matrix_span(output));
  detail::require_product(a, b, c);
  detail::require_output_apart(c, a, b);
  detail::make_column_major(a, b, c);
  detail::run(detail::pick<detail::EntryOf<Output>>(magma_sgemm, magma_dgemm, magma_cgemm, magma_zgemm),
              a.trans(), b.trans(), c.rows(), c.cols(), a.cols(), alpha, a.data(), a.ld(), b.data(), b.ld(),
              beta, c.data(), c.ld(), queue);
}

// The same, with one factor the Hermitian or the symmetric matrix that has that triangle.
template <class Left, class Right, class Output>
void hemm(detail::EntryOf<Output> alpha, const Left& a, const Right& b, detail::EntryOf<Output> beta,
          Output&& c, magma_queue_t queue = nullptr) {
  detail::mirrored_product<true>(
      detail::pick<detail::EntryOf<Output>>(magma_ssymm, magma_dsymm, magma_chemm, magma_zhemm), alpha, a, b,
      beta, matrix_span(c), queue);
}

template <class Left, class Right, class Output>
void symm(detail::EntryOf<Output> alpha, const Left& a, const Right& b, detail::EntryOf<Output> beta,
          Output&& c, magma_queue_t queue = nullptr) {
  detail::mirrored_product<false>(
      detail::pick<detail::EntryOf<Output>>(magma_ssymm, magma_dsymm, magma_csymm, magma_zsymm), alpha, a, b,
      beta, matrix_span(c), queue);
}

// c = alpha a a^H + beta c.
template <class Matrix, class T>
void herk(detail::RealOf<Matrix> alpha, const Matrix& matrix, detail::RealOf<Matrix> beta,
          const Triangle<MatrixSpan<T>>& c, magma_queue_t queue = nullptr) {
  const auto a = detail::rank_factor<true>(matrix, c);
  detail::run(detail::pick<T>(magma_ssyrk, magma_dsyrk, magma_cherk, magma_zherk), detail::stored_uplo(c),
              a.trans(), a.rows(), a.cols(), alpha, a.data(), a.ld(), beta, c.matrix.data(), c.matrix.ld(),
              queue);
}

// c = alpha a a^T + beta c.
template <class Matrix, class T>
void syrk(detail::EntryOf<Matrix> alpha, const Matrix& matrix, detail::EntryOf<Matrix> beta,
          const Triangle<MatrixSpan<T>>& c, magma_queue_t queue = nullptr) {
  const auto a = detail::rank_factor<false>(matrix, c);
  detail::run(detail::pick<T>(magma_ssyrk, magma_dsyrk, magma_csyrk, magma_zsyrk), detail::stored_uplo(c),
              a.trans(), a.rows(), a.cols(), alpha, a.data(), a.ld(), beta, c.matrix.data(), c.matrix.ld(),
              queue);
}

// c = alpha a b^H + conj(alpha) b a^H + beta c.
template <class Left, class Right, class T>
void her2k(detail::EntryOf<Left> alpha, const Left& a, const Right& b, detail::RealOf<Left> beta,
           const Triangle<MatrixSpan<T>>& c, magma_queue_t queue = nullptr) {
  detail::rank_2k<true>(detail::pick<T>(magma_ssyr2k, magma_dsyr2k, magma_cher2k, magma_zher2k), alpha, a, b,
                        beta, c, queue);
}

// c = alpha a b^T + alpha b a^T + beta c.
template <class Left, class Right, class T>
void syr2k(detail::EntryOf<Left> alpha, const Left& a, const Right& b, detail::EntryOf<Left> beta,
           const Triangle<MatrixSpan<T>>& c, magma_queue_t queue = nullptr) {
  detail::rank_2k<false>(detail::pick<T>(magma_ssyr2k, magma_dsyr2k, magma_csyr2k, magma_zsyr2k), alpha, a, b,
                         beta, c, queue);
}

// The factor that is not a triangle becomes alpha times the product.
template <class Left, class Right>
void trmm(detail::EntryOf<Left> alpha, Left&& left, Right&& right, magma_queue_t queue = nullptr) {
  const auto [side, a, b] = detail::side_and_factors(left, right);
  detail::triangular_matrix(
      detail::pick<detail::EntryOf<Left>>(magma_strmm, magma_dtrmm, magma_ctrmm, magma_ztrmm), side, alpha, a,
      b, queue);
}

// The same, with the triangle's inverse.
template <class Left, class Right>
void trsm(detail::EntryOf<Left> alpha, Left&& left, Right&& right, magma_queue_t queue = nullptr) {
  const auto [side, a, b] = detail::side_and_factors(left, right);
  detail::triangular_matrix(
      detail::pick<detail::EntryOf<Left>>(magma_strsm, magma_dtrsm, magma_ctrsm, magma_ztrsm), side, alpha, a,
      b, queue);
}

}  // namespace v1
}  // namespace pumice
