// The fast pass over lines so short that a thread takes several.
#pragma once

#include <cstdint>

#include "magmablas/reductions/cuda/line_sink.cuh"

namespace pumice::gpu {

// A thread takes as many short lines as make up a chunk's worth of loads.
template <class Op, int kLength>
inline constexpr int kShortLinesPerThread = kChunkItems<Op> > kLength ? kChunkItems<Op> / kLength : 1;

template <class T, int kLength>
__device__ __forceinline__ void load_short_line(const Matrix<const T>& operand, std::int64_t line, int length,
                                                bool packed, T (&items)[kLength]) {
  const T* item = operand.at(line, 0);
  if (packed) {
#pragma unroll
    for (int k = 0; k < kLength; k += kPackItems<T>) {
#pragma unroll
      for (int j = 0; j < kPackItems<T>; ++j) items[k + j] = T{};
      if (k < length) load_pack(item + k, items + k);
    }
  } else {
#pragma unroll
    for (int k = 0; k < kLength; ++k, item += operand.column_step)
      items[k] = k < length ? load_item(item) : T{};
  }
}

template <class T>
__device__ __forceinline__ bool is_whole_packs(const Matrix<const T>& operand, int length) {
  return operand.column_step == 1 && bytes_past(kPackBytes, operand.data) == 0 &&
         ((operand.row_step | length) & (kPackItems<T> - 1)) == 0;
}

// Whole lines of at most kLength items, by single threads: one chunk each, and no merge.
template <class Op, int kLength>
__global__ void __launch_bounds__(kBlockThreads, kBlocksPerSm<Op>)
    short_lines_kernel(const __grid_constant__ LineTask<Op> task) {
  follow_previous_kernel();
  constexpr int kLines = kShortLinesPerThread<Op, kLength>;
  constexpr std::int64_t kBlockLines = std::int64_t{kLines} * kBlockThreads;
  const auto& lines = task.lines;
  const auto length = static_cast<int>(lines.length());
  const bool packed =
      is_whole_packs(lines.x, length) && (Op::kOperands == 1 || is_whole_packs(lines.y, length));
  LineSink<Op> sink(task);
  for (std::int64_t first = blockIdx.x * kBlockLines + threadIdx.x; first < lines.count();
       first += gridDim.x * kBlockLines) {
    Chunk<Op, kLength> chunks[kLines];
#pragma unroll
    for (int k = 0; k < kLines; ++k) {
      const std::int64_t line = lesser(first + std::int64_t{k} * kBlockThreads, lines.count() - 1);
      load_short_line(lines.x, line, length, packed, chunks[k].operand[0]);
      if constexpr (Op::kOperands == 2) load_short_line(lines.y, line, length, packed, chunks[k].operand[1]);
    }
#pragma unroll
    for (int k = 0; k < kLines; ++k) {
      const std::int64_t line = first + std::int64_t{k} * kBlockThreads;
      if (line < lines.count()) sink.take_partial(line, task.op.template chunk<kLength, double>(chunks[k]));
    }
  }
  sink.close(Pass::kFast);
}

}  // namespace pumice::gpu
