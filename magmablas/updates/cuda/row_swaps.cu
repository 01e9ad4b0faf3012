// Row swaps on the GPU. The host composes a run of swaps into a permutation, so a block reads all the rows it
// will move at once and waits for memory once, where swapping in order would wait once for each swap.
#include "control/queues/executor.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/launch.cuh"
#include "magmablas/common/pack.cuh"
#include "magmablas/updates/ops/row_swaps.hpp"

namespace pumice::updates {
namespace {

// A block takes one cache line of each moved row, which gives a matrix of a few thousand columns a block for
// every multiprocessor and a thread at most 64 bytes to hold.
constexpr int kThreads = 512;
constexpr int kRowBytes = 128;

template <class T>
constexpr int kColumns = kRowBytes / static_cast<int>(sizeof(T));

template <class T>
__global__ void __launch_bounds__(kThreads)
    move_rows_kernel(const __grid_constant__ RowMoves moves, Matrix<T> a) {
  constexpr int kRows = RowMoves::kMaxRows;
  constexpr int kPerThread = kRows * kColumns<T> / kThreads;
  static_assert(kRows <= kThreads && kRows * kColumns<T> % kThreads == 0);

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
  const int first_move = along_rows ? thread / kColumns<T> : thread % kRows;
  const int move_step = along_rows ? kThreads / kColumns<T> : 0;
  const int column_step = along_rows ? 0 : kThreads / kRows;
  const int64_t first_column =
      (int64_t{blockIdx.x} * kColumns<T>)+(along_rows ? thread % kColumns<T> : thread / kRows);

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
void run_on_gpu(const Executor& executor, const Interchanges<T>& job) {
  const Pivots& swaps = job.swaps;
  for (int64_t done = 0; done < swaps.count; done += RowMoves::kMaxSwaps) {
    const int64_t count = lesser<int64_t>(RowMoves::kMaxSwaps, swaps.count - done);
    const RowMoves moves = compose({swaps.row(done), count, swaps.ipiv + (done * swaps.inci), swaps.inci});
    gpu::launch(move_rows_kernel<T>, {ceil_div(job.a.columns, kColumns<T>), kThreads}, executor.stream(),
                moves, job.a);
  }
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, Interchanges);

}  // namespace pumice::updates
