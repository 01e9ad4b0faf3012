// The exact pass over the lines that the fast pass left undecided: by a kernel of its own, or by the block
// that found them.
#pragma once

#include "magmablas/reductions/cuda/exact_block.cuh"
#include "magmablas/reductions/cuda/line_sink.cuh"

namespace pumice::gpu {

// Each column's sum is rounded by one thread, so short lines need all the columns that fit in about 36 KiB.
template <class Op, class Summed = typename Op::Summed>
using ExactColumns = ExactBlock<Summed, (kIsSingle<Summed> ? 256 : 64) / kParts<Summed>>;

// The part that is `block`'s, of `blocks`. Without a list it takes every line, or every marked one.
template <class Op>
__device__ __forceinline__ void finish_lines(const LineTask<Op>& task, const std::int64_t* list,
                                             std::int64_t targets, unsigned block, unsigned blocks,
                                             ExactColumns<Op>& exact, LineSink<Op>& sink) {
  using Block = ExactColumns<Op>;
  constexpr std::int64_t kShortLine = 64;
  // Rounding a sum takes one thread about as long as adding this many items takes a block.
  constexpr std::int64_t kLongLine = 4096;
  const auto& lines = task.lines;
  const bool listed = list != nullptr;

  // A block takes a line for each column; or one line; or, where they are few, one piece of a line.
  const bool fills_grid = targets >= std::int64_t{Block::kColumns} * blocks;
  const bool by_column =
      lines.length() <= kShortLine || (fills_grid && (lines.length() < kLongLine || lines.interleaved()));
  const bool split = !by_column && targets <= Counters::kGridSums && lines.length() >= kLongLine;
  const unsigned pieces = split ? greater(blocks / static_cast<unsigned>(targets), 1U) : 1;
  const std::int64_t turns = by_column ? ceil_div(targets, Block::kColumns) : targets * pieces;

  for (std::int64_t turn = block; turn < turns; turn += blocks) {
    const unsigned column = threadIdx.x % Block::kColumns;
    const std::int64_t target =
        by_column ? turn * Block::kColumns + column : (split ? static_cast<unsigned>(turn) / pieces : turn);
    const bool present =
        target < targets && (listed || task.marks == nullptr ||
                             (task.marks[target / kMarksInWord] >> target % kMarksInWord & 1) != 0);
    if (task.marks != nullptr && __syncthreads_or(present ? 1 : 0) == 0) continue;
    const std::int64_t line = present && listed ? list[target] : target;
    exact.clear();

    const unsigned piece = split ? static_cast<unsigned>(turn) % pieces : 0;
    const unsigned start = by_column ? threadIdx.x / Block::kColumns : piece * kBlockThreads + threadIdx.x;
    const unsigned stride = by_column ? kBlockThreads / Block::kColumns : pieces * kBlockThreads;
    if (present) exact.add(task.op, lines, {line, line + 1}, start, stride);

    if (by_column) {
      __syncthreads();
    } else if (!exact.complete(task.counters->sums + (split ? target : 0), 1, pieces)) {
      continue;
    }
    if (present && threadIdx.x < (by_column ? Block::kColumns : 1))
      sink.take_result(line, task.op.round(typename Block::Reader{exact, by_column}, line));
  }
}

template <class Op>
__global__ void __launch_bounds__(kBlockThreads, kBlocksPerSm<Op>)
    exact_lines_kernel(const __grid_constant__ LineTask<Op> task) {
  follow_previous_kernel();
  __shared__ ExactColumns<Op> exact;
  const auto undecided = static_cast<std::int64_t>(task.counters->lines.undecided);
  if (undecided == 0) return;
  const bool listed = undecided <= kListedLines;
  LineSink<Op> sink(task);
  finish_lines(task, listed ? task.undecided : nullptr, listed ? undecided : task.lines.count(), blockIdx.x,
               gridDim.x, exact, sink);
  sink.close(Pass::kExact);
}

// The shared memory of a block that finishes its own lines.
template <class Op>
struct ExactStorage {
  ExactColumns<Op> exact;
  std::int64_t list[kBlockThreads];
  int listed;
};

// Not inlined, so that it takes no register from the fast pass.
template <class Op>
__device__ __noinline__ void finish_in_block(const LineTask<Op>& task, int kept_line,
                                             ExactStorage<Op>& storage) {
  if (threadIdx.x == 0) storage.listed = 0;
  __syncthreads();
  if (kept_line >= 0) storage.list[atomicAdd(&storage.listed, 1)] = kept_line;
  __syncthreads();
  LineSink<Op> sink(task);
  finish_lines(task, storage.list, storage.listed, 0, 1, storage.exact, sink);
}

extern __shared__ uint4 dynamic_shared[];

// The whole block calls it. `storage` is shared memory that it no longer needs.
template <class Op, class Unit = uint4>
__device__ __forceinline__ void close_fast_pass(const LineTask<Op>& task, LineSink<Op>& sink,
                                                Unit* storage = dynamic_shared) {
  if constexpr (kMayFinishInBlock<Op>) {
    if (task.finishes_in_block && __syncthreads_or(sink.kept_line() >= 0 ? 1 : 0) != 0)
      finish_in_block(task, sink.kept_line(), *reinterpret_cast<ExactStorage<Op>*>(storage));
  }
  sink.close(Pass::kFast);
}

}  // namespace pumice::gpu
