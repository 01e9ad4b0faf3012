// The steps between products, each on one thread. Only for *_simd.cpp.
#pragma once

#include "magmablas/dense/cpu/simd_product.hpp"

namespace pumice::dense::PUMICE_ISA {

template <class T>
PUMICE_HD Divisor<Bundle<T>> repeated_divisor(Divisor<T> divisor) {
  return {in_every_lane(divisor.scale), repeated(divisor.reciprocal)};
}

// Lanes take the columns of B, so a tile is some rows of B. A product walks the triangle backwards, which
// makes it an upper one with k rising.
template <class T>
void apply_small_triangle(const SmallTriangle<T>& job) {
  const auto order = static_cast<int>(job.b.rows);
  const bool solves = job.apply == Apply::kSolve;
  const bool ones = job.lower.diagonal == Diagonal::kOnes;
  const Matrix<T> sides = (solves ? job.b : job.b.rows_reversed()).transposed();
  const Matrix<const T> lower = job.lower.matrix;
  T entries[kMostLeafOrder * kMostLeafOrder];
  const Matrix<T> factors = column_major(entries, order, order, order);  // transposed, and negated in a solve
  Divisor<T> divisors[kMostLeafOrder];
  for (int k = 0; k < order; ++k) {
    if (solves) {
      if (!ones) divisors[k] = job.lower.divisor(k);
      for (int i = k + 1; i < order; ++i) *factors.at(k, i) = times(RealOf<T>{-1}, lower.value(i, k));
    } else {
      *factors.at(order - 1 - k, order - 1 - k) = job.lower.on_diagonal(k);
      for (int i = k + 1; i < order; ++i) *factors.at(order - 1 - k, order - 1 - i) = lower.value(i, k);
    }
  }

  Bundle<T> x[kMostLeafOrder * kTileBundles<T>];
  for (std::int64_t first = 0; first < sides.rows; first += kTileRows<T>) {
    const Matrix<T> strip = sides.some_rows(first, lesser<std::int64_t>(kTileRows<T>, sides.rows - first));
    const int height = bundles_for<T>(strip.rows);
    pack<T>(strip, false, x);
    for (int top = 0; top < order; top += kTileColumns) {
      const int end = lesser(order, top + kTileColumns);
      const auto add_terms = [&](int from, int to) {
        multiply_tile<T>({x + (from * height), factors.block(from, top, to - from, end - top),
                          x + (top * height), false, nullptr, 0, entries},
                         height, true);
      };
      if (solves && top > 0) add_terms(0, top);
      for (int i = top; i < end; ++i) {
        const Range terms = solves ? Range{top, i} : Range{i + 1, end};
        for (int h = 0; h < height; ++h) {
          Bundle<T> sum = x[(i * height) + h];
          if (!solves && !ones) sum = plus_product(Bundle<T>{}, repeated(*factors.at(i, i)), sum);
          for (std::int64_t k = terms.begin; k < terms.end; ++k)
            sum = plus_product(sum, repeated(*factors.at(k, i)), x[(k * height) + h]);
          x[(i * height) + h] = solves && !ones ? repeated_divisor(divisors[i]).divide(sum) : sum;
        }
      }
      if (!solves && end < order) add_terms(end, order);
    }
    unpack<T>(x, strip);
  }
}

template <class T>
void expand(const Expansion<T>& job, Range rows, Range columns) {
  constexpr int kSide = 32;
  Bundle<T> packed[kSide * kSide / kLanes<T>];
  const Matrix<const T> stored = job.from.matrix;
  const Matrix<const T> above = job.above == Above::kStored    ? stored
                                : job.above == Above::kAdjoint ? stored.adjoint()
                                                               : stored.transposed();
  for (std::int64_t left = columns.begin; left < columns.end; left += kSide) {
    const std::int64_t width = lesser<std::int64_t>(kSide, columns.end - left);
    for (std::int64_t top = rows.begin; top < rows.end; top += kSide) {
      const std::int64_t height = lesser<std::int64_t>(kSide, rows.end - top);
      const std::int64_t row = job.first_row + top;
      const bool is_above = row + height <= left;
      if (is_above && job.above == Above::kUnchanged) continue;
      if (row >= left + width || (is_above && job.above != Above::kZeros)) {
        pack<T>((is_above ? above : stored).block(row, left, height, width), false, packed);
        unpack<T>(packed, job.to.block(top, left, height, width));
        continue;
      }
      for (std::int64_t j = left; j < left + width; ++j) {
        for (std::int64_t i = top; i < top + height; ++i) job.copy_entry(i, j);
      }
    }
  }
}

// Lanes go along the rows of U. Those left of the diagonal hold nothing that is used.
template <class T>
void factor_diagonal_block(const DiagonalBlock<T>& job) {
  using R = RealOf<T>;
  const Matrix<T> a = job.a;
  const auto order = static_cast<int>(a.rows);
  const bool has_d = job.du.data != nullptr;
  const int width = bundles_for<T>(order);
  Bundle<T> u[kMostLeafOrder][kMostLeafOrder / kLanes<T>];
  const auto entry = [&](int i, int j) { return get_lane<T>(u[i][j / kLanes<T>], j % kLanes<T>); };
  const auto run = [&](int i, int s) { return Run<T>::of(a.column_step, s * kLanes<T>, {i + 1, order}); };
  R diagonal[kMostLeafOrder];
  for (int i = 0; i < order; ++i) {
    diagonal[i] = real_part(*a.at(i, i));
    for (int s = i / kLanes<T>; s < width; ++s) u[i][s] = run(i, s).load(a.at(i, s * kLanes<T>));
  }
  for (int k = 0; k < order; ++k) {
    const R pivot = has_d ? diagonal[k] : cholesky_root(diagonal[k]);
    if (!(has_d ? is_usable_pivot(pivot) : pivot > 0) && *job.info == 0)
      *job.info = static_cast<magma_int_t>(job.offset + k + 1);
    const auto divisors = repeated_divisor(has_d ? pivot_divisor<T>(pivot) : root_divisor<T>(pivot));
    *a.at(k, k) = canonical(from_real<T>(pivot));
    if (has_d) *job.du.at(k, k) = from_real<T>(nonzero(pivot));
    for (int s = k / kLanes<T>; s < width; ++s) u[k][s] = divisors.divide(u[k][s]);
    for (int i = k + 1; i < order; ++i) {
      if (has_d) *job.du.at(k, i) = times(pivot, entry(k, i));
      const T factor = conjugate(has_d ? *job.du.at(k, i) : entry(k, i));
      diagonal[i] = real_part(minus_product(from_real<T>(diagonal[i]), factor, entry(k, i)));
      for (int s = i / kLanes<T>; s < width; ++s) u[i][s] = minus_product(u[i][s], repeated(factor), u[k][s]);
    }
    for (int s = k / kLanes<T>; s < width; ++s) run(k, s).store(a.at(k, s * kLanes<T>), u[k][s]);
  }
}

template <class T>
PivotCandidate<T> eliminate_lu_column(const Matrix<T>& shared, std::int64_t j, Range rows) {
  using R = RealOf<T>;
  using Integers = IntegersOf<R>;
  const Matrix<T> a = shared;  // which no store can change
  const bool is_past = j == a.columns;
  const auto divisors =
      repeated_divisor(Divisor<T>::of(j > 0 ? nonzero(*a.at(j - 1, j - 1)) : from_real<T>(1)));
  const std::int64_t origin = rows.begin / kLanes<T> * kLanes<T>;
  Integers best = Integers{} - 1;
  Integers best_bundles{};
  Integers bundles{};
  const auto take = [&](std::int64_t i, auto run, Integers present) __attribute__((always_inline)) {
    Bundle<T> multipliers{};
    if (j > 0) {
      multipliers = divisors.divide(run.load(a.at(i, j - 1)));
      run.store(a.at(i, j - 1), multipliers);
    }
    if (is_past) return;
    Bundle<T> entries = run.load(a.at(i, j));
    if (j > 0) {
      for (std::int64_t k = 0; k + 1 < j; ++k)
        entries = minus_product(entries, run.load(a.at(i, k)), repeated(*a.at(k, j)));
      entries = minus_product(entries, multipliers, repeated(*a.at(j - 1, j)));
      run.store(a.at(i, j), entries);
    }
    const Integers keys = pivot_keys<T>(entries) | ~present;
    best_bundles = keys > best ? bundles : best_bundles;
    best = greater(keys, best);
    bundles += 1;
  };
  for (std::int64_t i = origin; i < rows.end; i += kLanes<T>) {
    if (i >= rows.begin && i + kLanes<T> <= rows.end) {
      take(i, WholeRun<T>{}, Integers{} - 1);
    } else {
      const Run<T> run = Run<T>::of(1, i, rows);
      take(i, run, lane_numbers<R>() >= run.begin && lane_numbers<R>() < run.end);
    }
  }
  auto key = best[0];
  for (int lane = 1; lane < kLanes<T>; ++lane) key = greater(key, best[lane]);
  std::int64_t row = a.rows;
  for (int lane = 0; lane < kLanes<T>; ++lane)
    row = lesser(row,
                 best[lane] == key ? origin + (std::int64_t{best_bundles[lane]} * kLanes<T>)+lane : a.rows);
  return key < 0 ? PivotCandidate<T>{0, a.rows} : PivotCandidate<T>{static_cast<BitsOf<R>>(key), row};
}

template <class T>
void finish_lu_row(const LuPanel<T>& job, std::int64_t j, std::int64_t pivot_row) {
  const Matrix<T> a = job.a;
  if (job.pivots == nullptr) job.replace_if_tiny(*a.at(j, j));
  job.record(j, pivot_row, *a.at(pivot_row, j));
  for (std::int64_t column = 0; column < a.columns; ++column) {
    T entry = *a.at(pivot_row, column);
    *a.at(pivot_row, column) = *a.at(j, column);
    for (std::int64_t k = 0; k < j && column > j; ++k)
      entry = minus_product(entry, *a.at(j, k), *a.at(k, column));
    *a.at(j, column) = canonical(entry);
  }
}

}  // namespace pumice::dense::PUMICE_ISA
