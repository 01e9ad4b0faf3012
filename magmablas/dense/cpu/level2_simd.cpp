// How each job of BLAS 2 walks its matrix, compiled once for each instruction set.
#include "magmablas/common/simd_table.hpp"
#include "magmablas/dense/cpu/level2_kernels.hpp"
#include "magmablas/dense/cpu/simd_chains.hpp"

namespace pumice::dense::PUMICE_ISA {
namespace {

// Sums and copies that a thread keeps on its stack.
template <class T>
constexpr std::int64_t kOnStack = (64 << 10) / sizeof(T);

template <class T>
Matrix<T> vector_at(T* data, std::int64_t rows) {
  return column_major(data, rows, 1, rows);
}

template <class T>
void clear(T* sums, std::int64_t count) {
  for (std::int64_t i = 0; i < count; ++i) sums[i] = T{};
}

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
void add_up(const MatrixVector<T>& members, const Spans<T>& spans, Range groups) {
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

template <class T>
class TriangleSums {
 public:
  // A strip of stored lines is streamed from end to end, and each piece is used twice while it is in the
  // cache.
  static void run(const TriangleVector<T>& job, std::int64_t segment, T* sums) {
    const TriangleSums walk(job, sums);
    const Range all{0, job.product.y.rows};
    const Range own = piece(segment * kVectorSegment, kVectorSegment, all);
    const Range others = job.lower().row_step == 1 ? Range{own.end, all.end} : Range{0, own.begin};
    clear(walk.sums_of(own, own), own.size());
    clear(walk.sums_of(others, own), others.size());
    for (std::int64_t k = own.begin; k < own.end; k += kRowGroup) {
      const Range strip = piece(k, kRowGroup, own);
      walk.add(strip, {own.begin, strip.begin});
      walk.add_on_diagonal(strip);
      walk.add(strip, {strip.end, own.end});
      for (std::int64_t i = others.begin; i < others.end; i += kVectorSegment) {
        const Range other = piece(i, kVectorSegment, others);
        clear(walk.sums_of(strip, other), strip.size());
        walk.add(other, strip);
        walk.add(strip, other);
      }
    }
  }

 private:
  TriangleSums(const TriangleVector<T>& job, T* sums) : job_(job), sums_(sums) {}

  static Range piece(std::int64_t first, std::int64_t size, Range all) {
    return Range{first, first + size}.within(all);
  }

  [[nodiscard]] T* sums_of(Range rows, Range columns) const {
    return sums_ + ((columns.begin / kVectorSegment * job_.product.y.rows) + rows.begin);
  }

  // A block on one side of the diagonal, within one segment.
  void add(Range rows, Range columns) const {
    const bool below = rows.begin >= columns.end;
    if (columns.size() == 0 || !(below ? job_.has_lower() : job_.has_upper())) return;
    Chains<T>::add(
        (below ? job_.lower() : job_.upper()).block(rows.begin, columns.begin, rows.size(), columns.size()),
        job_.product.x.some_rows(columns.begin, columns.size()),
        vector_at(sums_of(rows, columns), rows.size()));
  }

  void add_on_diagonal(Range strip) const {
    const Matrix<const T> lower = job_.lower();
    const Matrix<const T> upper = job_.upper();
    T* sums = sums_of({0, 0}, strip);
    for (std::int64_t k = strip.begin; k < strip.end; ++k) {
      const T x = job_.product.x.value(k, 0);
      for (std::int64_t i = strip.begin; job_.has_upper() && i < k; ++i)
        sums[i] = plus_product(sums[i], upper.value(i, k), x);
      sums[k] = job_.plus_diagonal_term(sums[k], k);
      for (std::int64_t i = k + 1; job_.has_lower() && i < strip.end; ++i)
        sums[i] = plus_product(sums[i], lower.value(i, k), x);
    }
  }

  const TriangleVector<T> job_;
  T* sums_;
};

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
void update(const RankUpdate<T>& shared, Range rows, Range columns) {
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
      const T right[2] = {job.right(0, j), job.rank == 2 ? job.right(1, j) : T{}};
      Chains<T>::add(left.some_rows(part.begin - top, part.size()), vector_at(right, job.rank),
                     job.a.block(part.begin, j, part.size(), 1));
      if (job.part != Part::kFull && part.contains(j))
        *job.a.at(j, j) = from_real<T>(real_part(*job.a.at(j, j)));
    }
  }
}

}  // namespace
}  // namespace pumice::dense::PUMICE_ISA

namespace pumice::cpu::PUMICE_ISA {

template <class T>
constexpr dense::Level2Kernels<T> filled(Compiled<dense::Level2Kernels<T>> /*table*/) {
  namespace own = dense::PUMICE_ISA;
  return {own::add_up<T>, own::TriangleSums<T>::run, own::substitute<T>, own::update<T>};
}

PUMICE_INSTANTIATE_TABLE(dense::Level2Kernels);

}  // namespace pumice::cpu::PUMICE_ISA
