// Transposes on the GPU, through tiles in shared memory so that reads and writes both run down columns.
#include <cstdint>

#include "control/queues/executor.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/launch.cuh"
#include "magmablas/common/pack.cuh"
#include "magmablas/updates/ops/transpose_modes.hpp"

namespace pumice::updates {
namespace {

constexpr int kThreads = 256;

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

// Calls visit(s, i, j, inside, address) for this thread's entries of a kRows x kColumns tile of a matrix, of
// which the first m x n are inside the matrix. Neighbouring threads get neighbouring i, and s counts this
// thread's entries.
template <int kRows, int kColumns, class T, class Visit>
__device__ __forceinline__ void for_my_entries(T* tile, int64_t ld, int m, int n, Visit visit) {
  constexpr int kRowStep = kRows < kThreads ? kRows : kThreads;
  constexpr int kColumnStep = kThreads / kRowStep;
  const int i0 = static_cast<int>(threadIdx.x % kRowStep);
  const int j0 = static_cast<int>(threadIdx.x / kRowStep);
  T* column = tile + i0 + (j0 * ld);
  int s = 0;
#pragma unroll
  for (int dj = 0; dj < kColumns; dj += kColumnStep, column += kColumnStep * ld) {
#pragma unroll
    for (int di = 0; di < kRows; di += kRowStep) {
      visit(s++, i0 + di, j0 + dj, di < m - i0 && dj < n - j0, column + di);
    }
  }
}

// kRows x kColumns entries in shared memory. The long edge is contiguous, and padded against bank conflicts.
template <class T, int kRows, int kColumns>
class Tile {
 public:
  // In two passes, so that every load is in flight before the first is waited for.
  __device__ __forceinline__ void read(const T* a, int64_t lda, int m, int n) {
    gpu::Pack<T, 1> held[kRows * kColumns / kThreads] = {};
    for_my_entries<kRows, kColumns>(a, lda, m, n,
                                    [&](int s, int /*i*/, int /*j*/, bool inside, const T* from) {
                                      if (inside) held[s].load(from);
                                    });
    for_my_entries<kRows, kColumns>(
        a, lda, m, n,
        [&](int s, int i, int j, bool /*inside*/, const T* /*from*/) { entries_[place(i, j)] = held[s]; });
  }

  // Writes the n x m transpose, those entries (i, j) of it for which wanted(i, j) holds.
  template <class Wanted>
  __device__ __forceinline__ void write_transposed(T* at, int64_t ldat, int m, int n, bool conjugated,
                                                   Wanted wanted) const {
    for_my_entries<kColumns, kRows>(at, ldat, n, m, [&](int /*s*/, int i, int j, bool inside, T* to) {
      gpu::Pack<T, 1> value = entries_[place(j, i)];
      value.entries[0] = conjugate_if(conjugated, value.entries[0]);
      if (inside && wanted(i, j)) value.store(to);
    });
  }

 private:
  static constexpr int kShort = kRows < kColumns ? kRows : kColumns;
  static constexpr int kPitch = (kRows * kColumns / kShort) + (kShort < 32 ? 32 / kShort : 1);

  static __device__ __forceinline__ int place(int i, int j) {
    return kRows < kColumns ? (i * kPitch) + j : (j * kPitch) + i;
  }

  gpu::Pack<T, 1> entries_[kShort * kPitch];
};

__device__ __forceinline__ int extent(int64_t size, int64_t start, int edge) {
  return size - start < edge ? static_cast<int>(size - start) : edge;
}

template <class T, int kRows, int kColumns>
__global__ void __launch_bounds__(kThreads) transpose_kernel(Transposition<T> job, unsigned row_tiles) {
  __shared__ Tile<T, kRows, kColumns> tile;
  const int64_t row = int64_t{blockIdx.x % row_tiles} * kRows;
  const int64_t column = int64_t{blockIdx.x / row_tiles} * kColumns;
  const int m = extent(job.a.rows, row, kRows);
  const int n = extent(job.a.columns, column, kColumns);

  tile.read(job.a.at(0, column) + row, job.a.column_step, m, n);
  __syncthreads();
  tile.write_transposed(job.at.at(0, row) + column, job.at.column_step, m, n, job.a.conjugated,
                        [](int /*i*/, int /*j*/) { return true; });
}

// A block takes a tile on or below the diagonal together with its mirror image.
template <class T>
__global__ void __launch_bounds__(kThreads) mirror_kernel(Mirror<T> job, unsigned tiles) {
  constexpr int kTile = kMirrorEdge<T>;
  using MyTile = Tile<T, kTile, kTile>;
  __shared__ MyTile lower_tile;
  __shared__ MyTile upper_tile;
  const int64_t row = int64_t{blockIdx.x % tiles} * kTile;
  const int64_t column = int64_t{blockIdx.x / tiles} * kTile;
  if (row < column) return;
  const int m = extent(job.a.columns, row, kTile);
  const int n = extent(job.a.columns, column, kTile);
  T* lower = job.a.at(0, column) + row;
  T* upper = job.a.at(0, row) + column;
  const bool onto_upper = job.onto != Onto::kLower;
  const bool onto_lower = job.onto != Onto::kUpper;

  if (onto_upper) lower_tile.read(lower, job.a.column_step, m, n);
  if (onto_lower) upper_tile.read(upper, job.a.column_step, n, m);
  __syncthreads();

  const bool on_diagonal = row == column;
  if (onto_upper) {
    lower_tile.write_transposed(upper, job.a.column_step, m, n, job.conjugated,
                                [=](int i, int j) { return !on_diagonal || i < j; });
  }
  if (onto_lower) {
    upper_tile.write_transposed(lower, job.a.column_step, n, m, job.conjugated,
                                [=](int i, int j) { return !on_diagonal || i > j; });
  }
  if (kIsComplex<T> && on_diagonal && static_cast<int>(threadIdx.x) < n) {
    T& entry = lower[threadIdx.x * (job.a.column_step + 1)];
    entry = job.diagonal(entry);
  }
}

template <int kRows, int kColumns, class T>
void transpose_in_tiles(const Transposition<T>& job, cudaStream_t stream) {
  const int64_t row_tiles = ceil_div(job.a.rows, kRows);
  gpu::launch(transpose_kernel<T, kRows, kColumns>, {row_tiles * ceil_div(job.a.columns, kColumns), kThreads},
              stream, job, static_cast<unsigned>(row_tiles));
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
  gpu::launch(mirror_kernel<T>, {tiles * tiles, kThreads}, executor.stream(), job,
              static_cast<unsigned>(tiles));
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, Transposition);
PUMICE_INSTANTIATE_JOB(run_on_gpu, Mirror);

}  // namespace pumice::updates
