// Generated from tools/generate/cpp_forms.py by `make generate`. Do not edit.
#pragma once

#include "pumice_blas.hpp"
#include "pumice_reductions.hpp"

namespace pumice {
inline namespace v1 {

// x = a x.
template <class Matrix, class X>
void trmv(const Triangle<Matrix>& a, X&& x, magma_queue_t queue = nullptr) {
  detail::triangular_vector(c_api::trmv, a, x, queue);
}

// x = a^-1 x.
template <class Matrix, class X>
void trsv(const Triangle<Matrix>& a, X&& x, magma_queue_t queue = nullptr) {
  detail::triangular_vector(c_api::trsv, a, x, queue);
}

// One factor is a triangle. The other becomes alpha times its product with the triangle.
template <class Left, class Right>
void trmm(detail::EntryOf<Left> alpha, Left&& left, Right&& right, magma_queue_t queue = nullptr) {
  const auto [side, a, b] = detail::side_and_factors(left, right);
  detail::triangular_matrix(c_api::trmm, side, alpha, a, b, queue);
}

// One factor is a triangle. The other becomes alpha times its product with the triangle's inverse.
template <class Left, class Right>
void trsm(detail::EntryOf<Left> alpha, Left&& left, Right&& right, magma_queue_t queue = nullptr) {
  const auto [side, a, b] = detail::side_and_factors(left, right);
  detail::triangular_matrix(c_api::trsm, side, alpha, a, b, queue);
}

// c = alpha a b + beta c, where either factor is a triangle of a Hermitian matrix.
template <class Left, class Right, class Output>
void hemm(detail::EntryOf<Output> alpha, const Left& a, const Right& b, detail::EntryOf<Output> beta,
          Output&& c, magma_queue_t queue = nullptr) {
  detail::mirrored_product<true>(c_api::hemm, alpha, a, b, beta, matrix_span(c), queue);
}

// c = alpha a b + beta c, where either factor is a triangle of a symmetric matrix.
template <class Left, class Right, class Output>
void symm(detail::EntryOf<Output> alpha, const Left& a, const Right& b, detail::EntryOf<Output> beta,
          Output&& c, magma_queue_t queue = nullptr) {
  detail::mirrored_product<false>(c_api::symm, alpha, a, b, beta, matrix_span(c), queue);
}

// c = alpha a a^H + beta c.
template <class Matrix, class T>
void herk(detail::RealOf<Matrix> alpha, const Matrix& matrix, detail::RealOf<Matrix> beta,
          const Triangle<MatrixSpan<T>>& c, magma_queue_t queue = nullptr) {
  const auto a = detail::rank_factor<true>(matrix, c);
  c_api::herk(detail::stored_uplo(c), a.trans(), a.rows(), a.cols(), alpha, a, beta, c.matrix, queue);
}

// c = alpha a a^T + beta c.
template <class Matrix, class T>
void syrk(detail::EntryOf<Matrix> alpha, const Matrix& matrix, detail::EntryOf<Matrix> beta,
          const Triangle<MatrixSpan<T>>& c, magma_queue_t queue = nullptr) {
  const auto a = detail::rank_factor<false>(matrix, c);
  c_api::syrk(detail::stored_uplo(c), a.trans(), a.rows(), a.cols(), alpha, a, beta, c.matrix, queue);
}

// c = alpha a b^H + conj(alpha) b a^H + beta c.
template <class Left, class Right, class T>
void her2k(detail::EntryOf<Left> alpha, const Left& a, const Right& b, detail::RealOf<Left> beta,
           const Triangle<MatrixSpan<T>>& c, magma_queue_t queue = nullptr) {
  detail::rank_2k<true>(c_api::her2k, alpha, a, b, beta, c, queue);
}

// c = alpha a b^T + alpha b a^T + beta c.
template <class Left, class Right, class T>
void syr2k(detail::EntryOf<Left> alpha, const Left& a, const Right& b, detail::EntryOf<Left> beta,
           const Triangle<MatrixSpan<T>>& c, magma_queue_t queue = nullptr) {
  detail::rank_2k<false>(c_api::syr2k, alpha, a, b, beta, c, queue);
}

// a = a^H, for a square matrix.
template <class Matrix>
void adjoint_inplace(Matrix&& matrix, magma_queue_t queue = nullptr) {
  const auto a = detail::writable(matrix_span(matrix));
  c_api::transpose_conj_inplace(detail::order_of(a), a, queue);
}

// a = a^T, for a square matrix.
template <class Matrix>
void transpose_inplace(Matrix&& matrix, magma_queue_t queue = nullptr) {
  const auto a = detail::writable(matrix_span(matrix));
  c_api::transpose_inplace(detail::order_of(a), a, queue);
}

// A norm of the Hermitian matrix that has this triangle.
template <class Matrix>
detail::RealOf<Matrix> lanhe(Norm kind, const Triangle<Matrix>& a, magma_queue_t queue = nullptr) {
  return detail::wait_for<detail::RealOf<Matrix>>(detail::of_mirrored(c_api::lanhe_async, kind, a), queue);
}

// A norm of the symmetric matrix that has this triangle.
template <class Matrix>
detail::RealOf<Matrix> lansy(Norm kind, const Triangle<Matrix>& a, magma_queue_t queue = nullptr) {
  return detail::wait_for<detail::RealOf<Matrix>>(detail::of_mirrored(c_api::lansy_async, kind, a), queue);
}

// The Euclidean norm.
template <class T>
Real<T> nrm2(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<Real<T>>(detail::bound(c_api::nrm2_async, n, x, incx), queue);
}

template <class X>
Real<detail::ElementOf<X>> norm_2(const X& x, magma_queue_t queue = nullptr) {
  return detail::wait_for<Real<detail::ElementOf<X>>>(detail::of_containers(c_api::nrm2_async, x), queue);
}

template <class X>
Pending<Real<detail::ElementOf<X>>> norm_2_async(const X& x, const Queue& queue) {
  return {queue, detail::of_containers(c_api::nrm2_async, x)};
}

// A result for each column, in any memory, valid once the queue is synchronised. A vector is one column,
// and a y of one column goes with each column of x.
template <class X, class Results>
void norm_2_cols(const X& x, Results&& results, magma_queue_t queue = nullptr) {
  detail::of_columns(c_api::nrm2_batched_strided, x, results)(queue);
}

// That of x - y, which is not rounded.
template <class T>
Real<T> nrm2_diff(int64_t n, const T* x, int64_t incx, const T* y, int64_t incy,
                  magma_queue_t queue = nullptr) {
  return detail::wait_for<Real<T>>(detail::bound(c_api::nrm2_diff_async, n, x, incx, y, incy), queue);
}

template <class X, class Y>
Real<detail::ElementOf<X>> norm_2_diff(const X& x, const Y& y, magma_queue_t queue = nullptr) {
  return detail::wait_for<Real<detail::ElementOf<X>>>(detail::of_containers(c_api::nrm2_diff_async, x, y),
                                                      queue);
}

template <class X, class Y>
Pending<Real<detail::ElementOf<X>>> norm_2_diff_async(const X& x, const Y& y, const Queue& queue) {
  return {queue, detail::of_containers(c_api::nrm2_diff_async, x, y)};
}

// The sum of abs(re) + abs(im).
template <class T>
Real<T> asum(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<Real<T>>(detail::bound(c_api::asum_async, n, x, incx), queue);
}

template <class X>
Real<detail::ElementOf<X>> asum(const X& x, magma_queue_t queue = nullptr) {
  return detail::wait_for<Real<detail::ElementOf<X>>>(detail::of_containers(c_api::asum_async, x), queue);
}

template <class X>
Pending<Real<detail::ElementOf<X>>> asum_async(const X& x, const Queue& queue) {
  return {queue, detail::of_containers(c_api::asum_async, x)};
}

// A result for each column, in any memory, valid once the queue is synchronised. A vector is one column,
// and a y of one column goes with each column of x.
template <class X, class Results>
void asum_cols(const X& x, Results&& results, magma_queue_t queue = nullptr) {
  detail::of_columns(c_api::asum_batched_strided, x, results)(queue);
}

// The signed sum.
template <class T>
T sum(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<T>(detail::bound(c_api::sum_async, n, x, incx), queue);
}

template <class X>
detail::ElementOf<X> sum(const X& x, magma_queue_t queue = nullptr) {
  return detail::wait_for<detail::ElementOf<X>>(detail::of_containers(c_api::sum_async, x), queue);
}

template <class X>
Pending<detail::ElementOf<X>> sum_async(const X& x, const Queue& queue) {
  return {queue, detail::of_containers(c_api::sum_async, x)};
}

// A result for each column, in any memory, valid once the queue is synchronised. A vector is one column,
// and a y of one column goes with each column of x.
template <class X, class Results>
void sum_cols(const X& x, Results&& results, magma_queue_t queue = nullptr) {
  detail::of_columns(c_api::sum_batched_strided, x, results)(queue);
}

// The sum of conj(x) y.
template <class T>
T dot(int64_t n, const T* x, int64_t incx, const T* y, int64_t incy, magma_queue_t queue = nullptr) {
  return detail::wait_for<T>(detail::bound(c_api::dotc_async, n, x, incx, y, incy), queue);
}

template <class X, class Y>
detail::ElementOf<X> dot(const X& x, const Y& y, magma_queue_t queue = nullptr) {
  return detail::wait_for<detail::ElementOf<X>>(detail::of_containers(c_api::dotc_async, x, y), queue);
}

template <class X, class Y>
Pending<detail::ElementOf<X>> dot_async(const X& x, const Y& y, const Queue& queue) {
  return {queue, detail::of_containers(c_api::dotc_async, x, y)};
}

// A result for each column, in any memory, valid once the queue is synchronised. A vector is one column,
// and a y of one column goes with each column of x.
template <class X, class Y, class Results>
void dot_cols(const X& x, const Y& y, Results&& results, magma_queue_t queue = nullptr) {
  detail::of_columns(c_api::dotc_batched_strided, x, y, results)(queue);
}

// The sum of x y.
template <class T>
T dotu(int64_t n, const T* x, int64_t incx, const T* y, int64_t incy, magma_queue_t queue = nullptr) {
  return detail::wait_for<T>(detail::bound(c_api::dotu_async, n, x, incx, y, incy), queue);
}

template <class X, class Y>
detail::ElementOf<X> dotu(const X& x, const Y& y, magma_queue_t queue = nullptr) {
  return detail::wait_for<detail::ElementOf<X>>(detail::of_containers(c_api::dotu_async, x, y), queue);
}

template <class X, class Y>
Pending<detail::ElementOf<X>> dotu_async(const X& x, const Y& y, const Queue& queue) {
  return {queue, detail::of_containers(c_api::dotu_async, x, y)};
}

// A result for each column, in any memory, valid once the queue is synchronised. A vector is one column,
// and a y of one column goes with each column of x.
template <class X, class Y, class Results>
void dotu_cols(const X& x, const Y& y, Results&& results, magma_queue_t queue = nullptr) {
  detail::of_columns(c_api::dotu_batched_strided, x, y, results)(queue);
}

// The first largest entry, counted from 1; 0 if there is none.
template <class T>
int64_t iamax(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<int64_t>(detail::bound(c_api::iamax_async, n, x, incx), queue);
}

// The same for the smallest.
template <class T>
int64_t iamin(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<int64_t>(detail::bound(c_api::iamin_async, n, x, incx), queue);
}

}  // namespace v1
}  // namespace pumice
