// Runs a job that writes each entry of its matrix `to` independently, through write(i, j).
#pragma once

#include "magmablas/common/bits.hpp"
#include "magmablas/common/launch.cuh"

namespace pumice::gpu {

inline constexpr int kLinesOfBlock = 4;

// A warp takes some entries of one line: a column, or a row.
inline Grid grid_over_lines(std::int64_t length, std::int64_t lines) {
  constexpr std::int64_t kBlocksToFillAGpu = 4096;
  const std::int64_t across = ceil_div(lines, kLinesOfBlock);
  return {dim3(across, lesser(ceil_div(length, kWarpThreads), ceil_div(kBlocksToFillAGpu, across))),
          dim3(kWarpThreads, kLinesOfBlock)};
}

__device__ inline std::int64_t own_line() { return (std::int64_t{blockIdx.x} * kLinesOfBlock) + threadIdx.y; }
__device__ inline std::int64_t first_in_line() { return (blockIdx.y * kWarpThreads) + threadIdx.x; }
__device__ inline std::int64_t stride_in_line() { return std::int64_t{gridDim.y} * kWarpThreads; }

// A job may overload this in its own namespace.
template <class Job>
__device__ bool skips_column(const Job& /*job*/, std::int64_t /*j*/) {
  return false;
}

template <class Job>
__global__ void __launch_bounds__(kWarpThreads* kLinesOfBlock)
    each_entry_kernel(const __grid_constant__ Job job, bool by_rows) {
  const auto lines = by_rows ? job.to.transposed() : job.to;
  const std::int64_t line = own_line();
  wait_for_previous_kernel();
  if (line >= lines.columns || (!by_rows && skips_column(job, line))) return;
#pragma unroll 1
  for (std::int64_t k = first_in_line(); k < lines.rows; k += stride_in_line())
    job.write(by_rows ? line : k, by_rows ? k : line);
}

template <class Job>
static void write_each_entry(const Job& job, cudaStream_t stream, bool by_rows = false) {
  const auto lines = by_rows ? job.to.transposed() : job.to;
  launch_overlapping(each_entry_kernel<Job>, grid_over_lines(lines.rows, lines.columns), stream, job,
                     by_rows);
}

}  // namespace pumice::gpu
