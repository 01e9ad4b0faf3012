// gemv, hemv and trmv. A thread sums one segment of one row, and a block adds up as many levels of the tree
// as it holds. Further launches add the rest.
#include "control/memory/scratch.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/gpu_sizes.hpp"
#include "magmablas/dense/cuda/members.cuh"
#include "magmablas/dense/cuda/staging.cuh"
#include "magmablas/dense/ops/level2.hpp"

namespace pumice::dense {
namespace {

using gpu::kWarpThreads;

// What a thread starts from.
enum class Leaf : std::uint8_t {
  kLoaded,  // a segment that it loads itself
  kStaged,  // a segment that its warp loads, since A is stored by rows
  kSums,    // kLeafSums sums of an earlier launch
};

constexpr int kLeafSums = 16;
constexpr int kLeastStagedRows = 4;
constexpr int kLeastStagedColumns = 8;
constexpr int kAheadBytes = 128;
constexpr int kUsualRows = 32;
constexpr int kFewestRows = 8;

template <Leaf kLeaf>
constexpr int kTreeThreads = kLeaf == Leaf::kStaged ? 128 : 256;
template <Leaf kLeaf>
constexpr int kLeafWidth = kLeaf == Leaf::kSums ? kLeafSums : kVectorSegment;

// A block takes 2^row_bits rows, and a span of as many leaves as it then has threads for. Where the members
// of a batch fill the GPU, it takes all the spans in turn.
template <class T>
struct TreePlan {
  Selection members;
  Each<const T> a;
  Each<const T> x;
  Each<T> y;
  int row_bits;
  unsigned row_blocks;
  unsigned spans;
  T* sums;  // of the spans, if a row has several blocks
};

// Continues a chain with terms in shared memory.
template <class T>
__device__ __forceinline__ T plus_terms(T sum, int terms, const T* a, int step, bool conjugate_a, const T* x,
                                        bool conjugate_x = false) {
#pragma unroll 8
  for (int k = 0; k < terms; ++k)
    sum = plus_product(sum, conjugate_if(conjugate_a, a[k * step]), conjugate_if(conjugate_x, x[k]));
  return sum;
}

template <class T>
__device__ __forceinline__ T loaded_sum(const MatrixVector<T>& job, std::int64_t row, std::int64_t first,
                                        int terms) {
  constexpr int kAhead = kAheadBytes / (sizeof(T) < 8 ? 8 : sizeof(T));
  const T* a = job.a.at(row, first);
  const T* x = job.x.at(first, 0);
  T sum{};
#pragma unroll 1
  for (; terms > 0; terms -= kAhead) {
    T left[kAhead] = {};
    T right[kAhead] = {};
#pragma unroll
    for (int k = 0; k < kAhead; ++k, a += job.a.column_step, x += job.x.row_step) {
      if (k < terms) left[k] = *a;
      if (k < terms) right[k] = *x;
    }
#pragma unroll
    for (int k = 0; k < kAhead; ++k)
      sum = plus_product(sum, conjugate_if(job.a.conjugated, left[k]),
                         conjugate_if(job.x.conjugated, right[k]));
  }
  return sum;
}

// The lanes of a warp are `height` rows of each of a few segments.
template <class T>
__device__ __forceinline__ T staged_sum(const MatrixVector<T>& job, std::int64_t row, std::int64_t first,
                                        int terms, int row_bits) {
  constexpr int kAtOnce = sizeof(T) == 16 ? 16 : 32;
  constexpr int kPitch = kAtOnce + 1;
  constexpr int kLines = kWarpThreads + (kWarpThreads / kLeastStagedRows);
  __shared__ T tiles[kTreeThreads<Leaf::kStaged> / kWarpThreads][kLines * kPitch];
  T* a = tiles[threadIdx.x / kWarpThreads];
  T* x = a + (kWarpThreads * kPitch);
  const int height = lesser(1 << row_bits, kWarpThreads);
  const int lane = static_cast<int>(threadIdx.x % kWarpThreads);
  const int own_segment = lane >> row_bits;
  const std::int64_t top = row - (lane & (height - 1));
  const int rows = at_most(height, job.y.rows - top);
  const std::int64_t left = first - (own_segment * kVectorSegment);
  const int width = at_most((kWarpThreads / height) * kVectorSegment, job.a.columns - left);
  T sum{};
#pragma unroll 1
  for (int done = 0; done < lesser(kVectorSegment, width); done += kAtOnce) {
#pragma unroll 1
    for (int k = done; k < width; k += kVectorSegment) {
      const int segment = k / kVectorSegment;
      const int count = lesser(kAtOnce, width - k);
      stage<kWarpThreads>(a + (segment * height * kPitch), kPitch, job.a.block(top, left + k, rows, count));
      if (lane < count) copy_async(x + (segment * kPitch) + lane, job.x.at(left + k + lane, 0));
    }
    finish_staging();
    __syncwarp();
    sum = plus_terms(sum, lesser(kAtOnce, terms - done), a + (lane * kPitch), 1, job.a.conjugated,
                     x + (own_segment * kPitch), job.x.conjugated);
    __syncwarp();
  }
  return sum;
}

template <class T>
__device__ __forceinline__ T sum_of_sums(const Matrix<const T>& from, std::int64_t row, std::int64_t first,
                                         int count) {
  T sums[kLeafSums] = {};
#pragma unroll
  for (int k = 0; k < kLeafSums; ++k) {
    if (k < count) sums[k] = *from.at(row, first + k);
  }
#pragma unroll
  for (int level = kLeafSums / 2; level > 0; level /= 2) {
#pragma unroll
    for (int k = 0; k < level; ++k) sums[k] = plus(sums[2 * k], sums[(2 * k) + 1]);
  }
  return sums[0];
}

// In the block's first thread for each row.
template <Leaf kLeaf, class T>
__device__ __forceinline__ T sum_of_span(const MatrixVector<T>& job, std::int64_t row, std::int64_t span,
                                         int row_bits) {
  constexpr int kThreads = kTreeThreads<kLeaf>;
  const int thread = static_cast<int>(threadIdx.x);
  const int height = 1 << row_bits;
  const std::int64_t leaf = ((span * kThreads) + thread) >> row_bits;
  const std::int64_t first = leaf * kLeafWidth<kLeaf>;
  const int count = row < job.y.rows ? at_most(kLeafWidth<kLeaf>, job.a.columns - first) : 0;
  T sum;
  if constexpr (kLeaf == Leaf::kLoaded) sum = loaded_sum(job, row, first, count);
  if constexpr (kLeaf == Leaf::kStaged) sum = staged_sum(job, row, first, count, row_bits);
  if constexpr (kLeaf == Leaf::kSums) sum = sum_of_sums(job.a, row, first, count);

  __shared__ T handed[kThreads];
  for (int distance = height; distance < kThreads; distance *= 2) {
    const int place = thread & ((2 * distance) - height);
    if (place == distance) handed[thread] = sum;
    __syncthreads();
    if (place == 0) sum = plus(sum, handed[thread + distance]);
  }
  return sum;
}

template <class T, Leaf kLeaf>
__global__ void __launch_bounds__(kTreeThreads<kLeaf>)
    tree_kernel(const __grid_constant__ TreePlan<T> plan, T alpha, T beta) {
  const int height = 1 << plan.row_bits;
  const std::int64_t width = std::int64_t{kTreeThreads<kLeaf> >> plan.row_bits} * kLeafWidth<kLeaf>;
  for_each_member(plan.members, [&](unsigned member, unsigned part) {
    const MatrixVector<T> job{plan.a.of(member), plan.x.of(member), plan.y.of(member), alpha, beta};
    const std::int64_t top = std::int64_t{part % plan.row_blocks} * height;
    if (top >= job.y.rows || job.y.columns == 0) return;
    const std::int64_t row = top + (threadIdx.x & (height - 1));
    const unsigned first = part / plan.row_blocks;
    // Bit l of the count of spans so far says that a sum of 2^l of them waits for its neighbour.
    T waiting[32];
    T sum;
    unsigned span = first;
#pragma unroll 1
    for (;; ++span) {
      sum = sum_of_span<kLeaf>(job, row, span, plan.row_bits);
      if (plan.spans > 1 || (span + 1) * width >= job.a.columns) break;
      int level = 0;
      for (; (span >> level & 1) != 0; ++level) sum = plus(waiting[level], sum);
      waiting[level] = sum;
      __syncthreads();
    }
    for (unsigned left = span - first; left != 0; left &= left - 1) sum = plus(waiting[__ffs(left) - 1], sum);
    if (threadIdx.x >= height || row >= job.y.rows) return;
    if (plan.spans == 1) return job.finish(row, sum);
    plan.sums[(((std::int64_t{member} * plan.spans) + span) * job.y.rows) + row] = sum;
  });
}

template <Leaf kLeaf, class T>
void add_up(const Executor& executor, const MatrixVector<T>& job) {
  constexpr int kThreads = kTreeThreads<kLeaf>;
  const std::int64_t leaves = greater<std::int64_t>(1, ceil_div(job.a.columns, kLeafWidth<kLeaf>));
  const auto rounded_up = [](std::int64_t count) {
    return 1 << ceil_log2(lesser<std::int64_t>(count, kThreads));
  };
  int height = kThreads / rounded_up(leaves);
  if (height < kFewestRows) height = greater(height, lesser(kUsualRows, rounded_up(job.y.rows)));
  if (kLeaf == Leaf::kStaged) height = greater(height, kLeastStagedRows);
  const std::int64_t row_blocks = ceil_div(job.y.rows, height);
  const bool stands_in = is_stand_in(job.y.data);
  const Selection members = stands_in ? members_of(job.y.data) : Selection{job.batch.count};
  const bool in_turn = stands_in || (members.count > 1 && row_blocks >= parts_to_fill(executor, members, 2));
  const std::int64_t spans = in_turn ? 1 : ceil_div(leaves, kThreads / height);
  Scratch scratch(executor);
  T* sums = spans > 1 ? scratch.take<T>(members.count * spans * job.y.rows) : nullptr;
  const TreePlan<T> plan{members,
                         each_of(job.a, job.batch.a),
                         each_of(job.x, job.batch.b),
                         each_of(job.y, job.batch.c),
                         ceil_log2(height),
                         static_cast<unsigned>(row_blocks),
                         static_cast<unsigned>(spans),
                         sums};
  constexpr int kBlocksPerMultiprocessor = 16;
  launch(tree_kernel<T, kLeaf>,
         {blocks_for(executor, members, spans * row_blocks, kBlocksPerMultiprocessor), kThreads}, executor,
         plan, job.alpha, job.beta);
  if (spans > 1) add_up<Leaf::kSums>(executor, job.from_sums(sums, spans));
}

constexpr int kSquareThreads = 2 * kVectorSegment;

// A block reads one square of L. Half of its threads sum the rows, and half the columns, which are rows of
// the mirror image. The grid pairs a short line of squares with a long one.
template <class T>
__global__ void __launch_bounds__(kSquareThreads)
    square_kernel(const __grid_constant__ TriangleVector<T> job, T* const sums) {
  constexpr int kAtOnce = sizeof(T) == 16 ? kVectorSegment / 2 : kVectorSegment;
  constexpr int kPitch = kAtOnce + 1;
  __shared__ T tile[kVectorSegment * kPitch];
  __shared__ T x[kSquareThreads];
  const Matrix<const T> lower = job.lower();
  const Matrix<const T> upper = job.upper();
  const std::int64_t last = gridDim.x - 2;
  const bool in_long_line = blockIdx.x > blockIdx.y;
  if (in_long_line && 2 * blockIdx.y == last) return;
  const std::int64_t line = in_long_line ? last - blockIdx.y : blockIdx.y;
  const std::int64_t place = in_long_line ? blockIdx.x - blockIdx.y - 1 : blockIdx.x;
  const std::int64_t top = kVectorSegment * (is_stored_by_rows(lower) ? line : last - place);
  const std::int64_t left = kVectorSegment * (is_stored_by_rows(lower) ? place : last - line);
  const int height = at_most(kVectorSegment, lower.rows - top);
  const int width = at_most(kVectorSegment, lower.rows - left);
  const bool mirrored = threadIdx.x >= kVectorSegment;
  const int own = static_cast<int>(threadIdx.x % kVectorSegment);
  const std::int64_t row = (mirrored ? left : top) + own;
  const std::int64_t first = mirrored ? top : left;
  const bool has_row = row < lower.rows && !(mirrored && top == left);

  wait_for_previous_kernel();
  if (first + own < lower.rows) copy_async(&x[threadIdx.x], job.product.x.at(first + own, 0));
  const bool conjugate_x = job.product.x.conjugated;
  T sum{};
#pragma unroll 1
  for (int done = 0; done < width; done += kAtOnce) {
    const int count = lesser(kAtOnce, width - done);
    if (done > 0) __syncthreads();
    if (top != left) {
      stage<kSquareThreads>(tile, kPitch, lower.block(top, left + done, height, count));
    } else {
      stage<kSquareThreads>(tile, kPitch, lower.block(top, left + done, height, count),
                            [&](int i, int k) { return i > done + k; });
      stage<kSquareThreads>(tile, kPitch, upper.block(top, left + done, height, count),
                            [&](int i, int k) { return i < done + k; });
    }
    finish_staging();
    __syncthreads();
    if (!has_row) continue;
    const bool own_column = done <= own && own < done + count;
    if (mirrored) {
      if (job.has_upper() && own_column)
        sum = plus_terms(sum, height, tile + (own - done), kPitch, upper.conjugated, x + kVectorSegment,
                         conjugate_x);
      continue;
    }
    const T* a = tile + (own * kPitch);
    const int below = top != left ? count : lesser(count, own - done);
    if (job.has_lower()) sum = plus_terms(sum, below, a, 1, lower.conjugated, x + done, conjugate_x);
    if (top != left) continue;
    if (own_column) sum = job.plus_diagonal_term(sum, row);
    const int next = greater(0, own + 1 - done);
    if (job.has_upper())
      sum = plus_terms(sum, count - next, a + next, 1, upper.conjugated, x + done + next, conjugate_x);
  }
  if (!has_row) return;
  if (last == 0) return job.product.finish(row, sum);
  sums[(first / kVectorSegment * lower.rows) + row] = sum;
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const MatrixVector<T>& job) {
  if (is_stored_by_rows(job.a) && job.a.columns >= kLeastStagedColumns)
    return add_up<Leaf::kStaged>(executor, job);
  add_up<Leaf::kLoaded>(executor, job);
}

template <class T>
void run_on_gpu(const Executor& executor, const TriangleVector<T>& job) {
  const std::int64_t segments = ceil_div(job.product.y.rows, kVectorSegment);
  Scratch scratch(executor);
  T* sums = scratch.take<T>(segments * job.product.y.rows);
  const dim3 grid(static_cast<unsigned>(segments + 1), static_cast<unsigned>(ceil_div(segments, 2)));
  launch(square_kernel<T>, {grid, kSquareThreads}, executor, job, sums);
  if (segments > 1) add_up<Leaf::kSums>(executor, job.product.from_sums(sums, segments));
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, MatrixVector);
PUMICE_INSTANTIATE_JOB(run_on_gpu, TriangleVector);

}  // namespace pumice::dense
