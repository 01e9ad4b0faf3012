// gemm and gemv of small matrices. A thread sums a patch of C, and the first-level cache does the sharing.
#pragma once

#include <climits>

#include "magmablas/batched/cuda/access.cuh"
#include "magmablas/batched/ops/products.hpp"
#include "magmablas/common/launch.cuh"

namespace pumice::batched {

inline constexpr int kProductThreads = 128;

// A patch is kRows rows of kColumns adjacent columns. kAhead terms are loaded before any is used, and kSplit
// adjacent threads take the terms in turns. Index counts a member's entries.
template <int kRowsOf, int kColumnsOf, int kAheadOf, int kSplitOf = 1, class IndexOf = int, int kBlocksOf = 8,
          bool kTailOf = true>
struct Patch {
  static constexpr int kRows = kRowsOf;
  static constexpr int kColumns = kColumnsOf;
  static constexpr int kAhead = kAheadOf;
  static constexpr int kSplit = kSplitOf;
  static constexpr int kBlocks = kBlocksOf;
  static constexpr bool kTail = kTailOf;
  using Index = IndexOf;
};

// Division by a number that the host knows, while its product with the dividend is below 2^63.
struct Quotients {
  unsigned divisor;
  std::uint64_t reciprocal;

  static Quotients by(std::int64_t divisor) { return {static_cast<unsigned>(divisor), UINT64_MAX / divisor}; }
  [[nodiscard]] __device__ __forceinline__ std::uint64_t of(std::uint64_t dividend) const {
    return __umul64hi(dividend + 1, reciprocal);
  }
};

template <class T, class Index>
struct ProductPlan {
  Quotients down;  // patches in a column of them, and so the distance between a patch's rows
  Quotients per_member;
  // These give the offsets from a member's start, and have no data.
  Matrix<const T, Index> a;
  Matrix<const T, Index> b;
  Matrix<T, Index> c;
  Index b_origin;
  Index c_origin;
  bool prefetches;
};

// Both ends of stored column j, of an operand that is `rows` by `columns` in its view.
template <class T, class Index>
__device__ __forceinline__ void prefetch_column(const T* matrix, const Members<const T>& operand, Index rows,
                                                Index columns, Index j) {
  const bool plain = operand.view == View::kPlain;
  if (j >= (plain ? columns : rows)) return;
  const T* column = matrix + (j * static_cast<Index>(operand.ld));
  prefetch(column);
  prefetch(column + ((plain ? rows : columns) - 1));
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

template <class T, class Shape>
class PatchSums {
  using Index = typename Shape::Index;
  static constexpr int kRows = Shape::kRows;
  static constexpr int kColumns = Shape::kColumns;
  static constexpr int kAhead = Shape::kAhead;
  static constexpr int kSplit = Shape::kSplit;

 public:
  __device__ __forceinline__ PatchSums(const Products<T>& job, const ProductPlan<T, Index>& plan,
                                       unsigned patch)
      : job_(job), plan_(plan), part_(static_cast<int>(threadIdx.x % kSplit)) {
    const unsigned across =
        kColumns == 1 && sizeof(Index) == sizeof(int) ? 0 : static_cast<unsigned>(plan.down.of(patch));
    first_row_ = patch - (across * plan.down.divisor);
    first_column_ = across * kColumns;
  }

  __device__ __forceinline__ void add(const T* a, const T* b) {
    // Past an edge, a patch repeats the last row or column.
#pragma unroll
    for (int r = 0; r < kRows; ++r) of_a_[r] = a + plan_.a.offset(lesser(row(r), rows() - 1), part_);
#pragma unroll
    for (int s = 0; s < kColumns; ++s)
      of_b_[s] = b + (plan_.b_origin + plan_.b.offset(part_, lesser(first_column_ + s, columns() - 1)));
    Index terms = (static_cast<Index>(job_.depth) - part_ + kSplit - 1) / kSplit;
    if constexpr (Shape::kTail) {
#pragma unroll 1
      for (; terms >= kAhead; terms -= kAhead) add_terms(kAhead);
      if (terms > 0) add_terms(lesser<Index>(terms, kAhead - 1));
    } else {
#pragma unroll 1
      for (; terms > 0; terms -= kAhead) add_terms(terms);
    }
  }

  __device__ __forceinline__ void finish(T* c) {
    T old[kRows][kColumns] = {};
    if (job_.reads_c)
      for_each_entry(c, [&](int r, int s, const T* entry) { old[r][s] = job_.times_beta(load(entry)); });
    if constexpr (kSplit > 1) sums_[0][0] = sum_of_neighbours<kSplit>(sums_[0][0]);
    for_each_entry(
        c, [&](int r, int s, T* entry) { store(entry, minus(old[r][s], times(job_.alpha, sums_[r][s]))); });
  }

 private:
  static_assert(kSplit == 1 || kRows * kColumns == 1);

  [[nodiscard]] __device__ __forceinline__ Index rows() const { return static_cast<Index>(job_.rows); }
  [[nodiscard]] __device__ __forceinline__ Index columns() const { return static_cast<Index>(job_.columns); }
  [[nodiscard]] __device__ __forceinline__ Index row(int r) const {
    return first_row_ + (r * static_cast<Index>(plan_.down.divisor));
  }

  __device__ __forceinline__ void add_terms(Index terms) {
    T left[kAhead][kRows] = {};
    T right[kAhead][kColumns] = {};
#pragma unroll
    for (int t = 0; t < kAhead; ++t) {
#pragma unroll
      for (int r = 0; r < kRows; ++r) {
        if (t < terms) left[t][r] = load(in_global_memory(of_a_[r]));
        of_a_[r] += kSplit * plan_.a.column_step;
      }
#pragma unroll
      for (int s = 0; s < kColumns; ++s) {
        if (t < terms) right[t][s] = load(in_global_memory(of_b_[s]));
        of_b_[s] += kSplit * plan_.b.row_step;
      }
    }
#pragma unroll
    for (int t = 0; t < kAhead; ++t) {
#pragma unroll
      for (int r = 0; r < kRows; ++r) {
#pragma unroll
        for (int s = 0; s < kColumns; ++s) {
          sums_[r][s] = minus_product(sums_[r][s], conjugate_if(plan_.a.conjugated, left[t][r]),
                                      conjugate_if(plan_.b.conjugated, right[t][s]));
        }
      }
    }
  }

  template <class Visit>
  __device__ __forceinline__ void for_each_entry(T* c, const Visit& visit) const {
    const Index first = plan_.c_origin + plan_.c.offset(first_row_, first_column_);
#pragma unroll
    for (int s = 0; s < kColumns; ++s) {
#pragma unroll
      for (int r = 0; r < kRows; ++r) {
        T* entry = c + (first + plan_.c.offset(row(r) - first_row_, s));
        if ((r == 0 || row(r) < rows()) && (s == 0 || first_column_ + s < columns()) && part_ == 0)
          visit(r, s, entry);
      }
    }
  }

  const Products<T>& job_;
  const ProductPlan<T, Index>& plan_;
  const int part_;
  Index first_row_;
  Index first_column_;
  const T* of_a_[kRows];
  const T* of_b_[kColumns];
  T sums_[kRows][kColumns] = {};
};

template <class T, class Shape>
__global__ void __launch_bounds__(kProductThreads, sizeof(T) == 16 ? Shape::kBlocks / 2 : Shape::kBlocks)
    product_kernel(const __grid_constant__ Products<T> job,
                   const __grid_constant__ ProductPlan<T, typename Shape::Index> plan) {
  using Index = typename Shape::Index;
  const std::uint64_t thread = ((std::uint64_t{blockIdx.x} * kProductThreads) + threadIdx.x) / Shape::kSplit;
  const auto member = static_cast<std::int64_t>(plan.per_member.of(thread));
  if (member >= job.count) return;
  const auto patch =
      static_cast<unsigned>(thread) - (static_cast<unsigned>(member) * plan.per_member.divisor);
  const T* a = job.a[member];
  const T* b = job.b[member];
  T* c = in_global_memory(job.c[member]);
  // The terms are loaded a few at a time, so all but the first would wait for memory in turn.
  if (Shape::kColumns > 1 && plan.prefetches) {
    prefetch_column<T, Index>(a, job.a, job.rows, job.depth, patch);
    prefetch_column<T, Index>(b, job.b, job.depth, job.columns, patch);
  }
  PatchSums<T, Shape> sums(job, plan, patch);
  sums.add(a, b);
  sums.finish(c);
}

// Whether an int reaches all of a member, and the edges of its patches.
template <class T>
bool fits_an_int(const Products<T>& job) {
  constexpr std::int64_t kEdge = 32;
  const std::int64_t step = greater(job.a.ld, greater(std::abs(job.b.ld), std::abs(job.c.ld)));
  return job.order() + kEdge < INT_MAX / (step + 1);
}

template <class T, class Shape>
void launch_products(Products<T> job, cudaStream_t stream) {
  using Index = typename Shape::Index;
  constexpr int kLeastPrefetchedOrder = sizeof(T) == 16 ? 8 : 13;
  const std::int64_t down = ceil_div(job.rows, Shape::kRows);
  const std::int64_t across = ceil_div(job.columns, Shape::kColumns);
  if (down > INT_MAX / across || job.count > INT64_MAX / (down * across) / (down * across))
    fail(MAGMA_ERR_NOT_SUPPORTED, "the batch is too large for one GPU grid");
  if (job.depth == 0) {
    job.alpha = T{};
    job.a.pointers = job.b.pointers = nullptr;
  }
  const ProductPlan<T, Index> plan{Quotients::by(down),
                                   Quotients::by(down * across),
                                   job.a.template seen<Index>(nullptr, job.rows, job.depth),
                                   job.b.template seen<Index>(nullptr, job.depth, job.columns),
                                   job.c.template seen<Index>(nullptr, job.rows, job.columns),
                                   static_cast<Index>(job.b.origin(job.depth)),
                                   static_cast<Index>(job.c.origin(job.rows)),
                                   lesser(job.rows, job.depth) >= kLeastPrefetchedOrder};
  gpu::launch(product_kernel<T, Shape>, ceil_div(job.count * down * across * Shape::kSplit, kProductThreads),
              kProductThreads, stream, job, plan);
}

}  // namespace pumice::batched
