// The steps of LDL^H between its products.
#include "magmablas/common/elements.hpp"
#include "magmablas/dense/cuda/launch.cuh"
#include "magmablas/dense/cuda/warp.cuh"
#include "magmablas/dense/ops/ldl.hpp"
#include "magmablas/dense/ops/triangles.hpp"

namespace pumice::dense {
namespace {

constexpr int kWarps = 8;
constexpr int kThreads = kWarps * kWarpThreads;
constexpr int kWarpRows = kMostLeafOrder / kWarps;
constexpr int kLaneColumns = kMostLeafOrder / kWarpThreads;

// The warps take the rows in turn, and hold them in registers. A warp's rows move up as it finishes them, so
// that its next is always the first.
template <class T>
__global__ void __launch_bounds__(kThreads) ldl_kernel(const __grid_constant__ LdlBlock<T> job) {
  using R = RealOf<T>;
  __shared__ T u_rows[2][kMostLeafOrder];
  __shared__ T du_rows[2][kMostLeafOrder];
  __shared__ int first_failure;
  const int order = static_cast<int>(job.a.rows);
  const int lane = threadIdx.x % kWarpThreads;
  const int warp = threadIdx.x / kWarpThreads;
  if (threadIdx.x == 0) first_failure = order;
  wait_for_previous_kernel();
  T a[kWarpRows][kLaneColumns];
#pragma unroll
  for (int r = 0; r < kWarpRows; ++r) {
#pragma unroll
    for (int c = 0; c < kLaneColumns; ++c) {
      const int i = warp + (r * kWarps);
      const int j = lane + (c * kWarpThreads);
      a[r][c] = i <= j && j < order ? *job.a.at(i, j) : T{};
    }
  }
  __syncthreads();

#pragma unroll 1
  for (int first = 0; first < order; first += kWarps) {
    R pivot = 0;
    T u[kLaneColumns]{};
#pragma unroll 2
    for (int turn = 0; turn < kWarps; ++turn) {
      T* u_row = u_rows[turn % 2];
      T* du_row = du_rows[turn % 2];
      if (turn == warp) {
        pivot = from_lane(real_part(first < kWarpThreads ? a[0][0] : a[0][1]), first + turn);
        const Divisor<T> divisor = pivot_divisor<T>(pivot);
#pragma unroll
        for (int c = 0; c < kLaneColumns; ++c) {
          u_row[lane + (c * kWarpThreads)] = u[c] = divisor.divide(a[0][c]);
          du_row[lane + (c * kWarpThreads)] = weighted(pivot, u[c]);
        }
      }
      __syncthreads();
      // What this gives below the diagonal, and in finished rows, is never used.
#pragma unroll
      for (int r = 0; r < kWarpRows; ++r) {
        const T above = conjugate(du_row[(first + warp + (r * kWarps)) % kMostLeafOrder]);
#pragma unroll
        for (int c = 0; c < kLaneColumns; ++c)
          a[r][c] = minus_product(a[r][c], above, u_row[lane + (c * kWarpThreads)]);
      }
    }
    const int i = first + warp;
#pragma unroll
    for (int c = 0; c < kLaneColumns; ++c) {
#pragma unroll
      for (int r = 1; r < kWarpRows; ++r) a[r - 1][c] = a[r][c];
      const int j = lane + (c * kWarpThreads);
      if (i > j || j >= order) continue;
      *job.a.at(i, j) = canonical(i == j ? from_real<T>(pivot) : u[c]);
      *job.du.at(i, j) = i == j ? from_real<T>(nonzero(pivot)) : weighted(pivot, u[c]);
      if (i == j && !is_usable_pivot(pivot)) atomicMin(&first_failure, i);
    }
  }
  __syncthreads();
  if (threadIdx.x == 0 && first_failure < order && *job.info == 0)
    *job.info = static_cast<magma_int_t>(job.offset + first_failure + 1);
}

template <class T>
__global__ void __launch_bounds__(kThreads) scaling_kernel(const __grid_constant__ PivotScaling<T> job) {
  const bool by_columns = job.to.row_step == 1;
  const std::int64_t length = by_columns ? job.to.rows : job.to.columns;
  const std::int64_t place = (std::int64_t{blockIdx.x} * kThreads) + threadIdx.x;
  const std::int64_t line = place / length;
  wait_for_previous_kernel();
  if (place < job.to.rows * job.to.columns)
    job.write(by_columns ? place % length : line, by_columns ? line : place % length);
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const LdlBlock<T>& job) {
  static_assert(kLaneColumns == 2, "the pivot is in one of two registers");
  launch(ldl_kernel<T>, {dim3(1), kThreads}, executor, job);
}

template <class T>
void run_on_gpu(const Executor& executor, const PivotScaling<T>& job) {
  const auto blocks = static_cast<unsigned>(ceil_div(job.to.rows * job.to.columns, kThreads));
  launch(scaling_kernel<T>, {dim3(blocks), kThreads}, executor, job);
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, LdlBlock);
PUMICE_INSTANTIATE_JOB(run_on_gpu, PivotScaling);

}  // namespace pumice::dense
