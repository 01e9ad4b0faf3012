// LU, its solves and its inverse. Pivots and info are in the executor's memory. Where the pivots are NULL, no
// rows are exchanged.
#pragma once

#include <algorithm>
#include <cstdint>

#include "magmablas/dense/look_ahead.hpp"
#include "magmablas/dense/triangular.hpp"

namespace pumice::dense {

template <class T>
class LuFactorisation {
 public:
  // *info must be 0. It becomes the place, from 1, of the first pivot that is 0, or the number of those that
  // were replaced.
  static void run(const Executor& executor, Matrix<T> a, magma_int_t* pivots, magma_int_t* info,
                  LeastPivot<T> least = {}) {
    const LuFactorisation lu(a, pivots, info, least);
    const std::int64_t steps = std::min(a.rows, a.columns);
    const LookAhead lanes(executor, wants_look_ahead(executor, a, 2), kLuWidths);
    for (Range panel = lanes.panel_from(0, steps); panel.size() > 0;
         panel = lanes.panel_from(panel.end, steps)) {
      const std::int64_t next_end = lanes.panel_from(panel.end, steps).end;
      lu.factor(lanes.urgent(), panel);
      lanes.meet();
      lu.eliminate(lanes.urgent(), panel, {panel.end, next_end});
      lu.eliminate(lanes.bulk(), panel, {next_end, a.columns});
      lu.swap(lanes.bulk(), panel, {0, panel.begin});
    }
  }

 private:
  LuFactorisation(Matrix<T> a, magma_int_t* pivots, magma_int_t* info, LeastPivot<T> least)
      : a_(a), pivots_(pivots), info_(info), least_(least) {}

  [[nodiscard]] Matrix<T> block(Range rows, Range columns) const {
    return a_.block(rows.begin, columns.begin, rows.size(), columns.size());
  }

  void swap(const Executor& executor, Range steps, Range columns) const {
    if (columns.size() > 0 && pivots_ != nullptr)
      executor.run(RowSwaps<T>{block({0, a_.rows}, columns), pivots_, steps.begin, steps.size()});
  }

  // Applies the steps of a factored panel to some columns on its right.
  void eliminate(const Executor& executor, Range panel, Range columns) const {
    if (columns.size() == 0) return;
    const Range below{panel.end, a_.rows};
    swap(executor, panel, columns);
    solve<T>(executor, {block(panel, panel), Part::kLower, Diagonal::kOnes}, block(panel, columns));
    update<T>(executor, Accumulation::kSubtract, block(below, panel), block(panel, columns),
              block(below, columns));
  }

  void factor(const Executor& executor, Range panel) const {
    const std::int64_t leaf = std::min<std::int64_t>(blocking_of(executor).panel_width, kWidestPanel<T>);
    if (panel.size() <= leaf)
      return executor.run(
          LuPanel<T>{block({panel.begin, a_.rows}, panel), panel.begin, pivots_, info_, least_});
    const Range left{panel.begin, panel.begin + first_half(panel.size(), leaf)};
    const Range right{left.end, panel.end};
    factor(executor, left);
    eliminate(executor, left, right);
    factor(executor, right);
    swap(executor, right, left);
  }

  Matrix<T> a_;
  magma_int_t* pivots_;
  magma_int_t* info_;
  LeastPivot<T> least_;
};

// B = op(A)^-1 B, from A's factors.
template <class T>
void solve_lu(const Executor& executor, magma_trans_t trans, MatrixIn<T> lu, const magma_int_t* pivots,
              Matrix<T> b) {
  if (trans == MagmaNoTrans) {
    if (pivots != nullptr) executor.run(RowSwaps<T>{b, pivots, 0, b.rows});
    solve<T>(executor, {lu, Part::kLower, Diagonal::kOnes}, b);
    solve<T>(executor, {lu, Part::kUpper}, b);
  } else {
    const Matrix<const T> flipped = trans == MagmaTrans ? lu.transposed() : lu.adjoint();
    solve<T>(executor, {flipped, Part::kLower}, b);
    solve<T>(executor, {flipped, Part::kUpper, Diagonal::kOnes}, b);
    if (pivots != nullptr) executor.run(RowSwaps<T>{b, pivots, 0, b.rows, true});
  }
}

// The factors become A^-1 = U^-1 L^-1 P, with the bits that solve_lu gives for the identity. The backward
// substitution takes some rows at a time from the bottom, after moving U's part of them out of the way.
template <class T>
void invert_lu(const Executor& executor, Matrix<T> a, const magma_int_t* pivots) {
  const std::int64_t n = a.rows;
  invert_lower(executor, a, Diagonal::kOnes);
  Scratch scratch(executor);
  T* memory = scratch.take<T>(n * std::min(n, kInverseWidth));
  for (std::int64_t end = n; end > 0; end -= kInverseWidth) {
    const std::int64_t height = std::min(end, kInverseWidth);
    const std::int64_t first = end - height;
    const Matrix<T> x = a.some_rows(first, height);
    const Matrix<T> from_diagonal = x.some_columns(first, n - first);
    const Matrix<T> u = column_major(memory, height, n - first, height);
    copy<T>(executor, from_diagonal, u);
    executor.run(Expansion<T>{{from_diagonal, Diagonal::kOnes}, Above::kZeros, from_diagonal});
    if (end < n) {
      update<T>(executor, Accumulation::kSubtract, u.some_columns(height, n - end).columns_reversed(),
                a.some_rows(end, n - end).rows_reversed(), x);
    }
    solve<T>(executor, {u.some_columns(0, height), Part::kUpper}, x);
  }
  executor.run(RowSwaps<T>{a.transposed(), pivots, 0, n, true});
}

}  // namespace pumice::dense
