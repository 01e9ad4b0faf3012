// Batches of matrices of one size. Their factorisations and solves are in pumice_forms.hpp. This is a part of
// pumice.hpp, which is the one to include.
#pragma once

#include "pumice_arguments.hpp"

namespace pumice {
inline namespace v2 {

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
  return Batch{first, stride, count};
}

template <class Container>
auto row_major_batch(Container&& storage, int64_t count, int64_t rows, int64_t cols, int64_t ld = 0,
                     int64_t stride = 0) {
  return transposed(col_major_batch(storage, count, cols, rows, ld, stride));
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

// It refers to the batch that was factored in place, which must outlive it. The pivots are in that batch's
// kind of memory.
template <class T>
struct LuBatch {
  Batch<MatrixSpan<T>> factors;
  OwnedVector<magma_int_t> pivots;  // min(rows, cols) for each member, counted from 1
};

namespace detail {

template <class T>
MatrixSpan<T> column_major_member(MatrixSpan<T> a) {
  return in_order(a, MagmaColMajor, "a batched factorisation or solve needs column-major members");
}

// Checks a batch that a routine writes, against itself and the routine's other operands.
template <class T, class... Inputs>
void require_output(const Batch<MatrixSpan<T>>& output, const Batch<Inputs>&... inputs) {
  const auto footprint_of = [](const auto& batch) {
    return footprint(factor(batch.first)).repeated(batch.count, batch.stride);
  };
  writable(output.first);
  (require_equal(inputs.count, output.count, "the batches' counts"), ...);
  require(output.count >= 0, "a batch has a negative count");
  const Footprint written = footprint_of(output);
  const bool repeats = output.stride == 0 && output.count > 1 && !written.empty();
  require(!repeats && !members_overlap(written), "the members of a batch overlap");
  require(!(overlap(footprint_of(inputs), written) || ...), kOutputOverlaps);
}

// The pointers to a batch's members, in the members' kind of memory, and their leading dimension.
template <class T>
auto listed(const Batch<MatrixSpan<T>>& batch, magma_queue_t queue) {
  const MatrixSpan<T> a = column_major_member(batch.first);
  OwnedVector<CElement<T>*> pointers(batch.count, a.data(), queue);
  if (a.size() > 0) {
    if constexpr (std::is_integral_v<T>)
      run(magma_iset_pointer, pointers.data(), a.data(), 1, 0, 0, batch.stride, batch.count, queue);
    else
      c_api::set_pointer(pointers, a.data(), 1, 0, 0, batch.stride, batch.count, queue);
  }
  return std::tuple(std::move(pointers), a.ld());
}

// The pointers to a vector for each member of `a`, such as its pivots: one after another, and min(rows, cols)
// long.
template <class T, class View>
auto listed(const OwnedVector<T>& vectors, const Batch<View>& a, magma_queue_t queue) {
  const int64_t each = std::min(a.first.rows(), a.first.cols());
  require_equal(vectors.size(), each * a.count, "the sizes of the batch and of its vectors");
  return std::get<0>(listed(Batch<MatrixSpan<const T>>{{vectors.data(), each, 1}, each, a.count}, queue));
}

// Calls a routine that takes the count and the queue last, and waits, so that its arrays can be freed.
template <class Routine, class... Values>
void batched(magma_queue_t queue, int64_t count, Routine routine, const Values&... values) {
  routine(values..., count, queue);
  wait_on(queue);
}

// The same for one that also takes an info array, which goes into the memory of `beside`. Throws if a member
// is bad.
template <class Routine, class... Values>
void with_info(magma_queue_t queue, int64_t count, const void* beside, Routine routine,
               const Values&... values) {
  const OwnedVector<magma_int_t> array(count, beside, queue);
  batched(queue, count, routine, values..., array);
  std::vector<magma_int_t> info = array.to_host(queue);
  const size_t first =
      std::find_if(info.begin(), info.end(), [](magma_int_t i) { return i != 0; }) - info.begin();
  if (first < info.size()) throw BadMembers(first, std::move(info));
}

}  // namespace detail

// c = alpha a b + beta c, for each member. Work on the GPU is queued.
template <class Left, class Right, class T>
void gemm_batched(detail::EntryOf<Left> alpha, const Batch<Left>& a, const Batch<Right>& b,
                  detail::EntryOf<Left> beta, const Batch<MatrixSpan<T>>& c, magma_queue_t queue = nullptr) {
  detail::require_output(c, a, b);
  const auto [op_left, op_right, m, n, k, scale, left, right, keep, output] =
      detail::product(alpha, a.first, b.first, beta, c.first);
  const bool exchanged = !detail::is_in_order(c.first, MagmaColMajor);
  c_api::gemm_batched_strided(op_left, op_right, m, n, k, scale, left, exchanged ? b.stride : a.stride, right,
                              exchanged ? a.stride : b.stride, keep, output, c.stride, c.count, queue);
}

// y = alpha a x + beta y, for each member. Work on the GPU is queued.
template <class Matrix, class X, class T>
void gemv_batched(detail::EntryOf<Matrix> alpha, const Batch<Matrix>& a, const Batch<MatrixSpan<X>>& x,
                  detail::EntryOf<Matrix> beta, const Batch<MatrixSpan<T>>& y,
                  magma_queue_t queue = nullptr) {
  detail::require(x.first.cols() == 1 && y.first.cols() == 1,
                  "the members of a batch of vectors must have one column");
  // BLAS would not scale y.
  if (detail::factor(a.first).cols() == 0) return gemm_batched(alpha, a, x, beta, y, queue);
  detail::require_output(y, a, x);
  const auto [op, m, n, scale, matrix, v, keep, w] =
      detail::matrix_vector(alpha, a.first, column(x.first, 0), beta, column(y.first, 0));
  c_api::gemv_batched_strided(op, m, n, scale, matrix, a.stride, v, x.stride, keep, w, y.stride, y.count,
                              queue);
}

}  // namespace v2
}  // namespace pumice
