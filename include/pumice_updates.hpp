// The updates and LAPACK's auxiliary routines that pumice_forms.hpp lacks. Work on the GPU is queued, and
// work on the CPU is done on return. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include "pumice_views.hpp"

namespace pumice {
inline namespace v1 {

// ---- Vectors. Arrays of several dimensions pair their entries as in dot ----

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

// y = a x + b y. An operand whose factor is 0 is not read.
template <class X, class Y>
void axpby(const Ratio<detail::EntryOf<Y>>& a, const X& x, const Ratio<detail::EntryOf<Y>>& b, Y&& y,
           magma_queue_t queue = nullptr) {
  const auto [v, w] = detail::paired(x, y);
  c_api::axpby_ratio(v.size(), a.factor, a.numerator, a.denominator, v, b.factor, b.numerator, b.denominator,
                     detail::writable(w), queue);
}

// x *= alpha. A real alpha scales the parts of a complex x one by one.
template <class Alpha, class X>
void scal(Alpha alpha, X&& x, magma_queue_t queue = nullptr) {
  using T = detail::EntryOf<X>;
  const auto v = detail::writable(detail::layout_of(x).entries);
  if constexpr (std::is_arithmetic_v<Alpha>) {
    c_api::dscal(v.size(), static_cast<Real<T>>(alpha), v, queue);
  } else {
    c_api::scal(v.size(), T(alpha), v, queue);
  }
}

template <class T>
struct Rotation {
  Real<T> c;
  alignas(sizeof(T)) T s;  // or GCC prints a note about its ABI
  T r;                     // what rotg makes of a; rot does not read it
};

// The rotation that takes (a, b) to (r, 0).
template <class T>
Rotation<T> rotg(T a, T b, magma_queue_t queue = nullptr) {
  Rotation<T> rotation{{}, {}, a};
  c_api::rotg(&rotation.r, &b, &rotation.c, &rotation.s, queue);
  return rotation;
}

// (x, y) = (c x + s y, c y - conj(s) x).
template <class X, class Y>
void rot(const Rotation<detail::EntryOf<X>>& rotation, X&& x, Y&& y, magma_queue_t queue = nullptr) {
  const auto [v, w] = detail::paired(x, y);
  c_api::rot(v.size(), detail::writable(v), detail::writable(w), rotation.c, rotation.s, queue);
}

// LAPACK's reflector that takes x to (beta, 0, ...). x becomes (beta, v). tau has one entry, in x's memory.
template <class X, class Tau>
void larfg(X&& x, Tau&& tau, magma_queue_t queue = nullptr) {
  const auto v = detail::writable(vector_span(x));
  const auto out = detail::writable(vector_span(tau));
  detail::require(v.size() >= 1 && out.size() == 1,
                  "larfg needs an x that is not empty, and a tau of one entry");
  c_api::larfg(v.size(), v.data(), segment(v, 1, v.size() - 1).data(), v.stride(), out.data(), queue);
}

// ---- Matrices. A vector is one column, and a Part is a matrix or a triangle ----

// Multiplies row i by d[i], which is real.
template <class Factors, class Matrix>
void lascl2(const Factors& factors, Matrix&& matrix, magma_queue_t queue = nullptr) {
  const auto a = detail::writable(detail::in_order(matrix_span(matrix), MagmaColMajor));
  const auto d = detail::in_order(matrix_span(factors), MagmaColMajor);
  detail::require_same_shape(d, MatrixSpan(d.data(), a.rows(), 1));
  c_api::lascl2(MagmaFull, a.rows(), a.cols(), d.data(), a, queue);
}

// b = a, on one side. A whole a may be in the other order than b, or an adjoint: so this also transposes.
template <class Part, class Matrix>
void lacpy(const Part& part, Matrix&& matrix, magma_queue_t queue = nullptr) {
  const auto target = detail::writable(matrix_span(matrix));
  if constexpr (detail::kIsA<Triangle, Part>) {
    const auto [a, b] = detail::stored_alike(part, target);
    c_api::lacpy(a.uplo, b.rows(), b.cols(), a.matrix, b, queue);
  } else {
    auto a = detail::factor(part);
    const auto b = detail::stored(target);
    detail::require_same_shape(a, target);
    if (target.order() == MagmaRowMajor) a = a.transposed();
    if (a.trans() == MagmaNoTrans) c_api::lacpy(MagmaFull, b.rows(), b.cols(), a, b, queue);
    if (a.trans() == MagmaTrans) c_api::transpose(b.cols(), b.rows(), a, b, queue);
    if (a.trans() == MagmaConjTrans) c_api::transpose_conj(b.cols(), b.rows(), a, b, queue);
  }
}

// b = a, from single to double precision or back. Narrowing waits, and throws a NumericalError if an entry is
// beyond the range of float.
template <class Part, class Matrix>
void convert(const Part& part, Matrix&& matrix, magma_queue_t queue = nullptr) {
  const auto [a, b] = detail::stored_alike(part, matrix_span(matrix));
  const magma_int_t info = a.uplo == MagmaFull
                               ? c_api::lag2c(b.rows(), b.cols(), a.matrix, b, queue)
                               : c_api::lat2c(a.uplo, detail::order_of(b), a.matrix, b, queue);
  if (info > 0) throw NumericalError(info, "an entry is beyond the range of float");
}

// b = alpha a + beta b.
template <class Source, class Target>
void geadd(detail::EntryOf<Target> alpha, const Source& source, detail::EntryOf<Target> beta, Target&& target,
           magma_queue_t queue = nullptr) {
  const auto from = matrix_span(source);
  auto to = matrix_span(target);
  detail::require_same_shape(from, to);
  if (!detail::is_in_order(from, to.order())) to = detail::in_order(to, from.order());
  const auto [a, b] = detail::stored_alike(from, to);
  c_api::geadd2(b.rows(), b.cols(), alpha, a.matrix, beta, b, queue);
}

// Backward undoes what forward does.
enum class Direction { kForward = 1, kBackward = -1 };

// Exchanges row k with row pivots[k] - 1, for each k: pivots count from 1, as getrf gives them.
template <class Matrix>
void laswp(Direction direction, const std::vector<magma_int_t>& pivots, Matrix&& matrix,
           magma_queue_t queue = nullptr) {
  const auto a = detail::writable(matrix_span(matrix));
  const auto count = static_cast<int64_t>(pivots.size());
  const auto is_row = [&a](magma_int_t pivot) { return 1 <= pivot && pivot <= a.rows(); };
  detail::require(count <= a.rows() && std::all_of(pivots.begin(), pivots.end(), is_row),
                  "a pivot is not a row of the matrix");
  if (count == 0) return;
  c_api::laswpx(a.cols(), a.data(), a.stride(0), a.stride(1), 1, count, pivots.data(),
                static_cast<int>(direction), queue);
}

}  // namespace v1
}  // namespace pumice
