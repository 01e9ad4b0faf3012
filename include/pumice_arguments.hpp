// From operands to the arguments of the C routines. This is a part of pumice.hpp, which is the one to
// include.
#pragma once

#include <array>
#include <optional>

#include "pumice_runtime.hpp"

namespace pumice {
inline namespace v2 {

// factor * (*numerator / *denominator). The two numbers may be in any memory, and are read in the queue's
// order, so they can be results of dot_cols that never left the GPU. A null pointer stands for 1.
template <class T>
struct Ratio {
  template <class Number, class = std::enable_if_t<std::is_convertible_v<Number, T>>>
  Ratio(Number times, const T* over = nullptr, const T* under = nullptr)
      : factor(static_cast<T>(times)), numerator(over), denominator(under) {}

  T factor;
  const T* numerator;
  const T* denominator;
};

template <class T>
struct Rotation {
  Real<T> c;
  alignas(sizeof(T)) T s;  // or GCC prints a note about its ABI
  T r;                     // what rotg makes of a; rot does not read it
};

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

// ---- Reductions ----

// The routine is a status form, which takes the result and the queue after these values.
template <class Value, class Routine, class... Values>
Value wait_for(magma_queue_t queue, Routine routine, const Values&... values) {
  Value result{};
  routine(values..., &result, queue);
  wait_on(queue);
  return result;
}

// The norm of the stored matrix that is this norm of the matrix.
inline magma_norm_t stored_norm(Norm kind, magma_order_t order) {
  if (order == MagmaRowMajor && kind == Norm::kOne) return MagmaInfNorm;
  if (order == MagmaRowMajor && kind == Norm::kInf) return MagmaOneNorm;
  return static_cast<magma_norm_t>(kind);
}

template <class Results>
auto* results_for(int64_t count, Results& results) {
  const auto out = writable(vector_span(results));
  require_equal(count, out.size(), "the numbers of columns and of results");
  require(out.stride() == 1 || count <= 1, "the results must be contiguous");
  return out.data();
}

// The pointer and strides of the columns that go with those of a. A single one goes with each.
template <class X, class Y>
auto columns_beside(MatrixSpan<X> a, MatrixSpan<Y> b) {
  require_equal(a.rows(), b.rows(), "the lengths of the columns");
  if (b.cols() != 1) require_equal(a.cols(), b.cols(), "the matrices' columns");
  return std::tuple(b.data(), b.stride(0), b.cols() == 1 ? 0 : b.stride(1));
}

// ---- BLAS 2 and 3 ----

enum class Symmetry { kSymmetric, kHermitian };

inline magma_side_t flipped(magma_side_t side) { return side == MagmaLeft ? MagmaRight : MagmaLeft; }

// Stored by rows, a Hermitian matrix is its own conjugate stored by columns.
template <class T>
void require_unconjugated(MatrixSpan<T> a, magma_order_t order = MagmaColMajor) {
  require_no_conjugate(kIsComplex<T> && a.order() != order && a.size() > 1);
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

// The factor a of an update by a a^H or a a^T, as it is for the stored c.
template <Symmetry kSymmetry, class Matrix, class T>
auto rank_factor(const Matrix& matrix, const Triangle<MatrixSpan<T>>& c) {
  constexpr bool kHermitian = kSymmetry == Symmetry::kHermitian;
  auto a = factor(matrix);
  require_equal(a.rows(), order_of(writable(with_diagonal(c).matrix)),
                "the factor's rows and the output's order");
  if (kHermitian && c.matrix.order() == MagmaRowMajor) a = a.conjugate();
  require_no_conjugate(kIsComplex<T> && a.trans() == (kHermitian ? MagmaTrans : MagmaConjTrans));
  return a;
}

// ---- Each of these checks its operands, and returns the arguments of the column-major C routine, for a
// single call or for one member of a batch. A row-major output turns c = a b into c^T = b^T a^T ----

template <class T, class Matrix, class X, class Y>
auto matrix_vector(T alpha, const Matrix& matrix, const X& x, T beta, Y&& y) {
  const auto a = factor(matrix);
  const auto v = vector_span(x);
  const auto w = writable(vector_span(y));
  require_gemv(a, v, w);
  return std::tuple(a.trans(), stored(a).rows(), stored(a).cols(), alpha, a, v, beta, w);
}

template <Symmetry kSymmetry, class T, class X, class Y, class Output>
auto outer_product(T alpha, const X& x, const Y& y, Output&& output) {
  const auto a = writable(matrix_span(output));
  using Entry = const CElement<T>;
  const auto as_c = [](auto s) { return VectorSpan(to_parameter<Entry*>(s.data()), s.size(), s.stride()); };
  auto v = as_c(vector_span(x));
  auto w = as_c(vector_span(y));
  require_gemv(a, w, v);
  if (kSymmetry == Symmetry::kHermitian) require_unconjugated(a);
  if (a.order() == MagmaRowMajor && a.size() != 1) std::swap(v, w);
  return std::tuple(v.size(), w.size(), alpha, v, w, a);
}

template <class T, class Left, class Right, class Output>
auto product(T alpha, const Left& left, const Right& right, T beta, Output&& output) {
  auto a = factor(left);
  auto b = factor(right);
  auto c = writable(matrix_span(output));
  require_product(a, b, c);
  if (!is_in_order(c, MagmaColMajor)) {
    a = std::exchange(b, a.transposed()).transposed();
    c = stored(c);
  }
  return std::tuple(a.trans(), b.trans(), c.rows(), c.cols(), a.cols(), alpha, a, b, beta,
                    in_order(c, MagmaColMajor));
}

template <class T, class Left, class Right>
auto triangular_product(T alpha, Left&& left, Right&& right) {
  auto [side, triangle, b] = side_and_factors(left, right);
  auto a = factor(triangle.matrix);
  require_equal(order_of(a), side == MagmaLeft ? b.rows() : b.cols(), "the inner sizes of a product");
  if (b.order() == MagmaRowMajor) {
    a = a.transposed();
    b = stored(b);
    side = flipped(side);
  }
  return std::tuple(side, stored(triangle).uplo, a.trans(), triangle.diag, b.rows(), b.cols(), alpha, a,
                    writable(b));
}

template <Symmetry kSymmetry, class T, class Left, class Right, class Output>
auto mirrored_product(T alpha, const Left& left, const Right& right, T beta, Output&& output) {
  const auto [side, a, b] = side_and_factors(left, right);
  const auto c = writable(matrix_span(output));
  order_of(with_diagonal(a).matrix);
  side == MagmaLeft ? require_product(a.matrix, b, c) : require_product(b, a.matrix, c);
  if (kSymmetry == Symmetry::kHermitian) require_unconjugated(a.matrix, c.order());
  return std::tuple(c.order() == MagmaRowMajor ? flipped(side) : side, stored(a).uplo, stored(c).rows(),
                    stored(c).cols(), alpha, a.matrix, in_order(b, c.order()), beta, c);
}

template <Symmetry kSymmetry, class Scalar, class Matrix, class T>
auto rank_k(Scalar alpha, const Matrix& matrix, Scalar beta, const Triangle<MatrixSpan<T>>& c) {
  const auto a = rank_factor<kSymmetry>(matrix, c);
  return std::tuple(stored(c).uplo, a.trans(), a.rows(), a.cols(), alpha, a, beta, c.matrix);
}

template <Symmetry kSymmetry, class Beta, class Left, class Right, class T>
auto rank_2k(T alpha, const Left& left, const Right& right, Beta beta, const Triangle<MatrixSpan<T>>& c) {
  const auto a = rank_factor<kSymmetry>(left, c);
  const auto b = rank_factor<kSymmetry>(right, c);
  require_same_shape(a, b);
  require_supported(a.trans() == b.trans(), "one matrix is row-major and the other column-major");
  CElement<T> scale = to_c(alpha);
  if constexpr (kIsComplex<T> && kSymmetry == Symmetry::kHermitian) {
    if (c.matrix.order() == MagmaRowMajor) scale.y = -scale.y;
  }
  return std::tuple(stored(c).uplo, a.trans(), a.rows(), a.cols(), scale, a, b, beta, c.matrix);
}

// ---- LAPACK. A call runs after the queue's earlier work, and waits ----

// A matrix as LAPACK takes it: itself, or a transposed copy beside it, which costs little next to a
// factorisation.
template <class T>
class ColumnMajor {
 public:
  ColumnMajor(MatrixSpan<T> a, magma_queue_t queue) : original_(a) {
    if (is_in_order(a, MagmaColMajor)) return;
    copy_.emplace(a.size(), a.data(), queue);
    c_api::transpose(a.cols(), a.rows(), a, *copy_, a.rows(), queue);
  }

  [[nodiscard]] const T* data() const { return copy_ ? copy_->data() : original_.data(); }
  [[nodiscard]] int64_t ld() const {
    return copy_ ? original_.rows() : in_order(original_, MagmaColMajor).ld();
  }
  void write_back(magma_queue_t queue) const {
    if (std::is_const_v<T> || !copy_) return;
    c_api::transpose(original_.rows(), original_.cols(), *this, original_, queue);
    wait_on(queue);
  }

 private:
  MatrixSpan<T> original_;
  std::optional<OwnedVector<std::remove_const_t<T>>> copy_;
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

}  // namespace detail
}  // namespace v2
}  // namespace pumice
