// gemm and gemv of small matrices. A thread sums a patch of C, and the first-level cache does the sharing.
#include "magmablas/batched/ops/products.hpp"
#include "magmablas/common/warp.cuh"
#include "magmablas/dense/cuda/members.cuh"
#include "magmablas/dense/ops/level2.hpp"

namespace pumice::batched {
namespace {

using namespace gpu;

constexpr int kProductThreads = 128;

// A patch is kRows rows of kColumns adjacent columns. kAhead terms are loaded before any is used, and kSplit
// adjacent threads take the terms in turns, and hand the sum on. Index counts a member's entries; where it
// has 64 bits, the members are unequal.
template <int kRowsOf, int kColumnsOf, int kAheadOf, int kSplitOf = 1, class IndexOf = int, int kBlocksOf = 8>
struct Patch {
  static constexpr int kRows = kRowsOf;
  static constexpr int kColumns = kColumnsOf;
  static constexpr int kAhead = kAheadOf;
  static constexpr int kSplit = kSplitOf;
  static constexpr int kBlocks = kBlocksOf;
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
struct Views {
  Matrix<const T, Index> a;
  Matrix<const T, Index> b;
  Matrix<T, Index> c;
};

template <class T>
struct ProductPlan {
  Quotients down;  // patches in a column of them, and so the distance between a patch's rows
  Quotients per_member;
  Views<T, int> narrow;  // these give the offsets from a member's start, and have no data
  bool prefetches;
};

// Both ends of stored column j.
template <class T, class Index>
__device__ __forceinline__ void prefetch_column(const T* start, const Matrix<const T, Index>& view, Index j) {
  const Matrix<const T, Index> stored = view.row_step == 1 ? view : view.transposed();
  if (j >= stored.columns) return;
  prefetch(start + (j * stored.column_step));
  prefetch(start + (j * stored.column_step) + (stored.rows - 1));
}

template <class T, class Shape>
class PatchSums {
  using Index = typename Shape::Index;
  static constexpr int kRows = Shape::kRows;
  static constexpr int kColumns = Shape::kColumns;
  static constexpr int kAhead = Shape::kAhead;
  static constexpr int kSplit = Shape::kSplit;

 public:
  __device__ __forceinline__ PatchSums(const Views<T, Index>& views, const Quotients& down, unsigned patch)
      : views_(views), down_(down), part_(static_cast<int>(threadIdx.x % kSplit)) {
    const unsigned across = kColumns == 1 ? 0 : static_cast<unsigned>(down.of(patch));
    first_row_ = patch - (across * down.divisor);
    first_column_ = across * kColumns;
  }

  __device__ __forceinline__ void add(const T* a, const T* b) {
    // Past an edge, a patch repeats the last row or column.
#pragma unroll
    for (int r = 0; r < kRows; ++r) of_a_[r] = a + views_.a.offset(lesser(row(r), rows() - 1), part_);
#pragma unroll
    for (int s = 0; s < kColumns; ++s)
      of_b_[s] = b + views_.b.offset(part_, lesser(first_column_ + s, columns() - 1));
#pragma unroll 1
    for (Index terms = views_.a.columns; terms > 0; terms -= kAhead * kSplit)
      add_terms((terms - part_ + kSplit - 1) / kSplit);
  }

  [[nodiscard]] __device__ __forceinline__ bool is_outside() const {
    return first_row_ >= rows() || first_column_ >= columns();
  }

  __device__ __forceinline__ void finish(T alpha, T beta, T* c) {
    T old[kRows][kColumns] = {};
    if (!equals_zero(beta))
      for_each_entry(c, [&](int r, int s, const T* entry) { old[r][s] = dense::scaled(beta, load(entry)); });
    for_each_entry(c, [&](int r, int s, T* entry) {
      store(entry, canonical(dense::plus_scaled(old[r][s], alpha, sums_[r][s])));
    });
  }

 private:
  static_assert(kSplit == 1 || kRows * kColumns == 1);

  [[nodiscard]] __device__ __forceinline__ Index rows() const { return views_.c.rows; }
  [[nodiscard]] __device__ __forceinline__ Index columns() const { return views_.c.columns; }
  [[nodiscard]] __device__ __forceinline__ Index row(int r) const {
    return first_row_ + (r * static_cast<Index>(down_.divisor));
  }

  __device__ __forceinline__ void add_terms(Index terms) {
    T left[kAhead][kRows] = {};
    T right[kAhead][kColumns] = {};
#pragma unroll
    for (int t = 0; t < kAhead; ++t) {
#pragma unroll
      for (int r = 0; r < kRows; ++r) {
        if (t < terms) left[t][r] = load(in_global_memory(of_a_[r]));
        of_a_[r] += kSplit * views_.a.column_step;
      }
#pragma unroll
      for (int s = 0; s < kColumns; ++s) {
        if (t < terms) right[t][s] = load(in_global_memory(of_b_[s]));
        of_b_[s] += kSplit * views_.b.row_step;
      }
    }
#pragma unroll
    for (int t = 0; t < kAhead; ++t) {
#pragma unroll
      for (int r = 0; r < kRows; ++r) {
#pragma unroll
        for (int s = 0; s < kColumns; ++s) {
#pragma unroll
          for (int turn = 0; turn < kSplit; ++turn) {
            sums_[r][s] = plus_product(sums_[r][s], conjugate_if(views_.a.conjugated, left[t][r]),
                                       conjugate_if(views_.b.conjugated, right[t][s]));
            if constexpr (kSplit > 1) sums_[r][s] = from_lane(sums_[r][s], turn, kSplit);
          }
        }
      }
    }
  }

  template <class Visit>
  __device__ __forceinline__ void for_each_entry(T* c, const Visit& visit) const {
    const Index first = views_.c.offset(first_row_, first_column_);
#pragma unroll
    for (int s = 0; s < kColumns; ++s) {
#pragma unroll
      for (int r = 0; r < kRows; ++r) {
        T* entry = c + (first + views_.c.offset(row(r) - first_row_, s));
        if ((r == 0 || row(r) < rows()) && (s == 0 || first_column_ + s < columns()) && part_ == 0)
          visit(r, s, entry);
      }
    }
  }

  const Views<T, Index>& views_;
  const Quotients& down_;
  const int part_;
  Index first_row_;
  Index first_column_;
  const T* of_a_[kRows];
  const T* of_b_[kColumns];
  T sums_[kRows][kColumns] = {};
};

template <class T, class Shape>
__global__ void __launch_bounds__(kProductThreads, sizeof(T) == 16 ? Shape::kBlocks / 2 : Shape::kBlocks)
    product_kernel(const __grid_constant__ SmallProducts<T> job,
                   const __grid_constant__ ProductPlan<T> plan) {
  using Index = typename Shape::Index;
  const std::uint64_t thread = ((std::uint64_t{blockIdx.x} * kProductThreads) + threadIdx.x) / Shape::kSplit;
  const auto place = static_cast<std::int64_t>(plan.per_member.of(thread));
  // Lanes that hand sums on stay together to the end.
  if (Shape::kSplit == 1 && place >= job.count) return;
  const std::int64_t member = Shape::kSplit == 1 ? place : lesser(place, job.count - 1);
  const auto patch = static_cast<unsigned>(thread) - (static_cast<unsigned>(place) * plan.per_member.divisor);
  const auto multiply = [&](const Views<T, Index>& views, const T* a, const T* b, T* c, T alpha) {
    // The terms are loaded a few at a time, so all but the first would wait for memory in turn.
    if (Shape::kColumns > 1 && plan.prefetches && !views.a.empty() && !views.b.empty()) {
      prefetch_column<T, Index>(a, views.a, patch);
      prefetch_column<T, Index>(b, views.b, patch);
    }
    PatchSums<T, Shape> sums(views, plan.down, patch);
    if (!std::is_same_v<Index, int> && sums.is_outside()) return;
    sums.add(a, b);
    if (place == member) sums.finish(alpha, job.beta, in_global_memory(c));
  };
  if constexpr (std::is_same_v<Index, int>) {
    multiply(plan.narrow, job.a.start_of(member), job.b.start_of(member), job.c.start_of(member), job.alpha);
  } else {
    const Views<T, Index> views{unequal_member(job.a, member), unequal_member(job.b, member),
                                unequal_member(job.c, member)};
    const bool has_terms = views.a.columns > 0;
    if (has_terms || real_part(job.beta) != 1 || imag_part(job.beta) != 0)
      multiply(views, views.a.data, views.b.data, views.c.data, has_terms ? job.alpha : T{});
  }
}

// Whether an int reaches all of a member, and the edges of its patches.
template <class T>
bool fits_an_int(const SmallProducts<T>& job) {
  constexpr std::int64_t kEdge = 32;
  const auto step = [](const auto& view) {
    return greater(std::abs(view.row_step), std::abs(view.column_step));
  };
  return greater(greater(step(job.a.view), step(job.b.view)), step(job.c.view)) <
         INT_MAX / (job.order() + kEdge);
}

template <class T>
Matrix<T, int> narrowed(const Matrix<T>& view) {
  return {nullptr,
          static_cast<int>(view.rows),
          static_cast<int>(view.columns),
          static_cast<int>(view.row_step),
          static_cast<int>(view.column_step),
          view.conjugated};
}

template <class T, class Shape>
void launch_products(const SmallProducts<T>& job, cudaStream_t stream) {
  constexpr int kLeastPrefetchedOrder = sizeof(T) == 16 ? 8 : 13;
  const std::int64_t down = ceil_div(job.c.view.rows, Shape::kRows);
  const std::int64_t patches = down * ceil_div(job.c.view.columns, Shape::kColumns);
  if (job.count > INT64_MAX / patches / patches / Shape::kSplit)
    fail(MAGMA_ERR_NOT_SUPPORTED, "the batch is too large for one GPU grid");
  const ProductPlan<T> plan{Quotients::by(down),
                            Quotients::by(patches),
                            {narrowed(job.a.view), narrowed(job.b.view), narrowed(job.c.view)},
                            lesser(job.c.view.rows, job.depth()) >= kLeastPrefetchedOrder};
  launch(product_kernel<T, Shape>,
         {ceil_div(job.count * patches * Shape::kSplit, kProductThreads), kProductThreads}, stream, job,
         plan);
}

// Where this kernel is ahead of the dense tiles on an H100. A longer gemv is no longer one chain.
template <class T>
bool is_small(const SmallProducts<T>& job) {
  const std::int64_t order = job.order();
  if (job.c.view.columns == 1) return order <= dense::kVectorSegment;
  if (job.a.view.row_step != 1) return order <= (!kIsComplex<T> ? 20 : kIsSingle<T> ? 19 : 13);
  // Just past 32 or 64, the tiles are mostly empty.
  if (std::is_same_v<T, float>)
    return order <= 23 || Range{33, 41}.contains(order) || Range{65, 69}.contains(order);
  return order <= (std::is_same_v<T, double> ? 22 : 20) || Range{33, 36}.contains(order);
}

}  // namespace

template <class T>
bool run_on_gpu(const Executor& executor, const SmallProducts<T>& job) {
  if (!is_small(job) || (job.c.is_unequal() ? job.depth() == 0 : !fits_an_int(job))) return false;
  const bool of_vectors = job.c.view.columns == 1;
  void (*launch)(const SmallProducts<T>&, cudaStream_t) = nullptr;
  if (job.c.is_unequal()) {
    launch = of_vectors ? launch_products<T, Patch<1, 1, 8, 1, std::int64_t>>
                        : launch_products<T, Patch<2, 4, 2, 1, std::int64_t, 6>>;
  } else if (!of_vectors) {
    launch = job.c.view.rows <= 4 ? launch_products<T, Patch<1, 2, 2>> : launch_products<T, Patch<2, 4, 2>>;
    if constexpr (std::is_same_v<T, float>) {
      if (job.c.view.rows > 20) launch = launch_products<T, Patch<4, 4, 2>>;
    }
  } else {
    // Threads that each walked a long stored column would conflict in the same banks of the cache.
    const bool split = job.a.view.row_step != 1 && (job.depth() == 16 || job.depth() > 20);
    launch = split ? launch_products<T, Patch<1, 1, 4, 4, int, 12>>
                   : launch_products<T, Patch<1, 1, 8, 1, int, 10>>;
  }
  launch(job, executor.stream());
  return true;
}

PUMICE_INSTANTIATE_OFFER(run_on_gpu, SmallProducts);

}  // namespace pumice::batched
