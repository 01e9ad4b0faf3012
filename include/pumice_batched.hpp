// Batches of small matrices. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "pumice_blas.hpp"
#include "pumice_lapack.hpp"

namespace pumice {
inline namespace v1 {

// `count` views like `first`, whose entries start `stride` apart. A batch of vectors has members of one
// column.
template <class View>
struct Batch {
  View first;
  int64_t stride;
  int64_t count;
};

// Members one after another at the start of a contiguous vector, which must hold them. An ld or a stride of 0
// means no padding.
template <class Container>
auto col_major_batch(Container&& storage, int64_t count, int64_t rows, int64_t cols, int64_t ld = 0,
                     int64_t stride = 0) {
  detail::require(count >= 0, "a batch has a negative count");
  const auto x = vector_span(storage);
  const auto first = count == 0 ? MatrixSpan(x.data(), rows, cols, ld) : col_major(x, rows, cols, ld);
  const int64_t length = first.size() == 0 ? 0 : (cols - 1) * first.ld() + rows;
  if (stride == 0 && length != 0) stride = first.ld() * cols;
  detail::require(stride >= length, "the members of a batch overlap");
  detail::require(detail::fits(length, count, stride, x.size()), "the batch is larger than its storage");
  return Batch<detail::Bare<decltype(first)>>{first, stride, count};
}

// One matrix as every member, for reading.
template <class Matrix>
Batch<MatrixSpan<const detail::EntryOf<Matrix>>> repeated(const Matrix& matrix, int64_t count) {
  return {matrix_span(matrix), 0, count};
}

template <class T>
MatrixSpan<T> member(const Batch<MatrixSpan<T>>& batch, int64_t k) {
  detail::require_range(k, 1, batch.count);
  const MatrixSpan<T>& a = batch.first;
  return {a.data() + k * batch.stride, a.rows(), a.cols(), a.ld(), a.order()};
}

// ---- Every member, seen another way ----

template <class View>
Batch<View> transposed(Batch<View> batch) {
  return {transposed(batch.first), batch.stride, batch.count};
}

template <class T>
Batch<Adjoint<std::remove_const_t<T>>> adjoint(Batch<MatrixSpan<T>> batch) {
  return {adjoint(batch.first), batch.stride, batch.count};
}

template <class View>
Batch<Triangle<View>> lower(Batch<View> batch) {
  return {lower(batch.first), batch.stride, batch.count};
}

template <class View>
Batch<Triangle<View>> upper(Batch<View> batch) {
  return {upper(batch.first), batch.stride, batch.count};
}

template <class Container>
auto row_major_batch(Container&& storage, int64_t count, int64_t rows, int64_t cols, int64_t ld = 0,
                     int64_t stride = 0) {
  return transposed(col_major_batch(storage, count, cols, rows, ld, stride));
}

namespace detail {

template <class Left, class Right>
void require_same_count(const Batch<Left>& a, const Batch<Right>& b) {
  require_equal(a.count, b.count, "the batches' counts");
}

template <class View>
Footprint footprint(const Batch<View>& batch) {
  return footprint(factor(batch.first)).repeated(batch.count, batch.stride);
}

template <class T, class... Inputs>
void require_members_apart(const Batch<MatrixSpan<T>>& output, const Inputs&... inputs) {
  const Footprint written = footprint(output);
  const bool repeats = output.stride == 0 && output.count > 1 && !written.empty();
  require(!repeats && !members_overlap(written), "the members of a batch overlap");
  require_output_apart(written, footprint(inputs)...);
}

// The pointers to a batch's members, on their side.
template <class T>
class Members {
 public:
  template <class Access>
  Members(MatrixSpan<Access> first, int64_t stride, int64_t count, magma_queue_t queue) {
    require_supported(is_in_order(first, MagmaColMajor),
                      "a batched factorisation or solve needs column-major members");
    require(count >= 0, "a batch has a negative count");
    ld_ = in_order(first, MagmaColMajor).ld();
    pointers_ = {count, first.data(), queue};
    // The C routines lack const on members that they only read.
    T* const data = const_cast<T*>(first.data());
    if (first.size() == 0) return;
    if constexpr (std::is_integral_v<T>) {
      run(magma_iset_pointer, pointers_.data(), data, ld_, 0, 0, stride, count, queue);
    } else {
      run(pick<T>(magma_sset_pointer, magma_dset_pointer, magma_cset_pointer, magma_zset_pointer),
          pointers_.data(), data, ld_, 0, 0, stride, count, queue);
    }
  }
  template <class Access>
  Members(const Batch<MatrixSpan<Access>>& batch, magma_queue_t queue)
      : Members(batch.first, batch.stride, batch.count, queue) {}

  [[nodiscard]] CElement<T>** data() { return pointers_.data(); }
  [[nodiscard]] int64_t ld() const { return ld_; }

 private:
  Scratch<CElement<T>*> pointers_;
  int64_t ld_;
};

template <class T>
Batch<MatrixSpan<T>> whole(const Batch<Triangle<MatrixSpan<T>>>& batch) {
  return {with_diagonal(batch.first).matrix, batch.stride, batch.count};
}

// Gives `body` an info array on the batch's side, waits, and throws if a member is bad.
template <class T, class Body>
void with_info(const Batch<MatrixSpan<T>>& batch, magma_queue_t queue, const Body& body) {
  require_members_apart(batch);
  Scratch<magma_int_t> array(batch.count, writable(batch.first).data(), queue);
  body(array.data());
  std::vector<magma_int_t> info = array.to_host(queue);
  const size_t first =
      std::find_if(info.begin(), info.end(), [](magma_int_t i) { return i != 0; }) - info.begin();
  if (first < info.size()) throw BadMembers(first, std::move(info));
}

template <class T, class Sides>
void require_systems(const Batch<MatrixSpan<T>>& a, const Batch<MatrixSpan<Sides>>& b) {
  require_same_count(a, b);
  require_system(a.first, writable(b.first));
  require_members_apart(b, a);
}

}  // namespace detail

// ---- Products. Work on the GPU is queued ----

// c = alpha a b + beta c, for each member.
template <class Left, class Right, class T>
void gemm_batched(detail::EntryOf<Left> alpha, const Batch<Left>& left, const Batch<Right>& right,
                  detail::EntryOf<Left> beta, const Batch<MatrixSpan<T>>& output,
                  magma_queue_t queue = nullptr) {
  auto a = detail::factor(left.first);
  auto b = detail::factor(right.first);
  auto c = detail::writable(output.first);
  detail::require_same_count(left, output);
  detail::require_same_count(right, output);
  detail::require_product(a, b, c);
  detail::require_members_apart(output, left, right);
  const bool exchanged = detail::make_column_major(a, b, c);
  detail::run(detail::pick<T>(magmablas_sgemm_batched_strided, magmablas_dgemm_batched_strided,
                              magmablas_cgemm_batched_strided, magmablas_zgemm_batched_strided),
              a.trans(), b.trans(), c.rows(), c.cols(), a.cols(), alpha, a.data(), a.ld(),
              exchanged ? right.stride : left.stride, b.data(), b.ld(),
              exchanged ? left.stride : right.stride, beta, c.data(), c.ld(), output.stride, output.count,
              queue);
}

// y = alpha a x + beta y, for each member.
template <class Matrix, class X, class T>
void gemv_batched(detail::EntryOf<Matrix> alpha, const Batch<Matrix>& matrices, const Batch<MatrixSpan<X>>& x,
                  detail::EntryOf<Matrix> beta, const Batch<MatrixSpan<T>>& y,
                  magma_queue_t queue = nullptr) {
  const auto a = detail::factor(matrices.first);
  detail::require(x.first.cols() == 1 && y.first.cols() == 1,
                  "the members of a batch of vectors must have one column");
  // BLAS would not scale y.
  if (a.cols() == 0) return gemm_batched(alpha, matrices, x, beta, y, queue);
  const auto s = detail::stored(a.matrix);
  const auto v = column(x.first, 0);
  const auto w = detail::writable(column(y.first, 0));
  detail::require_same_count(matrices, y);
  detail::require_same_count(x, y);
  detail::require_gemv(a, v, w);
  detail::require_members_apart(y, matrices, x);
  detail::run(detail::pick<T>(magmablas_sgemv_batched_strided, magmablas_dgemv_batched_strided,
                              magmablas_cgemv_batched_strided, magmablas_zgemv_batched_strided),
              a.trans(), s.rows(), s.cols(), alpha, s.data(), s.ld(), matrices.stride, v.data(), v.stride(),
              x.stride, beta, w.data(), w.stride(), y.stride, y.count, queue);
}

// ---- Factorisations and solves, of column-major members. They wait, and throw BadMembers ----

// It refers to the batch that was factored in place, which must outlive it, and keeps the pivots on that
// side.
template <class T>
struct LuBatch {
  Batch<MatrixSpan<T>> factors;
  detail::Scratch<magma_int_t> pivots;  // min(rows, cols) for each member, counted from 1
};

namespace detail {

template <class T>
int64_t pivots_each(const Batch<MatrixSpan<T>>& a) {
  return std::min(a.first.rows(), a.first.cols());
}

template <class T>
LuBatch<T> to_be_factored(const Batch<MatrixSpan<T>>& a, magma_queue_t queue) {
  require(a.count >= 0, "a batch has a negative count");
  return {a, {pivots_each(a) * a.count, a.first.data(), queue}};
}

template <class T>
Members<magma_int_t> pivot_members(const LuBatch<T>& lu, magma_queue_t queue) {
  const int64_t each = pivots_each(lu.factors);
  return {MatrixSpan(lu.pivots.data(), each, 1), each, lu.factors.count, queue};
}

}  // namespace detail

template <class T>
LuBatch<T> getrf_batched(const Batch<MatrixSpan<T>>& batch, magma_queue_t queue = nullptr) {
  LuBatch<T> lu = detail::to_be_factored(batch, queue);
  detail::Members<T> a(batch, queue);
  auto pivots = detail::pivot_members(lu, queue);
  detail::with_info(batch, queue, [&](magma_int_t* info) {
    detail::run(detail::pick<T>(magma_sgetrf_batched, magma_dgetrf_batched, magma_cgetrf_batched,
                                magma_zgetrf_batched),
                batch.first.rows(), batch.first.cols(), a.data(), a.ld(), pivots.data(), info, batch.count,
                queue);
  });
  return lu;
}

// b = op(a)^-1 b.
template <class T>
void getrs_batched(Op op, const LuBatch<T>& lu, const Batch<MatrixSpan<T>>& sides,
                   magma_queue_t queue = nullptr) {
  detail::require_systems(lu.factors, sides);
  detail::Members<T> a(lu.factors, queue);
  detail::Members<T> b(sides, queue);
  auto pivots = detail::pivot_members(lu, queue);
  detail::run(
      detail::pick<T>(magma_sgetrs_batched, magma_dgetrs_batched, magma_cgetrs_batched, magma_zgetrs_batched),
      static_cast<magma_trans_t>(op), sides.first.rows(), sides.first.cols(), a.data(), a.ld(), pivots.data(),
      b.data(), b.ld(), sides.count, queue);
  detail::wait_on(queue);
}

template <class T>
void getrs_batched(const LuBatch<T>& lu, const Batch<MatrixSpan<T>>& b, magma_queue_t queue = nullptr) {
  getrs_batched(Op::kNone, lu, b, queue);
}

// getrf, then getrs. A singular member keeps its b.
template <class T>
LuBatch<T> gesv_batched(const Batch<MatrixSpan<T>>& batch, const Batch<MatrixSpan<T>>& sides,
                        magma_queue_t queue = nullptr) {
  detail::require_systems(batch, sides);
  LuBatch<T> lu = detail::to_be_factored(batch, queue);
  detail::Members<T> a(batch, queue);
  detail::Members<T> b(sides, queue);
  auto pivots = detail::pivot_members(lu, queue);
  detail::with_info(batch, queue, [&](magma_int_t* info) {
    detail::run(
        detail::pick<T>(magma_sgesv_batched, magma_dgesv_batched, magma_cgesv_batched, magma_zgesv_batched),
        sides.first.rows(), sides.first.cols(), a.data(), a.ld(), pivots.data(), b.data(), b.ld(), info,
        batch.count, queue);
  });
  return lu;
}

// The factors stay.
template <class T>
void getri_batched(const LuBatch<T>& lu, const Batch<MatrixSpan<T>>& inverses,
                   magma_queue_t queue = nullptr) {
  detail::require_systems(lu.factors, inverses);
  const int64_t n = detail::order_of(inverses.first);
  detail::Members<T> a(lu.factors, queue);
  detail::Members<T> b(inverses, queue);
  auto pivots = detail::pivot_members(lu, queue);
  detail::with_info(inverses, queue, [&](magma_int_t* info) {
    detail::run(detail::pick<T>(magma_sgetri_outofplace_batched, magma_dgetri_outofplace_batched,
                                magma_cgetri_outofplace_batched, magma_zgetri_outofplace_batched),
                n, a.data(), a.ld(), pivots.data(), b.data(), b.ld(), info, inverses.count, queue);
  });
}

template <class T>
void potrf_batched(const Batch<Triangle<MatrixSpan<T>>>& triangles, magma_queue_t queue = nullptr) {
  const auto batch = detail::whole(triangles);
  const int64_t n = detail::order_of(batch.first);
  detail::Members<T> a(batch, queue);
  detail::with_info(batch, queue, [&](magma_int_t* info) {
    detail::run(detail::pick<T>(magma_spotrf_batched, magma_dpotrf_batched, magma_cpotrf_batched,
                                magma_zpotrf_batched),
                triangles.first.uplo, n, a.data(), a.ld(), info, batch.count, queue);
  });
}

// b = a^-1 b, from potrf's factors.
template <class Access, class T>
void potrs_batched(const Batch<Triangle<MatrixSpan<Access>>>& factors, const Batch<MatrixSpan<T>>& sides,
                   magma_queue_t queue = nullptr) {
  detail::require_systems(detail::whole(factors), sides);
  detail::Members<T> a(detail::whole(factors), queue);
  detail::Members<T> b(sides, queue);
  detail::run(
      detail::pick<T>(magma_spotrs_batched, magma_dpotrs_batched, magma_cpotrs_batched, magma_zpotrs_batched),
      factors.first.uplo, sides.first.rows(), sides.first.cols(), a.data(), a.ld(), b.data(), b.ld(),
      sides.count, queue);
  detail::wait_on(queue);
}

// potrf, then potrs. A member that is not positive definite keeps its b.
template <class T>
void posv_batched(const Batch<Triangle<MatrixSpan<T>>>& triangles, const Batch<MatrixSpan<T>>& sides,
                  magma_queue_t queue = nullptr) {
  const auto batch = detail::whole(triangles);
  detail::require_systems(batch, sides);
  detail::Members<T> a(batch, queue);
  detail::Members<T> b(sides, queue);
  detail::with_info(batch, queue, [&](magma_int_t* info) {
    detail::run(
        detail::pick<T>(magma_sposv_batched, magma_dposv_batched, magma_cposv_batched, magma_zposv_batched),
        triangles.first.uplo, sides.first.rows(), sides.first.cols(), a.data(), a.ld(), b.data(), b.ld(),
        info, batch.count, queue);
  });
}

}  // namespace v1
}  // namespace pumice
