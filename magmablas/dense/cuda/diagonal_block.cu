// The factorisation of one diagonal block as U^H U or U^H D U, in the registers of one thread block.
#include "magmablas/dense/cuda/members.cuh"
#include "magmablas/dense/ops/panels.hpp"

namespace pumice::dense {
namespace {

constexpr int kWarps = 8;
constexpr int kWarpRows = kMostLeafOrder / kWarps;
constexpr int kLaneColumns = kMostLeafOrder / kWarpThreads;
template <class T, bool kHasD>
constexpr int kDiagonalBlocks = kHasD             ? 1
                                : sizeof(T) == 16 ? 2
                                                  : 3;

// The warps take the rows in turn, so that one warp finishes a row of U on its own, with one barrier for each
// row. The time is that of the chain from one pivot to the next, so all else stays out of it.
template <class T, bool kWeighted>
struct WarpRows {
  using R = RealOf<T>;
  // A row of U, and then the same row of D U.
  using Finished = T[kWeighted ? 2 * kMostLeafOrder : kMostLeafOrder];

  T a[kWarpRows][kLaneColumns];
  R pivots[kWarpRows];  // every lane follows the diagonal

  template <int kRound>
  __device__ __forceinline__ void factor_from(int order, Finished (&finished)[2]) {
    constexpr int kFirst = kRound * kWarps;
    constexpr int kUnrolled = kWeighted ? 1 : 2;
    const int lane = threadIdx.x % kWarpThreads;
    const int warp = threadIdx.x / kWarpThreads;
    if (kFirst >= order) return;
#pragma unroll kUnrolled
    for (int turn = 0; turn < kWarps; ++turn) {
      T* row = finished[turn % 2];
      T* weighted_row = kWeighted ? row + kMostLeafOrder : row;
      if (turn == warp) {
        const R pivot = kWeighted ? pivots[kRound] : cholesky_root(pivots[kRound]);
        const Divisor<T> divisor = kWeighted ? pivot_divisor<T>(pivot) : root_divisor<T>(pivot);
#pragma unroll
        for (int c = kFirst / kWarpThreads; c < kLaneColumns; ++c) {
          row[lane + (c * kWarpThreads)] = a[kRound][c] = divisor.divide(a[kRound][c]);
          if (kWeighted) weighted_row[lane + (c * kWarpThreads)] = times(pivot, a[kRound][c]);
        }
        pivots[kRound] = pivot;
      }
      __syncthreads();
#pragma unroll
      for (int r = kRound; r < kWarpRows; ++r) {
        if (r == kRound && warp <= turn) continue;
        const T above = conjugate(weighted_row[warp + (r * kWarps)]);
        pivots[r] = real_part(minus_product(from_real<T>(pivots[r]), above, row[warp + (r * kWarps)]));
#pragma unroll
        for (int c = r * kWarps / kWarpThreads; c < kLaneColumns; ++c)
          a[r][c] = minus_product(a[r][c], above, row[lane + (c * kWarpThreads)]);
      }
    }
    if constexpr (kRound + 1 < kWarpRows) factor_from<kRound + 1>(order, finished);
  }

  // Calls visit(entry, its row's pivot, i, j).
  template <class Visit>
  __device__ __forceinline__ void each_entry(const Visit& visit) {
#pragma unroll
    for (int r = 0; r < kWarpRows; ++r) {
#pragma unroll
      for (int c = r * kWarps / kWarpThreads; c < kLaneColumns; ++c)
        visit(a[r][c], pivots[r], (threadIdx.x / kWarpThreads) + (r * kWarps),
              (threadIdx.x % kWarpThreads) + (c * kWarpThreads));
    }
  }
};

template <class T, bool kHasD>
__device__ __forceinline__ void factor_block(const DiagonalBlock<T>& job) {
  using Rows = WarpRows<T, kHasD>;
  __shared__ typename Rows::Finished finished[2];
  __shared__ int first_failure;
  const int order = static_cast<int>(job.a.rows);
  if (threadIdx.x == 0) first_failure = order;
  Rows rows;
  rows.each_entry([&, a = in_global_memory(job.a)](T& entry, RealOf<T>& pivot, int i, int j) {
    entry = i < j && j < order ? *a.at(i, j) : T{};
    pivot = i < order ? real_part(*a.at(i, i)) : 1;
  });
  rows.template factor_from<0>(order, finished);
  rows.each_entry([&, a = in_global_memory(job.a)](T entry, RealOf<T> pivot, int i, int j) {
    if (i > j || j >= order) return;
    *a.at(i, j) = canonical(i == j ? from_real<T>(pivot) : entry);
    if constexpr (kHasD) *job.du.at(i, j) = i == j ? from_real<T>(nonzero(pivot)) : times(pivot, entry);
    if (i == j && !(kHasD ? is_usable_pivot(pivot) : pivot > 0)) atomicMin(&first_failure, i);
  });
  __syncthreads();
  if (threadIdx.x == 0 && first_failure < order && *job.info == 0)
    *job.info = static_cast<magma_int_t>(job.offset + first_failure + 1);
}

template <class T, bool kHasD>
__global__ void __launch_bounds__(kWarps* kWarpThreads, kDiagonalBlocks<T, kHasD>)
    diagonal_block_kernel(const DiagonalBlock<T> job, const Selection members, const Each<T> a,
                          const Each<magma_int_t> info) {
  // There are no registers to keep it in.
  auto& own = one_for_block<DiagonalBlock<T>>();
  const auto find = [&](unsigned member, unsigned /*part*/) {
    if (threadIdx.x == 0) {
      own = job;
      own.a = a.of(member);
      own.info = info.start_of(member);
    }
    __syncthreads();
    return &own;
  };
  for_each_member(members, find,
                  [](const DiagonalBlock<T>* found, unsigned /*part*/) { factor_block<T, kHasD>(*found); });
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const DiagonalBlock<T>& job) {
  const bool has_d = job.du.data != nullptr;
  const Selection members = members_of(job.a.data);
  const int resident = has_d ? kDiagonalBlocks<T, true> : kDiagonalBlocks<T, false>;
  launch_overlapping(has_d ? diagonal_block_kernel<T, true> : diagonal_block_kernel<T, false>,
                     {blocks_for(executor, members, 1, resident), kWarps * kWarpThreads}, executor.stream(),
                     job, members, each_of(job.a), each_of(job.info));
}
PUMICE_INSTANTIATE_JOB(run_on_gpu, DiagonalBlock);

}  // namespace pumice::dense
