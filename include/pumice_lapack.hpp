// Solves and factorisations. Each runs after the queue's earlier work, and has
// finished when it returns. Matrices may be in any memory and in either order. This is a part of pumice.hpp,
// which is the one to include.
#pragma once

#include "pumice_footprint.hpp"
#include "pumice_runtime.hpp"
#include "pumice_updates.hpp"

namespace pumice {
inline namespace v1 {

// What a solve or a product does to a factored matrix first.
enum class Op { kNone = MagmaNoTrans, kTranspose = MagmaTrans, kAdjoint = MagmaConjTrans };

// Both refer to the matrix that was factored in place, which must outlive them.
template <class T>
struct LuFactors {
  MatrixSpan<T> matrix;
  std::vector<magma_int_t> pivots;  // counted from 1
};

template <class T>
struct QrFactors {
  MatrixSpan<T> matrix;
  std::vector<T> tau;
};

namespace detail {

// A matrix as LAPACK takes it: itself, or a transposed copy beside it, which costs little next to a
// factorisation.
template <class T>
class ColumnMajor {
 public:
  using Writable = std::remove_const_t<T>;

  ColumnMajor(MatrixSpan<T> a, magma_queue_t queue) : original_(a), span_(nullptr, 0, 0) {
    if (is_in_order(a, MagmaColMajor)) {
      // The C routines lack const on some matrices that they only read.
      span_ = {const_cast<Writable*>(a.data()), a.rows(), a.cols(), in_order(a, MagmaColMajor).ld()};
    } else {
      copy_ = {a.size(), a.data(), queue};
      span_ = {copy_.data(), a.rows(), a.cols()};
      lacpy(a, span_, queue);
    }
  }

  [[nodiscard]] Writable* data() const { return span_.data(); }
  [[nodiscard]] int64_t ld() const { return span_.ld(); }
  void write_back([[maybe_unused]] magma_queue_t queue) const {
    if constexpr (!std::is_const_v<T>) {
      if (span_.data() == original_.data()) return;
      lacpy(span_, original_, queue);
      wait_on(queue);
    }
  }

 private:
  MatrixSpan<T> original_;
  Scratch<Writable> copy_;
  MatrixSpan<Writable> span_;
};

// The C routines lack const on some arrays that they only read.
template <class Value>
auto staged(const Value& value, [[maybe_unused]] magma_queue_t queue) {
  if constexpr (kIsA<MatrixSpan, Value>)
    return ColumnMajor(value, queue);
  else if constexpr (kIsValid<Data, Value>)
    return const_cast<Bare<decltype(*value.data())>*>(value.data());
  else
    return value;
}

// Calls the routine with matrices in column-major form, and arrays as pointers. It returns LAPACK's info, or
// throws a positive one as a Failure.
template <class Failure = void, class Routine, class... Values>
magma_int_t lapack(magma_queue_t queue, const Routine& routine, const Values&... values) {
  const auto write_back = [&](const auto& argument) {
    if constexpr (kIsA<ColumnMajor, Bare<decltype(argument)>>) argument.write_back(queue);
  };
  return [&](const auto&... arguments) {
    wait_on(queue);
    const magma_int_t info = routine(arguments...);
    (write_back(arguments), ...);
    if constexpr (!std::is_void_v<Failure>) {
      if (info > 0) throw Failure(info);
    }
    return info;
  }(staged(values, queue)...);
}

template <class T>
MatrixSpan<const T> read_only(MatrixSpan<T> a) {
  return a;
}

// The right-hand sides of a system, which the solution replaces.
template <class Matrix, class Sides>
auto sides_of(const Matrix& a, Sides& sides) {
  const auto b = writable(matrix_span(sides));
  require_equal(order_of(a), b.rows(), "the matrix's order and the rows of the right side");
  require_apart(a, b);
  return b;
}

// A Hermitian matrix or its Cholesky factor, which the routine replaces.
template <class T>
int64_t order_in_place(const Triangle<MatrixSpan<T>>& a) {
  return order_of(writable(with_diagonal(a).matrix));
}

template <class T>
void require_factors(const LuFactors<T>& lu) {
  require_equal(order_of(lu.matrix), static_cast<int64_t>(lu.pivots.size()),
                "the matrix's order and the pivots' number");
}

template <class T>
int64_t reflectors(const QrFactors<T>& qr) {
  const int64_t count = std::min(qr.matrix.rows(), qr.matrix.cols());
  require_equal(count, static_cast<int64_t>(qr.tau.size()), "the numbers of reflectors and of their scalars");
  return count;
}

// A workspace and its size. The library finds its own memory: it checks the size, and writes only the first
// entry.
template <class T>
auto workspace() {
  static thread_local CElement<T> first;
  return std::tuple(&first, std::numeric_limits<magma_int_t>::max());
}

// Arguments that only the complex form of a routine has, or only the real form.
template <class T, bool kWanted = true, class... Values>
auto if_complex([[maybe_unused]] const std::tuple<Values...>& values) {
  if constexpr (kIsComplex<T> == kWanted)
    return values;
  else
    return std::tuple();
}

template <class T>
auto rwork() {
  return if_complex<T>(std::tuple(std::get<0>(workspace<Real<T>>())));
}

template <class T, class Output>
void apply_q(magma_side_t side, Op op, const QrFactors<T>& qr, MatrixSpan<Output> c, magma_queue_t queue) {
  require_equal(qr.matrix.rows(), side == MagmaLeft ? c.rows() : c.cols(), "the inner sizes of a product");
  require_apart(qr.matrix, c);
  require_apart(matrix_span(qr.tau), c);
  require_supported(!kIsComplex<T> || op != Op::kTranspose,
                    "LAPACK cannot transpose a complex Q without conjugating it");
  const auto trans = static_cast<magma_trans_t>(!kIsComplex<T> && op == Op::kAdjoint ? Op::kTranspose : op);
  lapack(queue, c_api::unmqr, side, trans, c.rows(), c.cols(), reflectors(qr), read_only(qr.matrix), qr.tau,
         writable(c), workspace<T>());
}

}  // namespace detail

// ---- The accurate solve. A right side is a vector, or a matrix of several ----

// x = a^-1 b, each column within one ulp of its largest entry. x may be b; a and b are otherwise only read.
// Returns each column's estimated relative error. After NoConvergence, x is the best solution that was found.
template <class Matrix, class Sides, class Solution>
std::vector<detail::RealOf<Matrix>> gesv_accurate(const Matrix& matrix, const Sides& sides,
                                                  Solution&& solution, magma_queue_t queue = nullptr) {
  const auto a = detail::read_only(matrix_span(matrix));
  const auto b = detail::read_only(matrix_span(sides));
  const auto x = detail::writable(matrix_span(solution));
  detail::require_equal(detail::order_of(a), b.rows(), "the matrix's order and the rows of the right side");
  detail::require_same_shape(b, x);
  detail::require_apart(a, x);
  if (!detail::is_in_order(b, x.order()) || !coincide(detail::footprint(b), detail::footprint(x)))
    detail::require_apart(b, x);
  std::vector<detail::RealOf<Matrix>> errors(b.cols());
  const magma_int_t info =
      detail::lapack(queue, c_api::gesv_accurate, b.rows(), b.cols(), a, b, x, errors, queue);
  if (info > a.rows())
    throw NoConvergence(info, "refinement did not converge: the matrix is ill-conditioned, or not finite");
  if (info > 0) throw SingularMatrix(info);
  return errors;
}

// The same, into a new DeviceBuffer if b is one, and otherwise a new std::vector. It has b's order and no
// padding.
template <class Matrix, class Sides>
[[nodiscard]] auto solve(const Matrix& a, const Sides& b, magma_queue_t queue = nullptr) {
  using Result =
      std::conditional_t<detail::kIsA<DeviceBuffer, Sides>, Sides, std::vector<detail::EntryOf<Sides>>>;
  const auto sides = matrix_span(b);
  const detail::OnDeviceOf device(queue);
  Result x(sides.size());
  gesv_accurate(a, sides, MatrixSpan(x.data(), sides.rows(), sides.cols(), 0, sides.order()), queue);
  return x;
}

// ---- LU. A zero pivot throws SingularMatrix ----

// a = P L U, in place.
template <class Matrix>
LuFactors<detail::EntryOf<Matrix>> getrf(Matrix&& matrix, magma_queue_t queue = nullptr) {
  const auto a = detail::writable(matrix_span(matrix));
  std::vector<magma_int_t> pivots(std::min(a.rows(), a.cols()));
  detail::lapack<SingularMatrix>(queue, c_api::getrf, a.rows(), a.cols(), a, pivots);
  return {a, std::move(pivots)};
}

// b = op(a)^-1 b.
template <class T, class Sides>
void getrs(Op op, const LuFactors<T>& lu, Sides&& sides, magma_queue_t queue = nullptr) {
  detail::require_factors(lu);
  const auto b = detail::sides_of(lu.matrix, sides);
  detail::lapack(queue, c_api::getrs_gpu, op, b.rows(), b.cols(), detail::read_only(lu.matrix), lu.pivots, b);
}

template <class T, class Sides>
void getrs(const LuFactors<T>& lu, Sides&& b, magma_queue_t queue = nullptr) {
  getrs(Op::kNone, lu, b, queue);
}

// getrf, then getrs.
template <class Matrix, class Sides>
LuFactors<detail::EntryOf<Matrix>> gesv(Matrix&& matrix, Sides&& sides, magma_queue_t queue = nullptr) {
  const auto a = detail::writable(matrix_span(matrix));
  const auto b = detail::sides_of(a, sides);
  if (b.cols() == 0) return getrf(a, queue);  // the C routine would return at once
  std::vector<magma_int_t> pivots(a.rows());
  detail::lapack<SingularMatrix>(queue, c_api::gesv, b.rows(), b.cols(), a, pivots, b);
  return {a, std::move(pivots)};
}

// The inverse replaces the factors.
template <class T>
void getri(const LuFactors<T>& lu, magma_queue_t queue = nullptr) {
  detail::require_factors(lu);
  detail::lapack<SingularMatrix>(queue, c_api::getri_gpu, lu.matrix.rows(), lu.matrix, lu.pivots,
                                 detail::workspace<T>());
}

// ---- Cholesky ----

// lower(a) becomes the L of a = L L^H, or upper(a) the U of U^H U. Throws IndefiniteMatrix.
template <class T>
void potrf(const Triangle<MatrixSpan<T>>& a, magma_queue_t queue = nullptr) {
  detail::lapack<IndefiniteMatrix>(queue, c_api::potrf, a.uplo, detail::order_in_place(a), a.matrix);
}

// b = a^-1 b, from potrf's factor.
template <class T, class Sides>
void potrs(const Triangle<MatrixSpan<T>>& a, Sides&& sides, magma_queue_t queue = nullptr) {
  const auto b = detail::sides_of(detail::with_diagonal(a).matrix, sides);
  detail::lapack(queue, c_api::potrs_gpu, a.uplo, b.rows(), b.cols(), detail::read_only(a.matrix), b);
}

// potrf, then potrs.
template <class T, class Sides>
void posv(const Triangle<MatrixSpan<T>>& a, Sides&& sides, magma_queue_t queue = nullptr) {
  const auto b = detail::sides_of(a.matrix, sides);
  if (b.cols() == 0) return potrf(a, queue);  // the C routine would return at once
  detail::lapack<IndefiniteMatrix>(queue, c_api::posv, a.uplo, detail::order_in_place(a), b.cols(), a.matrix,
                                   b);
}

// That triangle of the inverse replaces potrf's factor. Throws SingularMatrix.
template <class T>
void potri(const Triangle<MatrixSpan<T>>& a, magma_queue_t queue = nullptr) {
  detail::lapack<SingularMatrix>(queue, c_api::potri, a.uplo, detail::order_in_place(a), a.matrix);
}

// Inverts a triangular matrix in place. Throws SingularMatrix.
template <class T>
void trtri(const Triangle<MatrixSpan<T>>& a, magma_queue_t queue = nullptr) {
  const int64_t n = detail::order_of(detail::writable(a.matrix));
  detail::lapack<SingularMatrix>(queue, c_api::trtri, a.uplo, a.diag, n, a.matrix);
}

// ---- Without pivots, and Hermitian indefinite systems. A zero pivot throws SingularMatrix ----

// a = L U, in place.
template <class Matrix>
void getrf_nopiv(Matrix&& matrix, magma_queue_t queue = nullptr) {
  const auto a = detail::writable(matrix_span(matrix));
  detail::lapack<SingularMatrix>(queue, c_api::getrf_nopiv, a.rows(), a.cols(), a);
}

// b = op(a)^-1 b, from those factors.
template <class Matrix, class Sides>
void getrs_nopiv(Op op, const Matrix& factors, Sides&& sides, magma_queue_t queue = nullptr) {
  const auto a = detail::read_only(matrix_span(factors));
  const auto b = detail::sides_of(a, sides);
  detail::lapack(queue, c_api::getrs_nopiv_gpu, op, b.rows(), b.cols(), a, b);
}

// a = L D L^H or U^H D U, with D in place of the factor's diagonal.
template <class T>
void hetrf_nopiv(const Triangle<MatrixSpan<T>>& a, magma_queue_t queue = nullptr) {
  detail::lapack<SingularMatrix>(queue, c_api::hetrf_nopiv, a.uplo, detail::order_in_place(a), a.matrix);
}

template <class T, class Sides>
void hetrs_nopiv(const Triangle<MatrixSpan<T>>& a, Sides&& sides, magma_queue_t queue = nullptr) {
  const auto b = detail::sides_of(detail::with_diagonal(a).matrix, sides);
  detail::lapack(queue, c_api::hetrs_nopiv_gpu, a.uplo, b.rows(), b.cols(), detail::read_only(a.matrix), b);
}

// b = a^-1 b, by Bunch and Kaufman's factorisation, which replaces the triangle. Returns its pivots.
template <class T, class Sides>
std::vector<magma_int_t> hesv(const Triangle<MatrixSpan<T>>& a, Sides&& sides,
                              magma_queue_t queue = nullptr) {
  const auto b = detail::sides_of(a.matrix, sides);
  std::vector<magma_int_t> pivots(detail::order_in_place(a));
  detail::lapack<SingularMatrix>(queue, c_api::hesv, a.uplo, b.rows(), b.cols(), a.matrix, pivots, b);
  return pivots;
}

// ---- QR ----

// a = Q R in place: R is upper(a), and Q's reflectors lie below it.
template <class Matrix>
QrFactors<detail::EntryOf<Matrix>> geqrf(Matrix&& matrix, magma_queue_t queue = nullptr) {
  const auto a = detail::writable(matrix_span(matrix));
  std::vector<detail::EntryOf<Matrix>> tau(std::min(a.rows(), a.cols()));
  detail::lapack(queue, c_api::geqrf2_gpu, a.rows(), a.cols(), a, tau);
  return {a, std::move(tau)};
}

// The same for a P. Column j of a P is column `columns[j]` of a, counted from 1. Throws NoConvergence if a is
// not finite.
template <class Matrix, class T = detail::EntryOf<Matrix>>
QrFactors<T> geqp3(Matrix&& matrix, std::vector<magma_int_t>& columns, magma_queue_t queue = nullptr) {
  const auto a = detail::writable(matrix_span(matrix));
  std::vector<T> tau(std::min(a.rows(), a.cols()));
  columns.assign(a.cols(), 0);
  detail::lapack<NoConvergence>(queue, c_api::geqp3, a.rows(), a.cols(), a, columns, tau,
                                detail::workspace<T>(), detail::rwork<T>());
  return {a, std::move(tau)};
}

// Q's first min(rows, cols) columns replace those of the factors.
template <class T>
void ungqr(const QrFactors<T>& qr, magma_queue_t queue = nullptr) {
  const int64_t count = detail::reflectors(qr);
  detail::lapack(queue, c_api::ungqr2, qr.matrix.rows(), count, count, qr.matrix, qr.tau);
}

// c = op(Q) c.
template <class T, class Matrix>
void unmqr(Op op, const QrFactors<T>& qr, Matrix&& c, magma_queue_t queue = nullptr) {
  detail::apply_q(MagmaLeft, op, qr, matrix_span(c), queue);
}

// c = c op(Q).
template <class Matrix, class T>
void unmqr(Matrix&& c, Op op, const QrFactors<T>& qr, magma_queue_t queue = nullptr) {
  detail::apply_q(MagmaRight, op, qr, matrix_span(c), queue);
}

// Least squares, for rows >= cols. The solution replaces the first cols rows of b, and a is overwritten.
// Throws SingularMatrix if R has a zero on its diagonal.
template <class Matrix, class Sides>
void gels(Matrix&& matrix, Sides&& sides, magma_queue_t queue = nullptr) {
  const auto a = detail::writable(matrix_span(matrix));
  const auto b = detail::writable(matrix_span(sides));
  detail::require_equal(a.rows(), b.rows(), "the rows of the matrix and of the right side");
  detail::require_supported(a.rows() >= a.cols(), "gels needs at least as many rows as columns");
  detail::require_apart(a, b);
  detail::lapack<SingularMatrix>(queue, c_api::gels, MagmaNoTrans, a.rows(), a.cols(), b.cols(), a, b,
                                 detail::workspace<detail::EntryOf<Matrix>>());
}

}  // namespace v1
}  // namespace pumice
