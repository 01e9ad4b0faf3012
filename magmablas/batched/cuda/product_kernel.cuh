// gemm and gemv of small matrices. A thread sums a patch of C, and the first-level cache does the sharing.
#pragma once

#include <climits>

#include "magmablas/batched/cuda/access.cuh"
#include "magmablas/batched/ops/products.hpp"
#include "magmablas/common/launch.cuh"

namespace pumice::batched {

inline constexpr int kProductThreads = 128;

// How threads cover a member's C.
struct Patches {
  unsigned down;
  unsigned per_member;
};

// A patch is kRows rows, `down` apart, of kColumns adjacent columns. kAhead terms are loaded before any is
// used.
template <class T, int kRows, int kColumns, int kAhead>
__global__ void __launch_bounds__(kProductThreads) product_kernel(Products<T> job, Patches patches) {
  const std::uint64_t thread = (std::uint64_t{blockIdx.x} * kProductThreads) + threadIdx.x;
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

  // Past an edge, a patch repeats the last row or column, and does not store it.
  const T* rows[kRows];
  const T* columns[kColumns];
#pragma unroll
  for (int r = 0; r < kRows; ++r)
    rows[r] = a + of_a.at(lesser<std::int64_t>(down + (r * patches.down), job.rows - 1), 0);
#pragma unroll
  for (int s = 0; s < kColumns; ++s)
    columns[s] = b + of_b.at(0, lesser<std::int64_t>((across * kColumns) + s, job.columns - 1));

  T sums[kRows][kColumns] = {};
  const int depth = static_cast<int>(job.depth);
#pragma unroll 1
  for (int k = 0; k < depth; k += kAhead) {
    T left[kAhead][kRows] = {};
    T right[kAhead][kColumns] = {};
#pragma unroll
    for (int t = 0; t < kAhead; ++t) {
#pragma unroll
      for (int r = 0; r < kRows; ++r) {
        if (k + t < depth) left[t][r] = load(in_global_memory(rows[r]));
        rows[r] += of_a.column_step;
      }
#pragma unroll
      for (int s = 0; s < kColumns; ++s) {
        if (k + t < depth) right[t][s] = load(in_global_memory(columns[s]));
        columns[s] += of_b.row_step;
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
  }
#pragma unroll
  for (int s = 0; s < kColumns; ++s) {
#pragma unroll
    for (int r = 0; r < kRows; ++r) {
      const unsigned i = down + (r * patches.down);
      const unsigned j = (across * kColumns) + s;
      T* entry = c + of_c.at(i, j);
      if (i < job.rows && j < job.columns)
        store(entry, job.result(sums[r][s], job.reads_c ? load(entry) : T{}));
    }
  }
}

template <class T, int kRows, int kColumns, int kAhead>
void launch_products(const Products<T>& job, cudaStream_t stream) {
  const std::int64_t down = ceil_div(job.rows, kRows);
  const std::int64_t across = ceil_div(job.columns, kColumns);
  if (down > INT_MAX / across || job.depth > INT_MAX - kAhead)
    fail(MAGMA_ERR_NOT_SUPPORTED, "a member is too large for one GPU grid");
  gpu::launch(product_kernel<T, kRows, kColumns, kAhead>, ceil_div(job.count * down * across, kProductThreads),
              kProductThreads, stream, job, Patches{static_cast<unsigned>(down), static_cast<unsigned>(down * across)});
}

}  // namespace pumice::batched
