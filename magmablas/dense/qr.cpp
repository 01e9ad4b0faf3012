// A block of reflectors is applied without LAPACK's triangle T. With D = diag(tau) and L the part of V^H V
// below the diagonal, Q^H C = C - V (I + D^H L)^-1 D^H V^H C. For Q itself, D and the part above take their
// places.
//
// Every size in this file is part of the results' bits, unless it says otherwise.
#include <algorithm>

#include "magmablas/dense/blocking.hpp"
#include "magmablas/dense/factorisations.hpp"
#include "magmablas/dense/ops/entrywise.hpp"
#include "magmablas/vendor/lapack.hpp"

namespace pumice::dense {
namespace {

// Measured with testing_dgeqrf on an H100 and with AVX-512.
constexpr std::int64_t kMostRowsForWidePanels = 32768;  // a taller panel is read from memory at every step
constexpr std::int64_t kNarrowPanel = 8;
constexpr std::int64_t kLeastBlock = 32;
constexpr std::int64_t kMostBlock = 128;
constexpr std::int64_t kLeastBlocks = 16;
constexpr std::int64_t kRunRowsPerReflector = 8;
constexpr std::int64_t kMostRuns = 512;

std::int64_t block_width(std::int64_t reflectors) {
  std::int64_t width = kLeastBlock;
  while (width < kMostBlock && 2 * width * kLeastBlocks <= reflectors) width *= 2;
  return std::min(width, reflectors);
}

// V^H C is small and deep, so its rows are cut into a head and some equal runs, whose products run side by
// side. The head holds V's triangle.
struct Runs {
  Runs(std::int64_t rows, std::int64_t width) : head(rows) {
    const std::int64_t wanted = rows / (kRunRowsPerReflector * std::max(width, kLeastBlock));
    if (wanted < 2) return;
    count = std::min(wanted, kMostRuns);
    length = (rows - width) / (kStep * count) * kStep;
    head -= count * length;
  }

  static constexpr std::int64_t kStep = 4;  // keeps the runs aligned alike
  std::int64_t head;
  std::int64_t count = 0;
  std::int64_t length = 0;
};

template <class T>
struct Block {
  Matrix<const T> v;
  Matrix<const T> top;      // V itself, or a copy of its head; with its ones and zeros
  Matrix<const T> weights;  // a column: tau for Q, or its conjugate for Q^H
  Matrix<T> gram;           // diag(weights) V^H V
  Part part;                // of that: kUpper for Q, or kLower for Q^H
  Runs runs{v.rows, v.columns};
};

// Applies blocks on one executor, with memory for the runs' products.
template <class T>
class Reflecting {
 public:
  // For blocks up to this size, and `columns` at a time if that takes a small part of the operand's memory.
  // The amount changes no bit.
  Reflecting(Scratch& scratch, std::int64_t rows, std::int64_t width, std::int64_t columns) {
    constexpr std::int64_t kFreeEntries = (16 << 20) / sizeof(T);
    constexpr std::int64_t kOperandParts = 6;
    const std::int64_t for_column = width + std::min(rows / kRunRowsPerReflector, width * kMostRuns);
    entries_ = std::min(for_column * columns, std::max(kFreeEntries, rows * columns / kOperandParts));
    memory_ = scratch.take<T>(entries_);
  }

  // to = diag(weights) V^H C, where C's head is read from `top`.
  void project(const Executor& executor, const Block<T>& block, MatrixIn<T> c, MatrixIn<T> top,
               Matrix<T> to) const {
    const Runs& runs = block.runs;
    for (std::int64_t first = 0; first < to.columns; first += most_columns(block)) {
      const Matrix<T> sums = sums_for(block, to.columns - first);
      const std::int64_t stride = sums.rows * sums.columns;
      multiply<T>(executor, from_real<T>(1), block.top.some_rows(0, runs.head).adjoint(),
                  top.block(0, first, runs.head, sums.columns), T{}, sums);
      if (runs.count > 0) {
        Product<T> job{block.v.some_rows(runs.head, runs.length).adjoint(),
                       c.block(runs.head, first, runs.length, sums.columns), sums, Accumulation::kScaledSums,
                       from_real<T>(1)};
        job.c.data += stride;
        job.batch = {runs.count,
                     {nullptr, runs.length * block.v.row_step},
                     {nullptr, runs.length * c.row_step},
                     {nullptr, stride}};
        executor.run(job);
      }
      executor.run(
          WeightedSum<T>{to.some_columns(first, sums.columns), sums, runs.count + 1, stride, block.weights});
    }
  }

  void reflect(const Executor& executor, const Block<T>& block, Matrix<T> c) const {
    for (std::int64_t first = 0; first < c.columns; first += most_columns(block)) {
      const Matrix<T> w = sums_for(block, c.columns - first);
      const Matrix<T> some = c.some_columns(first, w.columns);
      project(executor, block, some, some, w);
      finish(executor, block, w, some);
    }
  }

  // The rest of reflect, given the projection W.
  static void finish(const Executor& executor, const Block<T>& block, Matrix<T> w, Matrix<T> c) {
    solve<T>(executor, {block.gram, block.part, Diagonal::kOnes}, w);
    const std::int64_t rest = c.rows - block.top.rows;
    update<T>(executor, Accumulation::kSubtract, block.top, w, c.some_rows(0, block.top.rows));
    update<T>(executor, Accumulation::kSubtract, block.v.some_rows(block.top.rows, rest), w,
              c.some_rows(block.top.rows, rest));
  }

 private:
  [[nodiscard]] std::int64_t most_columns(const Block<T>& block) const {
    return entries_ / (block.v.columns * (block.runs.count + 1));
  }
  // The head's product with as many of these columns as fit. The runs' products follow it in memory.
  [[nodiscard]] Matrix<T> sums_for(const Block<T>& block, std::int64_t columns) const {
    return column_major(memory_, block.v.columns, std::min(most_columns(block), columns), block.v.columns);
  }

  T* memory_;
  std::int64_t entries_;
};

// Keeps a matrix's columns away from overflow and underflow while reflectors work on them.
template <class T>
class SafeColumns {
 public:
  SafeColumns(Scratch& scratch, Matrix<T> a) : a_(a), fields_(scratch.take<int>(a.columns)) {}

  void enter(const Executor& executor) const {
    executor.run(ColumnFields<T>{a_, fields_});
    executor.run(Shift<T>{a_, fields_});
  }
  void leave(const Executor& executor, Range rows, Part part,
             const SafeColumns* solved_with = nullptr) const {
    if (rows.size() == 0) return;
    executor.run(Shift<T>{a_.some_rows(rows.begin, rows.size()), fields_, true, part,
                          solved_with != nullptr ? solved_with->fields_ : nullptr});
  }

 private:
  Matrix<T> a_;
  int* fields_;
};

template <class T>
class Factorisation {
 public:
  Factorisation(Scratch& scratch, Matrix<T> a, T* tau) : scratch_(scratch), a_(a), tau_(tau) {}

  void run(const Executor& executor) const {
    {
      const LookAhead lanes(executor, steps_ > 2 * width_ && a_.rows <= kMostRowsForWidePanels);
      for (std::int64_t first = 0; first < steps_; first += width_) {
        const std::int64_t end = std::min(steps_, first + width_);
        // One lane may still read the previous block's.
        T* gram = grams_ + (first / width_ % 2 * width_ * width_);
        const Block<T> block = block_at(first, column_major(gram, end - first, end - first, width_));
        factor_block(lanes.urgent(), first, block.gram);
        const std::int64_t next_end = lanes.bulk().overlaps() ? std::min(steps_, end + width_) : end;
        lanes.meet();
        near_.reflect(lanes.urgent(), block, below(first, {end, next_end}));
        far_.reflect(lanes.bulk(), block, below(first, {next_end, a_.columns}));
      }
    }
    executor.run(SetAside<T>{r_, a_, panel_, true});
  }

 private:
  [[nodiscard]] Matrix<T> below(std::int64_t row, Range columns) const {
    return a_.block({row, a_.rows}, columns);
  }

  [[nodiscard]] Block<T> block_at(std::int64_t first, Matrix<T> gram) const {
    const Matrix<T> v = below(first, {first, first + gram.rows});
    return {v, v, column_major(tau_ + first, 1, gram.rows, 1).adjoint(), gram, Part::kLower};
  }

  // A panel's projection of the whole block is its rows of the Gram matrix, followed by its W.
  void factor_block(const Executor& executor, std::int64_t first, Matrix<T> gram) const {
    const std::int64_t end = first + gram.rows;
    for (std::int64_t done = 0; done < gram.rows; done += panel_) {
      const std::int64_t k = first + done;
      const std::int64_t width = std::min(panel_, end - k);
      executor.run(QrPanel<T>{below(k, {k, k + width}), r_.block(done, k, width, width), tau_ + k, sums_});
      if (k + width == a_.columns) break;
      const Block<T> panel = block_at(k, gram.block(done, done, width, width));
      const std::int64_t skipped = end == a_.columns ? done : 0;
      const Matrix<T> c = below(k, {first + skipped, end});
      near_.project(executor, panel, c, c, gram.block(done, skipped, width, c.columns));
      Reflecting<T>::finish(executor, panel, gram.block(done, done + width, width, end - k - width),
                            below(k, {k + width, end}));
    }
    if (gram.rows > panel_)
      executor.run(SetAside<T>{r_.some_columns(first, gram.rows), below(first, {first, end}), panel_});
  }

  Scratch& scratch_;
  Matrix<T> a_;
  T* tau_;
  std::int64_t steps_ = std::min(a_.rows, a_.columns);
  std::int64_t width_ = block_width(steps_);
  std::int64_t panel_ =
      std::min(width_, a_.rows <= kMostRowsForWidePanels ? kMostQrPanelWidth : kNarrowPanel);
  Matrix<T> r_ = column_major(scratch_.take<T>(width_ * steps_), width_, steps_, width_);
  T* grams_ = scratch_.take<T>(2 * width_ * width_);
  T* sums_ = scratch_.take<T>(QrPanel<T>::most_sums(a_.rows, panel_));
  Reflecting<T> near_{scratch_, a_.rows, width_, width_};  // for the next block
  Reflecting<T> far_{scratch_, a_.rows, width_, std::max<std::int64_t>(a_.columns - width_, 1)};
};

// The reflectors that a factorisation has left, which are only read.
template <class T>
class StoredReflectors {
 public:
  // Those of a conjugated V have the conjugates of tau.
  StoredReflectors(Scratch& scratch, Matrix<const T> v, const T* tau, std::int64_t columns)
      : v_(v),
        tau_(tau),
        width_(block_width(v.columns)),
        head_(scratch.take<T>(width_ * most_head_rows())),
        gram_(scratch.take<T>(width_ * width_)),
        reflecting_(scratch, v.rows, width_, std::max(columns, width_)) {}

  void multiply(const Executor& executor, bool adjoint, Matrix<T> c) const {
    for (std::int64_t done = 0; done <= last(); done += width_) {
      const std::int64_t first = adjoint ? done : last() - done;
      reflecting_.reflect(executor, block_at(executor, first, adjoint), c.some_rows(first, c.rows - first));
    }
  }

  // A block's own columns of Q are (I 0)^T + V Z, where Z is upper triangular, so they can replace V.
  void generate(const Executor& executor, Matrix<T> a, T* triangle) const {
    for (std::int64_t first = last(); first >= 0; first -= width_) {
      const Block<T> block = block_at(executor, first, false);
      const std::int64_t width = block.v.columns;
      const Matrix<T> rest = a.block(first, first, a.rows - first, a.columns - first);
      reflecting_.reflect(executor, block, rest.some_columns(width, rest.columns - width));
      const Matrix<T> z = column_major(triangle, width, width, width);
      copy<T>(executor, block.top.some_rows(0, width).adjoint(), z);
      executor.run(WeightedSum<T>{z, z, 1, 0, block.weights});
      solve<T>(executor, {block.gram, Part::kUpper, Diagonal::kOnes}, z);
      scale(executor, from_real<T>(-1), z);
      set_identity(executor, a.block(0, first, first + block.runs.head, width), first);
      update<T>(executor, Accumulation::kAdd, block.top, z, rest.block(0, 0, block.runs.head, width));
      apply_triangle<T>(executor, Apply::kMultiply, {z.transposed(), Part::kLower},
                        rest.block({block.runs.head, rest.rows}, {0, width}).transposed());
    }
  }

 private:
  [[nodiscard]] std::int64_t last() const { return (v_.columns - 1) / width_ * width_; }

  [[nodiscard]] std::int64_t most_head_rows() const {
    const std::int64_t uncut = 2 * kRunRowsPerReflector * std::max(width_, kLeastBlock);
    return std::min(v_.rows, std::max(uncut, width_ + (Runs::kStep * kMostRuns)));
  }

  [[nodiscard]] Block<T> block_at(const Executor& executor, std::int64_t first, bool adjoint) const {
    const std::int64_t width = std::min(width_, v_.columns - first);
    const Matrix<const T> v = v_.block(first, first, v_.rows - first, width);
    const std::int64_t head_rows = Runs(v.rows, width).head;
    const Matrix<T> head = column_major(head_, head_rows, width, head_rows);
    executor.run(Expansion<T>{{v, Diagonal::kOnes}, Above::kZeros, head});
    Matrix<const T> weights = column_major(tau_ + first, width, 1, width);
    weights.conjugated = adjoint != v.conjugated;
    const Block<T> block{v, head, weights, column_major(gram_, width, width, width),
                         adjoint ? Part::kLower : Part::kUpper};
    reflecting_.project(executor, block, v, head, block.gram);
    return block;
  }

  Matrix<const T> v_;
  const T* tau_;
  std::int64_t width_;
  T* head_;
  T* gram_;
  Reflecting<T> reflecting_;
};

}  // namespace

template <class T>
void Qr<T>::factor(const Executor& executor, Matrix<T> a, T* tau) {
  Scratch scratch(executor);
  const SafeColumns<T> columns(scratch, a);
  const Factorisation<T> factorisation(scratch, a, tau);
  columns.enter(executor);
  factorisation.run(executor);
  columns.leave(executor, {0, std::min(a.rows, a.columns)}, Part::kUpper);
}

template <class T>
void Qr<T>::generate(const Executor& executor, Matrix<T> a, std::int64_t reflectors, const T* tau) {
  const Matrix<T> others = a.some_columns(reflectors, a.columns - reflectors);
  if (reflectors == 0) return set_identity(executor, others);
  Scratch scratch(executor);
  const StoredReflectors<T> stored(scratch, a.some_columns(0, reflectors), tau, a.columns);
  T* triangle = scratch.take<T>(block_width(reflectors) * block_width(reflectors));
  set_identity(executor, others, reflectors);
  stored.generate(executor, a, triangle);
}

template <class T>
void Qr<T>::multiply(const Executor& executor, magma_side_t side, magma_trans_t trans, Matrix<const T> v,
                     const T* tau, Matrix<T> c) {
  // (C Q)^T = conj(Q)^H C^T
  const bool on_right = side == MagmaRight;
  if (on_right) {
    v = v.conjugates();
    c = c.transposed();
  }
  Scratch scratch(executor);
  const SafeColumns<T> columns(scratch, c);
  const StoredReflectors<T> stored(scratch, v, tau, c.columns);
  columns.enter(executor);
  stored.multiply(executor, (trans != MagmaNoTrans) != on_right, c);
  columns.leave(executor, {0, c.rows}, Part::kFull);
}

// The solve comes before the columns shift back, since R or Q^H B may be out of range where the solution is
// not.
template <class T>
magma_int_t Qr<T>::least_squares(const Executor& executor, Matrix<T> a, Matrix<T> b) {
  const std::int64_t n = a.columns;
  Scratch scratch(executor);
  T* tau = scratch.take<T>(n);
  const SafeColumns<T> of_a(scratch, a);
  const SafeColumns<T> of_b(scratch, b);
  const Factorisation<T> factorisation(scratch, a, tau);
  const StoredReflectors<T> stored(scratch, a, tau, b.columns);
  of_a.enter(executor);
  factorisation.run(executor);
  const magma_int_t info = vendor::first_zero_pivot<T>(executor, a.some_rows(0, n));
  if (info == 0) {
    of_b.enter(executor);
    stored.multiply(executor, true, b);
    solve<T>(executor, {a.some_rows(0, n), Part::kUpper}, b.some_rows(0, n));
    of_b.leave(executor, {0, n}, Part::kFull, &of_a);
    of_b.leave(executor, {n, b.rows}, Part::kFull);
  }
  of_a.leave(executor, {0, n}, Part::kUpper);
  return info;
}

PUMICE_INSTANTIATE_CLASS(Qr);

}  // namespace pumice::dense
