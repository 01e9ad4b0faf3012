// The steps that pass once over a matrix: copies, scalings, rank updates and columns' largest exponents.
#include "magmablas/common/each_entry.cuh"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/warp.cuh"
#include "magmablas/dense/cuda/copies.cuh"
#include "magmablas/dense/cuda/members.cuh"
#include "magmablas/dense/ops/ldl.hpp"
#include "magmablas/dense/ops/level2.hpp"
#include "magmablas/dense/ops/qr_steps.hpp"
#include "magmablas/dense/ops/triangles.hpp"

namespace pumice::dense {

template <class T>
__device__ bool skips_column(const Shift<T>& job, std::int64_t j) {
  return !job.changes(j);
}

namespace {

constexpr int kThreads = 256;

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
      if (i < job.to.rows && j < job.to.columns) job.write(i, j);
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

template <class T>
void run_on_gpu(const Executor& executor, const Shift<T>& job) {
  write_each_entry(job, executor.stream());
}

template <class T>
void run_on_gpu(const Executor& executor, const WeightedSum<T>& job) {
  write_each_entry(job, executor.stream());
}

template <class T>
void run_on_gpu(const Executor& executor, const SetAside<T>& job) {
  write_each_entry(job, executor.stream());
}

template <class T>
void run_on_gpu(const Executor& executor, const PivotScaling<T>& job) {
  write_each_entry(job, executor.stream(), job.to.row_step != 1);
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, RankUpdate);
PUMICE_INSTANTIATE_JOB(run_on_gpu, Expansion);
PUMICE_INSTANTIATE_JOB(run_on_gpu, ColumnFields);
PUMICE_INSTANTIATE_JOB(run_on_gpu, Shift);
PUMICE_INSTANTIATE_JOB(run_on_gpu, WeightedSum);
PUMICE_INSTANTIATE_JOB(run_on_gpu, SetAside);
PUMICE_INSTANTIATE_JOB(run_on_gpu, PivotScaling);

}  // namespace pumice::dense
