// Solves with small triangles: those of a factorisation, and those of trsm.
#include <cuda_pipeline_primitives.h>

#include "magmablas/batched/cuda/tile_solver.cuh"
#include "magmablas/batched/ops/products.hpp"

namespace pumice::batched {
namespace {

// getrs, potrs and getri: one kernel for all orders, with the factors in shared memory.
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
    begin[r] = !is_lu && job.trans == MagmaConjTrans ? i : 0;
    length[r] = i >= n ? 0 : (!is_lu && job.trans == MagmaNoTrans ? i + 1 : n - begin[r]);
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
      group, Substitutions<T, int>::of(job.method, job.trans, tile, n, plan.pitch), {}, {}, {}};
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
bool launch_solve(const Executor& executor, const Systems<T>& job) {
  const int n = static_cast<int>(job.rows);
  // An odd pitch keeps rows as free of bank conflicts as columns.
  auto plan =
      GroupPlan::of(static_cast<int>(ceil_div(n, kRows)), n | 1, n * (((n | 1) * sizeof(T)) + sizeof(int)));
  if (n > kWarpThreads && job.right_sides > kSides && kSides > 1) {
    plan.per_block = 1;
    plan.threads = kMostBlockThreads;
  }
  return launch_groups(solve_kernel<T, kRows, kSides>, executor, job, plan);
}

// Past either size, a member fills enough of a block of the dense kernel.
constexpr int kMostTriangleOrder = 16;
constexpr int kMostTriangleColumns = 64;
constexpr int kTriangleSides = 4;

// trsm. A lane holds a row of the triangle, and that row of a few columns of B. The grid's second dimension
// shares out the columns.
template <class T>
__global__ void __launch_bounds__(kMostBlockThreads)
    triangle_kernel(const __grid_constant__ SmallTriangles<T> job, const __grid_constant__ GroupPlan plan) {
  const Group group = Group::of(plan, job.count);
  const bool is_unequal = job.b.is_unequal();
  Matrix<const T> a = is_unequal ? unequal_member(job.a, group.member) : job.a.of(group.member);
  Matrix<T> b = is_unequal ? unequal_member(job.b, group.member) : job.b.of(group.member);
  if (job.part == Part::kUpper) {
    a = a.rows_reversed().columns_reversed();
    b = b.rows_reversed();
  }
  const int i = group.row(0);
  const int columns = group.present && i < b.rows ? static_cast<int>(b.columns) : 0;
  T row[kMostTriangleOrder - 1];
#pragma unroll
  for (int k = 0; k < kMostTriangleOrder - 1; ++k)
    row[k] = columns > 0 && k < i ? conjugate_if(a.conjugated, *in_global_memory(a.at(i, k))) : T{};
  const bool divides = job.diagonal != dense::Diagonal::kOnes;
  const Divisor<T> divisor = divides && columns > 0 ? Divisor<T>::of(a.value(i, i)) : Divisor<T>{};
#pragma unroll 1
  for (int first = blockIdx.y * kTriangleSides; first < job.b.view.columns;
       first += gridDim.y * kTriangleSides) {
    T x[kTriangleSides];
#pragma unroll
    for (int s = 0; s < kTriangleSides; ++s)
      x[s] = first + s < columns ? *in_global_memory(b.at(i, first + s)) : T{};
#pragma unroll
    for (T& entry : x) entry = dense::scaled(job.alpha, entry);
#pragma unroll
    for (int k = 0; k < kMostTriangleOrder - 1; ++k) {
      if (k + 1 >= group.lanes) break;
#pragma unroll
      for (T& entry : x) {
        const T known = from_lane(divides ? divisor.divide(entry) : entry, group.first_lane + k);
        if (k < i) entry = minus_product(entry, row[k], known);
      }
    }
#pragma unroll
    for (int s = 0; s < kTriangleSides; ++s) {
      if (first + s < columns)
        *in_global_memory(b.at(i, first + s)) = canonical(divides ? divisor.divide(x[s]) : x[s]);
    }
  }
}

}  // namespace

template <class T>
bool run_on_gpu(const Executor& executor, const SolveInTiles<T>& job) {
  if (job.order() > kSmallOrder) return false;
  if (job.right_sides > 1) return launch_solve<T, 2, 4>(executor, job);
  // On an H100, two rows a lane are faster only at the orders where one would leave most of a warp idle.
  const bool in_pairs = job.rows > kWarpThreads || job.rows == 11 || Range{17, 22}.contains(job.rows);
  return in_pairs ? launch_solve<T, 2, 1>(executor, job) : launch_solve<T, 1, 1>(executor, job);
}

template <class T>
bool run_on_gpu(const Executor& executor, const SmallTriangles<T>& job) {
  constexpr std::int64_t kResidentBlocks = 4;
  const Matrix<T>& b = job.b.view;
  if (b.rows > kMostTriangleOrder || b.columns > kMostTriangleColumns) return false;
  const auto plan = GroupPlan::of(static_cast<int>(b.rows));
  GridSize blocks = ceil_div(job.count, plan.per_block);
  blocks.y = lesser(ceil_div(b.columns, kTriangleSides),
                    ceil_div(kResidentBlocks * executor.queue().sm_count(), blocks.x));
  launch(triangle_kernel<T>, {blocks, plan.threads}, executor.stream(), job, plan);
  return true;
}

PUMICE_INSTANTIATE_OFFER(run_on_gpu, SolveInTiles);
PUMICE_INSTANTIATE_OFFER(run_on_gpu, SmallTriangles);

}  // namespace pumice::batched
