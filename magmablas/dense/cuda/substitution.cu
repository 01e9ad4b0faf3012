// trsv in one launch. A block is one warp, and solves for 32 rows of one column, a row to a lane. It takes in
// the earlier blocks' solutions as they appear in memory.
#include "control/memory/scratch.hpp"
#include "magmablas/common/warp.cuh"
#include "magmablas/dense/cuda/between_blocks.cuh"
#include "magmablas/dense/cuda/copies.cuh"
#include "magmablas/dense/ops/level2.hpp"

namespace pumice::dense {
namespace {

using namespace gpu;

constexpr int kRows = kWarpThreads;
constexpr int kPitch = kRows + 1;
// Between two polls, a block sleeps this long for each earlier block that has not yet published its part of
// the solution. Measured on an H100.
constexpr unsigned kNapNanoseconds = 100;

// All its bytes start as kUnwritten.
template <class T>
struct Relay {
  T* solution;       // NULL if each column has one block
  unsigned* ticket;  // blocks take their rows in the order in which they start, so none waits for a later one
};

// Each lane's entry, once all have been published.
template <class T>
__device__ __forceinline__ T awaited(const T* entry, unsigned nap) {
  while (true) {
    bool missing = false;
    const T value = peek(entry, missing);
    if (!__any_sync(kAllLanes, missing)) return value;
    if (nap > 0) __nanosleep(nap);
  }
}

// Starts to copy a square, or its top left corner, to tile[row * kPitch + column]. Nothing is conjugated.
template <class T>
__device__ __forceinline__ void stage(T* tile, Matrix<const T> block) {
  const bool by_rows = runs_along_rows(block);
  if (!by_rows) block = block.transposed();
  const int lines = threadIdx.x < block.columns ? static_cast<int>(block.rows) : 0;
  const T* from = block.at(0, threadIdx.x);
  T* to = tile + (threadIdx.x * (by_rows ? 1 : kPitch));
#pragma unroll 4
  for (int line = 0; line < lines; ++line, from += block.row_step, to += by_rows ? kPitch : 1)
    copy_entry_async(to, from, true);
  commit_copies();
}

template <class T>
__global__ void __launch_bounds__(kRows)
    substitution_kernel(const __grid_constant__ Substitution<T> job, const Relay<T> relay) {
  __shared__ T triangle[kRows * kPitch];
  __shared__ T square[kRows * kPitch];
  const Matrix<const T>& l = job.lower.matrix;
  const int lane = static_cast<int>(threadIdx.x);
  unsigned turn = blockIdx.x;
  if (relay.solution != nullptr) turn = from_lane(lane == 0 ? atomicAdd(relay.ticket, 1) + 1 : 0, 0);
  const std::int64_t column = turn % static_cast<unsigned>(job.b.columns);
  const std::int64_t top = std::int64_t{turn / static_cast<unsigned>(job.b.columns)} * kRows;
  const int height = static_cast<int>(lesser<std::int64_t>(kRows, job.b.rows - top));
  // Lanes past the last row repeat it.
  const int own = lesser(lane, height - 1);
  T* solution = relay.solution + (column * job.b.rows);

  stage(triangle, l.block(top, top, height, height));
  T b = *job.b.at(top + own, column);
  const bool divides = job.lower.diagonal != Diagonal::kOnes;
  const Divisor<T> divisor = divides ? job.lower.divisor(top + own) : Divisor<T>{};

#pragma unroll 1
  for (std::int64_t left = 0; left < top; left += kRows) {
    stage(square, l.block(top, left, height, kRows));
    wait_for_copies<0>();
    // Polling by blocks that are far behind must not delay the reads of the block that is next.
    const auto turns = static_cast<int>(lesser<std::int64_t>((top - left) / kRows, 10));
    const T x = awaited(solution + left + lane, greater(turns - 2, 0) * kNapNanoseconds);
#pragma unroll
    for (int k = 0; k < kRows; ++k)
      b = minus_product(b, conjugate_if(l.conjugated, square[(own * kPitch) + k]), from_lane(x, k));
    __syncwarp();
  }

  wait_for_copies<0>();
#pragma unroll 4
  for (int k = 0; k < height - 1; ++k) {
    const T entry = k < own ? conjugate_if(l.conjugated, triangle[(own * kPitch) + k]) : T{};
    const T x = from_lane(divides ? divisor.divide(b) : b, k);
    if (k < own) b = minus_product(b, entry, x);
  }
  if (lane >= height) return;
  const T x = canonical(divides ? divisor.divide(b) : b);
  if (relay.solution != nullptr) publish(solution + top + lane, x);
  *job.b.at(top + lane, column) = x;
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const Substitution<T>& job) {
  Scratch scratch(executor);
  Relay<T> relay{};
  if (job.b.rows > kRows) {
    const std::size_t entries = job.b.rows * job.b.columns;
    relay.solution = scratch.take<T>(entries + 1);
    relay.ticket = reinterpret_cast<unsigned*>(relay.solution + entries);
    fill_bytes(relay.solution, kUnwritten, entries + 1, executor.stream());
  }
  launch(substitution_kernel<T>, {ceil_div(job.b.rows, kRows) * job.b.columns, kRows}, executor.stream(), job,
         relay);
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, Substitution);

}  // namespace pumice::dense
