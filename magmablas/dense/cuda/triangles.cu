// Small triangular solves and products.
#include <algorithm>

#include "magmablas/common/warp.cuh"
#include "magmablas/dense/cuda/copies.cuh"
#include "magmablas/dense/cuda/members.cuh"
#include "magmablas/dense/ops/triangles.hpp"

namespace pumice::dense {
namespace {

constexpr int kThreads = 256;
// The lanes that share a column of B. Each has every eighth row.
constexpr int kGroup = 8;
constexpr int kLaneRows = kMostLeafOrder / kGroup;
constexpr int kBlockColumns = kThreads / kGroup;
constexpr int kResidentBlocks = 2;

// Where entry (i, k) is among the packed columns of a lower triangle.
constexpr __device__ int packed(int i, int k) { return i + (k * ((2 * kMostLeafOrder) - 1 - k) / 2); }

template <class T>
struct SharedTriangle {
  T lower[packed(kMostLeafOrder, kMostLeafOrder - 1)];
  Divisor<T> divisors[kMostLeafOrder];

  __device__ __forceinline__ void load(const Lower<T>& given, bool divides) {
    constexpr int kApart = kThreads / kMostLeafOrder;
    const int order = static_cast<int>(given.matrix.rows);
    const bool by_rows = runs_along_rows(given.matrix);
    const int along = threadIdx.x % kMostLeafOrder;
    const auto each_below_diagonal = [&](const auto& visit) {
#pragma unroll
      for (int n = 0; n < kMostLeafOrder / kApart; ++n) {
        const int across = (threadIdx.x / kMostLeafOrder) + (n * kApart);
        const int i = by_rows ? across : along;
        const int k = by_rows ? along : across;
        if (k < i && i < order) visit(i, k);
      }
    };
    each_below_diagonal(
        [&](int i, int k) { copy_entry_async(&lower[packed(i, k)], given.matrix.at(i, k), true); });
    commit_copies();
    if (threadIdx.x < order) {
      lower[packed(threadIdx.x, threadIdx.x)] = given.on_diagonal(threadIdx.x);
      if (divides) divisors[threadIdx.x] = given.divisor(threadIdx.x);
    }
    wait_for_copies<0>();
    if (kIsComplex<T> && given.matrix.conjugated) {
      each_below_diagonal([&](int i, int k) { lower[packed(i, k)] = conjugate(lower[packed(i, k)]); });
      __syncthreads();
    }
  }

  // Steps past the order only corrupt rows past it, which are not stored.
  __device__ __forceinline__ void solve(T (&b)[kLaneRows], int order, bool divides) const {
    const int lane = threadIdx.x % kGroup;
#pragma unroll
    for (int owner = 0; owner < kLaneRows; ++owner) {
      if (owner * kGroup >= order) break;
      const Divisor<T> divisor = divisors[(owner * kGroup) + lane];
      constexpr int kUnrolled = kIsComplex<T> ? 1 : kGroup;
#pragma unroll kUnrolled
      for (int step = 0; step < kGroup; ++step) {
        const T* column = lower + packed(lane, (owner * kGroup) + step);
        const T x = from_lane(divides ? divisor.divide(b[owner]) : b[owner], step, kGroup);
        const T updated = minus_product(b[owner], column[owner * std::ptrdiff_t{kGroup}], x);
        if (lane > step) b[owner] = updated;
#pragma unroll
        for (int r = owner + 1; r < kLaneRows; ++r)
          b[r] = minus_product(b[r], column[r * std::ptrdiff_t{kGroup}], x);
      }
      if (divides) b[owner] = divisor.divide(b[owner]);
    }
  }

  __device__ __forceinline__ void multiply(T (&b)[kLaneRows], int order, bool unit) const {
    const int lane = threadIdx.x % kGroup;
#pragma unroll
    for (int owner = kLaneRows - 1; owner >= 0; --owner) {
      if (owner * kGroup >= order) continue;
      const T given = b[owner];
      if (!unit)
        b[owner] = plus_product(T{}, lower[packed((owner * kGroup) + lane, (owner * kGroup) + lane)], given);
      constexpr int kUnrolled = kIsComplex<T> ? 1 : 4;
#pragma unroll kUnrolled
      for (int step = kGroup - 1; step >= 0; --step) {
        const T* column = lower + packed(lane, (owner * kGroup) + step);
        const T x = from_lane(given, step, kGroup);
        const T updated = plus_product(b[owner], column[owner * std::ptrdiff_t{kGroup}], x);
        if (lane > step) b[owner] = updated;
#pragma unroll
        for (int r = owner + 1; r < kLaneRows; ++r)
          b[r] = plus_product(b[r], column[r * std::ptrdiff_t{kGroup}], x);
      }
    }
  }
};

template <class T>
__device__ __forceinline__ void apply_small_triangle(const SmallTriangle<T>& job, unsigned part) {
  __shared__ __align__(16) SharedTriangle<T> triangle;
  const int order = static_cast<int>(job.b.rows);
  const bool unit = job.lower.diagonal == Diagonal::kOnes;
  std::int64_t first = std::int64_t{part} * kBlockColumns;
  if (order == 0 || first >= job.b.columns) return;
  T b[kLaneRows] = {};
  const auto each_entry = [&](const auto& visit) {
    const std::int64_t j = first + (threadIdx.x / kGroup);
    const int rows = j < job.b.columns ? order - static_cast<int>(threadIdx.x % kGroup) : 0;
    T* entry = job.b.at(threadIdx.x % kGroup, j);
#pragma unroll
    for (int r = 0; r < kLaneRows; ++r, entry += kGroup * job.b.row_step) {
      if (r * kGroup < rows) visit(b[r], *entry);
    }
  };
  const auto load = [](T& held, const T& stored) { held = stored; };
  each_entry(load);
  triangle.load(job.lower, job.apply == Apply::kSolve && !unit);
  while (first < job.b.columns) {
    if (job.apply == Apply::kSolve) {
      triangle.solve(b, order, !unit);
    } else {
      triangle.multiply(b, order, unit);
    }
    each_entry([](T held, T& stored) { stored = canonical(held); });
    first += std::int64_t{gridDim.x} * kBlockColumns;
    each_entry(load);
  }
}

template <class T>
__global__ void __launch_bounds__(kThreads, kResidentBlocks)
    small_triangle_kernel(const Selection members, Apply apply, const Each<const T> lower, Diagonal diagonal,
                          const Each<T> b) {
  const auto find = [&](unsigned member, unsigned /*part*/) {
    return SmallTriangle<T>{apply, {lower.of(member), diagonal}, b.of(member)};
  };
  for_each_member(members, find,
                  [](const SmallTriangle<T>& job, unsigned part) { apply_small_triangle(job, part); });
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const SmallTriangle<T>& job) {
  const Selection members = members_of(job.b.data);
  const std::int64_t parts =
      std::min(ceil_div(job.b.columns, kBlockColumns), parts_to_fill(executor, members, kResidentBlocks));
  launch_overlapping(small_triangle_kernel<T>,
                     {blocks_for(executor, members, parts, 2 * kResidentBlocks), kThreads}, executor.stream(),
                     members, job.apply, each_of(job.lower.matrix), job.lower.diagonal, each_of(job.b));
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, SmallTriangle);

}  // namespace pumice::dense
