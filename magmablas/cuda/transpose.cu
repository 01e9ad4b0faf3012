// Transposes on the GPU, through tiles in shared memory so that reads and writes both run down columns.
#include <cstdint>

#include "magmablas/cuda/update_engines.hpp"
#include "magmablas/cuda/update_launch.cuh"
#include "magmablas/cuda/update_pack.cuh"

namespace pumice::layer {
namespace {

constexpr int kThreads = 256;

// A square tile's columns are 256 or 512 bytes, several cache lines, and it takes at most 33 KiB of shared
// memory.
template <class T>
constexpr int kSide = sizeof(T) <= 8 ? 64 : 32;

// A matrix that would leave three quarters of a square tile empty gets an oblong one of the same area.
constexpr int kShortSide = 8;

template <class T>
constexpr int kLongSide = kSide<T> * kSide<T> / kShortSide;

// Mirroring holds two tiles.
template <class T>
constexpr int kMirrorSide = sizeof(T) <= 4 ? 64 : 32;

// Calls visit(s, i, j) for this thread's entries of a kRows x kColumns tile, within its first m x n.
// Neighbouring threads get neighbouring i, and s counts this thread's entries.
template <int kRows, int kColumns, class Visit>
__device__ __forceinline__ void for_my_entries(int m, int n, Visit visit) {
  const int i0 = static_cast<int>(threadIdx.x % kRows);
  const int j0 = static_cast<int>(threadIdx.x / kRows);
#pragma unroll
  for (int s = 0; s < kRows * kColumns / kThreads; ++s) {
    const int i = i0 + (s * kThreads % kRows);
    const int j = j0 + (s * kThreads / kRows);
    if (i < m && j < n) visit(s, i, j);
  }
}

// kRows x kColumns entries in shared memory. The long side is contiguous, and padded against bank conflicts.
template <class T, int kRows, int kColumns>
class Tile {
 public:
  using Registers = Pack<T, 1>[kRows * kColumns / kThreads];

  // Reading is split in two so that every load is in flight before the first is waited for.
  static __device__ __forceinline__ void fetch(Registers& held, const T* a, int64_t lda, int m, int n) {
    for_my_entries<kRows, kColumns>(m, n, [&](int s, int i, int j) { held[s].load(a + i + (j * lda)); });
  }

  __device__ __forceinline__ void keep(const Registers& held, int m, int n) {
    for_my_entries<kRows, kColumns>(m, n, [&](int s, int i, int j) { entries_[place(i, j)] = held[s]; });
  }

  // Writes the n x m transpose, those entries (i, j) of it for which wanted(i, j) holds.
  template <class Wanted>
  __device__ __forceinline__ void write_transposed(T* at, int64_t ldat, int m, int n, bool conjugated,
                                                   Wanted wanted) const {
    for_my_entries<kColumns, kRows>(n, m, [&](int /*s*/, int i, int j) {
      Pack<T, 1> value = entries_[place(j, i)];
      value.at[0] = conjugate_if(conjugated, value.at[0]);
      if (wanted(i, j)) value.store(at + i + (j * ldat));
    });
  }

 private:
  static constexpr int kShort = kRows < kColumns ? kRows : kColumns;
  static constexpr int kPitch = (kRows * kColumns / kShort) + (kShort < 32 ? 32 / kShort : 1);

  static __device__ __forceinline__ int place(int i, int j) {
    return kRows < kColumns ? (i * kPitch) + j : (j * kPitch) + i;
  }

  Pack<T, 1> entries_[kShort * kPitch];
};

__device__ __forceinline__ int extent(int64_t size, int64_t start, int side) {
  return size - start < side ? static_cast<int>(size - start) : side;
}

template <class T, int kRows, int kColumns>
__global__ void __launch_bounds__(kThreads) transpose_kernel(Transposition<T> job, unsigned row_tiles) {
  using MyTile = Tile<T, kRows, kColumns>;
  __shared__ MyTile tile;
  const int64_t row = int64_t{blockIdx.x % row_tiles} * kRows;
  const int64_t column = int64_t{blockIdx.x / row_tiles} * kColumns;
  const int m = extent(job.m, row, kRows);
  const int n = extent(job.n, column, kColumns);

  typename MyTile::Registers held = {};
  MyTile::fetch(held, job.a + row + (column * job.lda), job.lda, m, n);
  tile.keep(held, m, n);
  __syncthreads();
  tile.write_transposed(job.at + column + (row * job.ldat), job.ldat, m, n, job.conjugated,
                        [](int /*i*/, int /*j*/) { return true; });
}

// A block takes a tile on or below the diagonal together with its mirror image.
template <class T>
__global__ void __launch_bounds__(kThreads) mirror_kernel(Mirror<T> job, unsigned tiles) {
  constexpr int kTile = kMirrorSide<T>;
  using MyTile = Tile<T, kTile, kTile>;
  __shared__ MyTile lower_tile;
  __shared__ MyTile upper_tile;
  const int64_t row = int64_t{blockIdx.x % tiles} * kTile;
  const int64_t column = int64_t{blockIdx.x / tiles} * kTile;
  if (row < column) return;
  const int m = extent(job.n, row, kTile);
  const int n = extent(job.n, column, kTile);
  T* lower = job.a + row + (column * job.lda);
  T* upper = job.a + column + (row * job.lda);
  const bool onto_upper = job.onto != Onto::kLower;
  const bool onto_lower = job.onto != Onto::kUpper;

  typename MyTile::Registers lower_held = {};
  typename MyTile::Registers upper_held = {};
  if (onto_upper) MyTile::fetch(lower_held, lower, job.lda, m, n);
  if (onto_lower) MyTile::fetch(upper_held, upper, job.lda, n, m);
  lower_tile.keep(lower_held, m, n);
  upper_tile.keep(upper_held, n, m);
  __syncthreads();

  const bool on_diagonal = row == column;
  if (onto_upper) {
    lower_tile.write_transposed(upper, job.lda, m, n, job.conjugated,
                                [=](int i, int j) { return !on_diagonal || i < j; });
  }
  if (onto_lower) {
    upper_tile.write_transposed(lower, job.lda, n, m, job.conjugated,
                                [=](int i, int j) { return !on_diagonal || i > j; });
  }
  if (kIsComplex<T> && on_diagonal && static_cast<int>(threadIdx.x) < n) {
    T& entry = lower[threadIdx.x * (job.lda + 1)];
    entry = job.diagonal(entry);
  }
}

template <int kRows, int kColumns, class T>
void transpose_in_tiles(const Transposition<T>& job, cudaStream_t stream) {
  const int64_t row_tiles = ceil_div(job.m, kRows);
  launch(transpose_kernel<T, kRows, kColumns>, row_tiles * ceil_div(job.n, kColumns), kThreads, stream, job,
         static_cast<unsigned>(row_tiles));
}

}  // namespace

template <class T>
void GpuEngines<T>::transpose(const Transposition<T>& job, cudaStream_t stream) {
  if (job.m <= kSide<T> / 4 && job.m < job.n) {
    transpose_in_tiles<kShortSide, kLongSide<T>>(job, stream);
  } else if (job.n <= kSide<T> / 4) {
    transpose_in_tiles<kLongSide<T>, kShortSide>(job, stream);
  } else {
    transpose_in_tiles<kSide<T>, kSide<T>>(job, stream);
  }
}

template <class T>
void GpuEngines<T>::mirror(const Mirror<T>& job, cudaStream_t stream) {
  const int64_t tiles = ceil_div(job.n, kMirrorSide<T>);
  launch(mirror_kernel<T>, tiles * tiles, kThreads, stream, job, static_cast<unsigned>(tiles));
}

template void GpuEngines<float>::transpose(const Transposition<float>&, cudaStream_t);
template void GpuEngines<double>::transpose(const Transposition<double>&, cudaStream_t);
template void GpuEngines<Complex<float>>::transpose(const Transposition<Complex<float>>&, cudaStream_t);
template void GpuEngines<Complex<double>>::transpose(const Transposition<Complex<double>>&, cudaStream_t);
template void GpuEngines<float>::mirror(const Mirror<float>&, cudaStream_t);
template void GpuEngines<double>::mirror(const Mirror<double>&, cudaStream_t);
template void GpuEngines<Complex<float>>::mirror(const Mirror<Complex<float>>&, cudaStream_t);
template void GpuEngines<Complex<double>>::mirror(const Mirror<Complex<double>>&, cudaStream_t);

}  // namespace pumice::layer
