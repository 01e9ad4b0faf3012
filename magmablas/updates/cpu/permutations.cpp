// Transposes and row swaps on the CPU.
#include <algorithm>
#include <cstdlib>

#include "control/queues/executor.hpp"
#include "magmablas/common/team.hpp"
#include "magmablas/updates/ops/permutations.hpp"

namespace pumice::updates {
namespace {

// Transposes go by tiles that stay in the first-level cache. Two tiles of complex doubles fill 32 KiB.
constexpr int64_t kTile = 32;

int64_t tiles_in(int64_t size) { return ceil_div(size, kTile); }

template <class T>
void transpose_tile(const Transposition<T> job, int64_t row, int64_t column) {
  const int64_t row_end = std::min(job.a.rows, row + kTile);
  const int64_t column_end = std::min(job.a.columns, column + kTile);
  for (int64_t i = row; i < row_end; ++i) {
    for (int64_t j = column; j < column_end; ++j) {
      job.at.at(0, i)[j] = conjugate_if(job.a.conjugated, job.a.at(0, j)[i]);
    }
  }
}

// The tiles from the diagonal down, each with its mirror image.
template <class T>
void mirror_tile_column(const Mirror<T> job, int64_t column) {
  const int64_t column_end = std::min(job.a.columns, column + kTile);
  for (int64_t j = column; j < column_end; ++j) *job.a.at(j, j) = job.diagonal(*job.a.at(j, j));
  for (int64_t row = column; row < job.a.columns; row += kTile) {
    const int64_t row_end = std::min(job.a.columns, row + kTile);
    for (int64_t j = column; j < column_end; ++j) {
      for (int64_t i = std::max(row, j + 1); i < row_end; ++i) {
        T& lower = job.a.at(0, j)[i];
        T& upper = job.a.at(0, i)[j];
        const T old_lower = lower;
        if (job.onto != Onto::kUpper) lower = conjugate_if(job.conjugated, upper);
        if (job.onto != Onto::kLower) upper = conjugate_if(job.conjugated, old_lower);
      }
    }
  }
}

}  // namespace

template <class T>
void run_on_cpu(const Executor& executor, const Transposition<T>& job) {
  const Team team = executor.team_for(2 * job.a.rows * job.a.columns * sizeof(T));
  const int64_t row_tiles = tiles_in(job.a.rows);
  cpu::share_out(row_tiles * tiles_in(job.a.columns), team, [&](Range mine) {
    for (int64_t t = mine.begin; t < mine.end; ++t)
      transpose_tile(job, t % row_tiles * kTile, t / row_tiles * kTile);
  });
}

template <class T>
void run_on_cpu(const Executor& executor, const Mirror<T>& job) {
  const int64_t tiles = tiles_in(job.a.columns);
  cpu::share_out(tiles, executor.team_for(job.a.rows * job.a.columns * sizeof(T)), [&](Range mine) {
    // Long and short columns alternate, so that equal runs are equal work.
    for (int64_t t = mine.begin; t < mine.end; ++t)
      mirror_tile_column(job, (t % 2 == 0 ? t / 2 : tiles - 1 - (t / 2)) * kTile);
  });
}

// Each thread applies all the swaps, in order, to its own columns.
template <class T>
void run_on_cpu(const Executor& executor, const Interchanges<T>& job) {
  // A few columns at a time have their misses overlap, and still fit in one set of the cache.
  const int64_t together = std::abs(job.a.column_step) == 1 ? 256 : 4;
  const Team team = executor.team_for(4 * job.swaps.count * job.a.columns * sizeof(T));
  cpu::share_out(job.a.columns, job.a.columns > together ? team : 1, [&](Range share) {
    const Pivots swaps = job.swaps;
    cpu::for_each_piece(share, together, [&](Range columns) {
      const Matrix<T> a = job.a.some_columns(columns.begin, columns.size());
      for (int64_t k = 0; k < swaps.count; ++k) {
        T* const row = a.at(swaps.row(k), 0);
        T* const other = a.at(swaps.pivot(k), 0);
        if (row == other) continue;
        for (int64_t j = 0; j < a.columns; ++j) std::swap(row[j * a.column_step], other[j * a.column_step]);
      }
    });
  });
}

PUMICE_INSTANTIATE_JOB(run_on_cpu, Transposition);
PUMICE_INSTANTIATE_JOB(run_on_cpu, Mirror);
PUMICE_INSTANTIATE_JOB(run_on_cpu, Interchanges);

}  // namespace pumice::updates
