// Solves and products with a triangular matrix. Every case becomes a lower triangle on the
// left.
#pragma once

#include "magmablas/dense/products.hpp"
#include "magmablas/dense/stand_in.hpp"

namespace pumice::dense {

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

// B = A^-1 B, or B = A B. For A on the right of B, give both transposed.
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
