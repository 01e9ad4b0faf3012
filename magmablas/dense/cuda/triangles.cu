// The GPU's small triangular solves and products, and the expansion of a triangle.
#include <algorithm>

#include "magmablas/common/elements.hpp"
#include "magmablas/dense/cuda/copies.cuh"
#include "magmablas/dense/cuda/members.cuh"
#include "magmablas/dense/cuda/warp.cuh"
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

// Square tiles, so that a transposing copy uses whole sectors of the cache on both sides.
constexpr int kExpansionSide = 32;

template <class T>
__global__ void __launch_bounds__(kThreads)
    expansion_kernel(const Expansion<T> all, const Selection members, const Each<const T> from,
                     const Each<T> to, unsigned tiles_down) {
  for_each_member(members, [&](unsigned member, unsigned tile) {
    const Expansion<T> job{{from.of(member), all.from.diagonal}, all.above, to.of(member), all.first_row};
    const bool by_rows = runs_along_rows(job.to);
#pragma unroll
    for (int n = 0; n < kExpansionSide; n += kThreads / kExpansionSide) {
      const int along = threadIdx.x % kExpansionSide;
      const int across = (threadIdx.x / kExpansionSide) + n;
      const std::int64_t i = (std::int64_t{tile % tiles_down} * kExpansionSide) + (by_rows ? across : along);
      const std::int64_t j = (std::int64_t{tile / tiles_down} * kExpansionSide) + (by_rows ? along : across);
      if (i < job.to.rows && j < job.to.columns) job.write(i, j);
    }
  });
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const SmallTriangle<T>& job) {
  const Selection members = members_of(job.b.data);
  const std::int64_t parts =
      std::min(ceil_div(job.b.columns, kBlockColumns), parts_to_fill(executor, members, kResidentBlocks));
  launch(small_triangle_kernel<T>, {blocks_for(executor, members, parts, 2 * kResidentBlocks), kThreads},
         executor, members, job.apply, each_of(job.lower.matrix), job.lower.diagonal, each_of(job.b));
}

template <class T>
void run_on_gpu(const Executor& executor, const Expansion<T>& job) {
  const Selection members = members_of(job.to.data);
  const std::int64_t down = ceil_div(job.to.rows, kExpansionSide);
  const std::int64_t tiles = down * ceil_div(job.to.columns, kExpansionSide);
  launch(expansion_kernel<T>, {blocks_for(executor, members, tiles, 4 * kResidentBlocks), kThreads}, executor,
         job, members, each_of(job.from.matrix), each_of(job.to), static_cast<unsigned>(down));
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, SmallTriangle);
PUMICE_INSTANTIATE_JOB(run_on_gpu, Expansion);

}  // namespace pumice::dense
