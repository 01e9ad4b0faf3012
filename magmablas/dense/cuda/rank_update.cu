// ger, her and her2. A thread updates a few entries of one row.
#include "control/queues/executor.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/launch.cuh"
#include "magmablas/dense/ops/level2.hpp"

namespace pumice::dense {
namespace {

constexpr int kThreads = 256;
constexpr int kEntries = 8;

// A block takes 2^row_bits rows.
template <class T>
__global__ void __launch_bounds__(kThreads)
    rank_update_kernel(const __grid_constant__ RankUpdate<T> job, const int row_bits,
                       const unsigned row_blocks) {
  const std::int64_t row =
      (std::int64_t{blockIdx.x % row_blocks} << row_bits) + (threadIdx.x & ((1 << row_bits) - 1));
  const std::int64_t first =
      (((std::int64_t{blockIdx.x / row_blocks} * kThreads) + threadIdx.x) >> row_bits) * kEntries;
  const Range columns = Range{first, first + kEntries}.within(
      {job.part == Part::kUpper ? row : 0, job.part == Part::kLower ? row + 1 : job.a.columns});
  if (row >= job.a.rows || columns.size() <= 0) return;
  const int begin = static_cast<int>(columns.begin - first);
  const int end = static_cast<int>(columns.end - first);
  T entries[kEntries] = {};
#pragma unroll
  for (int j = 0; j < kEntries; ++j) {
    if (begin <= j && j < end) entries[j] = *job.a.at(row, first + j);
  }
#pragma unroll 1
  for (int term = 0; term < job.rank; ++term) {
    const T left = job.left(row, term);
#pragma unroll
    for (int j = 0; j < kEntries; ++j)
      entries[j] = plus_product(entries[j], left, job.right(term, first + lesser(j, end - 1)));
  }
#pragma unroll
  for (int j = 0; j < kEntries; ++j) {
    if (job.part != Part::kFull && row == first + j) entries[j] = from_real<T>(real_part(entries[j]));
    if (begin <= j && j < end) *job.a.at(row, first + j) = canonical(entries[j]);
  }
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const RankUpdate<T>& job) {
  const int row_bits = ceil_log2(lesser<std::int64_t>(job.a.rows, kThreads));
  const std::int64_t row_blocks = ceil_div(job.a.rows, 1 << row_bits);
  gpu::launch(rank_update_kernel<T>,
              {row_blocks * ceil_div(job.a.columns, (kThreads >> row_bits) * kEntries), kThreads},
              executor.stream(), job, row_bits, static_cast<unsigned>(row_blocks));
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, RankUpdate);

}  // namespace pumice::dense
