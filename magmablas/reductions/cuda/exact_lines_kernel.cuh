// The exact pass over the lines that the fast pass left undecided. It returns at once if there are none, and
// takes every line, or every marked one, if they overflowed their list.
#pragma once

#include <cstdint>

#include "magmablas/reductions/cuda/exact_block.cuh"
#include "magmablas/reductions/cuda/line_sink.cuh"

namespace pumice::gpu {

template <class Op>
__global__ void __launch_bounds__(kBlockThreads, kBlocksPerSm<Op>)
    exact_lines_kernel(const __grid_constant__ LineTask<Op> task) {
  using Summed = typename Op::Summed;
  // Each column's sum is rounded by one thread, so short lines need all the columns that fit in about 36 KiB.
  using Block = ExactBlock<Summed, (kIsSingle<Summed> ? 256 : 64) / kParts<Summed>>;
  constexpr std::int64_t kShortLine = 64;
  // Rounding a sum takes one thread about as long as adding this many items takes a block.
  constexpr std::int64_t kLongLine = 4096;
  __shared__ Block exact;

  const auto& lines = task.lines;
  const auto undecided = static_cast<std::int64_t>(task.counters->lines.undecided);
  if (undecided == 0) return;
  const bool listed = undecided <= kListedLines;
  const std::int64_t targets = listed ? undecided : lines.count();

  // A block takes a line for each column; or one line; or, where they are few, one piece of a line.
  const bool fills_grid = targets >= std::int64_t{Block::kColumns} * gridDim.x;
  const bool by_column =
      lines.length() <= kShortLine || (fills_grid && (lines.length() < kLongLine || lines.interleaved()));
  const bool split = !by_column && targets <= Counters::kGridSums && lines.length() >= kLongLine;
  const unsigned pieces = split ? greater(gridDim.x / static_cast<unsigned>(targets), 1U) : 1;
  const std::int64_t turns = by_column ? ceil_div(targets, Block::kColumns) : targets * pieces;

  LineSink<Op> sink(task);
  for (std::int64_t turn = blockIdx.x; turn < turns; turn += gridDim.x) {
    const unsigned column = threadIdx.x % Block::kColumns;
    const std::int64_t target =
        by_column ? turn * Block::kColumns + column : (split ? static_cast<unsigned>(turn) / pieces : turn);
    const bool present =
        target < targets && (listed || task.marks == nullptr ||
                             (task.marks[target / kMarksInWord] >> target % kMarksInWord & 1) != 0);
    if (task.marks != nullptr && __syncthreads_or(present ? 1 : 0) == 0) continue;
    const std::int64_t line = present && listed ? task.undecided[target] : target;
    exact.clear();

    const unsigned piece = split ? static_cast<unsigned>(turn) % pieces : 0;
    const Share share = by_column ? Share{threadIdx.x / Block::kColumns, kBlockThreads / Block::kColumns}
                                  : Share::of_piece(piece, pieces);
    if (present) exact.add(task.op, lines, {line, line + 1}, share);

    if (by_column) {
      __syncthreads();
    } else if (!exact.complete(task.counters->sums + (split ? target : 0), 1, pieces)) {
      continue;
    }
    if (present && threadIdx.x < (by_column ? Block::kColumns : 1))
      sink.take_result(line, task.op.round(typename Block::Reader{exact, by_column}, line));
  }
  sink.close(Pass::kExact);
}

}  // namespace pumice::gpu
