// gemm and gemv of small matrices. A thread sums a patch of C, and the first-level cache does the sharing.
#pragma once

#include <climits>

#include "magmablas/batched/cuda/access.cuh"
#include "magmablas/batched/ops/products.hpp"
#include "magmablas/common/launch.cuh"

namespace pumice::batched {

inline constexpr int kProductThreads = 128;

template <class T>
inline constexpr int kLeastPrefetchedOrder = sizeof(T) == 16 ? 8 : 13;

// How threads cover a member's C.
struct Patches {
  unsigned down;
  unsigned per_member;
  bool prefetches;
};

// Both ends of a stored column, of an operand that is `rows` by `columns` in its view.
template <class T>
__device__ __forceinline__ void prefetch_column(const T* matrix, const Members<const T>& operand,
                                                std::int64_t rows, std::int64_t columns, unsigned j) {
  const bool plain = operand.view == View::kPlain;
  if (j >= (plain ? columns : rows)) return;
  const T* column = matrix + (j * operand.ld);
  prefetch(column);
  prefetch(column + (plain ? rows : columns) - 1);
}

// Of kLanes adjacent lanes, in each of them.
template <int kLanes, class T>
__device__ __forceinline__ T sum_of_neighbours(T value) {
  if constexpr (kIsComplex<T>) {
    return {sum_of_neighbours<kLanes>(value.re), sum_of_neighbours<kLanes>(value.im)};
  } else {
    const unsigned lanes = ((1U << kLanes) - 1) << (threadIdx.x % kWarpThreads / kLanes * kLanes);
#pragma unroll
    for (int distance = 1; distance < kLanes; distance *= 2) value += __shfl_xor_sync(lanes, value, distance);
    return value;
  }
}

// A patch is kRows rows, `down` apart, of kColumns adjacent columns. kAhead terms are loaded before any is
// used. kSplit adjacent threads take its terms in turns.
template <class T, int kRows, int kColumns, int kAhead, int kSplit = 1>
__global__ void __launch_bounds__(kProductThreads) product_kernel(Products<T> job, Patches patches) {
  const std::uint64_t thread = ((std::uint64_t{blockIdx.x} * kProductThreads) + threadIdx.x) / kSplit;
  const int part = static_cast<int>(threadIdx.x % kSplit);
  const auto member = static_cast<std::int64_t>(thread / patches.per_member);
  if (member >= job.count) return;
  const auto patch = static_cast<unsigned>(thread - (member * patches.per_member));
  const unsigned across = kColumns == 1 ? 0 : patch / patches.down;
  const unsigned down = patch - (across * patches.down);
  const auto of_a = job.a.layout();
  const auto of_b = job.b.layout();
  const auto of_c = job.c.layout();
  const T* a = job.depth > 0 ? job.a[member] : nullptr;
  const T* b = job.depth > 0 ? job.b[member] + job.b.origin(job.depth) : nullptr;
  T* c = in_global_memory(job.c[member]) + job.c.origin(job.rows);

  // The terms are loaded a few at a time, so all but the first would wait for memory in turn.
  if (kColumns > 1 && patches.prefetches) {
    prefetch_column(a, job.a, job.rows, job.depth, patch);
    prefetch_column(b, job.b, job.depth, job.columns, patch);
  }

  // Past an edge, a patch repeats the last row or column, and does not store it.
  const T* rows[kRows];
  const T* columns[kColumns];
#pragma unroll
  for (int r = 0; r < kRows; ++r)
    rows[r] = a + of_a.at(lesser<std::int64_t>(down + (r * patches.down), job.rows - 1), part);
#pragma unroll
  for (int s = 0; s < kColumns; ++s)
    columns[s] = b + of_b.at(part, lesser<std::int64_t>((across * kColumns) + s, job.columns - 1));

  T sums[kRows][kColumns] = {};
  const int depth = static_cast<int>(job.depth);
  const auto add_terms = [&](int terms) {
    T left[kAhead][kRows] = {};
    T right[kAhead][kColumns] = {};
#pragma unroll
    for (int t = 0; t < kAhead; ++t) {
#pragma unroll
      for (int r = 0; r < kRows; ++r) {
        if (t < terms) left[t][r] = load(in_global_memory(rows[r]));
        rows[r] += kSplit * of_a.column_step;
      }
#pragma unroll
      for (int s = 0; s < kColumns; ++s) {
        if (t < terms) right[t][s] = load(in_global_memory(columns[s]));
        columns[s] += kSplit * of_b.row_step;
      }
    }
#pragma unroll
    for (int t = 0; t < kAhead; ++t) {
#pragma unroll
      for (int r = 0; r < kRows; ++r) {
#pragma unroll
        for (int s = 0; s < kColumns; ++s) {
          sums[r][s] = minus_product(sums[r][s], conjugate_if(of_a.conjugated, left[t][r]),
                                     conjugate_if(of_b.conjugated, right[t][s]));
        }
      }
    }
  };
  int terms = (depth - part + kSplit - 1) / kSplit;
#pragma unroll 1
  for (; terms >= kAhead; terms -= kAhead) add_terms(kAhead);
  if (terms > 0) add_terms(lesser(terms, kAhead - 1));
#pragma unroll
  for (int s = 0; s < kColumns; ++s) {
#pragma unroll
    for (int r = 0; r < kRows; ++r) {
      const unsigned i = down + (r * patches.down);
      const unsigned j = (across * kColumns) + s;
      T* entry = c + of_c.at(i, j);
      sums[r][s] = sum_of_neighbours<kSplit>(sums[r][s]);
      if (i < job.rows && j < job.columns && part == 0)
        store(entry, job.result(sums[r][s], job.reads_c ? load(entry) : T{}));
    }
  }
}

template <class T, int kRows, int kColumns, int kAhead, int kSplit = 1>
void launch_products(const Products<T>& job, cudaStream_t stream) {
  const std::int64_t down = ceil_div(job.rows, kRows);
  const std::int64_t across = ceil_div(job.columns, kColumns);
  if (down > INT_MAX / across || job.depth > INT_MAX - (kAhead * kSplit))
    fail(MAGMA_ERR_NOT_SUPPORTED, "a member is too large for one GPU grid");
  gpu::launch(product_kernel<T, kRows, kColumns, kAhead, kSplit>,
              ceil_div(job.count * down * across * kSplit, kProductThreads), kProductThreads, stream, job,
              Patches{static_cast<unsigned>(down), static_cast<unsigned>(down * across),
                      lesser(job.rows, job.depth) >= kLeastPrefetchedOrder<T>});
}

}  // namespace pumice::batched
