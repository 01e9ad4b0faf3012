// Transposes and row swaps on the GPU. Transposes go through tiles in shared memory so that reads and writes
// both run down columns.
#include "control/queues/executor.hpp"
#include "magmablas/common/launch.cuh"
#include "magmablas/common/pack.cuh"
#include "magmablas/updates/ops/permutations.hpp"

namespace pumice::updates {
namespace {

constexpr int kTileThreads = 256;

// A square tile's columns are 256 or 512 bytes, several cache lines, and it takes at most 33 KiB of shared
// memory.
template <class T>
constexpr int kEdge = sizeof(T) <= 8 ? 64 : 32;

// A matrix that would leave three quarters of a square tile empty gets an oblong one of the same area.
constexpr int kShortEdge = 8;

template <class T>
constexpr int kLongEdge = kEdge<T> * kEdge<T> / kShortEdge;

// Mirroring holds two tiles.
template <class T>
constexpr int kMirrorEdge = sizeof(T) <= 4 ? 64 : 32;

// kRows x kColumns entries in shared memory. The long edge is contiguous, and padded against bank conflicts.
template <class T, int kRows, int kColumns>
class Tile {
 public:
  // The part of A that a tile with this top left corner covers.
  template <class Entry>
  static __device__ __forceinline__ Matrix<Entry> part_of(const Matrix<Entry>& a, int64_t row,
                                                          int64_t column) {
    return column_major(a.at(0, column) + row, lesser<int64_t>(a.rows - row, kRows),
                        lesser<int64_t>(a.columns - column, kColumns), a.column_step);
  }

  // In two passes, so that every load is in flight before the first is waited for.
  __device__ __forceinline__ void read(MatrixIn<T> a) {
    gpu::Pack<T> held[kPerThread] = {};
    each_entry<kRows>(a, [&](int s, int /*i*/, int /*j*/, const T* from, bool inside) {
      if (inside) held[s].load(from);
    });
    each_entry<kRows>(
        a, [&](int s, int i, int j, const T* /*from*/, bool /*inside*/) { entries_[place(i, j)] = held[s]; });
  }

  // Leaves out the diagonal and the other triangle, unless `part` is kFull.
  __device__ __forceinline__ void write_transposed(Matrix<T> at, bool conjugated,
                                                   Part part = Part::kFull) const {
    each_entry<kColumns>(at, [&](int /*s*/, int i, int j, T* to, bool inside) {
      const gpu::Pack<T> value{conjugate_if(conjugated, entries_[place(j, i)].entries[0])};
      if (inside && (part == Part::kFull || (part == Part::kUpper ? i < j : i > j))) value.store(to);
    });
  }

 private:
  static constexpr int kPerThread = kRows * kColumns / kTileThreads;
  static constexpr int kShort = kRows < kColumns ? kRows : kColumns;
  static constexpr int kPitch = (kRows * kColumns / kShort) + (kShort < 32 ? 32 / kShort : 1);

  static __device__ __forceinline__ int place(int i, int j) {
    return kRows < kColumns ? (i * kPitch) + j : (j * kPitch) + i;
  }

  // This thread's entries of a tile with kHeight rows. Neighbouring threads get neighbouring rows.
  template <int kHeight, class Entry, class Visit>
  static __device__ __forceinline__ void each_entry(const Matrix<Entry>& a, const Visit& visit) {
    const int i = threadIdx.x % kHeight;
    const int j = threadIdx.x / kHeight;
    Entry* first = a.at(i, j);
#pragma unroll
    for (int s = 0; s < kPerThread; ++s) {
      const int down = s * kTileThreads % kHeight;
      const int across = s * kTileThreads / kHeight;
      const bool inside = down < static_cast<int>(a.rows) - i && across < static_cast<int>(a.columns) - j;
      visit(s, i + down, j + across, first + a.offset(down, across), inside);
    }
  }

  gpu::Pack<T> entries_[kShort * kPitch];
};

template <class T, int kRows, int kColumns>
__global__ void __launch_bounds__(kTileThreads) transpose_kernel(Transposition<T> job, unsigned row_tiles) {
  __shared__ Tile<T, kRows, kColumns> tile;
  const int64_t row = int64_t{blockIdx.x % row_tiles} * kRows;
  const int64_t column = int64_t{blockIdx.x / row_tiles} * kColumns;
  tile.read(tile.part_of(job.a, row, column));
  __syncthreads();
  tile.write_transposed(Tile<T, kColumns, kRows>::part_of(job.at, column, row), job.a.conjugated);
}

// A block takes a tile on or below the diagonal together with its mirror image.
template <class T>
__global__ void __launch_bounds__(kTileThreads) mirror_kernel(Mirror<T> job, unsigned tiles) {
  using Square = Tile<T, kMirrorEdge<T>, kMirrorEdge<T>>;
  __shared__ Square lower_tile;
  __shared__ Square upper_tile;
  const int64_t row = int64_t{blockIdx.x % tiles} * kMirrorEdge<T>;
  const int64_t column = int64_t{blockIdx.x / tiles} * kMirrorEdge<T>;
  if (row < column) return;
  const Matrix<T> lower = Square::part_of(job.a, row, column);
  const Matrix<T> upper = Square::part_of(job.a, column, row);
  if (job.onto != Onto::kLower) lower_tile.read(lower);
  if (job.onto != Onto::kUpper) upper_tile.read(upper);
  __syncthreads();

  const bool on_diagonal = row == column;
  if (job.onto != Onto::kLower)
    lower_tile.write_transposed(upper, job.conjugated, on_diagonal ? Part::kUpper : Part::kFull);
  if (job.onto != Onto::kUpper)
    upper_tile.write_transposed(lower, job.conjugated, on_diagonal ? Part::kLower : Part::kFull);
  if (kIsComplex<T> && on_diagonal && threadIdx.x < lower.columns) {
    T& entry = *lower.at(threadIdx.x, threadIdx.x);
    entry = job.diagonal(entry);
  }
}

template <int kRows, int kColumns, class T>
void transpose_in_tiles(const Transposition<T>& job, cudaStream_t stream) {
  const int64_t row_tiles = ceil_div(job.a.rows, kRows);
  gpu::launch(transpose_kernel<T, kRows, kColumns>,
              {row_tiles * ceil_div(job.a.columns, kColumns), kTileThreads}, stream, job, row_tiles);
}

// In row swaps a block takes one cache line of each moved row, which gives a matrix of a few thousand columns
// a block for every multiprocessor and a thread at most 64 bytes to hold.
constexpr int kSwapThreads = 512;
constexpr int kRowBytes = 128;

template <class T>
constexpr int kSwapColumns = kRowBytes / static_cast<int>(sizeof(T));

// The host composes a run of swaps into a permutation, so a block reads all the rows it will move at once and
// waits for memory once, where swapping in order would wait once for each swap.
template <class T>
__global__ void __launch_bounds__(kSwapThreads)
    move_rows_kernel(const __grid_constant__ RowMoves moves, Matrix<T> a) {
  constexpr int kRows = RowMoves::kMaxRows;
  constexpr int kPerThread = kRows * kSwapColumns<T> / kSwapThreads;
  static_assert(kRows <= kSwapThreads && kRows * kSwapColumns<T> % kSwapThreads == 0);

  // Offsets of the rows. They are equal where nothing moves.
  __shared__ int64_t from[kRows];
  __shared__ int64_t to[kRows];
  const int thread = static_cast<int>(threadIdx.x);
  if (thread < kRows) {
    const bool used = thread < moves.size;
    from[thread] = used ? moves.rows[moves.source[thread]] * a.row_step : 0;
    to[thread] = used ? moves.rows[thread] * a.row_step : 0;
  }
  __syncthreads();

  // Neighbouring threads follow the shorter stride.
  const bool along_rows = a.column_step <= a.row_step;
  const int first_move = along_rows ? thread / kSwapColumns<T> : thread % kRows;
  const int move_step = along_rows ? kSwapThreads / kSwapColumns<T> : 0;
  const int column_step = along_rows ? 0 : kSwapThreads / kRows;
  const int64_t first_column =
      (int64_t{blockIdx.x} * kSwapColumns<T>)+(along_rows ? thread % kSwapColumns<T> : thread / kRows);

  gpu::Pack<T> held[kPerThread];
  const auto each_entry = [&](const auto& visit) {
#pragma unroll
    for (int s = 0; s < kPerThread; ++s) {
      const int move = first_move + (s * move_step);
      const int64_t column = first_column + (int64_t{s} * column_step);
      if (column < a.columns && from[move] != to[move]) visit(held[s], a.at(0, column), move);
    }
  };
  each_entry([&](gpu::Pack<T>& entry, const T* column, int move) { entry.load(column + from[move]); });
  __syncthreads();
  each_entry([&](const gpu::Pack<T>& entry, T* column, int move) { entry.store(column + to[move]); });
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const Transposition<T>& job) {
  if (job.a.rows <= kEdge<T> / 4 && job.a.rows < job.a.columns) {
    transpose_in_tiles<kShortEdge, kLongEdge<T>>(job, executor.stream());
  } else if (job.a.columns <= kEdge<T> / 4) {
    transpose_in_tiles<kLongEdge<T>, kShortEdge>(job, executor.stream());
  } else {
    transpose_in_tiles<kEdge<T>, kEdge<T>>(job, executor.stream());
  }
}

template <class T>
void run_on_gpu(const Executor& executor, const Mirror<T>& job) {
  const int64_t tiles = ceil_div(job.a.columns, kMirrorEdge<T>);
  gpu::launch(mirror_kernel<T>, {tiles * tiles, kTileThreads}, executor.stream(), job, tiles);
}

template <class T>
void run_on_gpu(const Executor& executor, const Interchanges<T>& job) {
  const Pivots& swaps = job.swaps;
  for (int64_t done = 0; done < swaps.count; done += RowMoves::kMaxSwaps) {
    const int64_t count = lesser<int64_t>(RowMoves::kMaxSwaps, swaps.count - done);
    const RowMoves moves = compose({swaps.row(done), count, swaps.ipiv + (done * swaps.inci), swaps.inci});
    gpu::launch(move_rows_kernel<T>, {ceil_div(job.a.columns, kSwapColumns<T>), kSwapThreads},
                executor.stream(), moves, job.a);
  }
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, Transposition);
PUMICE_INSTANTIATE_JOB(run_on_gpu, Mirror);
PUMICE_INSTANTIATE_JOB(run_on_gpu, Interchanges);

}  // namespace pumice::updates
