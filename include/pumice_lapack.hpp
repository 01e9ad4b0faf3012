// What the solves and factorisations of pumice_forms.hpp share, and the irregular ones. Each runs after the
// queue's earlier work, and waits. Matrices may be in any memory and in either order. This is a part of
// pumice.hpp, which is the one to include.
#pragma once

#include <array>
#include <limits>

#include "pumice_runtime.hpp"
#include "pumice_updates.hpp"

namespace pumice {
inline namespace v1 {

// What a solve or a product does to a factored matrix first.
enum class Op { kNone = MagmaNoTrans, kTranspose = MagmaTrans, kAdjoint = MagmaConjTrans };

enum class Job { kValues = MagmaNoVec, kVectors = MagmaVec };

// a x = w b x, a b x = w x, or b a x = w x.
enum class Pencil { kAxBx = 1, kABx = 2, kBAx = 3 };

// How many eigenvalues have each sign. A NaN counts as zero.
struct Inertia {
  int positive;
  int negative;
  int zero;
};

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

template <class T>
ColumnMajor<T> staged(const MatrixSpan<T>& a, magma_queue_t queue) {
  return {a, queue};
}

template <class Value>
const Value& staged(const Value& value, magma_queue_t /*queue*/) {
  return value;  // NOLINT(bugprone-return-const-ref-from-parameter): lapack() holds the values
}

// Calls the routine with its matrices in column-major form. It returns LAPACK's info, or throws a positive
// one as a Failure.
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
  const int64_t count = std::min(qr.matrix.rows(), qr.matrix.cols());
  require_equal(count, static_cast<int64_t>(qr.tau.size()), "the numbers of reflectors and of their scalars");
  if (!kIsComplex<T> && op == Op::kAdjoint) op = Op::kTranspose;
  lapack(queue, c_api::unmqr, side, op, c.rows(), c.cols(), count, read_only(qr.matrix), qr.tau, writable(c),
         workspace<T>());
}

}  // namespace detail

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

}  // namespace v1
}  // namespace pumice
