// getrs, potrs and getri up to kSmallOrder: one kernel for all orders, with the factors in shared memory.
#pragma once

#include <cuda_pipeline_primitives.h>

#include "magmablas/batched/cuda/tile_solver.cuh"

namespace pumice::batched {

template <class T, int kRows, int kSides>
__global__ void __launch_bounds__(kMostBlockThreads) solve_kernel(Systems<T> job, GroupPlan plan) {
  // A large tile leaves room for few warps, so those of a block share one, and share out the right-hand
  // sides.
  const int sharers = kSides > 1 && plan.per_block == 1 ? plan.threads / kWarpThreads : 1;
  const int sharer = sharers > 1 ? static_cast<int>(threadIdx.x / kWarpThreads) : 0;
  const Group group =
      sharers > 1 ? Group{blockIdx.x,   true, kWarpThreads, static_cast<int>(threadIdx.x % kWarpThreads), 0,
                          first_share()}
                  : Group::of(plan, job.count);
  constexpr int kWarps = kSides > 1 ? kMostBlockWarps : 1;
  const int n = static_cast<int>(job.rows);
  T* tile = in_shared_memory<T>(group.share);
  int* exchanges = reinterpret_cast<int*>(tile + (n * plan.pitch));
  const bool is_lu = job.method == Method::kLu;
  const T* a = job.a[group.member];
  T* b = job.b[group.member];
  const T* later = member_ahead(job, plan, group);
  const magma_int_t* pivots = is_lu ? in_global_memory(job.pivots[group.member]) : nullptr;

  magma_int_t pivot[kRows];
  // The stored columns of each of the lane's rows.
  unsigned begin[kRows];
  unsigned length[kRows];
#pragma unroll
  for (int r = 0; r < kRows; ++r) {
    const int i = group.row(r);
    pivot[r] = is_lu && i < n ? pivots[i] : 0;
    begin[r] = !is_lu && job.view == View::kAdjoint ? i : 0;
    length[r] = i >= n ? 0 : (!is_lu && job.view == View::kPlain ? i + 1 : n - begin[r]);
  }
  const T* from = a + group.lane + (sharer * job.lda);
  T* to = tile + group.lane + (sharer * plan.pitch);
#pragma unroll 4
  for (int j = sharer; j < n; j += sharers, from += sharers * job.lda, to += sharers * plan.pitch) {
#pragma unroll
    for (int r = 0; r < kRows; ++r) {
      if (j - begin[r] < length[r])
        __pipeline_memcpy_async(to + (r * group.lanes), from + (r * group.lanes), sizeof(T));
    }
  }
  __pipeline_commit();
  prefetch_rest<OrderClass<kRows * kWarpThreads, kRows, 0>>(job, group, b, later);

  TileSolver<T, kRows> solver{
      group, Substitutions<T, int>::of(job.method, job.view, tile, n, plan.pitch), {}, {}, {}};
  int moved[kRows];
#pragma unroll
  for (int r = 0; r < kRows; ++r) {
    moved[r] = group.row(r);
    if (is_lu && moved[r] < n && sharer == 0) exchanges[moved[r]] = exchanged_row(pivot[r], n);
  }
  synchronize<kWarps>();
  int lowest = 0;
  // Follows each row back through the interchanges, while the factors are on their way.
#pragma unroll 4
  for (int k = is_lu ? n - 1 : -1; k >= 0; --k) {
    const int other = exchanges[k];
    lowest = lesser(lowest, other);
#pragma unroll
    for (int r = 0; r < kRows; ++r) moved[r] = moved[r] == k ? other : (moved[r] == other ? k : moved[r]);
  }
#pragma unroll
  for (int r = 0; r < kRows; ++r) {
    if (lowest < 0) moved[r] = group.row(r);
    solver.line[r] = group.row(r);
    solver.source[r] = solver.plan.unit_lower ? moved[r] : group.row(r);
    solver.target[r] = solver.plan.unit_upper ? moved[r] : group.row(r);
  }
  __pipeline_wait_prior(0);
  synchronize<kWarps>();

  if (job.task == Task::kInvert) {
    int info = 0;
#pragma unroll 1
    for (int k = n - 1; k >= 0; --k) info = equals_zero(load(tile + (k * (plan.pitch + 1)))) ? k + 1 : info;
    if (group.row(0) == 0 && sharer == 0) job.info[group.member] = info;
    if (info != 0) b = nullptr;
  } else if (job.task == Task::kFactor && job.info[group.member] != 0) {
    b = nullptr;
  }
  Range sides{0, job.right_sides};
  if (sharers > 1) {
    const std::int64_t each = ceil_div(job.right_sides, kMostBlockWarps * kSides) * kSides;
    sides = sides.within({sharer * each, (sharer + 1) * each});
  }
  solver.template solve<kSides>(b, job.ldb, sides, job.task == Task::kInvert, lowest == 0);
}

template <class T, int kRows, int kSides>
bool launch_solve(const Systems<T>& job, cudaStream_t stream) {
  const int n = static_cast<int>(job.rows);
  // An odd pitch keeps rows as free of bank conflicts as columns.
  auto plan =
      GroupPlan::of(static_cast<int>(ceil_div(n, kRows)), n | 1, n * (((n | 1) * sizeof(T)) + sizeof(int)));
  if (n > kWarpThreads && job.right_sides > kSides && kSides > 1) {
    plan.per_block = 1;
    plan.threads = kMostBlockThreads;
  }
  plan.ahead = members_ahead(job);
  return launch_groups(solve_kernel<T, kRows, kSides>, job, plan, stream);
}

}  // namespace pumice::batched
