// The fast pass over the lines of a symmetric or Hermitian matrix, reading its stored triangle once. A block
// takes a square tile, and adds each entry to the sum of its row and to that of its column.
//
// Partial (slot, line) holds what one tile gives to one line. Tiles before the diagonal's fill their own
// number's slot, the diagonal's fills two, and later tiles move up by one.
#pragma once

#include "magmablas/reductions/cuda/line_sink.cuh"
#include "magmablas/reductions/cuda/line_walk.cuh"

namespace pumice::gpu {

inline constexpr int kTileOrder = kBlockThreads;
// Threads that share a column of a tile.
inline constexpr int kColumnTeam = 16;
inline constexpr int kStripColumns = kBlockThreads / kColumnTeam;

template <class Op>
__global__ void __launch_bounds__(kBlockThreads, kBlocksPerSm<Op>)
    symmetric_kernel(const __grid_constant__ LineTask<Op> task) {
  follow_previous_kernel();
  using Item = typename Op::Item;
  using Terms = typename Op::TermSum;
  constexpr int kLoads = kChunkItems<Op>;
  // The padding puts the two columns that a warp reads in different banks.
  __shared__ typename Terms::Item strip[kStripColumns][kTileOrder + kColumnTeam];

  const Lines<Item>& matrix = task.lines;
  const std::int64_t order = matrix.count();
  const unsigned row_tile = blockIdx.x;
  const unsigned column_tile = blockIdx.y;
  const bool upper = matrix.stored == Stored::kUpToDiagonal;
  if (upper ? row_tile > column_tile : row_tile < column_tile) return;

  const std::int64_t row = std::int64_t{row_tile} * kTileOrder + threadIdx.x;
  const std::int64_t first_column = std::int64_t{column_tile} * kTileOrder;
  const auto columns = static_cast<int>(lesser<std::int64_t>(order - first_column, kTileOrder));
  const Range stored =
      matrix.transposed().body(row).within({first_column, first_column + (row < order ? columns : 0)});
  const Window window{static_cast<int>(stored.begin - first_column),
                      static_cast<int>(stored.end - first_column)};
  PartialOf<Op>* const column_sums =
      task.partials + (row_tile + (row_tile >= column_tile ? 1 : 0)) * order + first_column;

  PartialOf<Op> row_sum{};
  const Item* entry = matrix.x.at(first_column, row);
  for (int first = 0; first < columns; first += kStripColumns) {
#pragma unroll 1
    for (int part = 0; part < kStripColumns; part += kLoads) {
      Item loaded[kLoads];
#pragma unroll
      for (int k = 0; k < kLoads; ++k, entry += matrix.x.row_step)
        loaded[k] = window.covers(first + part + k, first + part + k) ? load_item(entry) : Item{};
      if (part == 0) __syncthreads();
      Chunk<Terms, kLoads> of_row;
#pragma unroll
      for (int k = 0; k < kLoads; ++k)
        strip[part + k][threadIdx.x] = of_row.operand[0][k] = task.op.term(loaded[k]);
      row_sum.merge(Terms{}.template chunk<kLoads, double>(of_row));
    }
    __syncthreads();

    const auto column = static_cast<int>(threadIdx.x / kColumnTeam);
    const unsigned member = threadIdx.x % kColumnTeam;
    Chunk<Terms, kTileOrder / kColumnTeam> of_column;
#pragma unroll
    for (int k = 0; k < of_column.count(); ++k)
      of_column.operand[0][k] = strip[column][member + k * kColumnTeam];
    PartialOf<Op> column_sum = Terms{}.template chunk<kTileOrder / kColumnTeam, double>(of_column);
    merge_lanes(column_sum, kColumnTeam);
    if (member == 0 && first + column < columns) column_sums[first + column] = column_sum;
  }
  if (row < order) task.partials[(column_tile + (column_tile > row_tile ? 1 : 0)) * order + row] = row_sum;
}

}  // namespace pumice::gpu
