// Products on one thread, with lanes down the columns of C. Only for *_simd.cpp.
#pragma once

#include "magmablas/dense/cpu/kernels.hpp"
#include "magmablas/dense/cpu/simd_packing.hpp"

namespace pumice::dense::PUMICE_ISA {

// A tile takes three quarters of the vector registers.
template <class T>
inline constexpr int kTileBundles = (kWidth == 8 ? 4 : 2) / kParts<T>;
template <class T>
inline constexpr int kTileRows = kTileBundles<T> * kLanes<T>;

// A packed block fills about half of the second-level cache that such processors have at least. Measured with
// gemm of orders 256 to 4096.
inline constexpr std::int64_t kPackedBytes = (kWidth == 8 ? 576 : 192) << 10;
template <class T>
inline constexpr std::int64_t kPackedDepth = (kWidth == 8 ? 384 : 256) / (sizeof(T) == 16 ? 2 : 1);
template <class T>
inline constexpr BlockSizes kSizes{kTileRows<T>,
                                   kPackedBytes / (kPackedDepth<T> * sizeof(T)) / kTileRows<T> * kTileRows<T>,
                                   kPackedDepth<T>};

// sums += A B, where A is a packed strip and the sums are laid out as one.
template <class T>
struct Tile {
  const Bundle<T>* a;
  Matrix<const T> b;  // not conjugated
  Bundle<T>* sums;
  bool from_zero = false;
  T* c = nullptr;  // if given, the sums start from these whole bundles and end there
  std::int64_t ldc = 0;
  const T* ahead = nullptr;  // to prefetch, an entry for each term
};

template <class T, bool kSwapped, int kHeight, int kColumns>
void multiply_tile(const Tile<T>& tile) {
  Bundle<T> sums[kColumns * kHeight];
  const auto for_each_sum = [&](const auto& visit) __attribute__((always_inline)) {
#pragma GCC unroll 24
    for (int s = 0; s < kColumns * kHeight; ++s) visit(s);
  };
  T* const c = tile.c;
  const std::int64_t ldc = tile.ldc;
  const auto in_c = [&](int s) { return c + (s / kHeight * ldc) + (s % kHeight * kLanes<T>); };
  Bundle<T>* const kept = tile.sums;
  if (c != nullptr) {
    for_each_sum([&](int s) { sums[s] = WholeRun<T>::load(in_c(s)); });
  } else if (tile.from_zero) {
    for_each_sum([&](int s) { sums[s] = Bundle<T>{}; });
  } else {
    for_each_sum([&](int s) { sums[s] = kept[s]; });
  }
  const Bundle<T>* a = tile.a;
  const T* b = tile.b.data;
  for (std::int64_t k = 0; k < tile.b.rows; ++k, a += kHeight, b += tile.b.row_step) {
    __builtin_prefetch(tile.ahead + k, 0, 2);
    for_each_sum([&](int s) {
      const Bundle<T> factor = repeated(b[s / kHeight * tile.b.column_step]);
      sums[s] = kSwapped ? plus_product(sums[s], factor, a[s % kHeight])
                         : plus_product(sums[s], a[s % kHeight], factor);
    });
  }
  if (c != nullptr) {
    for_each_sum([&](int s) { WholeRun<T>::store(in_c(s), sums[s]); });
  } else {
    for_each_sum([&](int s) { kept[s] = sums[s]; });
  }
}

template <class T, int... kShape>
PUMICE_HD void multiply_tile(const Tile<T>& tile, int height, bool swapped,
                             std::integer_sequence<int, kShape...> /*shapes*/) {
  using Kernel = void (*)(const Tile<T>&);
  static constexpr Kernel kShapes[2][sizeof...(kShape)] = {
      {multiply_tile<T, false, (kShape / kTileColumns) + 1, (kShape % kTileColumns) + 1>...},
      {multiply_tile<T, kIsComplex<T>, (kShape / kTileColumns) + 1, (kShape % kTileColumns) + 1>...}};
  kShapes[swapped ? 1 : 0][((height - 1) * kTileColumns) + tile.b.columns - 1](tile);
}

// If `swapped`, B has the first factor of each term.
template <class T>
PUMICE_HD void multiply_tile(const Tile<T>& tile, int height, bool swapped) {
  multiply_tile(tile, height, swapped, std::make_integer_sequence<int, kTileBundles<T> * kTileColumns>{});
}

template <class T>
class BlockProduct {
  using Entries = Bundle<T>;
  static constexpr int kRows = kTileRows<T>;

 public:
  static void run(const Product<T>& job, const ProductBlock<T>& block) {
    const bool chain = job.accumulation != Accumulation::kScaledSums;
    const std::int64_t depth = job.depth();
    std::int64_t first = 0;
    do {
      const Range segment{first, chain ? depth : lesser(depth, first + kSegment)};
      do {
        // The last two blocks are equally deep.
        const std::int64_t left = segment.end - first;
        const std::int64_t count = left <= kPackedDepth<T> ? left : lesser(kPackedDepth<T>, (left + 1) / 2);
        BlockProduct{job, block, chain, segment, {first, first + count}}.add_terms();
        first += count;
      } while (first < segment.end);
    } while (first < depth);
  }

  const Product<T>& job;
  const ProductBlock<T>& block;
  bool chain;
  Range segment;
  Range terms;

 private:
  // Those of some rows that have an entry of C's part in some columns.
  [[nodiscard]] PUMICE_HD Range covered(Range rows, Range columns) const {
    if (job.part == Part::kFull) return rows;
    return rows.within(job.part == Part::kLower ? Range{columns.begin, rows.end} : Range{0, columns.end});
  }

  void add_terms() const {
    const std::int64_t depth = terms.size();
    const Range all_rows = covered(block.rows, block.columns);
    if (all_rows.size() <= 0) return;
    if (block.packed_b != nullptr) pack_b();
    for (std::int64_t top = all_rows.begin; top < all_rows.end; top += kSizes<T>.packed_rows) {
      const Range rows{top, lesser(all_rows.end, top + kSizes<T>.packed_rows)};
      pack_a(rows);
      for (std::int64_t j = block.columns.begin; j < block.columns.end; j += kTileColumns) {
        const Range columns{j, lesser(block.columns.end, j + kTileColumns)};
        const Range wanted = covered(rows, columns);
        if (wanted.size() <= 0) continue;
        Tile<T> tile{nullptr, job.b.block(terms, columns), nullptr};
        std::int64_t next_step = tile.b.column_step;
        if (block.packed_b != nullptr) {
          tile.b = {block.packed_b + ((j - block.columns.begin) * depth), depth, columns.size(), kTileColumns,
                    1};
          next_step = depth;
        }
        // Each of the first tiles prefetches a part of B's next columns.
        const T* next = tile.b.data + (kTileColumns * next_step) - (tile.b.row_step < 0 ? depth : 0);
        int turn = 0;
        for (std::int64_t i = top + ((wanted.begin - top) / kRows * kRows); i < wanted.end; i += kRows) {
          const std::int64_t place = ((j - block.columns.begin) * ceil_div(all_rows.size(), kRows) * kRows) +
                                     ((i - all_rows.begin) * kTileColumns);
          Entries in_cache[kTileBundles<T> * kTileColumns];
          tile.a = reinterpret_cast<const Entries*>(block.packed_a + ((i - top) * depth));
          tile.sums = block.sums != nullptr ? reinterpret_cast<Entries*>(block.sums + place) : in_cache;
          tile.ahead = next + (lesser(turn++, kTileColumns - 1) * next_step);
          add_to_tile(tile, {i, lesser(rows.end, i + kRows)}, columns,
                      i + kRows >= wanted.end ? job.c.at(top, columns.end) : job.c.at(i + kRows, j));
        }
      }
    }
  }

  // Some columns of all the strips at a time, if A lies by columns, so that it is read in long runs.
  void pack_a(Range rows) const {
    const std::int64_t depth = terms.size();
    const std::int64_t width = lies_by_rows(job.a) ? depth : 16;
    for (std::int64_t k = 0; k < depth; k += width) {
      for (std::int64_t i = 0; i < rows.size(); i += kRows) {
        const std::int64_t height = lesser<std::int64_t>(kRows, rows.size() - i);
        pack<T>(job.a.block(rows.begin + i, terms.begin + k, height, lesser(width, depth - k)),
                job.accumulation == Accumulation::kSubtract,
                reinterpret_cast<Entries*>(block.packed_a + (i * depth)) + (k * bundles_for<T>(height)));
      }
    }
  }

  // By rows, kTileColumns columns after another.
  void pack_b() const {
    constexpr int kRowsTogether = 16;
    const Matrix<const T> b = job.b.block(terms, block.columns);
    for (std::int64_t top = 0; top < b.rows; top += kRowsTogether) {
      for (std::int64_t j = 0; j < b.columns; j += kTileColumns) {
        const std::int64_t width = lesser<std::int64_t>(kTileColumns, b.columns - j);
        for (std::int64_t k = top; k < lesser(b.rows, top + kRowsTogether); ++k) {
          T* __restrict to = block.packed_b + (j * b.rows) + (k * kTileColumns);
          if (width == kTileColumns && b.column_step == 1) {
            std::memcpy(to, b.at(k, j), kTileColumns * sizeof(T));
            if (kIsComplex<T> && b.conjugated) {
              for (int s = 0; s < kTileColumns; ++s) to[s] = conjugate(to[s]);
            }
          } else {
            for (int s = 0; s < width; ++s) to[s] = b.value(k, j + s);
          }
        }
      }
    }
  }

  PUMICE_HD void add_to_tile(Tile<T>& tile, Range rows, Range columns, const T* next_in_c) const {
    const bool ends = chain || terms.end == segment.end;
    const bool off_diagonal = (job.part == Part::kFull && !job.hermitian) || rows.within(columns).size() <= 0;
    const bool whole = off_diagonal && job.c.row_step == 1 && rows.size() % kLanes<T> == 0;
    if (ends && job.c.columns > kTileColumns) prefetch(next_in_c, job.c.column_step);
    if (!chain && terms.begin != segment.begin)
      prefetch(reinterpret_cast<const T*>(tile.sums) + (kRows * kTileColumns), kRows);
    tile.from_zero = !chain && terms.begin == segment.begin;
    tile.c = chain && whole ? job.c.at(rows.begin, columns.begin) : nullptr;
    tile.ldc = job.c.column_step;
    if (chain && !whole) start_from_c(tile.sums, rows, columns);
    multiply_tile(tile, bundles_for<T>(rows.size()), block.swapped);
    if (!ends || tile.c != nullptr) return;
    return whole ? finish<true>(tile.sums, rows, columns) : finish<false>(tile.sums, rows, columns);
  }

  static PUMICE_HD void prefetch(const T* tile, std::int64_t column_step) {
    constexpr int kLine = 64 / sizeof(T);
    for (int j = 0; j < kTileColumns; ++j, tile += column_step) {
      for (int i = 0; i < kRows; i += kLine) __builtin_prefetch(tile + i, 1, 2);
      __builtin_prefetch(tile + kRows - 1, 1, 2);
    }
  }

  void start_from_c(Entries* sums, Range rows, Range columns) const {
    for (std::int64_t j = columns.begin; j < columns.end; ++j) {
      for (std::int64_t i = rows.begin; i < rows.end; i += kLanes<T>)
        *sums++ = Run<T>::of(job.c.row_step, i, covered(rows, {j, j + 1})).load(job.c.at(i, j));
    }
  }

  // scaled, plus_scaled and Product::stored, in each lane.
  template <bool kWhole>
  [[gnu::noinline]] void finish(const Entries* sums, Range rows, Range columns) const {
    const Matrix<T> c = job.c;
    const T alpha = job.depth() == 0 ? T{} : job.alpha;
    const T beta = segment.begin == 0 ? job.beta : from_real<T>(1);
    const bool scales = !chain;
    for (std::int64_t j = columns.begin; j < columns.end; ++j) {
      const Range wanted = kWhole ? rows : covered(rows, {j, j + 1});
      for (std::int64_t i = rows.begin; i < rows.end; i += kLanes<T>) {
        std::conditional_t<kWhole, WholeRun<T>, Run<T>> run;
        if constexpr (!kWhole) run = Run<T>::of(c.row_step, i, wanted);
        const auto real_on_diagonal = [&](Entries entries) {
          if (kWhole || !job.hermitian || !Range{i, i + kLanes<T>}.contains(j)) return entries;
          return choose(lane_numbers<T>() == static_cast<int>(j - i), from_real<Entries>(real_part(entries)),
                        entries);
        };
        Entries value = *sums++;
        if (scales) {
          Entries old = equals_zero(beta) ? Entries{} : real_on_diagonal(run.load(c.at(i, j)));
          old =
              imag_part(beta) == 0 ? times(in_every_lane(real_part(beta)), old) : times(repeated(beta), old);
          const VectorOf<T> real_alpha = in_every_lane(real_part(alpha));
          value = imag_part(alpha) != 0
                      ? plus_product(old, repeated(alpha), value)
                      : from_parts<Entries>(plus_product(real_part(old), real_alpha, real_part(value)),
                                            plus_product(imag_part(old), real_alpha, imag_part(value)));
        }
        run.store(c.at(i, j), real_on_diagonal(value));
      }
    }
  }
};

// Products too small to be worth packing, a member at a time. A patch of C is kVectors high and kColumns
// wide, and its sums stay in registers. Complex numbers stay as they are stored, so a term is a * b.re
// followed by (i a) * b.im.
template <class T, int kVectors, int kColumns>
class SmallProduct {
  using R = RealOf<T>;
  using Vector = VectorOf<R>;
  static constexpr int kVectorRows = kLanes<T> / kParts<T>;

 public:
  static void run(const Product<T>& job, Range members) {
    const int rows = static_cast<int>(job.c.rows);
    const bool copies = job.a.row_step != 1 || job.a.conjugated;
    T copy[kMostSmallOrder * kMostSmallOrder];
    for (std::int64_t member = members.begin; member < members.end; ++member) {
      const T* a = job.batch.a.of(member, job.a.data);
      for (int i = 0; i < rows && copies; ++i) {
        for (int k = 0; k < job.depth(); ++k)
          copy[i + (k * kMostSmallOrder)] =
              conjugate_if(job.a.conjugated, a[(i * job.a.row_step) + (k * job.a.column_step)]);
      }
      const T* b = job.batch.b.of(member, job.b.data);
      T* c = job.batch.c.of(member, job.c.data);
      for (int i = 0; i < rows; i += kVectors * kVectorRows) {
        for (int j = 0; j < (kColumns == 1 ? 1 : job.c.columns); j += kColumns)
          patch(job, (copies ? copy : a) + i, copies ? kMostSmallOrder : job.a.column_step, b, c, i, j);
      }
    }
  }

 private:
  // Past the last column, a patch repeats it and does not store it.
  static PUMICE_HD void patch(const Product<T>& job, const T* a, std::int64_t lda, const T* b, T* c, int i,
                              int j) {
    const int rows = static_cast<int>(job.c.rows) - i;
    const int columns = static_cast<int>(job.c.columns) - j;
    Simd::Mask masks[kVectors];
    for (int v = 0; v < kVectors; ++v) masks[v] = first_lanes<T>(kParts<T> * (rows - (v * kVectorRows)));
    const T* factors[kColumns];
    for (int s = 0; s < kColumns; ++s) factors[s] = b + ((j + lesser(s, columns - 1)) * job.b.column_step);

    const Vector signs = job.b.conjugated ? alternating<T>(1, -1) : alternating<T>(-1, 1);
    Vector sums[kColumns][kVectors] = {};
    for (std::int64_t left = job.depth(), k = 0; left > 0; --left, k += job.b.row_step, a += lda) {
      for (int v = 0; v < kVectors; ++v) {
        const Vector entries = Simd::load(reinterpret_cast<const R*>(a) + (v * kLanes<T>), masks[v]);
        for (int s = 0; s < kColumns; ++s) {
          sums[s][v] = plus_product(sums[s][v], entries, in_every_lane(real_part(factors[s][k])));
          if constexpr (kIsComplex<T>)
            sums[s][v] =
                plus_product(sums[s][v], signs * exchanged<1>(entries), in_every_lane(factors[s][k].im));
        }
      }
    }

    const T alpha = job.alpha;
    const T beta = job.beta;
    const std::int64_t ldc = job.c.column_step;
#pragma GCC unroll 4
    for (int s = 0; s < kColumns; ++s) {
      if (s >= columns) break;
#pragma GCC unroll 2
      for (int v = 0; v < kVectors; ++v) {
        R* to = reinterpret_cast<R*>(c + i + (v * kVectorRows) + ((j + s) * ldc));
        const Vector old = equals_zero(beta) ? Vector{} : Simd::load(to, masks[v]);
        Simd::store(to, masks[v], canonical_lanes<R>(result(alpha, sums[s][v], beta, old)));
      }
    }
  }

  // scaled and plus_scaled, in each lane.
  static PUMICE_HD Vector result(T alpha, Vector sums, T beta, Vector old) {
    Vector entries = real_part(beta) * old;
    if constexpr (kIsComplex<T>) {
      if (beta.im != 0) entries += alternating<T>(-beta.im, beta.im) * exchanged<1>(old);
      if (alpha.im != 0) {
        const Vector re = shuffled(sums, sums, [](int lane) { return lane & ~1; });
        const Vector im = shuffled(sums, sums, [](int lane) { return lane | 1; });
        entries = plus_product(entries, alternating<T>(alpha.re, alpha.im), re);
        return plus_product(entries, alternating<T>(-alpha.im, alpha.re), im);
      }
    }
    return plus_product(entries, in_every_lane(real_part(alpha)), sums);
  }
};

template <class T>
void small_products(const Product<T>& job, Range members) {
  if (job.c.columns == 1) return SmallProduct<T, 2, 1>::run(job, members);
  if (job.c.rows * kParts<T> <= kLanes<T>) return SmallProduct<T, 1, 4>::run(job, members);
  SmallProduct<T, 2, 4>::run(job, members);
}

}  // namespace pumice::dense::PUMICE_ISA
