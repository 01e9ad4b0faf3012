// The one kernel of BLAS 3. Operands reach shared memory by asynchronous copies of single entries or of
// pairs, so every transpose, reversal, leading dimension and alignment takes the same code.
#pragma once

#include <algorithm>
#include <cstdint>

#include "magmablas/dense/cuda/members.cuh"
#include "magmablas/dense/cuda/product_tiles.cuh"

namespace pumice::dense {

template <class T>
__device__ __forceinline__ bool is_aligned(const Matrix<const T>& strip, std::size_t bytes) {
  return reinterpret_cast<std::uintptr_t>(strip.data) % bytes == 0;
}

template <class T>
__device__ __forceinline__ bool comes_in_pairs(const Matrix<const T>& strip) {
  const Matrix<const T> down = runs_along_rows(strip) ? strip.transposed() : strip;
  return down.row_step == 1 && (down.column_step | down.rows) % 2 == 0 && is_aligned(strip, 2 * sizeof(T));
}

// How many bytes one copy moves. A complex array may be aligned only to its parts.
enum class Piece : std::uint8_t { kEntry, kPair, kPart };

// A thread's share of the copies of a strip of kRows rows: one piece of each stage's k, in every few rows.
template <class T, class Tile, int kRows, Piece kPiece>
class StageCopier {
  static constexpr int kUnit = kPiece == Piece::kPair ? 2 : 1;
  static constexpr int kCovered = kUnit * Tile::kThreads;
  // Where the block is too small to copy a whole square at once, a thread stands in for several.
  static constexpr int kApart = std::max(kCovered / Tile::kDepth, Tile::kSquare);
  static constexpr int kTurns = kApart * Tile::kDepth / kCovered;

 public:
  __device__ __forceinline__ explicit StageCopier(const Matrix<const T>& strip)
      : row_jump_(strip.row_step * kApart), stage_jump_(strip.column_step * Tile::kDepth) {
    const bool along_k = runs_along_rows(strip);
#pragma unroll
    for (int turn = 0; turn < kTurns; ++turn) {
      const unsigned first = (threadIdx.x * kUnit) + (turn * kCovered);
      const int row = along_k ? first / Tile::kDepth : first % kApart;
      const int k = along_k ? first % Tile::kDepth : first / kApart;
      shares_[turn] = {strip.at(row, k), Tile::place(row, k, kRows, along_k),
                       static_cast<int>(strip.rows) - row, static_cast<int>(strip.columns) - k};
    }
  }

  // Past the edges it writes zeros.
  __device__ __forceinline__ void copy_next(T* stage) {
    static_assert(kRows % kApart == 0);
#pragma unroll
    for (Share& share : shares_) {
      const int rows = share.depth_left > 0 ? share.rows_left : 0;
      const T* from = share.from;
#pragma unroll
      for (int row = 0; row < kRows; row += kApart, from += row_jump_) {
        T* to = stage + share.place + Tile::place(row, 0, kRows);
        if constexpr (kPiece == Piece::kPart) {
          copy_entry_async(to, from, row < rows);
        } else {
          copy_async<kUnit * sizeof(T)>(to, from, row < rows);
        }
      }
      share.from += stage_jump_;
      share.depth_left -= Tile::kDepth;
    }
  }

  // This thread's own copies, once they have arrived.
  __device__ __forceinline__ void conjugate_in(T* stage) const {
#pragma unroll
    for (int row = 0; row < kRows; row += kApart) {
      auto& part = stage[shares_[0].place + Tile::place(row, 0, kRows)].im;
      part = -part;
    }
  }

 private:
  struct Share {
    const T* from;
    int place;
    int rows_left;
    int depth_left;
  };

  Share shares_[kTurns];
  std::int64_t row_jump_;
  std::int64_t stage_jump_;
};

template <class T, class Tile>
struct SharedLayout {
  static constexpr int kToB = Tile::size_of_strip(Tile::kRows);
  static constexpr int kStage = kToB + Tile::size_of_strip(Tile::kColumns);
  // The finished tile passes through the same memory.
  static constexpr int kPitch = Tile::kRows + (sizeof(T) == 8 ? 2 : 1);
  static constexpr int kBytes =
      sizeof(T) *
      (kStage * Tile::kStages > kPitch * Tile::kColumns ? kStage * Tile::kStages : kPitch * Tile::kColumns);
};

// The segments of one launch, each with a C of its own, `stride` entries after the last one's. A chain is one
// segment.
struct Segments {
  std::int64_t first;
  int count;
  std::int64_t stride;
};

// Block (x, y, z) takes one tile and one segment of some members.
template <class T>
struct TiledProduct {
  Product<T> job;
  Selection members;
  Each<const T> a;
  Each<const T> b;
  Each<T> c;
  Segments segments;
  unsigned tiles_down;
  unsigned tiles_across;
};

// The entries of one tile that a job covers.
struct TileEdges {
  int rows;
  int columns;
  int diagonal;  // i - j there
  int least;     // i - j
  int most;
};

template <class T>
__device__ __forceinline__ T negated_if(bool wanted, T value) {
  if constexpr (kIsComplex<T>) {
    return {flipped(value.re, sign_if(wanted)), flipped(value.im, sign_if(wanted))};
  } else {
    return flipped(value, sign_if(wanted));
  }
}

// Whether threads can reach their entries of C straight from their registers, with whole sectors and fixed
// offsets.
template <class Tile, class T>
__device__ __forceinline__ bool is_direct(const Product<T>& job, const TileEdges& edges) {
  return Tile::kIsRealMma && job.c.row_step == 1 && edges.least <= -Tile::kColumns &&
         edges.most >= Tile::kRows;
}

// Calls visit(i, j, entry, covered) for a thread's entries in some of its columns.
template <class Tile, class T, class Visit>
__device__ __forceinline__ void visit_directly(const TileEdges& edges, T* c, std::int64_t ld, int first,
                                               int count, const Visit& visit) {
  const int rows = edges.rows - Tile::row(0);
#pragma unroll
  for (int j = first; j < first + count; ++j) {
    T* column = c + Tile::row(0) + (Tile::column(j) * ld);
    const int height = Tile::column(j) < edges.columns ? rows : 0;
#pragma unroll
    for (int i = 0; i < Tile::kHeight; ++i) visit(i, j, column + (8 * i), 8 * i < height);
  }
}

template <class T>
__device__ __forceinline__ T factor_of_sums(const Product<T>& job) {
  if (job.accumulation == Accumulation::kScaledSums) return job.alpha;
  return from_real<T>(job.accumulation == Accumulation::kSubtract ? -1 : 1);
}

template <class T, class Tile>
__device__ __forceinline__ void store_directly(const Product<T>& job, const Tile& tile,
                                               const TileEdges& edges, T* c) {
  constexpr int kAtOnce = std::min(Tile::kWidth, 32 / Tile::kHeight);
  const T alpha = factor_of_sums(job);
  const T beta = job.accumulation == Accumulation::kScaledSums ? job.beta : T{};
#pragma unroll
  for (int first = 0; first < Tile::kWidth; first += kAtOnce) {
    T old[Tile::kHeight][kAtOnce] = {};
    if (beta != 0) {
      visit_directly<Tile>(edges, c, job.c.column_step, first, kAtOnce,
                           [&](int i, int j, T* entry, bool covered) {
                             if (covered) old[i][j - first] = *entry;
                           });
#pragma unroll
      for (int n = 0; n < Tile::kHeight * kAtOnce; ++n) old[n / kAtOnce][n % kAtOnce] *= beta;
    }
    visit_directly<Tile>(
        edges, c, job.c.column_step, first, kAtOnce, [&](int i, int j, T* entry, bool covered) {
          const T result = canonical(plus_product(old[i][j - first], alpha, tile.sums[i][j]));
          if (covered) *entry = result;
        });
  }
}

// Through shared memory, so that one short loop writes C along whichever direction is contiguous.
template <class T, class Tile>
__device__ __forceinline__ void store_tile(const Product<T>& job, const Tile& tile, const TileEdges& edges,
                                           T* c, T* shared) {
  constexpr int kPitch = SharedLayout<T, Tile>::kPitch;
  constexpr int kCount = Tile::kHeight * Tile::kWidth;
  constexpr int kAtOnce = kCount < 16 / kParts<T> ? kCount : 16 / kParts<T>;
  wait_for_copies<0>();
#pragma unroll
  for (int j = 0; j < Tile::kWidth; ++j) {
#pragma unroll
    for (int i = 0; i < Tile::kHeight; ++i)
      shared[Tile::row(i) + (Tile::column(j) * kPitch)] = tile.sums[i][j];
  }
  __syncthreads();
  // A thread stays in one row or column, and takes every few entries of the stretch that the job covers.
  const bool by_rows = runs_along_rows(job.c);
  const int own = by_rows ? threadIdx.x % Tile::kColumns : threadIdx.x % Tile::kRows;
  if (own >= (by_rows ? edges.columns : edges.rows)) return;
  const int begin = greater(by_rows ? own + edges.least : own - edges.most, 0);
  const int end =
      by_rows ? lesser(edges.rows, own + edges.most + 1) : lesser(edges.columns, own - edges.least + 1);
  const int diagonal = by_rows ? own + edges.diagonal : own - edges.diagonal;
  const int apart = Tile::kThreads / (by_rows ? Tile::kColumns : Tile::kRows);
  int place = begin + (by_rows ? threadIdx.x / Tile::kColumns : threadIdx.x / Tile::kRows);
  const int i = by_rows ? place : own;
  const int j = by_rows ? own : place;
  const T* sum = shared + i + (j * kPitch);
  const int sum_jump = by_rows ? apart : apart * kPitch;
  const std::int64_t jump = apart * (by_rows ? job.c.row_step : job.c.column_step);
  c += (i * job.c.row_step) + (j * job.c.column_step);
  const T alpha = factor_of_sums(job);
  const bool reads = job.accumulation == Accumulation::kScaledSums && !equals_zero(job.beta);
#pragma unroll 1
  for (; place < end; place += kAtOnce * apart) {
    T values[kAtOnce];
    const auto each_entry = [&](const auto& visit) {
      T* entry = c;
#pragma unroll
      for (int n = 0; n < kAtOnce; ++n, entry += jump)
        visit(values[n], entry, n, place + (n * apart) < end, place + (n * apart) == diagonal);
    };
    if (reads) {
      each_entry([&](T& value, const T* entry, int /*n*/, bool covered, bool /*on_diagonal*/) {
        value = covered ? *entry : T{};
      });
      each_entry([&](T& value, const T* /*entry*/, int /*n*/, bool /*covered*/, bool on_diagonal) {
        value = job.initial(&value, on_diagonal);
      });
    } else {
      each_entry([&](T& value, const T* /*entry*/, int /*n*/, bool /*covered*/, bool /*on_diagonal*/) {
        value = T{};
      });
    }
    each_entry([&](T value, T* entry, int n, bool covered, bool on_diagonal) {
      const int offset = n * sum_jump;
      const T result = job.stored(plus_scaled(value, alpha, covered ? sum[offset] : T{}), on_diagonal);
      if (covered) *entry = result;
    });
    sum += kAtOnce * sum_jump;
    c += kAtOnce * jump;
  }
}

// Adds all the terms of two strips to a tile. Its sums are set by start() while the first stages are on their
// way.
template <Piece kPiece, class T, class Tile, class Start>
__device__ __forceinline__ void add_terms(Tile& tile, const Matrix<const T>& a, const Matrix<const T>& b,
                                          T* shared, const Start& start) {
  using Layout = SharedLayout<T, Tile>;
  StageCopier<T, Tile, Tile::kRows, kPiece> copier_a(a);
  StageCopier<T, Tile, Tile::kColumns, kPiece> copier_b(b);
#pragma unroll 1
  for (int stage = 0; stage < Tile::kStages - 1; ++stage) {
    copier_a.copy_next(shared + (stage * Layout::kStage));
    copier_b.copy_next(shared + (stage * Layout::kStage) + Layout::kToB);
    commit_copies();
  }
  start();
  // Each step reads the next one's terms, from the next stage at the end of this one, before it adds its own.
  constexpr int kSteps = Tile::kDepth / Tile::kStep;
  typename Tile::Terms terms[2];
  int reading = 0;
  int writing = (Tile::kStages - 1) * Layout::kStage;
  const auto wait_for_stage = [&] {
    wait_for_own_copies<Tile::kStages - 2>();
    if constexpr (Tile::kNeedsConjugates) {
      if (a.conjugated) copier_a.conjugate_in(shared + reading);
      if (b.conjugated) copier_b.conjugate_in(shared + reading + Layout::kToB);
    }
    __syncthreads();
  };
  wait_for_stage();
  tile.read(terms[0], shared, shared + Layout::kToB, 0);
#pragma unroll 1
  for (auto left = static_cast<int>(a.columns); left > 0; left -= Tile::kDepth) {
#pragma unroll
    for (int step = 0; step < kSteps; ++step) {
      if (step == kSteps - 1) {
        commit_copies();
        writing = reading;
        reading = reading == (Tile::kStages - 1) * Layout::kStage ? 0 : reading + Layout::kStage;
        wait_for_stage();
      }
      tile.read(terms[(step + 1) % 2], shared + reading, shared + reading + Layout::kToB,
                (step + 1) % kSteps * Tile::kStep);
      if (step == 0) copier_a.copy_next(shared + writing);
      if (step == (kSteps - 1) / 2) copier_b.copy_next(shared + writing + Layout::kToB);
      tile.add(terms[step % 2]);
    }
  }
}

// The tile's sums start from C, or from zero. A chain that subtracts adds to the entry's negative.
template <class T, class Tile>
__device__ __forceinline__ void start_sums(Tile& tile, const Product<T>& job, const TileEdges& edges,
                                           const T* c) {
  const bool is_chain = job.accumulation != Accumulation::kScaledSums;
  const auto each_sum = [&](const auto& visit) {
#pragma unroll
    for (int j = 0; j < Tile::kWidth; ++j) {
#pragma unroll
      for (int i = 0; i < Tile::kHeight; ++i)
        visit(tile.sums[i][j], Tile::row(i) - Tile::row(0), Tile::column(j) - Tile::column(0));
    }
  };
  each_sum([](T& sum, int /*i*/, int /*j*/) { sum = T{}; });
  if (is_chain) {
    if (is_direct<Tile>(job, edges)) {
      visit_directly<Tile>(edges, c, job.c.column_step, 0, Tile::kWidth,
                           [&](int i, int j, const T* entry, bool covered) {
                             if (covered) tile.sums[i][j] = *entry;
                           });
    } else {
      const Matrix<const T> own{c + (Tile::row(0) * job.c.row_step) + (Tile::column(0) * job.c.column_step),
                                0, 0, job.c.row_step, job.c.column_step};
      const int rows = edges.rows - Tile::row(0);
      const int columns = edges.columns - Tile::column(0);
      each_sum([&](T& sum, int i, int j) {
        if (i < rows && j < columns) sum = *own.at(i, j);
      });
    }
    each_sum([&](T& sum, int /*i*/, int /*j*/) {
      sum = negated_if(job.accumulation == Accumulation::kSubtract, sum);
    });
  } else if (!equals_zero(job.beta)) {
    // It is needed at the end, when nothing would hide the wait for it.
    const Matrix<const T> whole{c, edges.rows, edges.columns, job.c.row_step, job.c.column_step};
    const Matrix<const T> down = runs_along_rows(whole) ? whole.transposed() : whole;
    constexpr int kLine = gpu::kCacheLineBytes / sizeof(T);
    constexpr int kLines = (Tile::kRows > Tile::kColumns ? Tile::kRows : Tile::kColumns) / kLine;
    const int i = threadIdx.x % kLines * kLine;
    for (int j = threadIdx.x / kLines; i < down.rows && j < down.columns; j += Tile::kThreads / kLines)
      asm volatile("prefetch.global.L2 [%0];" ::"l"(down.at(i, j)));
  }
}

// One tile of one member. It waits in shared memory, since the main loop has no registers to spare.
template <class T>
struct TileTask {
  Matrix<const T> a;
  Matrix<const T> b;  // transposed
  Matrix<T> c;        // empty if there is nothing to do
  TileEdges edges;
  T alpha;
};

template <class T, class Tile>
__device__ __forceinline__ TileTask<T> task_of(const TiledProduct<T>& tiled, unsigned member, unsigned part) {
  Product<T> job = tiled.job;
  // A small member's block waits for all this, so the three loads go together and its tile takes no division.
  const T* const a = tiled.a.start_of(member);
  const T* const b = tiled.b.start_of(member);
  T* const c = tiled.c.start_of(member);
  job.a = tiled.a.of(member, a);
  job.b = tiled.b.of(member, b);
  job.c = tiled.c.of(member, c);
  job.a.columns = lesser(job.a.columns, job.b.rows);

  // Bands of tiles keep the operands of the blocks that run together in the cache.
  constexpr unsigned kBand = 1024 / Tile::kRows;
  std::int64_t first_row = 0;
  std::int64_t first_column = 0;
  if (part != 0) {
    const unsigned band = part / (kBand * tiled.tiles_across);
    const unsigned in_band = part % (kBand * tiled.tiles_across);
    const unsigned band_height = lesser(kBand, tiled.tiles_down - (band * kBand));
    first_row = std::int64_t{(band * kBand) + (in_band % band_height)} * Tile::kRows;
    first_column = std::int64_t{in_band / band_height} * Tile::kColumns;
  }
  constexpr int kFar = 1 << 20;
  const int diagonal =
      static_cast<int>(greater<std::int64_t>(lesser<std::int64_t>(first_column - first_row, kFar), -kFar));
  const TileEdges edges{static_cast<int>(lesser<std::int64_t>(job.c.rows - first_row, Tile::kRows)),
                        static_cast<int>(lesser<std::int64_t>(job.c.columns - first_column, Tile::kColumns)),
                        diagonal, job.part == Part::kLower ? diagonal : -kFar,
                        job.part == Part::kUpper ? diagonal : kFar};
  if (first_row >= job.c.rows || first_column >= job.c.columns) return {};
  if (edges.least >= Tile::kRows || edges.most <= -Tile::kColumns) return {};

  const std::int64_t first_k = (tiled.segments.first + blockIdx.y) * kSegment;
  const std::int64_t depth =
      job.accumulation == Accumulation::kScaledSums ? lesser(job.depth() - first_k, +kSegment) : job.depth();
  if (depth <= 0) {
    if (job.accumulation != Accumulation::kScaledSums ||
        (real_part(job.beta) == 1 && imag_part(job.beta) == 0))
      return {};
    job.alpha = T{};
  }
  job.c.data += blockIdx.y * tiled.segments.stride;
  return {job.a.block(first_row, first_k, edges.rows, depth),
          job.b.transposed().block(first_column, first_k, edges.columns, depth),
          job.c.block(first_row, first_column, edges.rows, edges.columns), edges, job.alpha};
}

// `given` has the task's options.
template <class T, class Tile>
__device__ __forceinline__ void multiply_tile(const Product<T>& given, const TileTask<T>& task) {
  extern __shared__ __align__(128) std::byte shared_bytes[];
  T* const shared = reinterpret_cast<T*>(shared_bytes);
  const auto read_job = [&] {
    Product<T> job = given;
    job.c = task.c;
    job.alpha = task.alpha;
    __builtin_assume(__isGlobal(job.c.data));
    return job;
  };
  const Matrix<const T> a = task.a;
  const Matrix<const T> b = task.b;
  Tile tile(a, b.transposed());
  const auto start = [&] {
    const Product<T> job = read_job();
    start_sums(tile, job, TileEdges{task.edges}, job.c.data);
  };
  constexpr Piece kOther = kIsComplex<T> ? Piece::kPart : Tile::kIsRealMma ? Piece::kPair : Piece::kEntry;
  if (kIsComplex<T> ? !is_aligned(a, sizeof(T)) || !is_aligned(b, sizeof(T))
                    : Tile::kIsRealMma && comes_in_pairs(a) && comes_in_pairs(b)) {
    add_terms<kOther>(tile, a, b, shared, start);
  } else {
    add_terms<Piece::kEntry>(tile, a, b, shared, start);
  }
  const Product<T> job = read_job();
  const TileEdges edges = task.edges;
  if constexpr (Tile::kIsRealMma) {
    if (is_direct<Tile>(job, edges)) return store_directly(job, tile, edges, job.c.data);
  }
  store_tile(job, tile, edges, job.c.data, shared);
}

template <class T, class Tile>
__global__ void __launch_bounds__(Tile::kThreads, Tile::kBlocks)
    product_kernel(const __grid_constant__ TiledProduct<T> tiled) {
  TileTask<T>& task = one_for_block<TileTask<T>>();
  const auto find = [&](unsigned member, unsigned part) {
    if (threadIdx.x == 0) task = task_of<T, Tile>(tiled, member, part);
    // The last member's copies past its end may still be on their way.
    wait_for_copies<0>();
    return !task.c.empty();
  };
  for_each_member(tiled.members, find, [&](bool has_work, unsigned /*part*/) {
    if (has_work) multiply_tile<T, Tile>(tiled.job, task);
  });
}

template <class T>
Selection members_of(const Product<T>& job) {
  return job.batch.count > 1 || job.batch.c.listed != nullptr || job.batch.a.listed != nullptr ||
                 job.batch.b.listed != nullptr
             ? Selection{job.batch.count}
             : members_of(job.c.data);
}

template <class T, class Tile>
void launch_product(const Executor& executor, const Product<T>& job, const Segments& segments) {
  const std::int64_t down = ceil_div(job.c.rows, Tile::kRows);
  const std::int64_t across = ceil_div(job.c.columns, Tile::kColumns);
  const Selection members = members_of(job);
  // A single product can afford idle blocks to balance its last wave; a factorisation's many cannot.
  const int waves = job.accumulation == Accumulation::kScaledSums ? 8 : 2;
  dim3 blocks = blocks_for(executor, members, down * across, waves * Tile::kBlocks);
  blocks.y = segments.count;
  launch(product_kernel<T, Tile>, {blocks, Tile::kThreads, SharedLayout<T, Tile>::kBytes}, executor,
         TiledProduct<T>{job, members, each_of(job.a, job.batch.a), each_of(job.b, job.batch.b),
                         each_of(job.c, job.batch.c), segments, static_cast<unsigned>(down),
                         static_cast<unsigned>(across)});
}

}  // namespace pumice::dense
