// The updates and LAPACK's auxiliary routines. Work on the GPU is queued, and work on the CPU is done on
// return. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "pumice_overlap.hpp"

namespace pumice {
inline namespace v1 {

// ---- Vectors. Arrays of several dimensions pair their entries as in dot ----

// y += alpha x.
template <class X, class Y>
void axpy(detail::EntryOf<Y> alpha, const X& x, Y&& y, magma_queue_t queue = nullptr) {
  const auto [v, w] = detail::paired_for_update(x, y);
  detail::run(detail::pick<detail::EntryOf<Y>>(magma_saxpy, magma_daxpy, magma_caxpy, magma_zaxpy), v.size(),
              alpha, v.data(), v.stride(), detail::writable(w).data(), w.stride(), queue);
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
  const auto [v, w] = detail::paired_for_update(x, y);
  detail::check(detail::status_of(detail::pick<detail::EntryOf<Y>>(magma_saxpby_ratio, magma_daxpby_ratio,
                                                                   magma_caxpby_ratio, magma_zaxpby_ratio),
                                  v.size(), a.factor, a.numerator, a.denominator, v.data(), v.stride(),
                                  b.factor, b.numerator, b.denominator, detail::writable(w).data(),
                                  w.stride(), detail::or_default(queue)));
}

// x *= alpha. A real alpha scales the parts of a complex x one by one.
template <class Alpha, class X>
void scal(Alpha alpha, X&& x, magma_queue_t queue = nullptr) {
  using T = detail::EntryOf<X>;
  const auto v = detail::writable(detail::entries(x, detail::layout_of(x)));
  if constexpr (std::is_arithmetic_v<Alpha>) {
    detail::run(detail::pick<T>(magma_sscal, magma_dscal, magma_csscal, magma_zdscal), v.size(),
                static_cast<Real<T>>(alpha), v.data(), v.stride(), queue);
  } else {
    detail::run(detail::pick<T>(magma_sscal, magma_dscal, magma_cscal, magma_zscal), v.size(), T(alpha),
                v.data(), v.stride(), queue);
  }
}

// y = x, on one side. transfer() goes between the host and the GPU.
template <class X, class Y, class T = detail::EntryOf<Y>>
void copy(const X& x, Y&& y, magma_queue_t queue = nullptr) {
  const auto [v, w] = detail::paired_for_update(x, y);
  detail::run(detail::pick<T>(magma_scopy, magma_dcopy, magma_ccopy, magma_zcopy), v.size(), v.data(),
              v.stride(), detail::writable(w).data(), w.stride(), queue);
}

// Not named swap, which the standard library would call to exchange two views.
template <class X, class Y>
void swap_elements(X&& x, Y&& y, magma_queue_t queue = nullptr) {
  const auto [v, w] = detail::paired_for_update(x, y);
  detail::run(detail::pick<detail::EntryOf<X>>(magma_sswap, magma_dswap, magma_cswap, magma_zswap), v.size(),
              detail::writable(v).data(), v.stride(), detail::writable(w).data(), w.stride(), queue);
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
  detail::run(detail::pick<T>(magma_srotg, magma_drotg, magma_crotg, magma_zrotg), &rotation.r, &b,
              &rotation.c, &rotation.s, queue);
  return rotation;
}

// (x, y) = (c x + s y, c y - conj(s) x).
template <class X, class Y>
void rot(const Rotation<detail::EntryOf<X>>& rotation, X&& x, Y&& y, magma_queue_t queue = nullptr) {
  const auto [v, w] = detail::paired_for_update(x, y);
  detail::run(detail::pick<detail::EntryOf<X>>(magma_srot, magma_drot, magma_crot, magma_zrot), v.size(),
              detail::writable(v).data(), v.stride(), detail::writable(w).data(), w.stride(), rotation.c,
              rotation.s, queue);
}

// LAPACK's reflector that takes x to (beta, 0, ...). x becomes (beta, v). tau has one entry, in x's memory.
template <class X, class Tau>
void larfg(X&& x, Tau&& tau, magma_queue_t queue = nullptr) {
  const auto v = detail::writable(vector_span(x));
  const auto out = detail::writable(vector_span(tau));
  detail::require(v.size() >= 1 && out.size() == 1,
                  "larfg needs an x that is not empty, and a tau of one entry");
  detail::require_apart(v, out);
  detail::run(detail::pick<detail::EntryOf<X>>(magmablas_slarfg, magmablas_dlarfg, magmablas_clarfg,
                                               magmablas_zlarfg),
              v.size(), v.data(), segment(v, 1, v.size() - 1).data(), v.stride(), out.data(), queue);
}

// ---- Matrices. A vector is one column, and a Part is a matrix or a triangle ----

// Sets the diagonal to diag and the rest to offdiag.
template <class Part>
void laset(detail::EntryOf<Part> offdiag, detail::EntryOf<Part> diag, Part&& part,
           magma_queue_t queue = nullptr) {
  const auto p = detail::part_of(part);
  const auto a = detail::writable(detail::stored(p.matrix));
  detail::run(detail::pick<detail::EntryOf<Part>>(magmablas_slaset, magmablas_dlaset, magmablas_claset,
                                                  magmablas_zlaset),
              detail::stored_uplo(p), a.rows(), a.cols(), offdiag, diag, a.data(), a.ld(), queue);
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
  magma_int_t info = 0;
  detail::run(detail::pick<detail::EntryOf<Part>>(magmablas_slascl, magmablas_dlascl, magmablas_clascl,
                                                  magmablas_zlascl),
              detail::stored_uplo(p), 0, 0, from, to, a.rows(), a.cols(), a.data(), a.ld(), queue, &info);
}

// b = a, on one side. A whole a may be in the other order than b, or an adjoint: so this also transposes.
template <class Part, class Matrix>
void lacpy(const Part& part, Matrix&& matrix, magma_queue_t queue = nullptr) {
  using T = detail::EntryOf<Matrix>;
  constexpr auto straight =
      detail::pick<T>(magmablas_slacpy, magmablas_dlacpy, magmablas_clacpy, magmablas_zlacpy);
  const auto target = detail::writable(matrix_span(matrix));
  const auto b = detail::stored(target);
  if constexpr (detail::kIsA<Triangle, Part>) {
    auto p = detail::with_diagonal(part);
    detail::require_same_shape(p.matrix, target);
    p.matrix = detail::in_order(p.matrix, target.order());
    detail::require_same_or_apart(p, detail::triangle(target, p.uplo, p.diag));
    detail::run(straight, detail::stored_uplo(p), b.rows(), b.cols(), p.matrix.data(), p.matrix.ld(),
                b.data(), b.ld(), queue);
  } else {
    auto a = detail::factor(part);
    detail::require_same_shape(a, target);
    if (target.order() == MagmaRowMajor) a = a.transposed();
    if (a.trans() == MagmaNoTrans) {
      detail::require_same_or_apart(a, b);
      return detail::run(straight, MagmaFull, b.rows(), b.cols(), a.data(), a.ld(), b.data(), b.ld(), queue);
    }
    detail::require_apart(a, b);
    detail::run(a.conjugated ? detail::pick<T>(magmablas_stranspose, magmablas_dtranspose,
                                               magmablas_ctranspose_conj, magmablas_ztranspose_conj)
                             : detail::pick<T>(magmablas_stranspose, magmablas_dtranspose,
                                               magmablas_ctranspose, magmablas_ztranspose),
                b.cols(), b.rows(), a.data(), a.ld(), b.data(), b.ld(), queue);
  }
}

// b = a, from single to double precision or back. Narrowing waits, and throws a NumericalError if an entry is
// beyond the range of float.
template <class Part, class Matrix>
void convert(const Part& part, Matrix&& matrix, magma_queue_t queue = nullptr) {
  using T = detail::EntryOf<Part>;
  const auto target = detail::writable(matrix_span(matrix));
  auto p = detail::part_of(part);
  detail::require_same_shape(p.matrix, target);
  p.matrix = detail::in_order(p.matrix, target.order());
  const auto b = detail::stored(target);
  detail::require_apart(p, detail::triangle(target, p.uplo, p.diag));
  magma_int_t info = 0;
  if (p.uplo == MagmaFull) {
    detail::run(detail::pick<T>(magmablas_slag2d, magmablas_dlag2s, magmablas_clag2z, magmablas_zlag2c),
                b.rows(), b.cols(), p.matrix.data(), p.matrix.ld(), b.data(), b.ld(), queue, &info);
  } else {
    detail::run(detail::pick<T>(magmablas_slat2d, magmablas_dlat2s, magmablas_clat2z, magmablas_zlat2c),
                detail::stored_uplo(p), detail::order_of(b), p.matrix.data(), p.matrix.ld(), b.data(), b.ld(),
                queue, &info);
  }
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
  detail::require_same_or_apart(a, b);
  detail::run(detail::pick<detail::EntryOf<Target>>(magmablas_sgeadd2, magmablas_dgeadd2, magmablas_cgeadd2,
                                                    magmablas_zgeadd2),
              b.rows(), b.cols(), alpha, a.data(), a.ld(), beta, b.data(), b.ld(), queue);
}

// Mirrors the triangle onto the other, conjugated, and makes the diagonal real.
template <class T>
void symmetrize(const Triangle<MatrixSpan<T>>& a, magma_queue_t queue = nullptr) {
  detail::run(detail::pick<T>(magmablas_ssymmetrize, magmablas_dsymmetrize, magmablas_csymmetrize,
                              magmablas_zsymmetrize),
              detail::stored_uplo(detail::with_diagonal(a)), detail::order_of(a.matrix),
              detail::writable(a.matrix).data(), a.matrix.ld(), queue);
}

template <class Matrix>
void transpose_inplace(Matrix&& matrix, magma_queue_t queue = nullptr) {
  const auto a = detail::writable(matrix_span(matrix));
  detail::run(
      detail::pick<detail::EntryOf<Matrix>>(magmablas_stranspose_inplace, magmablas_dtranspose_inplace,
                                            magmablas_ctranspose_inplace, magmablas_ztranspose_inplace),
      detail::order_of(a), a.data(), a.ld(), queue);
}

template <class Matrix>
void adjoint_inplace(Matrix&& matrix, magma_queue_t queue = nullptr) {
  const auto a = detail::writable(matrix_span(matrix));
  detail::run(detail::pick<detail::EntryOf<Matrix>>(
                  magmablas_stranspose_inplace, magmablas_dtranspose_inplace,
                  magmablas_ctranspose_conj_inplace, magmablas_ztranspose_conj_inplace),
              detail::order_of(a), a.data(), a.ld(), queue);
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
  detail::run(detail::pick<detail::EntryOf<Matrix>>(magmablas_slaswpx, magmablas_dlaswpx, magmablas_claswpx,
                                                    magmablas_zlaswpx),
              a.cols(), a.data(), a.stride(0), a.stride(1), 1, count, pivots.data(),
              static_cast<int>(direction), queue);
}

}  // namespace v1
}  // namespace pumice
