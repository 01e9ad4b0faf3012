// Views of vectors and matrices. None owns or reads its entries, so they may be in any memory. This is a part
// of pumice.hpp, which is the one to include.
#pragma once

#include "pumice_containers.hpp"
#include "pumice_routines.hpp"

namespace pumice {
inline namespace v2 {

// A matrix at a bare pointer, for reading. It is checked only when it is used, so that a collective
// call can refuse it on every rank.
template <class T>
struct MatrixView {
  const T* data;
  int64_t rows;
  int64_t cols;
  int64_t ld;  // from one column to the next, or from one row to the next if row-major
  magma_order_t order;
};

// The conjugate transpose of a matrix, for reading.
template <class T>
struct Adjoint {
  MatrixSpan<const T> of;
};

// One triangle of a MatrixSpan or an Adjoint. The other keeps its values, and affects nothing.
template <class Matrix>
struct Triangle {
  Matrix matrix;
  magma_uplo_t uplo;
  magma_diag_t diag;
};

// `count` views like `first`, whose entries start `stride` apart. A batch of vectors has members of one
// column.
template <class View>
struct Batch {
  View first;
  int64_t stride;
  int64_t count;
};
template <class View>
Batch(View, int64_t, int64_t) -> Batch<View>;

namespace detail {

// The type of the entries of any container or view.
template <class X, class = void>
struct Entry {};
template <class X>
struct Entry<X, std::void_t<AccessOf<const X>>> {
  using Type = std::remove_const_t<AccessOf<const X>>;
};
template <class T>
struct Entry<MatrixView<T>> : Entry<MatrixSpan<T>> {};
template <class T>
struct Entry<Adjoint<T>> : Entry<MatrixSpan<T>> {};
template <class Matrix>
struct Entry<Triangle<Matrix>> : Entry<Matrix> {};
template <class X>
using EntryOf = typename Entry<Bare<X>>::Type;
template <class X>
using RealOf = Real<EntryOf<X>>;

template <template <class> class Span, class T>
Span<T> writable(Span<T> span) {
  static_assert(!std::is_const_v<T>,
                "an output must be writable: for a bare pointer, make a VectorSpan or a MatrixSpan");
  return span;
}

// Whether `count` lines of `length` entries, `step` apart, lie within `size` entries.
inline bool fits(int64_t length, int64_t count, int64_t step, int64_t size) {
  return length == 0 || count == 0 || (length <= size && (step == 0 || count - 1 <= (size - length) / step));
}

inline void require_range(int64_t first, int64_t count, int64_t size) {
  require(first >= 0 && count >= 0 && first <= size && count <= size - first,
          "the part lies outside the whole");
}

inline magma_order_t flipped(magma_order_t order) {
  return order == MagmaColMajor ? MagmaRowMajor : MagmaColMajor;
}
inline magma_uplo_t flipped(magma_uplo_t uplo) {
  if (uplo == MagmaFull) return uplo;
  return uplo == MagmaLower ? MagmaUpper : MagmaLower;
}

}  // namespace detail

// ---- From containers ----

// A container of one dimension, or a matrix of one row or column.
template <class Container>
auto vector_span(Container&& x) {
  if constexpr (detail::kIsA<VectorSpan, detail::Bare<Container>>) {
    return x;
  } else {
    const auto [span, axes] = detail::layout_of(x);
    detail::require(axes.empty() || (axes.size() == 1 && axes[0].stride > 0),
                    "a vector must have one dimension, and lie in ascending order");
    return span;
  }
}

// A container of two dimensions, or a vector as one column.
template <class Container>
auto matrix_span(Container&& a) {
  using Kind = detail::Bare<Container>;
  static_assert(!detail::kIsA<Adjoint, Kind> && !detail::kIsA<Triangle, Kind>,
                "a plain matrix is needed here, not an adjoint or a triangle");
  if constexpr (detail::kIsA<MatrixSpan, Kind>) {
    return a;
  } else if constexpr (detail::kIsA<MatrixView, Kind>) {
    detail::require(a.ld != 0, "the leading dimension is too small");
    return MatrixSpan(a.data, a.rows, a.cols, a.ld, a.order);
  } else {
    const std::vector<detail::Axis> axes = detail::axes_of(a);
    detail::require(axes.size() <= 2, "a matrix must have two dimensions at most");
    if (axes.size() == 2) return detail::from_strides(detail::address_of(std::data(a)), axes[0], axes[1]);
    const auto x = vector_span(a);
    return detail::from_strides(x.data(), {x.size(), x.stride()}, {1, 0});
  }
}

// An ld of 0 means no padding.
template <class T>
MatrixView<T> col_major(const T* data, int64_t rows, int64_t cols, int64_t ld = 0) {
  return {data, rows, cols, ld != 0 ? ld : std::max<int64_t>(rows, 1), MagmaColMajor};
}

template <class T>
MatrixView<T> row_major(const T* data, int64_t rows, int64_t cols, int64_t ld = 0) {
  return {data, rows, cols, ld != 0 ? ld : std::max<int64_t>(cols, 1), MagmaRowMajor};
}

// A matrix at the start of a contiguous vector, which must hold it.
template <class Container, class = std::enable_if_t<std::is_class_v<detail::Bare<Container>>>>
MatrixSpan<detail::AccessOf<Container>> col_major(Container&& storage, int64_t rows, int64_t cols,
                                                  int64_t ld = 0) {
  const auto x = vector_span(storage);
  const MatrixSpan a(x.data(), rows, cols, ld);
  detail::require(x.stride() == 1 || x.size() <= 1, "a matrix's storage must be contiguous");
  detail::require(detail::fits(rows, cols, a.ld(), x.size()), "the matrix is larger than its storage");
  return a;
}

template <class Container, class = std::enable_if_t<std::is_class_v<detail::Bare<Container>>>>
MatrixSpan<detail::AccessOf<Container>> row_major(Container&& storage, int64_t rows, int64_t cols,
                                                  int64_t ld = 0) {
  const auto a = col_major(storage, cols, rows, ld);
  return {a.data(), rows, cols, a.ld(), MagmaRowMajor};
}

// ---- Parts. Indices count from 0 ----

template <class Vector>
auto segment(Vector&& vector, int64_t first, int64_t size) {
  const auto x = vector_span(vector);
  detail::require_range(first, size, x.size());
  return VectorSpan(x.data() + (size == 0 ? 0 : first * x.stride()), size, x.stride());
}

template <class Matrix>
auto block(Matrix&& matrix, int64_t first_row, int64_t first_col, int64_t rows, int64_t cols) {
  const auto a = matrix_span(matrix);
  detail::require_range(first_row, rows, a.rows());
  detail::require_range(first_col, cols, a.cols());
  const int64_t offset = rows == 0 || cols == 0 ? 0 : first_row * a.stride(0) + first_col * a.stride(1);
  return MatrixSpan(a.data() + offset, rows, cols, a.ld(), a.order());
}

template <class Matrix>
auto column(Matrix&& matrix, int64_t j) {
  const auto a = matrix_span(matrix);
  return VectorSpan(block(a, 0, j, a.rows(), 1).data(), a.rows(), a.stride(0));
}

template <class Matrix>
auto row(Matrix&& matrix, int64_t i) {
  const auto a = matrix_span(matrix);
  return VectorSpan(block(a, i, 0, 1, a.cols()).data(), a.cols(), a.stride(1));
}

template <class Matrix>
auto diagonal(Matrix&& matrix) {
  const auto a = matrix_span(matrix);
  return VectorSpan(a.data(), std::min(a.rows(), a.cols()), a.ld() + 1);
}

// ---- Other views of a matrix, or of each member of a batch. lower(transposed(a)) is transposed(upper(a))
// ----

template <class Matrix>
auto transposed(Matrix&& matrix) {
  if constexpr (detail::kIsA<Batch, detail::Bare<Matrix>>) {
    return Batch{pumice::transposed(matrix.first), matrix.stride, matrix.count};
  } else if constexpr (detail::kIsA<Triangle, detail::Bare<Matrix>>) {
    return detail::Bare<Matrix>{pumice::transposed(matrix.matrix), detail::flipped(matrix.uplo), matrix.diag};
  } else {
    const auto a = matrix_span(matrix);
    return MatrixSpan(a.data(), a.cols(), a.rows(), a.ld(), detail::flipped(a.order()));
  }
}

template <class Matrix>
auto adjoint(const Matrix& matrix) {
  if constexpr (detail::kIsA<Batch, Matrix>) {
    return Batch{pumice::adjoint(matrix.first), matrix.stride, matrix.count};
  } else if constexpr (detail::kIsA<Triangle, Matrix>) {
    const auto whole = pumice::adjoint(matrix.matrix);
    return Triangle<Adjoint<detail::EntryOf<Matrix>>>{whole, detail::flipped(matrix.uplo), matrix.diag};
  } else {
    return Adjoint<detail::EntryOf<Matrix>>{matrix_span(matrix)};
  }
}

namespace detail {

template <class Matrix>
auto triangle(Matrix& matrix, magma_uplo_t uplo, magma_diag_t diag) {
  if constexpr (kIsA<Batch, Bare<Matrix>>) {
    return Batch{triangle(matrix.first, uplo, diag), matrix.stride, matrix.count};
  } else if constexpr (kIsA<Adjoint, Bare<Matrix>>) {
    return Triangle<Bare<Matrix>>{matrix, uplo, diag};
  } else {
    return Triangle<decltype(matrix_span(matrix))>{matrix_span(matrix), uplo, diag};
  }
}

}  // namespace detail

template <class Matrix>
auto lower(Matrix&& matrix) {
  return detail::triangle(matrix, MagmaLower, MagmaNonUnit);
}

template <class Matrix>
auto upper(Matrix&& matrix) {
  return detail::triangle(matrix, MagmaUpper, MagmaNonUnit);
}

// With ones on the diagonal, whatever is stored there.
template <class Matrix>
auto unit_lower(Matrix&& matrix) {
  return detail::triangle(matrix, MagmaLower, MagmaUnit);
}

template <class Matrix>
auto unit_upper(Matrix&& matrix) {
  return detail::triangle(matrix, MagmaUpper, MagmaUnit);
}

// ---- From views to what the column-major C routines take ----

namespace detail {

// The matrix if it is column-major, and otherwise its transpose.
template <class T>
MatrixSpan<T> stored(MatrixSpan<T> a) {
  return a.order() == MagmaColMajor ? a : pumice::transposed(a);
}

template <class T>
Triangle<MatrixSpan<T>> stored(const Triangle<MatrixSpan<T>>& a) {
  return a.matrix.order() == MagmaColMajor ? a : pumice::transposed(a);
}

template <class T>
auto stored(const Triangle<Adjoint<T>>& a) {
  return stored(triangle(a.matrix.of, flipped(a.uplo), a.diag));
}

// A contiguous row or column is in both orders.
template <class T>
bool is_in_order(MatrixSpan<T> a, magma_order_t order) {
  const MatrixSpan<T> s = stored(a);
  return a.order() == order || s.rows() == 0 || s.cols() <= 1 || s.ld() == 1;
}

template <class T>
MatrixSpan<T> in_order(MatrixSpan<T> a, magma_order_t order,
                       const char* refusal = "one matrix is row-major and the other column-major") {
  require_supported(is_in_order(a, order), refusal);
  return a.order() == order ? a : MatrixSpan<T>(a.data(), a.rows(), a.cols(), 0, order);
}

template <class T>
MatrixSpan<const T> read_only(MatrixSpan<T> a) {
  return a;
}

template <class Left, class Right>
void require_same_shape(const Left& a, const Right& b) {
  require_equal(a.rows(), b.rows(), "the matrices' rows");
  require_equal(a.cols(), b.cols(), "the matrices' columns");
}

template <class Matrix>
int64_t order_of(const Matrix& a) {
  require_equal(a.rows(), a.cols(), "the rows and columns of a square matrix");
  return a.rows();
}

// For a routine that reads or writes the diagonal.
template <class T>
Triangle<MatrixSpan<T>> with_diagonal(const Triangle<MatrixSpan<T>>& a) {
  require(a.diag == MagmaNonUnit, "a unit triangle has no meaning here");
  return a;
}

// A triangle, or a whole matrix as the part MagmaFull.
template <class Matrix>
auto part_of(Matrix& matrix) {
  if constexpr (kIsA<Triangle, Bare<Matrix>>) {
    return with_diagonal(matrix);
  } else {
    return triangle(matrix, MagmaFull, MagmaNonUnit);
  }
}

// The stored forms of a matrix or a triangle and of the matrix that it goes into, which have one shape and
// one order.
template <class Part, class T>
auto stored_alike(const Part& part, MatrixSpan<T> target) {
  auto source = part_of(part);
  require_same_shape(source.matrix, target);
  if (!is_in_order(source.matrix, target.order())) target = in_order(target, source.matrix.order());
  source.matrix = in_order(source.matrix, target.order());
  return std::pair(stored(source), writable(stored(target)));
}

inline void require_no_conjugate(bool is_needed) {
  require_supported(!is_needed,
                    "in these orders of storage BLAS would have to conjugate without transposing");
}

// A matrix that a product reads, which BLAS can transpose, or conjugate and transpose.
template <class T>
struct Factor : MatrixSpan<const T> {
  bool conjugated;

  [[nodiscard]] Factor transposed() const { return {pumice::transposed(read_only(*this)), conjugated}; }
  [[nodiscard]] Factor conjugate() const { return {*this, kIsComplex<T> && !conjugated}; }
  // What makes this of the stored matrix.
  [[nodiscard]] magma_trans_t trans() const {
    if (this->order() == MagmaRowMajor) return conjugated ? MagmaConjTrans : MagmaTrans;
    require_no_conjugate(conjugated);
    return MagmaNoTrans;
  }
};

template <class Matrix>
Factor<EntryOf<Matrix>> factor(const Matrix& matrix) {
  if constexpr (kIsA<Adjoint, Matrix>) {
    return factor(matrix.of).transposed().conjugate();
  } else {
    return {matrix_span(matrix), false};
  }
}

}  // namespace detail
}  // namespace v2
}  // namespace pumice
