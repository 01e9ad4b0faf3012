// Transposes on the CPU, in tiles that stay in the first-level cache.
#include <algorithm>
#include <cstdint>

#include "magmablas/common/elements.hpp"
#include "magmablas/common/share_out.hpp"
#include "magmablas/updates/cpu/engines.hpp"

namespace pumice::updates {
namespace {

// Two tiles of complex doubles fill 32 KiB.
constexpr int64_t kTile = 32;

int64_t tiles_in(int64_t size) { return ceil_div(size, kTile); }

template <class T>
void transpose_tile(const Transposition<T> job, int64_t row, int64_t column) {
  const int64_t row_end = std::min(job.m, row + kTile);
  const int64_t column_end = std::min(job.n, column + kTile);
  for (int64_t i = row; i < row_end; ++i) {
    for (int64_t j = column; j < column_end; ++j) {
      job.at[j + (i * job.ldat)] = conjugate_if(job.conjugated, job.a[i + (j * job.lda)]);
    }
  }
}

// The tiles from the diagonal down, each with its mirror image.
template <class T>
void mirror_tile_column(const Mirror<T> job, int64_t column) {
  const int64_t column_end = std::min(job.n, column + kTile);
  for (int64_t j = column; j < column_end; ++j)
    job.a[j * (job.lda + 1)] = job.diagonal(job.a[j * (job.lda + 1)]);
  for (int64_t row = column; row < job.n; row += kTile) {
    const int64_t row_end = std::min(job.n, row + kTile);
    for (int64_t j = column; j < column_end; ++j) {
      for (int64_t i = std::max(row, j + 1); i < row_end; ++i) {
        T& lower = job.a[i + (j * job.lda)];
        T& upper = job.a[j + (i * job.lda)];
        const T old_lower = lower;
        if (job.onto != Onto::kUpper) lower = conjugate_if(job.conjugated, upper);
        if (job.onto != Onto::kLower) upper = conjugate_if(job.conjugated, old_lower);
      }
    }
  }
}

}  // namespace

template <class T>
void CpuEngines<T>::transpose(const Transposition<T>& job, int threads) {
  const int64_t row_tiles = tiles_in(job.m);
  cpu::share_out(row_tiles * tiles_in(job.n), threads, [&](Range mine) {
    for (int64_t t = mine.begin; t < mine.end; ++t)
      transpose_tile(job, t % row_tiles * kTile, t / row_tiles * kTile);
  });
}

template <class T>
void CpuEngines<T>::mirror(const Mirror<T>& job, int threads) {
  const int64_t tiles = tiles_in(job.n);
  cpu::share_out(tiles, threads, [&](Range mine) {
    // Long and short columns alternate, so that equal runs are equal work.
    for (int64_t t = mine.begin; t < mine.end; ++t)
      mirror_tile_column(job, (t % 2 == 0 ? t / 2 : tiles - 1 - (t / 2)) * kTile);
  });
}

PUMICE_INSTANTIATE_MEMBER(CpuEngines, transpose);
PUMICE_INSTANTIATE_MEMBER(CpuEngines, mirror);

}  // namespace pumice::updates
