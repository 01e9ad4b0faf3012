// The updates and LAPACK's auxiliary routines. Work on the GPU is queued, and work on the CPU is done on
// return. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include "pumice_views.hpp"

namespace pumice {
inline namespace v1 {

// ---- Vectors. Arrays of several dimensions pair their entries as in dot ----

// y += alpha x.
template <class X, class Y>
void axpy(detail::EntryOf<Y> alpha, const X& x, Y&& y, magma_queue_t queue = nullptr) {
  const auto [v, w] = detail::paired(x, y);
  c_api::axpy(v.size(), alpha, v, detail::writable(w), queue);
}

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
  const auto v = detail::writable(detail::entries(x, detail::layout_of(x)));
  if constexpr (std::is_arithmetic_v<Alpha>) {
    c_api::dscal(v.size(), static_cast<Real<T>>(alpha), v, queue);
  } else {
    c_api::scal(v.size(), T(alpha), v, queue);
  }
}

// y = x, on one side. transfer() goes between the host and the GPU.
template <class X, class Y, class = detail::EntryOf<Y>>
void copy(const X& x, Y&& y, magma_queue_t queue = nullptr) {
  const auto [v, w] = detail::paired(x, y);
  c_api::copy(v.size(), v, detail::writable(w), queue);
}

// Not named swap, which the standard library would call to exchange two views.
template <class X, class Y>
void swap_elements(X&& x, Y&& y, magma_queue_t queue = nullptr) {
  const auto [v, w] = detail::paired(x, y);
  c_api::swap(v.size(), detail::writable(v), detail::writable(w), queue);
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

// Sets the diagonal to diag and the rest to offdiag.
template <class Part>
void laset(detail::EntryOf<Part> offdiag, detail::EntryOf<Part> diag, Part&& part,
           magma_queue_t queue = nullptr) {
  const auto p = detail::part_of(part);
  const auto a = detail::writable(detail::stored(p.matrix));
  c_api::laset(detail::stored_uplo(p), a.rows(), a.cols(), offdiag, diag, a, queue);
}

template <class Part>
void fill(detail::EntryOf<Part> value, Part&& part, magma_queue_t queue = nullptr) {
  laset(value, value, part, queue);
}

// Multiplies by to / from, even if that ratio is out of range.
template <class Part>
void lascl(detail::RealOf<Part> from, detail::RealOf<Part> to, Part&& part, magma_queue_t queue = nullptr) {
  const auto p = detail::part_of(part);
  const auto a = detail::writable(detail::stored(p.matrix));
  c_api::lascl(detail::stored_uplo(p), 0, 0, from, to, a.rows(), a.cols(), a, queue);
}

// Multiplies row i by d[i], which is real.
template <class Factors, class Matrix>
void lascl2(const Factors& factors, Matrix&& matrix, magma_queue_t queue = nullptr) {
  const auto a = detail::writable(detail::in_order(matrix_span(matrix), MagmaColMajor));
  const auto d = detail::in_order(matrix_span(factors), MagmaColMajor);
  detail::require_same_shape(d, MatrixSpan(d.data(), a.rows(), 1));
  magma_int_t info = 0;
  constexpr int kPrecision = detail::precision_of<decltype(a.data())>();
  detail::run(std::get<kPrecision>(c_api::lascl2.kByPrecision), MagmaFull, a.rows(), a.cols(), d.data(),
              a.data(), a.ld(), queue, &info);
}

// b = a, on one side. A whole a may be in the other order than b, or an adjoint: so this also transposes.
template <class Part, class Matrix>
void lacpy(const Part& part, Matrix&& matrix, magma_queue_t queue = nullptr) {
  const auto target = detail::writable(matrix_span(matrix));
  const auto b = detail::stored(target);
  if constexpr (detail::kIsA<Triangle, Part>) {
    auto p = detail::with_diagonal(part);
    detail::require_same_shape(p.matrix, target);
    p.matrix = detail::in_order(p.matrix, target.order());
    c_api::lacpy(detail::stored_uplo(p), b.rows(), b.cols(), p.matrix, b, queue);
  } else {
    auto a = detail::factor(part);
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
  const auto target = detail::writable(matrix_span(matrix));
  auto p = detail::part_of(part);
  detail::require_same_shape(p.matrix, target);
  p.matrix = detail::in_order(p.matrix, target.order());
  const auto b = detail::stored(target);
  const magma_int_t info =
      p.uplo == MagmaFull ? c_api::lag2c(b.rows(), b.cols(), p.matrix, b, queue)
                          : c_api::lat2c(detail::stored_uplo(p), detail::order_of(b), p.matrix, b, queue);
  if (info > 0) throw NumericalError(info, "an entry is beyond the range of float");
}

// b = alpha a + beta b.
template <class Source, class Target>
void geadd(detail::EntryOf<Target> alpha, const Source& source, detail::EntryOf<Target> beta, Target&& target,
           magma_queue_t queue = nullptr) {
  auto a = matrix_span(source);
  auto b = detail::writable(matrix_span(target));
  detail::require_same_shape(a, b);
  if (!detail::is_in_order(a, b.order())) b = detail::in_order(b, a.order());
  a = detail::stored(detail::in_order(a, b.order()));
  b = detail::stored(b);
  c_api::geadd2(b.rows(), b.cols(), alpha, a, beta, b, queue);
}

// Mirrors the triangle onto the other, conjugated, and makes the diagonal real.
template <class T>
void symmetrize(const Triangle<MatrixSpan<T>>& a, magma_queue_t queue = nullptr) {
  c_api::symmetrize(detail::stored_uplo(detail::with_diagonal(a)), detail::order_of(a.matrix),
                    detail::writable(a.matrix), queue);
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
