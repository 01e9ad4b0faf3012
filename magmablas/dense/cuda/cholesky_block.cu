// Cholesky's factorisation of one diagonal block, in the registers of one thread block.
#include "magmablas/common/elements.hpp"
#include "magmablas/dense/cuda/members.cuh"
#include "magmablas/dense/cuda/warp.cuh"
#include "magmablas/dense/ops/panels.hpp"

namespace pumice::dense {
namespace {

constexpr int kWarps = 8;
constexpr int kWarpRows = kMostLeafOrder / kWarps;
constexpr int kLaneColumns = kMostLeafOrder / kWarpThreads;
template <class T>
constexpr int kResidentBlocks = sizeof(T) == 16 ? 2 : 3;

// The warps take the rows in turn, so that one warp finishes a row of U on its own, with one barrier for each
// row. The time is that of the chain from one square root to the next, so all else stays out of it.
template <class T>
struct WarpRows {
  using R = RealOf<T>;
  T a[kWarpRows][kLaneColumns];
  R pivots[kWarpRows];  // every lane follows the diagonal

  template <int kRound>
  __device__ __forceinline__ void factor_from(int order, T (&finished)[2][kMostLeafOrder]) {
    constexpr int kFirst = kRound * kWarps;
    constexpr int kFirstColumn = kFirst / kWarpThreads;
    const int lane = threadIdx.x % kWarpThreads;
    const int warp = threadIdx.x / kWarpThreads;
    if (kFirst >= order) return;
#pragma unroll 2
    for (int turn = 0; turn < kWarps; ++turn) {
      T* row = finished[turn % 2];
      if (turn == warp) {
        const R root = cholesky_root(pivots[kRound]);
        // No root needs Divisor's scale.
        const auto divisor = Divisor<T>::from({1, 1 / root});
#pragma unroll
        for (int c = kFirstColumn; c < kLaneColumns; ++c)
          row[lane + (c * kWarpThreads)] = a[kRound][c] = divisor.divide(a[kRound][c]);
        pivots[kRound] = root;
      }
      __syncthreads();
#pragma unroll
      for (int r = kRound; r < kWarpRows; ++r) {
        if (r == kRound && warp <= turn) continue;
        const T above = row[warp + (r * kWarps)];
        pivots[r] = real_part(minus_product(from_real<T>(pivots[r]), conjugate(above), above));
#pragma unroll
        for (int c = r * kWarps / kWarpThreads; c < kLaneColumns; ++c)
          a[r][c] = minus_product(a[r][c], conjugate(above), row[lane + (c * kWarpThreads)]);
      }
    }
    if constexpr (kRound + 1 < kWarpRows) factor_from<kRound + 1>(order, finished);
  }
};

template <class T>
__device__ __forceinline__ void factor_block(const CholeskyBlock<T>& job) {
  __shared__ T finished[2][kMostLeafOrder];
  __shared__ int first_failure;
  const int order = static_cast<int>(job.a.rows);
  WarpRows<T> rows;
  const auto each_entry = [&](const auto& visit) {
#pragma unroll
    for (int r = 0; r < kWarpRows; ++r) {
#pragma unroll
      for (int c = r * kWarps / kWarpThreads; c < kLaneColumns; ++c) {
        const int i = (threadIdx.x / kWarpThreads) + (r * kWarps);
        const int j = (threadIdx.x % kWarpThreads) + (c * kWarpThreads);
        visit(rows.a[r][c], rows.pivots[r], i, j);
      }
    }
  };
  if (threadIdx.x == 0) first_failure = order;
  const auto read_view = [&] {
    const Matrix<T> a = job.a;
    __builtin_assume(__isGlobal(a.data));
    return a;
  };
  each_entry([&, a = read_view()](T& entry, RealOf<T>& pivot, int i, int j) {
    entry = i < j && j < order ? *a.at(i, j) : T{};
    pivot = i < order ? real_part(*a.at(i, i)) : 1;
  });
  rows.template factor_from<0>(order, finished);
  each_entry([&, a = read_view()](T entry, RealOf<T> root, int i, int j) {
    if (i > j || j >= order) return;
    *a.at(i, j) = canonical(i == j ? from_real<T>(root) : entry);
    if (i == j && !(root > 0)) atomicMin(&first_failure, i);
  });
  __syncthreads();
  if (threadIdx.x == 0 && first_failure < order && *job.info == 0)
    *job.info = static_cast<magma_int_t>(job.offset + first_failure + 1);
}

template <class T>
__global__ void __launch_bounds__(kWarps* kWarpThreads, kResidentBlocks<T>)
    cholesky_kernel(const Selection members, const Each<T> a, std::int64_t offset,
                    const Each<magma_int_t> info) {
  // There are no registers to keep it in.
  CholeskyBlock<T>& job = one_for_block<CholeskyBlock<T>>();
  const auto find = [&](unsigned member, unsigned /*part*/) {
    if (threadIdx.x == 0) job = {a.of(member), offset, info.start_of(member)};
    __syncthreads();
    return &job;
  };
  for_each_member(members, find, [](const CholeskyBlock<T>* own, unsigned /*part*/) { factor_block(*own); });
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const CholeskyBlock<T>& job) {
  const Selection members = members_of(job.a.data);
  launch(cholesky_kernel<T>, {blocks_for(executor, members, 1, kResidentBlocks<T>), kWarps * kWarpThreads},
         executor, members, each_of(job.a), job.offset, each_of(job.info));
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, CholeskyBlock);

}  // namespace pumice::dense
