// BLAS on views: gemm, gemv and the related products, and the solves and products with a triangle.
#pragma once

#include <algorithm>

#include "control/memory/scratch.hpp"
#include "magmablas/dense/blocking.hpp"
#include "magmablas/dense/ops/level2.hpp"
#include "magmablas/dense/ops/panels.hpp"
#include "magmablas/dense/ops/product.hpp"
#include "magmablas/dense/ops/triangles.hpp"
#include "magmablas/dense/stand_in.hpp"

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

template <class T>
struct Triangular {
  Matrix<const T> matrix;
  Part part;
  Diagonal diagonal = Diagonal::kStored;

  [[nodiscard]] Triangular transposed() const { return {matrix.transposed(), other_part(), diagonal}; }
  [[nodiscard]] Triangular adjoint() const { return {matrix.adjoint(), other_part(), diagonal}; }
  [[nodiscard]] Part other_part() const { return part == Part::kLower ? Part::kUpper : Part::kLower; }
};

template <class T>
[[gnu::noinline]] void apply_lower(const Executor& executor, Apply apply, const Lower<T>& lower,
                                   Matrix<T> b) {
  const std::int64_t order = b.rows;
  const std::int64_t leaf = blocking_of(executor).leaf_order;
  if (order <= leaf) return executor.run(SmallTriangle<T>{apply, lower, b});
  const std::int64_t half = first_half(order, leaf);
  const Matrix<T> top = b.some_rows(0, half);
  const Matrix<T> bottom = b.some_rows(half, order - half);
  const Matrix<const T> below = lower.matrix.block(half, 0, bottom.rows, half);
  if (apply == Apply::kSolve) {
    apply_lower(executor, apply, lower.square(0, half), top);
    update<T>(executor, Accumulation::kSubtract, below, top, bottom);
    apply_lower(executor, apply, lower.square(half, bottom.rows), bottom);
  } else {
    apply_lower(executor, apply, lower.square(half, bottom.rows), bottom);
    update<T>(executor, Accumulation::kAdd, below.columns_reversed(), top.rows_reversed(), bottom);
    apply_lower(executor, apply, lower.square(0, half), top);
  }
}

// Whether a solve is faster one column at a time, with trsv's kernel. That takes scratch memory.
template <class T>
bool has_few_columns(const Executor& executor, const Matrix<T>& b) {
  constexpr std::int64_t kFewOnGpu = 8;
  constexpr std::int64_t kFewOnCpu = 2;
  if (!executor.on_gpu()) return b.columns <= kFewOnCpu;
  return b.columns <= kFewOnGpu && b.rows > kMostLeafOrder && !executor.overlaps() && !is_stand_in(b.data);
}

// B = A^-1 B, or B = A B. Every case becomes a lower triangle on the left. For A on the right of B, give both
// transposed.
template <class T>
[[gnu::noinline]] void apply_triangle(const Executor& executor, Apply apply, const Triangular<T>& a,
                                      Matrix<T> b) {
  if (b.empty()) return;
  const bool is_lower = a.part == Part::kLower;
  const Lower<T> lower{is_lower ? a.matrix : a.matrix.rows_reversed().columns_reversed(), a.diagonal};
  if (!is_lower) b = b.rows_reversed();
  if (apply == Apply::kSolve && has_few_columns(executor, b)) return executor.run(Substitution<T>{lower, b});
  apply_lower(executor, apply, lower, b);
}

template <class T>
void solve(const Executor& executor, const Triangular<T>& a, Matrix<T> b) {
  apply_triangle(executor, Apply::kSolve, a, b);
}

// Many units call these, and some of those are barely optimised. So factorisations.cpp compiles them for all.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and keywords
#define PUMICE_SHARED_STEPS(T, instantiation)                          \
  instantiation decltype(multiply<T>) multiply<T>;                     \
  instantiation decltype(update<T>) update<T>;                         \
  instantiation decltype(multiply_symmetric<T>) multiply_symmetric<T>; \
  instantiation decltype(apply_triangle<T>) apply_triangle<T>
// NOLINTEND(bugprone-macro-parentheses)
PUMICE_FOR_EACH_ELEMENT(PUMICE_SHARED_STEPS, extern template);

}  // namespace pumice::dense
