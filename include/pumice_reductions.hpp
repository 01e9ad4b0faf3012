// The correctly rounded reductions. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>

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

template <class T>
struct Reductions {
  static constexpr auto nrm2 =
      pick<T>(magma_snrm2_async, magma_dnrm2_async, magma_scnrm2_async, magma_dznrm2_async);
  static constexpr auto asum =
      pick<T>(magma_sasum_async, magma_dasum_async, magma_scasum_async, magma_dzasum_async);
  static constexpr auto sum = pick<T>(magma_ssum_async, magma_dsum_async, magma_csum_async, magma_zsum_async);
  static constexpr auto iamax =
      pick<T>(magma_isamax_async, magma_idamax_async, magma_icamax_async, magma_izamax_async);
  static constexpr auto iamin =
      pick<T>(magma_isamin_async, magma_idamin_async, magma_icamin_async, magma_izamin_async);
  static constexpr auto dotc =
      pick<T>(magma_sdot_async, magma_ddot_async, magma_cdotc_async, magma_zdotc_async);
  static constexpr auto dotu =
      pick<T>(magma_sdot_async, magma_ddot_async, magma_cdotu_async, magma_zdotu_async);
  static constexpr auto nrm2_diff = pick<T>(magma_snrm2_diff_async, magma_dnrm2_diff_async,
                                            magma_scnrm2_diff_async, magma_dznrm2_diff_async);
};
template <class Container>
using ReductionsOf = Reductions<ElementOf<Container>>;

// Each of these binds a status form to all its arguments but the result and the queue.
template <class Routine, class... Values>
auto bound(Routine routine, Values... values) {
  return [=](auto* result, magma_queue_t queue) { return status_of(routine, values..., result, queue); };
}

template <class Routine, class Container>
auto of_container(Routine routine, const Container& x) {
  const auto v = strided(x);
  return bound(routine, v.n, v.x, v.incx);
}

template <class Routine, class X, class Y>
auto of_containers(Routine routine, const X& x, const Y& y) {
  const auto [v, w] = paired(x, y);
  return bound(routine, v.size(), v.data(), v.stride(), w.data(), w.stride());
}

// The norm of the stored matrix that is this norm of the matrix.
inline magma_norm_t stored_norm(Norm kind, magma_order_t order) {
  if (order == MagmaRowMajor && kind == Norm::kOne) return MagmaInfNorm;
  if (order == MagmaRowMajor && kind == Norm::kInf) return MagmaOneNorm;
  return static_cast<magma_norm_t>(kind);
}

template <class Matrix>
auto of_matrix(Norm kind, const Matrix& matrix) {
  using T = EntryOf<Matrix>;
  if constexpr (kIsA<Triangle, Matrix>) {
    const auto a = stored(matrix.matrix);
    return bound(pick<T>(magmablas_slantr_async, magmablas_dlantr_async, magmablas_clantr_async,
                         magmablas_zlantr_async),
                 stored_norm(kind, matrix.matrix.order()), stored_uplo(matrix), matrix.diag, a.rows(),
                 a.cols(), a.data(), a.ld());
  } else {
    const auto span = matrix_span(matrix);
    const auto a = stored(span);
    return bound(pick<T>(magmablas_slange_async, magmablas_dlange_async, magmablas_clange_async,
                         magmablas_zlange_async),
                 stored_norm(kind, span.order()), a.rows(), a.cols(), a.data(), a.ld());
  }
}

template <class Routine, class T>
auto of_mirrored(Routine routine, Norm kind, const Triangle<MatrixSpan<T>>& a) {
  return bound(routine, static_cast<magma_norm_t>(kind), stored_uplo(with_diagonal(a)), order_of(a.matrix),
               a.matrix.data(), a.matrix.ld());
}

template <class T>
MatrixView<T> as_column(Strided<T> v) {
  return v.incx == 1 ? col_major(v.x, v.n, 1) : row_major(v.x, v.n, 1, v.incx);
}

template <class Value, class Enqueue>
Value wait_for(const Enqueue& enqueue, magma_queue_t queue) {
  queue = or_default(queue);
  Value result{};
  check(enqueue(&result, queue));
  wait_on(queue);
  return result;
}

template <class Results, class... Inputs>
auto* results_for(int64_t count, Results& results, const Inputs&... inputs) {
  const auto out = writable(vector_span(results));
  require_output_apart(out, inputs...);
  require_equal(count, out.size(), "the numbers of columns and of results");
  require(out.stride() == 1 || count <= 1, "the results must be contiguous");
  return out.data();
}

// These two bind a batched form to all its arguments but the last, or the last two in MPI's.
template <class Routine, class Matrix, class Results>
auto of_columns(Routine routine, const Matrix& matrix, Results& results) {
  const auto a = matrix_span(matrix);
  return [=, out = results_for(a.cols(), results, a)](auto... last) {
    return status_of(routine, a.rows(), a.data(), a.stride(0), a.stride(1), out, a.cols(), last...);
  };
}

template <class Routine, class X, class Y, class Results>
auto of_column_pairs(Routine routine, const X& x, const Y& y, Results& results) {
  const auto a = matrix_span(x);
  const auto b = matrix_span(y);
  require_equal(a.rows(), b.rows(), "the lengths of the columns");
  if (b.cols() != 1) require_equal(a.cols(), b.cols(), "the matrices' columns");
  return [=, out = results_for(a.cols(), results, a, b)](auto... last) {
    return status_of(routine, a.rows(), a.data(), a.stride(0), a.stride(1), b.data(), b.stride(0),
                     b.cols() == 1 ? 0 : b.stride(1), out, a.cols(), last...);
  };
}

}  // namespace detail

// ---- On pointers, with BLAS's arguments. No queue means the current device's default queue. ----

template <class T>
Real<T> nrm2(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<Real<T>>(detail::bound(detail::Reductions<T>::nrm2, n, x, incx), queue);
}

// The 2-norm of x - y, whose entries are not rounded.
template <class T>
Real<T> nrm2_diff(int64_t n, const T* x, int64_t incx, const T* y, int64_t incy,
                  magma_queue_t queue = nullptr) {
  return detail::wait_for<Real<T>>(detail::bound(detail::Reductions<T>::nrm2_diff, n, x, incx, y, incy),
                                   queue);
}

// The sum of abs(re) + abs(im).
template <class T>
Real<T> asum(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<Real<T>>(detail::bound(detail::Reductions<T>::asum, n, x, incx), queue);
}

template <class T>
T sum(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<T>(detail::bound(detail::Reductions<T>::sum, n, x, incx), queue);
}

// Counted from 1, as in BLAS; 0 for an empty vector.
template <class T>
int64_t iamax(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<int64_t>(detail::bound(detail::Reductions<T>::iamax, n, x, incx), queue);
}

template <class T>
int64_t iamin(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<int64_t>(detail::bound(detail::Reductions<T>::iamin, n, x, incx), queue);
}

// Conjugates x; dotu does not.
template <class T>
T dot(int64_t n, const T* x, int64_t incx, const T* y, int64_t incy, magma_queue_t queue = nullptr) {
  return detail::wait_for<T>(detail::bound(detail::Reductions<T>::dotc, n, x, incx, y, incy), queue);
}

template <class T>
T dotu(int64_t n, const T* x, int64_t incx, const T* y, int64_t incy, magma_queue_t queue = nullptr) {
  return detail::wait_for<T>(detail::bound(detail::Reductions<T>::dotu, n, x, incx, y, incy), queue);
}

// ---- On matrices ----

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

// Of the symmetric or Hermitian matrix that has this triangle.
template <class Matrix>
detail::RealOf<Matrix> lansy(Norm kind, const Triangle<Matrix>& a, magma_queue_t queue = nullptr) {
  constexpr auto routine = detail::pick<detail::EntryOf<Matrix>>(
      magmablas_slansy_async, magmablas_dlansy_async, magmablas_clansy_async, magmablas_zlansy_async);
  return detail::wait_for<detail::RealOf<Matrix>>(detail::of_mirrored(routine, kind, a), queue);
}

template <class Matrix>
detail::RealOf<Matrix> lanhe(Norm kind, const Triangle<Matrix>& a, magma_queue_t queue = nullptr) {
  constexpr auto routine = detail::pick<detail::EntryOf<Matrix>>(
      magmablas_slansy_async, magmablas_dlansy_async, magmablas_clanhe_async, magmablas_zlanhe_async);
  return detail::wait_for<detail::RealOf<Matrix>>(detail::of_mirrored(routine, kind, a), queue);
}

// ---- On any container with data() and size(), in host or device memory ----

template <class Container>
detail::RealOf<Container> asum(const Container& x, magma_queue_t queue = nullptr) {
  const auto v = detail::strided(x);
  return pumice::asum(v.n, v.x, v.incx, queue);
}

template <class Container>
detail::ElementOf<Container> sum(const Container& x, magma_queue_t queue = nullptr) {
  const auto v = detail::strided(x);
  return pumice::sum(v.n, v.x, v.incx, queue);
}

// The sum of the moduli, which for complex elements is not asum.
template <class Container>
detail::RealOf<Container> norm_1(const Container& x, magma_queue_t queue = nullptr) {
  if constexpr (std::is_floating_point_v<detail::ElementOf<Container>>) {
    return asum(x, queue);
  } else {
    return norm(Norm::kOne, detail::as_column(detail::strided(x)), queue);
  }
}

template <class Container>
detail::RealOf<Container> norm_2(const Container& x, magma_queue_t queue = nullptr) {
  const auto v = detail::strided(x);
  return nrm2(v.n, v.x, v.incx, queue);
}

template <class X, class Y>
detail::RealOf<X> norm_2_diff(const X& x, const Y& y, magma_queue_t queue = nullptr) {
  return detail::wait_for<detail::RealOf<X>>(detail::of_containers(detail::ReductionsOf<X>::nrm2_diff, x, y),
                                             queue);
}

// The largest modulus.
template <class Container>
detail::RealOf<Container> norm_inf(const Container& x, magma_queue_t queue = nullptr) {
  return norm(Norm::kMax, detail::as_column(detail::strided(x)), queue);
}

template <class X, class Y>
detail::ElementOf<X> dot(const X& x, const Y& y, magma_queue_t queue = nullptr) {
  return detail::wait_for<detail::ElementOf<X>>(detail::of_containers(detail::ReductionsOf<X>::dotc, x, y),
                                                queue);
}

template <class X, class Y>
detail::ElementOf<X> dotu(const X& x, const Y& y, magma_queue_t queue = nullptr) {
  return detail::wait_for<detail::ElementOf<X>>(detail::of_containers(detail::ReductionsOf<X>::dotu, x, y),
                                                queue);
}

// ---- Without waiting, if the data is on the GPU ----

template <class Container>
Pending<detail::RealOf<Container>> asum_async(const Container& x, const Queue& queue) {
  return {queue, detail::of_container(detail::ReductionsOf<Container>::asum, x)};
}

template <class Container>
Pending<detail::ElementOf<Container>> sum_async(const Container& x, const Queue& queue) {
  return {queue, detail::of_container(detail::ReductionsOf<Container>::sum, x)};
}

template <class Container>
Pending<detail::RealOf<Container>> norm_2_async(const Container& x, const Queue& queue) {
  return {queue, detail::of_container(detail::ReductionsOf<Container>::nrm2, x)};
}

template <class X, class Y>
Pending<detail::RealOf<X>> norm_2_diff_async(const X& x, const Y& y, const Queue& queue) {
  return {queue, detail::of_containers(detail::ReductionsOf<X>::nrm2_diff, x, y)};
}

template <class X, class Y>
Pending<detail::ElementOf<X>> dot_async(const X& x, const Y& y, const Queue& queue) {
  return {queue, detail::of_containers(detail::ReductionsOf<X>::dotc, x, y)};
}

template <class Matrix>
Pending<detail::RealOf<Matrix>> norm_async(Norm kind, const Matrix& a, const Queue& queue) {
  return {queue, detail::of_matrix(kind, a)};
}

template <class T>
Pending<Real<T>> norm_async(Norm kind, const MatrixView<T>& a, const Queue& queue) {
  return {queue, detail::of_matrix(kind, a)};
}

// ---- A result for each column, in any memory, valid once the queue is synchronised. A vector is one column,
// so these also leave a single result on the GPU ----

template <class Matrix, class Results>
void norm_2_cols(const Matrix& a, Results&& results, magma_queue_t queue = nullptr) {
  constexpr auto routine =
      detail::pick<detail::EntryOf<Matrix>>(magma_snrm2_batched_strided, magma_dnrm2_batched_strided,
                                            magma_scnrm2_batched_strided, magma_dznrm2_batched_strided);
  detail::check(detail::of_columns(routine, a, results)(detail::or_default(queue)));
}

template <class Matrix, class Results>
void asum_cols(const Matrix& a, Results&& results, magma_queue_t queue = nullptr) {
  constexpr auto routine =
      detail::pick<detail::EntryOf<Matrix>>(magma_sasum_batched_strided, magma_dasum_batched_strided,
                                            magma_scasum_batched_strided, magma_dzasum_batched_strided);
  detail::check(detail::of_columns(routine, a, results)(detail::or_default(queue)));
}

template <class Matrix, class Results>
void sum_cols(const Matrix& a, Results&& results, magma_queue_t queue = nullptr) {
  constexpr auto routine =
      detail::pick<detail::EntryOf<Matrix>>(magma_ssum_batched_strided, magma_dsum_batched_strided,
                                            magma_csum_batched_strided, magma_zsum_batched_strided);
  detail::check(detail::of_columns(routine, a, results)(detail::or_default(queue)));
}

// Each column of x, conjugated, with that column of y; or with y, if it is a vector.
template <class X, class Y, class Results>
void dot_cols(const X& x, const Y& y, Results&& results, magma_queue_t queue = nullptr) {
  constexpr auto routine =
      detail::pick<detail::EntryOf<X>>(magma_sdot_batched_strided, magma_ddot_batched_strided,
                                       magma_cdotc_batched_strided, magma_zdotc_batched_strided);
  detail::check(detail::of_column_pairs(routine, x, y, results)(detail::or_default(queue)));
}

}  // namespace v1
}  // namespace pumice
