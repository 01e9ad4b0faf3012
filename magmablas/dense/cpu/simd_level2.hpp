// How each job of BLAS 2 walks its matrix. A lane is a row, or one part of a complex row: with one use of
// each entry, moving the parts apart would not pay. Only for *_simd.cpp.
#pragma once

#include "magmablas/dense/cpu/kernels.hpp"
#include "magmablas/dense/cpu/simd_packing.hpp"

namespace pumice::dense::PUMICE_ISA {

// Sums and copies that a thread keeps on its stack.
template <class T>
inline constexpr std::int64_t kOnStack = (64 << 10) / sizeof(T);

template <class T>
Matrix<T> vector_at(T* data, std::int64_t rows) {
  return column_major(data, rows, 1, rows);
}

template <class T>
void clear(T* sums, std::int64_t count) {
  for (std::int64_t i = 0; i < count; ++i) sums[i] = T{};
}

// Each row of a matrix continues a chain of plus_product with a vector.
template <class T>
class Chains {
  using R = RealOf<T>;
  using Vector = VectorOf<T>;
  static constexpr int kRows = kLanes<T> / kParts<T>;
  // Stored columns that are streamed together, and vectors of stored rows whose chains overlap in time.
  static constexpr int kColumns = 8 / kParts<T>;
  static constexpr int kVectors = kWidth == 8 && !kIsComplex<T> ? 1 : 2;

 public:
  // sums += A x, through canonical(). The sums are adjacent in memory, in either direction.
  static PUMICE_HD void add(const Matrix<const T>& a, const Matrix<const T>& x, const Matrix<T>& sums) {
    if (a.empty()) return;
    const Matrix<const T> rising = sums.row_step < 0 ? a.rows_reversed() : a;
    (rising.row_step == 1 ? by_columns : by_rows)(rising, x,
                                                  sums.at(sums.row_step < 0 ? sums.rows - 1 : 0, 0));
  }

  // The same for kCount columns of a column-major A, from column k on.
  template <int kCount>
  static PUMICE_HD void add_columns(const Matrix<const T>& a, const Matrix<const T>& x, std::int64_t k,
                                    T* sums) {
    Factor factors[kCount];
#pragma GCC unroll 8
    for (int c = 0; c < kCount; ++c) factors[c] = Factor::of(x.value(k + c, 0), a.conjugated);
    const T* columns = a.at(0, k);
    const auto add_vector = [&](std::int64_t i, auto run) __attribute__((always_inline)) {
      Vector sum = run.load(parts(sums + i));
#pragma GCC unroll 8
      for (int c = 0; c < kCount; ++c)
        sum = factors[c].added(sum, run.load(parts(columns + i + (c * a.column_step))));
      run.store(parts(sums + i), sum);
    };
    std::int64_t i = 0;
    for (; i + kRows <= a.rows; i += kRows) add_vector(i, WholeRun<R>{});
    if (i < a.rows) add_vector(i, first_entries(a.rows - i));
  }

 private:
  // An entry of x, with the signs of a complex product and of A's conjugation.
  struct Factor {
    Vector by_entry;
    Vector by_exchanged;

    static PUMICE_HD Factor of(T x, bool conjugate_a) {
      const Factor parts{in_every_lane(real_part(x)), in_every_lane(imag_part(x))};
      if (kIsComplex<T> && conjugate_a) return {parts.by_entry * alternating<T>(1, -1), parts.by_exchanged};
      return {parts.by_entry, parts.by_exchanged * alternating<T>(-1, 1)};
    }
    [[nodiscard]] PUMICE_HD Vector added(Vector sums, Vector entries) const {
      sums = plus_product(sums, entries, by_entry);
      return kIsComplex<T> ? plus_product(sums, exchanged<1>(entries), by_exchanged) : sums;
    }
  };

  static PUMICE_HD Run<R> first_entries(std::int64_t count) {
    return Run<R>::of(1, 0, {0, kParts<T> * count});
  }
  static PUMICE_HD R* parts(const T* entries) { return reinterpret_cast<R*>(const_cast<T*>(entries)); }

  [[gnu::noinline]] static void by_columns(const Matrix<const T>& shared, const Matrix<const T>& x, T* sums) {
    const Matrix<const T> a = shared;  // which no store can change
    std::int64_t k = 0;
    for (; k + kColumns <= a.columns; k += kColumns) add_columns<kColumns>(a, x, k, sums);
    for (; k < a.columns; ++k) add_columns<1>(a, x, k, sums);
  }

  [[gnu::noinline]] static void by_rows(const Matrix<const T>& a, const Matrix<const T>& x, T* sums) {
    if (lies_by_rows(a)) {
      for (std::int64_t i = 0; i < a.rows; i += std::int64_t{kVectors} * kRows) add_rows(a, x, i, sums + i);
      return;
    }
    for (std::int64_t k = 0; k < a.columns; ++k) {
      for (std::int64_t i = 0; i < a.rows; ++i)
        sums[i] = canonical(plus_product(sums[i], a.value(i, k), x.value(k, 0)));
    }
  }

  // Squares of A are transposed in registers. Past the last row, lanes repeat it.
  static PUMICE_HD void add_rows(const Matrix<const T>& a, const Matrix<const T> x, std::int64_t top,
                                 T* sums) {
    const T* rows[kVectors * kRows];
    for (int i = 0; i < kVectors * kRows; ++i) rows[i] = a.at(lesser(top + i, a.rows - 1), 0);
    const auto place = [&](int v) { return first_entries(a.rows - top - (v * kRows)); };
    Vector chains[kVectors];
    for (int v = 0; v < kVectors; ++v) chains[v] = place(v).load(parts(sums + (v * kRows)));
    const auto add_squares = [&](std::int64_t k, int count, auto run,
                                 bool backwards) __attribute__((always_inline)) {
#pragma GCC unroll 2
      for (int v = 0; v < kVectors; ++v) {
        Vector square[kRows];
#pragma GCC unroll 16
        for (int i = 0; i < kRows; ++i)
          square[i] = run.load(parts(rows[(v * kRows) + i] + (backwards ? 1 - k - count : k)));
        transpose(square);
        const auto add_column = [&](int t) __attribute__((always_inline)) {
          const Vector column = square[backwards ? count - 1 - t : t];
          chains[v] = Factor::of(x.value(k + t, 0), a.conjugated).added(chains[v], column);
        };
        if constexpr (std::is_same_v<decltype(run), WholeRun<R>>) {
#pragma GCC unroll 16
          for (int t = 0; t < kRows; ++t) add_column(t);
        } else {
#pragma GCC unroll 1
          for (int t = 0; t < count; ++t) add_column(t);
        }
      }
    };
    std::int64_t k = 0;
    for (; a.column_step > 0 && k + kRows <= a.columns; k += kRows)
      add_squares(k, kRows, WholeRun<R>{}, false);
    for (; k < a.columns; k += kRows) {
      const auto count = static_cast<int>(lesser<std::int64_t>(kRows, a.columns - k));
      add_squares(k, count, first_entries(count), a.column_step < 0);
    }
    for (int v = 0; v < kVectors; ++v) place(v).store(parts(sums + (v * kRows)), chains[v]);
  }
};

// Leaves each row's sum at the start of `stack`. The finished subtrees lie there, the largest first, and each
// leaf closes as many as its number ends in ones.
template <class T>
void sum_rows(const Matrix<const T>& a, const Matrix<const T>& x, std::int64_t leaf_width, T* stack) {
  const std::int64_t rows = a.rows;
  const std::int64_t leaves = greater<std::int64_t>(1, ceil_div(a.columns, leaf_width));
  T* top = stack;
  for (std::int64_t leaf = 0; leaf < leaves; ++leaf, top += rows) {
    if (leaf_width == 1) {
      std::memcpy(top, a.at(0, leaf), rows * sizeof(T));
    } else {
      const std::int64_t first = leaf * leaf_width;
      const std::int64_t count = lesser(leaf_width, a.columns - first);
      clear(top, rows);
      Chains<T>::add(a.some_columns(first, count), x.some_rows(first, count), vector_at(top, rows));
    }
    for (std::int64_t bits = leaf; top != stack && (bits % 2 == 1 || leaf == leaves - 1); bits /= 2) {
      top -= rows;
      for (std::int64_t i = 0; i < rows; ++i) top[i] = plus(top[i], top[rows + i]);
    }
  }
}

template <class T>
void add_up_rows(const MatrixVector<T>& members, const Spans<T>& spans, Range groups) {
  alignas(64) T stack[kOnStack<T>];
  const std::int64_t all_rows = members.y.rows;
  const std::int64_t per_span = ceil_div(all_rows, kRowGroup);
  const int levels = 1 + ceil_log2(ceil_div(spans.width, spans.leaf_width));
  // Stored rows are walked from end to end, a few at a time. Stored columns are read in long pieces.
  const std::int64_t room =
      kOnStack<T> / (members.a.row_step == 1 ? greater(levels, 4) : greater<std::int64_t>(spans.width, 8));
  const std::int64_t most_groups = greater<std::int64_t>(1, room / kRowGroup);
  for (std::int64_t group = groups.begin; group < groups.end;) {
    const std::int64_t column_of_sums = group / per_span;
    const std::int64_t top = (group % per_span) * kRowGroup;
    const std::int64_t rows = lesser(lesser(most_groups, groups.end - group) * kRowGroup, all_rows - top);
    const MatrixVector<T> job = members.of_member(column_of_sums / spans.count);
    const std::int64_t first = (column_of_sums % spans.count) * spans.width;
    const std::int64_t width = lesser(spans.width, job.a.columns - first);
    sum_rows<T>(job.a.block(top, first, rows, width), job.x.some_rows(first, width), spans.leaf_width, stack);
    if (spans.count > 1) {
      std::memcpy(spans.sums + (column_of_sums * all_rows) + top, stack, rows * sizeof(T));
    } else {
      for (std::int64_t i = 0; i < rows; ++i) job.finish(top + i, stack[i]);
    }
    group += ceil_div(rows, kRowGroup);
  }
}

// A strip of stored lines is streamed from end to end, and each piece is used twice while it is in the cache.
template <class T>
void sum_triangle(const TriangleVector<T>& shared, std::int64_t segment, T* sums) {
  const TriangleVector<T> job = shared;  // which no store can change
  const Matrix<const T> lower = job.lower();
  const Matrix<const T> upper = job.upper();
  const Range all{0, job.product.y.rows};
  const auto sums_of = [&](Range rows, Range columns) {
    return sums + (columns.begin / kVectorSegment * all.end) + rows.begin;
  };
  // A block on one side of the diagonal, within one segment.
  const auto add = [&](Range rows, Range columns) {
    const bool below = rows.begin >= columns.end;
    if (columns.size() == 0 || !(below ? job.has_lower() : job.has_upper())) return;
    Chains<T>::add((below ? lower : upper).block(rows, columns), job.product.x.block(columns, {0, 1}),
                   vector_at(sums_of(rows, columns), rows.size()));
  };

  const Range own = Range{segment * kVectorSegment, (segment + 1) * kVectorSegment}.within(all);
  const Range others = lower.row_step == 1 ? Range{own.end, all.end} : Range{0, own.begin};
  T* const own_sums = sums_of(all, own);
  clear(own_sums + own.begin, own.size());
  clear(own_sums + others.begin, others.size());
  for (std::int64_t first = own.begin; first < own.end; first += kRowGroup) {
    const Range strip{first, lesser(first + kRowGroup, own.end)};
    add(strip, {own.begin, strip.begin});
    for (std::int64_t i = strip.begin; i < strip.end; ++i) {
      T sum = own_sums[i];
      for (std::int64_t k = strip.begin; job.has_lower() && k < i; ++k)
        sum = plus_product(sum, lower.value(i, k), job.product.x.value(k, 0));
      sum = job.plus_diagonal_term(sum, i);
      for (std::int64_t k = i + 1; job.has_upper() && k < strip.end; ++k)
        sum = plus_product(sum, upper.value(i, k), job.product.x.value(k, 0));
      own_sums[i] = sum;
    }
    add(strip, {strip.end, own.end});
    for (std::int64_t i = others.begin; i < others.end; i += kVectorSegment) {
      const Range other{i, lesser(i + kVectorSegment, others.end)};
      clear(sums_of(strip, other), strip.size());
      add(other, strip);
      add(strip, other);
    }
  }
}

// The copy runs the way L's columns do. Solved entries are negated in it, so that adding their terms
// subtracts.
template <class T>
void substitute(const Substitution<T>& shared, T* room) {
  const Substitution<T> job = shared;  // which no store can change
  const Matrix<const T>& l = job.lower.matrix;
  const std::int64_t n = job.b.rows;
  const Matrix<T> copy = l.row_step < 0 ? vector_at(room, n).rows_reversed() : vector_at(room, n);
  const bool by_columns = l.row_step == 1 || l.row_step == -1;
  const bool divides = job.lower.diagonal != Diagonal::kOnes;
  for (std::int64_t i = 0; i < n; ++i) *copy.at(i, 0) = *job.b.at(i, 0);
  for (std::int64_t first = 0; first < n; first += kRowGroup) {
    const std::int64_t end = lesser(n, first + kRowGroup);
    const Matrix<T> strip = copy.some_rows(first, end - first);
    if (!by_columns) Chains<T>::add(l.block(first, 0, strip.rows, first), copy, strip);
    for (std::int64_t k = first; k < end; ++k) {
      const T x = divides ? job.lower.divisor(k).divide(*copy.at(k, 0)) : *copy.at(k, 0);
      for (std::int64_t i = k + 1; i < end; ++i)
        *copy.at(i, 0) = minus_product(*copy.at(i, 0), l.value(i, k), x);
      *copy.at(k, 0) = minus(T{}, x);
      *job.b.at(k, 0) = canonical(x);
    }
    if (by_columns && end < n)
      Chains<T>::add(l.block(end, first, n - end, strip.rows), strip, copy.some_rows(end, n - end));
  }
}

template <class T>
void update_by_rank(const RankUpdate<T>& shared, Range rows, Range columns) {
  constexpr std::int64_t kHeight = kOnStack<T> / 2;
  const RankUpdate<T> job = shared;
  alignas(64) T room[2 * kHeight];
  for (std::int64_t top = rows.begin; top < rows.end; top += kHeight) {
    const Range block = Range{top, top + kHeight}.within(rows);
    const Matrix<T> left = column_major(room, block.size(), job.rank, kHeight);
    for (int term = 0; term < job.rank; ++term) {
      for (std::int64_t i = 0; i < left.rows; ++i) *left.at(i, term) = job.left(top + i, term);
    }
    for (std::int64_t j = columns.begin; j < columns.end; ++j) {
      const Range part = job.rows_of(j).within(block);
      if (part.size() <= 0) continue;
      for (int term = 0; term < job.rank; ++term) {
        const T right = job.right(term, j);
        Chains<T>::template add_columns<1>(left.block(part.begin - top, term, part.size(), 1),
                                           vector_at(&right, 1), 0, job.a.at(part.begin, j));
      }
      if (job.part != Part::kFull && part.contains(j))
        *job.a.at(j, j) = from_real<T>(real_part(*job.a.at(j, j)));
    }
  }
}

}  // namespace pumice::dense::PUMICE_ISA
