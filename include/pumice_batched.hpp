// Batches of small matrices. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include "pumice_blas.hpp"
#include "pumice_spectral.hpp"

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
  return footprint(factor(batch.first).matrix).repeated(batch.count, batch.stride);
}

template <class T, class... Inputs>
void require_members_apart(const Batch<MatrixSpan<T>>& output, const Inputs&... inputs) {
  const Footprint written = footprint(output);
  const bool repeats = output.stride == 0 && output.count > 1 && !written.empty();
  require(!repeats && !members_overlap(written), "the members of a batch overlap");
  (require_apart(footprint(inputs), written), ...);
}

// The pointers to a batch's members, in the members' kind of memory.
template <class T>
class Members {
 public:
  Members(const Batch<MatrixSpan<T>>& batch, magma_queue_t queue) {
    require_supported(is_in_order(batch.first, MagmaColMajor),
                      "a batched factorisation or solve needs column-major members");
    require(batch.count >= 0, "a batch has a negative count");
    ld_ = in_order(batch.first, MagmaColMajor).ld();
    pointers_ = {batch.count, batch.first.data(), queue};
    // The C routines lack const on members that they only read.
    auto* const first = const_cast<std::remove_const_t<T>*>(batch.first.data());
    if (batch.first.size() == 0) return;
    if constexpr (std::is_integral_v<T>)
      run(magma_iset_pointer, data(), first, ld_, 0, 0, batch.stride, batch.count, queue);
    else
      c_api::set_pointer(data(), first, ld_, 0, 0, batch.stride, batch.count, queue);
  }

  [[nodiscard]] CElement<T>** data() const { return const_cast<CElement<T>**>(pointers_.data()); }
  [[nodiscard]] int64_t ld() const { return ld_; }

 private:
  Scratch<CElement<T>*> pointers_;
  int64_t ld_;
};

// A vector for each member of `a`, such as its pivots: one after another, and min(rows, cols) long.
template <class T, class View>
Scratch<T> vectors_for(const Batch<View>& a, magma_queue_t queue) {
  require(a.count >= 0, "a batch has a negative count");
  return {std::min(a.first.rows(), a.first.cols()) * a.count, a.first.data(), queue};
}

template <class T, class View>
Members<const T> members_of(const Scratch<T>& vectors, const Batch<View>& a, magma_queue_t queue) {
  const int64_t each = std::min(a.first.rows(), a.first.cols());
  require_equal(vectors.size(), each * a.count, "the sizes of the batch and of its vectors");
  return {{{vectors.data(), each, 1}, each, a.count}, queue};
}

template <class T>
Batch<MatrixSpan<T>> whole(const Batch<Triangle<MatrixSpan<T>>>& batch) {
  order_of(batch.first.matrix);
  return {with_diagonal(batch.first).matrix, batch.stride, batch.count};
}

// Calls a routine with each Batch among the values as an array of pointers, and waits.
template <class Routine, class... Values>
void batched(magma_queue_t queue, int64_t count, Routine routine, const Values&... values) {
  const auto listed = [queue](const auto& value) {
    if constexpr (kIsA<Batch, Bare<decltype(value)>>)
      return Members(value, queue);
    else
      return value;
  };
  [&](const auto&... arguments) {
    routine(arguments..., count, queue);
    wait_on(queue);
  }(listed(values)...);
}

// The same for a routine that writes `batch`, and takes an info array last. Throws if a member is bad.
template <class T, class Routine, class... Values>
void with_info(magma_queue_t queue, const Batch<MatrixSpan<T>>& batch, Routine routine,
               const Values&... values) {
  require_members_apart(batch);
  require(batch.count >= 0, "a batch has a negative count");
  Scratch<magma_int_t> array(batch.count, writable(batch.first).data(), queue);
  batched(queue, batch.count, routine, values..., array.data());
  std::vector<magma_int_t> info = array.to_host(queue);
  const size_t first =
      std::find_if(info.begin(), info.end(), [](magma_int_t i) { return i != 0; }) - info.begin();
  if (first < info.size()) throw BadMembers(first, std::move(info));
}

// The same, for a routine that then writes a vector for each member.
template <class Entry, class T, class... Call>
Scratch<Entry> with_vectors(magma_queue_t queue, const Batch<MatrixSpan<T>>& a, const Call&... call) {
  Scratch<Entry> vectors = vectors_for<Entry>(a, queue);
  with_info(queue, a, call..., members_of(vectors, a, queue).data());
  return vectors;
}

template <class T, class Sides>
void require_systems(const Batch<MatrixSpan<T>>& a, const Batch<MatrixSpan<Sides>>& b) {
  require_same_count(a, b);
  sides_of(a.first, b.first);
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
  c_api::gemm_batched_strided(
      a.trans(), b.trans(), c.rows(), c.cols(), a.cols(), alpha, a, exchanged ? right.stride : left.stride, b,
      exchanged ? left.stride : right.stride, beta, c, output.stride, output.count, queue);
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
  c_api::gemv_batched_strided(a.trans(), s.rows(), s.cols(), alpha, s, matrices.stride, v, x.stride, beta, w,
                              y.stride, y.count, queue);
}

// ---- Factorisations and solves, of column-major members. They wait, and throw BadMembers ----

// It refers to the batch that was factored in place, which must outlive it. The pivots are in that batch's
// kind of memory.
template <class T>
struct LuBatch {
  Batch<MatrixSpan<T>> factors;
  detail::Scratch<magma_int_t> pivots;  // min(rows, cols) for each member, counted from 1
};

template <class T>
LuBatch<T> getrf_batched(const Batch<MatrixSpan<T>>& a, magma_queue_t queue = nullptr) {
  return {a, detail::with_vectors<magma_int_t>(queue, a, c_api::getrf_batched, a.first.rows(), a.first.cols(),
                                               a)};
}

// b = op(a)^-1 b.
template <class T>
void getrs_batched(Op op, const LuBatch<T>& lu, const Batch<MatrixSpan<T>>& b,
                   magma_queue_t queue = nullptr) {
  detail::require_systems(lu.factors, b);
  detail::batched(queue, b.count, c_api::getrs_batched, op, b.first.rows(), b.first.cols(), lu.factors,
                  detail::members_of(lu.pivots, lu.factors, queue).data(), b);
}

template <class T>
void getrs_batched(const LuBatch<T>& lu, const Batch<MatrixSpan<T>>& b, magma_queue_t queue = nullptr) {
  getrs_batched(Op::kNone, lu, b, queue);
}

// getrf, then getrs. A singular member keeps its b.
template <class T>
LuBatch<T> gesv_batched(const Batch<MatrixSpan<T>>& a, const Batch<MatrixSpan<T>>& b,
                        magma_queue_t queue = nullptr) {
  detail::require_systems(a, b);
  if (b.first.cols() == 0) return getrf_batched(a, queue);  // the C routine would return at once
  LuBatch<T> lu{a, detail::vectors_for<magma_int_t>(a, queue)};
  const auto pivots = detail::members_of(lu.pivots, a, queue);
  detail::with_info(queue, a, c_api::gesv_batched, b.first.rows(), b.first.cols(), a, pivots.data(), b);
  return lu;
}

// The factors stay.
template <class T>
void getri_batched(const LuBatch<T>& lu, const Batch<MatrixSpan<T>>& inverses,
                   magma_queue_t queue = nullptr) {
  detail::require_systems(lu.factors, inverses);
  detail::with_info(queue, inverses, c_api::getri_outofplace_batched, detail::order_of(inverses.first),
                    lu.factors, detail::members_of(lu.pivots, lu.factors, queue).data(), inverses);
}

template <class T>
void potrf_batched(const Batch<Triangle<MatrixSpan<T>>>& triangles, magma_queue_t queue = nullptr) {
  const auto a = detail::whole(triangles);
  detail::with_info(queue, a, c_api::potrf_batched, triangles.first.uplo, a.first.rows(), a);
}

// b = a^-1 b, from potrf's factors.
template <class Access, class T>
void potrs_batched(const Batch<Triangle<MatrixSpan<Access>>>& factors, const Batch<MatrixSpan<T>>& b,
                   magma_queue_t queue = nullptr) {
  const auto a = detail::whole(factors);
  detail::require_systems(a, b);
  detail::batched(queue, b.count, c_api::potrs_batched, factors.first.uplo, b.first.rows(), b.first.cols(), a,
                  b);
}

// potrf, then potrs. A member that is not positive definite keeps its b.
template <class T>
void posv_batched(const Batch<Triangle<MatrixSpan<T>>>& triangles, const Batch<MatrixSpan<T>>& b,
                  magma_queue_t queue = nullptr) {
  const auto a = detail::whole(triangles);
  detail::require_systems(a, b);
  if (b.first.cols() == 0) return potrf_batched(triangles, queue);  // the C routine would return at once
  detail::with_info(queue, a, c_api::posv_batched, triangles.first.uplo, b.first.rows(), b.first.cols(), a,
                    b);
}

// b = alpha a^-1 b, for each member. a may be transposed, or an adjoint.
template <class View, class T>
void trsm_batched(detail::EntryOf<View> alpha, const Batch<Triangle<View>>& a, const Batch<MatrixSpan<T>>& b,
                  magma_queue_t queue = nullptr) {
  const auto first = detail::factor(a.first.matrix);
  const Batch<decltype(first.matrix)> stored{detail::stored(first.matrix), a.stride, a.count};
  detail::require_systems(stored, b);
  const magma_uplo_t uplo = first.trans() == MagmaNoTrans ? a.first.uplo : detail::flipped(a.first.uplo);
  detail::batched(queue, b.count, c_api::trsm_batched, MagmaLeft, uplo, first.trans(), a.first.diag,
                  b.first.rows(), b.first.cols(), alpha, stored, b);
}

template <class T>
void getrf_nopiv_batched(const Batch<MatrixSpan<T>>& a, magma_queue_t queue = nullptr) {
  detail::with_info(queue, a, c_api::getrf_nopiv_batched, a.first.rows(), a.first.cols(), a);
}

// Each of the next three returns min(rows, cols) numbers for each member, in the batch's kind of memory.

// Returns the scalars of the reflectors.
template <class T>
detail::Scratch<T> geqrf_batched(const Batch<MatrixSpan<T>>& a, magma_queue_t queue = nullptr) {
  return detail::with_vectors<T>(queue, a, c_api::geqrf_batched, a.first.rows(), a.first.cols(), a);
}

// Returns the eigenvalues, ascending. With kVectors each member becomes its eigenvectors.
template <class T>
detail::Scratch<Real<T>> heevd_batched(Job job, const Batch<Triangle<MatrixSpan<T>>>& triangles,
                                       magma_queue_t queue = nullptr) {
  const auto a = detail::whole(triangles);
  return detail::with_vectors<Real<T>>(queue, a, c_api::heevd_batched, job, triangles.first.uplo,
                                       a.first.rows(), a);
}

// a = u diag(s) v^H, for u and v of min(rows, cols) columns. Returns s, falling.
template <class Access, class T>
detail::Scratch<Real<T>> gesvj_batched(const Batch<MatrixSpan<Access>>& a, const Batch<MatrixSpan<T>>& u,
                                       const Batch<MatrixSpan<T>>& v, magma_queue_t queue = nullptr) {
  detail::require_product(u.first, transposed(v.first), a.first);
  detail::require_equal(u.first.cols(), std::min(a.first.rows(), a.first.cols()),
                        "the numbers of singular vectors");
  detail::require_same_count(a, u);
  detail::require_same_count(a, v);
  detail::require_members_apart(u, a);
  detail::require_members_apart(v, a, u);
  auto s = detail::vectors_for<Real<T>>(a, queue);
  detail::with_info(queue, u, c_api::gesvj_batched, MagmaSomeVec, MagmaSomeVec, a.first.rows(),
                    a.first.cols(), a, detail::members_of(s, a, queue).data(), u, v);
  return s;
}

// The thin Q replaces geqrf_batched's factors, for rows >= cols.
template <class T>
void ungqr_batched(const Batch<MatrixSpan<T>>& a, const detail::Scratch<T>& tau,
                   magma_queue_t queue = nullptr) {
  const int64_t n = a.first.cols();
  detail::with_info(queue, a, c_api::ungqr_batched, a.first.rows(), n, n, a,
                    detail::members_of(tau, a, queue).data());
}

}  // namespace v1
}  // namespace pumice
