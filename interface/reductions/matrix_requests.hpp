// LAPACK's matrix arguments, checked, and the request that each norm makes of them.
#pragma once

#include <cstdint>

#include "interface/arguments.hpp"
#include "interface/reductions/request.hpp"
#include "magmablas/reductions/ops/extremes.hpp"
#include "magmablas/reductions/ops/norms.hpp"
#include "magmablas/reductions/ops/sums.hpp"

namespace pumice {

template <class T>
struct NormOperand {
  Lines<T> columns;
  int argument;  // the place of A, which lda follows
};

inline Stored triangle_of(magma_uplo_t uplo) {
  require_uplo(uplo, 2);
  return uplo == MagmaUpper ? Stored::kUpToDiagonal : Stored::kFromDiagonal;
}

template <class T>
NormOperand<T> rectangle(std::int64_t m, std::int64_t n, const T* entries, std::int64_t lda, int argument) {
  if (m > 0 && n > 0) require_pointer(entries, argument);
  require_loose_ld(lda, m, argument + 1);
  return {Lines<T>::of(as_rows(entries, m, 1, n, lda)), argument};
}

template <class T>
NormOperand<T> general(std::int64_t m, std::int64_t n, const T* entries, std::int64_t lda) {
  require_size(m, 2);
  require_size(n, 3);
  return rectangle(m, n, entries, lda, 4);
}

template <class T>
NormOperand<T> symmetric(magma_uplo_t uplo, Diagonal diagonal, std::int64_t n, const T* entries,
                         std::int64_t lda) {
  const Stored stored = triangle_of(uplo);
  require_size(n, 3);
  NormOperand<T> matrix = rectangle(n, n, entries, lda, 4);
  matrix.columns.stored = stored;
  matrix.columns.diagonal = diagonal;
  matrix.columns.mirrored = true;
  return matrix;
}

template <class T>
NormOperand<T> trapezoid(magma_uplo_t uplo, magma_diag_t diag, std::int64_t m, std::int64_t n,
                         const T* entries, std::int64_t lda) {
  const Stored stored = triangle_of(uplo);
  require_diag(diag, 3);
  require_size(m, 4);
  require_size(n, 5);
  // Rows or columns beyond these hold only zeros.
  NormOperand<T> matrix = rectangle(m, n, entries, lda, 6);
  if (stored == Stored::kUpToDiagonal) {
    matrix.columns.x.columns = matrix.columns.y.columns = lesser(m, n);
  } else {
    matrix.columns = matrix.columns.slice({0, lesser(m, n)});
  }
  matrix.columns.stored = stored;
  matrix.columns.diagonal = diag == MagmaUnit ? Diagonal::kUnit : Diagonal::kAsStored;
  return matrix;
}

// A single row, or columns with no gap between them, are one line.
template <class T>
Lines<T> joined(const Lines<T>& columns) {
  if (columns.stored != Stored::kAll) return columns;
  if (columns.length() == 1) return columns.transposed();
  std::int64_t entries = 0;
  if (columns.x.row_step != columns.length() ||
      __builtin_mul_overflow(columns.length(), columns.count(), &entries))
    return columns;
  return Lines<T>::of(as_rows(columns.x.data, entries, 1));
}

// Calls of_whole(request) or of_largest_line(request).
template <class T, class OfWholeRun, class OfLargestLineRun>
auto with_norm_request(magma_norm_t norm, const NormOperand<T>& matrix, const OfWholeRun& of_whole,
                       const OfLargestLineRun& of_largest_line) {
  if (norm == MagmaFrobeniusNorm)
    return of_whole(Request<Nrm2<T>>{{}, joined(matrix.columns), matrix.argument});
  const bool by_rows = norm == MagmaInfNorm && !matrix.columns.mirrored;
  const Lines<T> lines = by_rows ? matrix.columns.transposed() : matrix.columns;
  if (norm == MagmaMaxNorm || lines.length() == 1)
    return of_whole(Request<MaxModulus<T>>{{}, joined(matrix.columns), matrix.argument});
  return of_largest_line(Request<LineSum<T>>{{}, lines, matrix.argument});
}

}  // namespace pumice
