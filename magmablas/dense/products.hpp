// gemm, gemv and the related routines, as products of views.
#pragma once

#include <algorithm>
#include <cstdint>

#include "control/memory/scratch.hpp"
#include "magmablas/dense/blocking.hpp"
#include "magmablas/dense/ops/level2.hpp"
#include "magmablas/dense/ops/panels.hpp"
#include "magmablas/dense/ops/product.hpp"
#include "magmablas/dense/ops/triangles.hpp"

namespace pumice::dense {

// C = alpha A B + beta C, on one part of C.
template <class T>
[[gnu::noinline]] void multiply(const Executor& executor, T alpha, MatrixIn<T> a, MatrixIn<T> b, T beta,
                                Matrix<T> c, Part part = Part::kFull, bool hermitian = false) {
  if (!c.empty()) executor.run(Product<T>{a, b, c, Accumulation::kScaledSums, alpha, beta, part, hermitian});
}

// C = factor C. A factor of 0 sets it to 0.
template <class T>
void scale(const Executor& executor, T factor, Matrix<T> c, Part part = Part::kFull, bool hermitian = false) {
  if (!is_one(factor))
    multiply<T>(executor, T{}, c.some_columns(0, 0), c.some_rows(0, 0), factor, c, part, hermitian);
}

// C += A B or C -= A B, as one chain that starts from each entry. Cutting the depth anywhere changes no bit.
template <class T>
[[gnu::noinline]] void update(const Executor& executor, Accumulation sign, MatrixIn<T> a, MatrixIn<T> b,
                              Matrix<T> c, Part part = Part::kFull, bool hermitian = false) {
  if (c.empty() || a.columns == 0) return;
  if (c.row_step < 0 && part == Part::kFull) {
    a = a.rows_reversed();
    c = c.rows_reversed();
  }
  executor.run(Product<T>{a, b, c, sign, T{}, T{}, part, hermitian});
}

// y = alpha A x + beta y, for each member of a batch. A vector is a matrix of one column.
template <class T>
void gemv(const Executor& executor, T alpha, MatrixIn<T> a, MatrixIn<T> x, T beta, Matrix<T> y,
          const Batch<T>& batch = {}) {
  if (y.empty() || batch.count == 0) return;
  if (!a.empty() && !is_zero(alpha)) return executor.run(MatrixVector<T>{a, x, y, alpha, beta, batch});
  if (!is_one(beta)) executor.run(MatrixVector<T>{{}, {}, y, T{}, beta, {batch.count, {}, {}, batch.c}});
}

// to = from
template <class T>
[[gnu::noinline]] void copy(const Executor& executor, MatrixIn<T> from, Matrix<T> to) {
  if (!to.empty()) executor.run(Expansion<T>{{from, Diagonal::kStored}, Above::kStored, to});
}

// Zeros, with ones on the diagonal that starts at this row.
template <class T>
void set_identity(const Executor& executor, Matrix<T> a, std::int64_t row = 0) {
  if (a.empty()) return;
  scale(executor, T{}, a);
  // Each entry is its own source, so the zeros stay.
  const Matrix<T> square = a.some_rows(row, a.columns);
  executor.run(Expansion<T>{{square, Diagonal::kOnes}, Above::kUnchanged, square});
}

// C = alpha A B + beta C, or alpha B A + beta C, with gemm's bits. A is the lower triangle of `lower` with
// its transpose or adjoint above, and is expanded some rows at a time.
template <class T>
void multiply_symmetric(const Executor& executor, bool on_left, T alpha, MatrixIn<T> lower, Above mirror,
                        MatrixIn<T> b, T beta, Matrix<T> c) {
  const std::int64_t order = lower.rows;
  const std::int64_t most = blocking_of(executor).expansion_bytes / (order * std::int64_t{sizeof(T)});
  const std::int64_t height = ceil_div(order, ceil_div(order, std::max<std::int64_t>(most, 1)));
  Scratch scratch(executor);
  T* memory = scratch.take<T>(height * order);
  const bool hermitian = mirror == Above::kAdjoint;
  for (std::int64_t first = 0; first < order; first += height) {
    const std::int64_t count = std::min(height, order - first);
    const Matrix<T> rows = column_major(memory, count, order, count);
    executor.run(Expansion<T>{{lower, hermitian ? Diagonal::kReal : Diagonal::kStored}, mirror, rows, first});
    if (on_left) {
      multiply<T>(executor, alpha, rows, b, beta, c.some_rows(first, count));
    } else {
      multiply<T>(executor, alpha, b, hermitian ? rows.adjoint() : rows.transposed(), beta,
                  c.some_columns(first, count));
    }
  }
}

}  // namespace pumice::dense
