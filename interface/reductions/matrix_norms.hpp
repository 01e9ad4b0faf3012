// The norms of a matrix. The arguments after lda, `Rest`, are the unused workspace of a form that returns the
// norm, or else where to store it.
#pragma once

#include <utility>

#include "control/memory/transfer.hpp"
#include "interface/reductions/run.hpp"
#include "magmablas/common/float_mode.hpp"
#include "magmablas/reductions/ops/list.hpp"

namespace pumice {

// `argument` is the place of A, which lda follows.
template <class T>
Lines<T> checked_columns(int64_t m, int64_t n, const T* a, int64_t lda, int argument) {
  if (m > 0 && n > 0) require_pointer(a, argument);
  require_loose_ld(lda, m, argument + 1);
  return Lines<T>::of(as_rows(a, m, 1, n, lda));
}

inline Stored stored_triangle(magma_uplo_t uplo) {
  require_uplo(uplo, 2);
  return uplo == MagmaUpper ? Stored::kUpToDiagonal : Stored::kFromDiagonal;
}

// A single row, or columns with no gap between them, are one line.
template <class T>
Lines<T> joined(const Lines<T>& columns) {
  if (columns.stored != Stored::kAll) return columns;
  if (columns.length() == 1) return columns.transposed();
  int64_t entries = 0;
  if (columns.x.row_step != columns.length() ||
      __builtin_mul_overflow(columns.length(), columns.count(), &entries))
    return columns;
  return Lines<T>::of(as_rows(columns.x.data, entries, 1));
}

// Returns the norm, unless it is told where to store it.
template <class T, class... Result>
auto matrix_norm(Caller caller, magma_norm_t norm, const Lines<T>& columns, int argument, Result*... result) {
  if (norm == MagmaFrobeniusNorm)
    return reduce(caller, Request<Nrm2<T>>{{}, joined(columns), argument}, result...);
  const Lines<T> lines = norm == MagmaInfNorm && !columns.mirrored ? columns.transposed() : columns;
  if (norm == MagmaMaxNorm || lines.length() == 1)
    return reduce(caller, Request<MaxModulus<T>>{{}, joined(columns), argument}, result...);
  return reduce<Scope::kLines>(caller, Request<LineSum<T>>{{}, lines, argument}, result...);
}

template <class T>
RealOf<T> matrix_norm(Caller caller, magma_norm_t norm, const Lines<T>& columns, int argument,
                      RealOf<T>* /*work*/, int64_t /*lwork*/) {
  return matrix_norm(caller, norm, columns, argument);
}

template <class T, class... Rest>
auto lange(Caller caller, magma_norm_t norm, int64_t m, int64_t n, const T* a, int64_t lda, Rest... rest) {
  require_norm(norm, 1);
  require_size(m, 2);
  require_size(n, 3);
  return matrix_norm(caller, norm, checked_columns(m, n, a, lda, 4), 4, rest...);
}

template <class T, class... Rest>
auto lansy(Caller caller, Diagonal diagonal, magma_norm_t norm, magma_uplo_t uplo, int64_t n, const T* a,
           int64_t lda, Rest... rest) {
  require_norm(norm, 1);
  const Stored stored = stored_triangle(uplo);
  require_size(n, 3);
  const MatrixIn<T> columns = checked_columns(n, n, a, lda, 4).x;
  return matrix_norm(caller, norm, Lines<T>{columns, columns, stored, diagonal, true}, 4, rest...);
}

template <class T, class... Rest>
auto lantr(Caller caller, magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m, int64_t n,
           const T* a, int64_t lda, Rest... rest) {
  require_norm(norm, 1);
  const Stored stored = stored_triangle(uplo);
  require_diag(diag, 3);
  require_size(m, 4);
  require_size(n, 5);
  MatrixIn<T> columns = checked_columns(m, n, a, lda, 6).x;
  // Rows or columns beyond these hold only zeros.
  (uplo == MagmaUpper ? columns.columns : columns.rows) = lesser(m, n);
  const Diagonal diagonal = diag == MagmaUnit ? Diagonal::kUnit : Diagonal::kAsStored;
  return matrix_norm(caller, norm, Lines<T>{columns, columns, stored, diagonal}, 6, rest...);
}

inline void lange_ex(Caller caller, magma_element_t type, magma_order_t order, magma_norm_t norm, int64_t m,
                     int64_t n, const void* a, int64_t lda, double* result) {
  with_element_type(type, 1, [&](auto element) {
    require(order == MagmaRowMajor || order == MagmaColMajor, 2,
            "order is neither MagmaRowMajor nor MagmaColMajor");
    require_norm(norm, 3);
    require_size(m, 4);
    require_size(n, 5);
    // A row-major matrix is the transpose of a column-major one.
    if (order == MagmaRowMajor) {
      std::swap(m, n);
      if (norm == MagmaOneNorm || norm == MagmaInfNorm)
        norm = norm == MagmaOneNorm ? MagmaInfNorm : MagmaOneNorm;
    }
    const auto columns = checked_columns(m, n, static_cast<const decltype(element)*>(a), lda, 6);
    require_pointer(result, 8);
    const auto narrow = matrix_norm(caller, norm, columns, 6);
    double wide = 0;
    cpu::in_default_float_mode([&] { wide = narrow; });
    deliver_from_host(caller.queue, result, &wide, sizeof wide);
  });
}

template <class T>
void column_norms(Caller caller, int64_t m, int64_t n, const T* a, int64_t lda, RealOf<T>* norms) {
  require_size(m, 1);
  require_size(n, 2);
  require_loose_ld(lda, m, 4);
  reduce_each(caller, Request<Nrm2<T>>{{}, Lines<T>::of(as_rows(a, m, 1, n, lda)), 3}, norms, 5);
}

}  // namespace pumice
