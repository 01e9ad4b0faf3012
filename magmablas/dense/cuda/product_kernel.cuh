// The one kernel of BLAS 3. Operands reach shared memory by asynchronous copies of single entries or of
// pairs, so every transpose, reversal, leading dimension and alignment takes the same code.
#pragma once

#include <algorithm>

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
  static constexpr int kBytes = sizeof(T) * std::max(kStage * Tile::kStages, kPitch* Tile::kColumns);
};

// The segments of one launch, each with a C of its own, `stride` entries after the last one's. A chain is one
// segment.
struct Segments {
  std::int64_t first;
  int count;
  std::int64_t stride;
};

// The tiles that a grid's first dimension takes. A square's triangle is folded into a rectangle, with a short
// column of tiles above each long one, so that no block is idle and the busy ones spread evenly over the GPU.
struct TileGrid {
  unsigned down;
  unsigned across;
  bool is_folded;
};

// Its row and column among C's tiles. It may be past C's end.
template <class Tile>
__device__ __forceinline__ uint2 tile_of_block(const TileGrid& grid, unsigned block, Part part) {
  // Bands of tiles keep the operands of the blocks that run together in the cache.
  constexpr unsigned kBand = 1024 / Tile::kRows;
  uint2 tile{};
  if (block != 0) {
    const unsigned top = block / (kBand * grid.across) * kBand;
    const unsigned in_band = block % (kBand * grid.across);
    const unsigned height = lesser(kBand, grid.down - top);
    tile = {top + (in_band % height), in_band / height};
  }
  if (!grid.is_folded) return tile;
  constexpr unsigned kAspect = Tile::kRows / Tile::kColumns;
  const unsigned rows = grid.down - 1;
  const bool is_short = tile.x <= tile.y / kAspect;
  if (!is_short) --tile.x;
  const uint2 opposite{rows - 1 - tile.x, (kAspect * rows) - 1 - tile.y};
  if (is_short && opposite.y == tile.y) return {rows, 0};
  return is_short == (part == Part::kLower) ? opposite : tile;
}

// Block (x, y, z) takes one tile and one segment of some members.
template <class T>
struct TiledProduct {
  Product<T> job;
  Selection members;
  Each<const T> a;
  Each<const T> b;
  Each<T> c;
  Segments segments;
  TileGrid tiles;
};

// The entries of one tile that a job covers.
struct TileEdges {
  int rows;
  int columns;
  int diagonal;  // i - j there
  int least;     // i - j
  int most;
};

// Whether threads can reach their entries of C straight from their registers, with whole sectors and fixed
// offsets.
template <class Tile, class T>
__device__ __forceinline__ bool is_direct(const Product<T>& job, const TileEdges& edges) {
  return Tile::kIsRealMma && job.c.row_step == 1 && edges.least <= -Tile::kColumns &&
         edges.most >= Tile::kRows;
}

// Calls visit(i, j, entry, covered) for a thread's entries in some of its columns. C's row step is given
// apart, so that a caller can make it a constant.
template <class Tile, class T, class Visit>
__device__ __forceinline__ void visit_own(const TileEdges& edges, const Matrix<T>& c, std::int64_t row_step,
                                          int first, int count, const Visit& visit) {
  const int rows = edges.rows - Tile::row(0);
#pragma unroll
  for (int j = first; j < first + count; ++j) {
    T* column = c.data + (Tile::row(0) * row_step) + (Tile::column(j) * c.column_step);
    const int height = Tile::column(j) < edges.columns ? rows : 0;
#pragma unroll
    for (int i = 0; i < Tile::kHeight; ++i) {
      const int down = Tile::row(i) - Tile::row(0);
      visit(i, j, column + (down * row_step), down < height);
    }
  }
}

template <class T>
__device__ __forceinline__ T factor_of_sums(const Product<T>& job) {
  if (job.accumulation == Accumulation::kScaledSums) return job.alpha;
  return from_real<T>(job.accumulation == Accumulation::kSubtract ? -1 : 1);
}

template <class T, class Tile>
__device__ __forceinline__ void store_directly(const Product<T>& job, const Tile& tile,
                                               const TileEdges& edges) {
  constexpr int kAtOnce = std::min(Tile::kWidth, 32 / Tile::kHeight);
  const T alpha = factor_of_sums(job);
  const T beta = job.accumulation == Accumulation::kScaledSums ? job.beta : T{};
#pragma unroll
  for (int first = 0; first < Tile::kWidth; first += kAtOnce) {
    T old[Tile::kHeight][kAtOnce] = {};
    if (beta != 0) {
      visit_own<Tile>(edges, job.c, 1, first, kAtOnce, [&](int i, int j, T* entry, bool covered) {
        if (covered) old[i][j - first] = *entry;
      });
#pragma unroll
      for (int n = 0; n < Tile::kHeight * kAtOnce; ++n) old[n / kAtOnce][n % kAtOnce] *= beta;
    }
    visit_own<Tile>(edges, job.c, 1, first, kAtOnce, [&](int i, int j, T* entry, bool covered) {
      const T result = canonical(plus_product(old[i][j - first], alpha, tile.sums[i][j]));
      if (covered) *entry = result;
    });
  }
}

// Through shared memory, so that one short loop writes C along whichever direction is contiguous.
template <class T, class Tile>
__device__ __forceinline__ void store_tile(const Product<T>& job, const Tile& tile, const TileEdges& edges,
                                           T* shared) {
  constexpr int kPitch = SharedLayout<T, Tile>::kPitch;
  constexpr int kAtOnce = std::min(Tile::kHeight * Tile::kWidth, 16 / kParts<T>);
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
  T* c = job.c.at(i, j);
  const T alpha = factor_of_sums(job);
  const bool reads = job.accumulation == Accumulation::kScaledSums && !equals_zero(job.beta);
#pragma unroll 1
  for (; place < end; place += kAtOnce * apart) {
    T values[kAtOnce] = {};
    const auto covers = [&](int n) { return place + (n * apart) < end; };
    const auto on_diagonal = [&](int n) { return place + (n * apart) == diagonal; };
    if (reads) {
      const T* entry = c;
#pragma unroll
      for (int n = 0; n < kAtOnce; ++n, entry += jump) values[n] = covers(n) ? *entry : T{};
#pragma unroll
      for (int n = 0; n < kAtOnce; ++n) values[n] = job.initial(&values[n], on_diagonal(n));
    }
#pragma unroll
    for (int n = 0; n < kAtOnce; ++n, c += jump, sum += sum_jump) {
      const T result = job.stored(plus_scaled(values[n], alpha, covers(n) ? *sum : T{}), on_diagonal(n));
      if (covers(n)) *c = result;
    }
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
__device__ __forceinline__ void start_sums(Tile& tile, const Product<T>& job, const TileEdges& edges) {
  constexpr int kSums = Tile::kHeight * Tile::kWidth;
  const auto sum = [&](int n) -> T& { return tile.sums[n / Tile::kWidth][n % Tile::kWidth]; };
#pragma unroll
  for (int n = 0; n < kSums; ++n) sum(n) = T{};
  if (job.accumulation != Accumulation::kScaledSums) {
    const auto load = [&](int i, int j, const T* entry, bool covered) {
      if (covered) tile.sums[i][j] = *entry;
    };
    if (is_direct<Tile>(job, edges)) {
      visit_own<Tile>(edges, job.c, 1, 0, Tile::kWidth, load);
    } else {
      visit_own<Tile>(edges, job.c, job.c.row_step, 0, Tile::kWidth, load);
    }
#pragma unroll
    for (int n = 0; n < kSums; ++n)
      sum(n) = flipped(sum(n), sign_if(job.accumulation == Accumulation::kSubtract));
  } else if (!equals_zero(job.beta)) {
    // It is needed at the end, when nothing would hide the wait for it.
    const Matrix<T> down = runs_along_rows(job.c) ? job.c.transposed() : job.c;
    constexpr int kLine = kCacheLineBytes / sizeof(T);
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

  const uint2 tile = tile_of_block<Tile>(tiled.tiles, part, job.part);
  const std::int64_t first_row = std::int64_t{tile.x} * Tile::kRows;
  const std::int64_t first_column = std::int64_t{tile.y} * Tile::kColumns;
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
    job.c = in_global_memory(task.c);
    job.alpha = task.alpha;
    return job;
  };
  const Matrix<const T> a = task.a;
  const Matrix<const T> b = task.b;
  Tile tile(a, b.transposed());
  const auto start = [&] { start_sums(tile, read_job(), TileEdges{task.edges}); };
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
    if (is_direct<Tile>(job, edges)) return store_directly(job, tile, edges);
  }
  store_tile(job, tile, edges, shared);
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

}  // namespace pumice::dense
