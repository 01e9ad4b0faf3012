// The steps that pass once over a matrix: copies, scalings, rank updates and columns' largest exponents.
#include "magmablas/common/warp.cuh"
#include "magmablas/dense/cuda/copies.cuh"
#include "magmablas/dense/cuda/members.cuh"
#include "magmablas/dense/ops/entrywise.hpp"
#include "magmablas/dense/ops/level2.hpp"
#include "magmablas/dense/ops/triangles.hpp"

namespace pumice::dense {
namespace {

constexpr int kThreads = 256;
constexpr int kLinesOfBlock = 4;

// A warp takes some entries of one line: a column, or a row.
Grid grid_over_lines(std::int64_t length, std::int64_t lines) {
  constexpr std::int64_t kBlocksToFillAGpu = 4096;
  const std::int64_t across = ceil_div(lines, kLinesOfBlock);
  return {dim3(across, lesser(ceil_div(length, kWarpThreads), ceil_div(kBlocksToFillAGpu, across))),
          dim3(kWarpThreads, kLinesOfBlock)};
}

__device__ std::int64_t own_line() { return (std::int64_t{blockIdx.x} * kLinesOfBlock) + threadIdx.y; }
__device__ std::int64_t first_in_line() { return (blockIdx.y * kWarpThreads) + threadIdx.x; }
__device__ std::int64_t stride_in_line() { return std::int64_t{gridDim.y} * kWarpThreads; }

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

template <class T>
__global__ void __launch_bounds__(kWarpThreads* kLinesOfBlock)
    column_fields_kernel(const __grid_constant__ ColumnFields<T> job) {
  const std::int64_t j = own_line();
  wait_for_previous_kernel();
  if (j >= job.a.columns) return;
  int field = 0;
#pragma unroll 8
  for (std::int64_t i = first_in_line(); i < job.a.rows; i += stride_in_line())
    field = max(field, exponent_field(*job.a.at(i, j)));
  field = static_cast<int>(warp_maximum(field));
  if (threadIdx.x == 0) atomicMax(job.fields + j, field);
}

// Square tiles, so that a transposing copy uses whole sectors of the cache on both sides.
constexpr int kExpansionSide = 32;

template <class T>
__global__ void __launch_bounds__(kThreads)
    expansion_kernel(const Expansion<T> all, const Selection members, const Each<const T> from,
                     const Each<T> to, unsigned tiles_down) {
  for_each_member(members, [&](unsigned member, unsigned tile) {
    const Expansion<T> job{{from.of(member), all.from.diagonal}, all.above, to.of(member), all.first_row};
    const bool by_rows = runs_along_rows(job.to);
#pragma unroll 1
    for (int n = 0; n < kExpansionSide; n += kThreads / kExpansionSide) {
      const int along = threadIdx.x % kExpansionSide;
      const int across = (threadIdx.x / kExpansionSide) + n;
      const std::int64_t i = (std::int64_t{tile % tiles_down} * kExpansionSide) + (by_rows ? across : along);
      const std::int64_t j = (std::int64_t{tile / tiles_down} * kExpansionSide) + (by_rows ? along : across);
      if (i < job.to.rows && j < job.to.columns) job.copy_entry(i, j);
    }
  });
}

constexpr int kRowEntries = 8;

// A block takes 2^row_bits rows, and a thread a few entries of one.
template <class T>
__global__ void __launch_bounds__(kThreads)
    rank_update_kernel(const __grid_constant__ RankUpdate<T> job, const int row_bits,
                       const unsigned row_blocks) {
  const std::int64_t row =
      (std::int64_t{blockIdx.x % row_blocks} << row_bits) + (threadIdx.x & ((1 << row_bits) - 1));
  const std::int64_t first =
      (((std::int64_t{blockIdx.x / row_blocks} * kThreads) + threadIdx.x) >> row_bits) * kRowEntries;
  const Range columns = Range{first, first + kRowEntries}.within(
      {job.part == Part::kUpper ? row : 0, job.part == Part::kLower ? row + 1 : job.a.columns});
  if (row >= job.a.rows || columns.size() <= 0) return;
  const int begin = static_cast<int>(columns.begin - first);
  const int end = static_cast<int>(columns.end - first);
  T entries[kRowEntries] = {};
#pragma unroll
  for (int j = 0; j < kRowEntries; ++j) {
    if (begin <= j && j < end) entries[j] = *job.a.at(row, first + j);
  }
#pragma unroll 1
  for (int term = 0; term < job.rank; ++term) {
    const T left = job.left(row, term);
#pragma unroll
    for (int j = 0; j < kRowEntries; ++j)
      entries[j] = plus_product(entries[j], left, job.right(term, first + lesser(j, end - 1)));
  }
#pragma unroll
  for (int j = 0; j < kRowEntries; ++j) {
    if (job.part != Part::kFull && row == first + j) entries[j] = from_real<T>(real_part(entries[j]));
    if (begin <= j && j < end) *job.a.at(row, first + j) = canonical(entries[j]);
  }
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const RankUpdate<T>& job) {
  const int row_bits = ceil_log2(lesser<std::int64_t>(job.a.rows, kThreads));
  const std::int64_t down = ceil_div(job.a.rows, 1 << row_bits);
  const std::int64_t across = ceil_div(job.a.columns, (kThreads >> row_bits) * kRowEntries);
  launch(rank_update_kernel<T>, {down * across, kThreads}, executor.stream(), job, row_bits, down);
}

template <class T>
void run_on_gpu(const Executor& executor, const Expansion<T>& job) {
  constexpr int kResidentBlocks = 8;
  const Selection members = members_of(job.to.data);
  const std::int64_t down = ceil_div(job.to.rows, kExpansionSide);
  const std::int64_t tiles = down * ceil_div(job.to.columns, kExpansionSide);
  launch_overlapping(expansion_kernel<T>, {blocks_for(executor, members, tiles, kResidentBlocks), kThreads},
                     executor.stream(), job, members, each_of(job.from.matrix), each_of(job.to),
                     static_cast<unsigned>(down));
}

template <class T>
void run_on_gpu(const Executor& executor, const ColumnFields<T>& job) {
  fill_bytes(job.fields, 0, job.a.columns, executor.stream());
  launch_overlapping(column_fields_kernel<T>, grid_over_lines(job.a.rows, job.a.columns), executor.stream(),
                     job);
}

template <template <class> class Job, class T, class>
void run_on_gpu(const Executor& executor, const Job<T>& job) {
  const Matrix<T> lines = walks_rows(job) ? job.to.transposed() : job.to;
  launch_overlapping(each_entry_kernel<Job<T>>, grid_over_lines(lines.rows, lines.columns), executor.stream(),
                     job, walks_rows(job));
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, RankUpdate);
PUMICE_INSTANTIATE_JOB(run_on_gpu, Expansion);
PUMICE_INSTANTIATE_JOB(run_on_gpu, ColumnFields);
PUMICE_INSTANTIATE_JOB(run_on_gpu, Shift);
PUMICE_INSTANTIATE_JOB(run_on_gpu, WeightedSum);
PUMICE_INSTANTIATE_JOB(run_on_gpu, SetAside);
PUMICE_INSTANTIATE_JOB(run_on_gpu, PivotScaling);
PUMICE_INSTANTIATE_JOB(run_on_gpu, Rescaling);

}  // namespace pumice::dense
