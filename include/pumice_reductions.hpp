// The correctly rounded norms of matrices, and what the reductions in pumice_forms.hpp share. This
// is a part of pumice.hpp, which is the one to include.
#pragma once

#include "pumice_runtime.hpp"

namespace pumice {
inline namespace v1 {

enum class Norm {
  kMax = MagmaMaxNorm,
  kOne = MagmaOneNorm,
  kInf = MagmaInfNorm,
  kFrobenius = MagmaFrobeniusNorm
};

namespace detail {

// Each of these binds a status form to its first arguments, and returns a function of the rest.
template <class Routine, class... Values>
auto bound(Routine routine, Values... values) {
  return [=](auto... rest) { return routine(values..., rest...); };
}

template <class Routine, class X>
auto of_containers(Routine routine, const X& x) {
  const auto v = layout_of(x).entries;
  return bound(routine, v.size(), v);
}

template <class Routine, class X, class Y>
auto of_containers(Routine routine, const X& x, const Y& y) {
  const auto [v, w] = paired(x, y);
  return bound(routine, v.size(), v, w);
}

// The norm of the stored matrix that is this norm of the matrix.
inline magma_norm_t stored_norm(Norm kind, magma_order_t order) {
  if (order == MagmaRowMajor && kind == Norm::kOne) return MagmaInfNorm;
  if (order == MagmaRowMajor && kind == Norm::kInf) return MagmaOneNorm;
  return static_cast<magma_norm_t>(kind);
}

template <class Matrix>
auto of_matrix(Norm kind, const Matrix& matrix) {
  if constexpr (kIsA<Triangle, Matrix>) {
    const auto a = stored(matrix.matrix);
    return bound(c_api::lantr_async, stored_norm(kind, matrix.matrix.order()), stored(matrix).uplo,
                 matrix.diag, a.rows(), a.cols(), a);
  } else {
    const auto a = stored(matrix_span(matrix));
    return bound(c_api::lange_async, stored_norm(kind, matrix_span(matrix).order()), a.rows(), a.cols(), a);
  }
}

template <class X>
auto as_column(const X& x) {
  return matrix_span(layout_of(x).entries);
}

template <class Value, class Enqueue>
Value wait_for(const Enqueue& enqueue, magma_queue_t queue) {
  queue = or_default(queue);
  Value result{};
  enqueue(&result, queue);
  wait_on(queue);
  return result;
}

template <class Results>
auto* results_for(int64_t count, Results& results) {
  const auto out = writable(vector_span(results));
  require_equal(count, out.size(), "the numbers of columns and of results");
  require(out.stride() == 1 || count <= 1, "the results must be contiguous");
  return out.data();
}

template <class Routine, class Matrix, class Results>
auto of_columns(Routine routine, const Matrix& matrix, Results& results) {
  const auto a = matrix_span(matrix);
  return bound(routine, a.rows(), a.data(), a.stride(0), a.stride(1), results_for(a.cols(), results),
               a.cols());
}

template <class Routine, class X, class Y, class Results>
auto of_columns(Routine routine, const X& x, const Y& y, Results& results) {
  const auto a = matrix_span(x);
  const auto b = matrix_span(y);
  require_equal(a.rows(), b.rows(), "the lengths of the columns");
  if (b.cols() != 1) require_equal(a.cols(), b.cols(), "the matrices' columns");
  return bound(routine, a.rows(), a.data(), a.stride(0), a.stride(1), b.data(), b.stride(0),
               b.cols() == 1 ? 0 : b.stride(1), results_for(a.cols(), results), a.cols());
}

}  // namespace detail

// Of a whole matrix, or of a triangle with zeros beside it.
template <class Matrix>
detail::RealOf<Matrix> norm(Norm kind, const Matrix& a, magma_queue_t queue = nullptr) {
  return detail::wait_for<detail::RealOf<Matrix>>(detail::of_matrix(kind, a), queue);
}

// This lets a caller name T, and give the view in braces.
template <class T>
Real<T> norm(Norm kind, const MatrixView<T>& a, magma_queue_t queue = nullptr) {
  return norm(kind, matrix_span(a), queue);
}

// The sum of the moduli, which for complex elements is not asum.
template <class X>
detail::RealOf<X> norm_1(const X& x, magma_queue_t queue = nullptr) {
  if constexpr (detail::kIsComplex<detail::EntryOf<X>>) return norm(Norm::kOne, detail::as_column(x), queue);
  return detail::wait_for<detail::RealOf<X>>(detail::of_containers(c_api::asum_async, x), queue);
}

// The largest modulus.
template <class X>
detail::RealOf<X> norm_inf(const X& x, magma_queue_t queue = nullptr) {
  return norm(Norm::kMax, detail::as_column(x), queue);
}

template <class Matrix>
Pending<detail::RealOf<Matrix>> norm_async(Norm kind, const Matrix& a, const Queue& queue) {
  return {queue, detail::of_matrix(kind, a)};
}

template <class T>
Pending<Real<T>> norm_async(Norm kind, const MatrixView<T>& a, const Queue& queue) {
  return {queue, detail::of_matrix(kind, a)};
}

}  // namespace v1
}  // namespace pumice
