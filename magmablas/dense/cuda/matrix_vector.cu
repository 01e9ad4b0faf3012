// gemv, hemv and trmv. A thread sums one segment of one row, and a block adds up as many levels of the tree
// as it holds. Further launches add the rest.
#include "control/memory/scratch.hpp"
#include "magmablas/dense/cuda/copies.cuh"
#include "magmablas/dense/cuda/members.cuh"
#include "magmablas/dense/ops/level2.hpp"

namespace pumice::dense {
namespace {

// What a thread starts from.
enum class Leaf : std::uint8_t {
  kLoaded,  // a segment that it loads itself
  kShort,   // the same, where a row is short: fewer loads at a time leave room for more threads
  kStaged,  // a segment that its block brings to shared memory, since A is stored by rows
  kSums,    // kLeafSums sums of an earlier launch
};

constexpr int kLeafSums = 16;
constexpr int kSegmentBits = 6;
static_assert(1 << kSegmentBits == kVectorSegment);
constexpr int kStagingThreads = 2 * kVectorSegment;

// Measured with dgemv of orders 256 to 8192, and of thin shapes, on an H100. A block takes the fewest rows
// only if that saves a launch.
constexpr int kUsualLoadedRows = 32;
constexpr int kFewestLoadedRows = 8;
constexpr int kUsualStagedRows = 8;
constexpr int kFewestStagedRows = 4;
constexpr int kLeastStagedColumns = 24;
constexpr int kMostShortColumns = 64;

template <class T>
constexpr int kPack = kPackBytes / sizeof(T);
// Of segments in shared memory. A warp can read a pack from each without a conflict between banks.
template <class T>
constexpr int kPitch = kVectorSegment + kPack<T>;
template <class T>
constexpr int kTileLines = (32 << 10) / (kVectorSegment * sizeof(T));

template <Leaf kLeaf>
constexpr int kTreeThreads = kLeaf == Leaf::kStaged ? kStagingThreads : 256;
template <class T, Leaf kLeaf>
constexpr int kBlockLeaves = kLeaf == Leaf::kStaged ? kTileLines<T> : kTreeThreads<kLeaf>;
template <Leaf kLeaf>
constexpr int kLeafWidth = kLeaf == Leaf::kSums ? kLeafSums : kVectorSegment;

// A block takes 2^row_bits rows, and a span of as many leaves as it then has room for. Where the members of a
// batch fill the GPU, it takes all the spans in turn.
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

template <class T>
PUMICE_HD bool is_stored_by_rows(const Matrix<T>& a) {
  return greater(a.column_step, -a.column_step) <= greater(a.row_step, -a.row_step);
}

// How many of `most` items remain, if `left` do in all.
__device__ __forceinline__ int at_most(int most, std::int64_t left) {
  return static_cast<int>(greater<std::int64_t>(0, lesser<std::int64_t>(most, left)));
}

// A copy of less than a pack passes through the first-level cache, which has the memory that tiles leave. It
// matters only in a large grid, and the call takes time.
template <class Kernel>
void leave_room_for_cache(Kernel* kernel, const dim3& blocks) {
  constexpr unsigned kLargeGrid = 2048;
  constexpr int kSharedPerCent = 70;
  if (blocks.x * blocks.y >= kLargeGrid)
    set_attribute(kernel, cudaFuncAttributePreferredSharedMemoryCarveout, kSharedPerCent);
}

// Starts to copy a block to some lines of a tile: 2^row_bits lines for each segment of its rows, with zeros
// past its edges. Nothing is conjugated.
template <class T>
__device__ __forceinline__ void stage(T* tile, int lines, int row_bits, const Matrix<const T>& block) {
  const auto in_pieces = [&](int unit, const auto& copy) {
    const int place = static_cast<int>(threadIdx.x * unit % kVectorSegment);
    const auto rows = static_cast<int>(block.rows);
    const auto columns = static_cast<int>(block.columns);
#pragma unroll 4
    for (int line = static_cast<int>(threadIdx.x * unit / kVectorSegment); line < lines;
         line += kStagingThreads * unit / kVectorSegment) {
      const int i = line & ((1 << row_bits) - 1);
      const int k = ((line >> row_bits) * kVectorSegment) + place;
      copy(tile + (line * kPitch<T>)+place, block.at(i, k), i < rows && k < columns);
    }
  };
  const bool is_aligned = reinterpret_cast<std::uintptr_t>(block.data) % kPackBytes == 0;
  if (is_aligned && block.column_step == 1 && (block.row_step | block.columns) % kPack<T> == 0)
    return in_pieces(kPack<T>,
                     [](T* to, const T* from, bool present) { copy_async<kPackBytes>(to, from, present); });
  in_pieces(1, [](T* to, const T* from, bool present) { copy_entry_async(to, from, present); });
}

// Continues a chain with terms in shared memory, along a line or across the lines. Zeros follow the last.
template <bool kAlong, class T>
__device__ __forceinline__ T plus_terms(T sum, int terms, const T* a, bool conjugate_a, const T* x,
                                        bool conjugate_x) {
  struct alignas(kPackBytes) Run {
    T entries[8];
  };
#pragma unroll 2
  for (int first = 0; first < terms; first += 8) {
    const Run right = *reinterpret_cast<const Run*>(x + first);
    Run left;
    if constexpr (kAlong) left = *reinterpret_cast<const Run*>(a + first);
#pragma unroll
    for (int k = 0; k < 8; ++k) {
      const T entry = kAlong ? left.entries[k] : a[(first + k) * kPitch<T>];
      sum = plus_product(sum, conjugate_if(conjugate_a, entry), conjugate_if(conjugate_x, right.entries[k]));
    }
  }
  return sum;
}

template <int kAhead, class T>
__device__ __forceinline__ T loaded_sum(const MatrixVector<T>& job, std::int64_t row, std::int64_t first,
                                        int terms) {
  const T* a = job.a.at(row, first);
  const T* x = job.x.at(first, 0);
  T sum{};
#pragma unroll 1
  for (; terms > 0; terms -= kAhead) {
    T entries[kAhead] = {};
#pragma unroll
    for (int k = 0; k < kAhead; ++k, a += job.a.column_step) {
      if (k < terms) entries[k] = *a;
    }
#pragma unroll
    for (int k = 0; k < kAhead; ++k, x += job.x.row_step)
      sum = plus_product(sum, conjugate_if(job.a.conjugated, entries[k]),
                         conjugate_if(job.x.conjugated, k < terms ? *x : T{}));
  }
  return sum;
}

// The tile has a line for each leaf, and then the segments of x.
template <class T>
__device__ __forceinline__ T staged_sum(const MatrixVector<T>& job, std::int64_t top, std::int64_t left,
                                        int terms, int row_bits) {
  extern __shared__ __align__(kPackBytes) std::byte shared_bytes[];
  T* const tile = reinterpret_cast<T*>(shared_bytes);
  T* const x = tile + (kTileLines<T> * kPitch<T>);
  const int rows = at_most(1 << row_bits, job.y.rows - top);
  const int width = at_most((kTileLines<T> >> row_bits) * kVectorSegment, job.a.columns - left);
  const int segments = (width + kVectorSegment - 1) / kVectorSegment;
  stage(tile, segments << row_bits, row_bits, job.a.block(top, left, rows, width));
  for (int k = threadIdx.x; k < segments * kVectorSegment; k += kStagingThreads)
    copy_entry_async(x + (k / kVectorSegment * kPitch<T>)+(k % kVectorSegment), job.x.at(left + k, 0),
                     k < width);
  commit_copies();
  wait_for_copies<0>();
  return plus_terms<true>(T{}, terms, tile + (threadIdx.x * kPitch<T>), job.a.conjugated,
                          x + ((threadIdx.x >> row_bits) * kPitch<T>), job.x.conjugated);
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
  for (int level = 0; 1 << level < kLeafSums; ++level) {
#pragma unroll
    for (int k = 0; k < kLeafSums; ++k) {
      if (k % (2 << level) == 0) sums[k] = plus(sums[k], sums[k + (1 << level)]);
    }
  }
  return sums[0];
}

// In the block's first thread for each row.
template <Leaf kLeaf, class T>
__device__ __forceinline__ T sum_of_span(const MatrixVector<T>& job, std::int64_t top, std::int64_t left,
                                         int row_bits) {
  __shared__ T handed[kBlockLeaves<T, kLeaf>];
  const int leaves = lesser<int>(kBlockLeaves<T, kLeaf>, blockDim.x);
  const int thread = static_cast<int>(threadIdx.x);
  const int height = 1 << row_bits;
  const std::int64_t row = top + (thread & (height - 1));
  const std::int64_t first = left + ((thread >> row_bits) * kLeafWidth<kLeaf>);
  const int count =
      row < job.y.rows && thread < leaves ? at_most(kLeafWidth<kLeaf>, job.a.columns - first) : 0;
  T sum;
  if constexpr (kLeaf == Leaf::kLoaded)
    sum = loaded_sum<(sizeof(T) > sizeof(double) ? 16 : 32)>(job, row, first, count);
  if constexpr (kLeaf == Leaf::kShort)
    sum = loaded_sum<(sizeof(T) > sizeof(double) ? 4 : 8)>(job, row, first, count);
  if constexpr (kLeaf == Leaf::kStaged) sum = staged_sum(job, top, left, count, row_bits);
  if constexpr (kLeaf == Leaf::kSums) sum = sum_of_sums(job.a, row, first, count);
  for (int distance = height; distance < leaves; distance *= 2) {
    const int place = thread & ((2 * distance) - height);
    if (place == distance && thread < leaves) handed[thread] = sum;
    __syncthreads();
    if (place == 0 && thread + distance < leaves) sum = plus(sum, handed[thread + distance]);
  }
  return sum;
}

template <class T, Leaf kLeaf>
__global__ void __launch_bounds__(kTreeThreads<kLeaf>, kLeaf == Leaf::kShort ? 4 : 2)
    tree_kernel(const __grid_constant__ TreePlan<T> plan, T alpha, T beta) {
  const int height = 1 << plan.row_bits;
  const std::int64_t width = std::int64_t{kBlockLeaves<T, kLeaf> >> plan.row_bits} * kLeafWidth<kLeaf>;
  // Neighbouring blocks read neighbouring memory, unless x is too long to stay in the cache.
  const bool spans_first = kLeaf == Leaf::kStaged && plan.spans < plan.row_blocks;
  for_each_member(plan.members, [&](unsigned member, unsigned part) {
    if (plan.spans > 1) let_next_kernel_start();
    const MatrixVector<T> job{plan.a.of(member), plan.x.of(member), plan.y.of(member), alpha, beta};
    const std::int64_t top = std::int64_t{spans_first ? part / plan.spans : part % plan.row_blocks} * height;
    if (top >= job.y.rows || job.y.columns == 0) return;
    const unsigned first = spans_first ? part % plan.spans : part / plan.row_blocks;
    // Bit l of the count of spans so far says that a sum of 2^l of them waits for its neighbour.
    T waiting[32];
    T sum;
    unsigned span = first;
#pragma unroll 1
    for (;; ++span) {
      sum = sum_of_span<kLeaf>(job, top, span * width, plan.row_bits);
      if (plan.spans > 1 || (span + 1) * width >= job.a.columns) break;
      int level = 0;
      for (; (span >> level & 1) != 0; ++level) sum = plus(waiting[level], sum);
      waiting[level] = sum;
      __syncthreads();
    }
    for (unsigned left = span - first; left != 0; left &= left - 1) sum = plus(waiting[__ffs(left) - 1], sum);
    const std::int64_t row = top + threadIdx.x;
    if (threadIdx.x >= height || row >= job.y.rows) return;
    if (plan.spans == 1) return job.finish(row, sum);
    plan.sums[(((std::int64_t{member} * plan.spans) + span) * job.y.rows) + row] = sum;
  });
}

template <Leaf kLeaf, class T>
void add_up(const Executor& executor, const MatrixVector<T>& job) {
  constexpr int kLeaves = kBlockLeaves<T, kLeaf>;
  constexpr bool kStages = kLeaf == Leaf::kStaged;
  const int fewest = kStages ? kFewestStagedRows : kLeaf == Leaf::kSums ? 1 : kFewestLoadedRows;
  const std::int64_t leaves = greater<std::int64_t>(1, ceil_div(job.a.columns, kLeafWidth<kLeaf>));
  const auto rounded_up = [](std::int64_t count) {
    return 1 << ceil_log2(lesser<std::int64_t>(count, kLeaves));
  };
  int height = kLeaves / rounded_up(leaves);
  if (height < fewest)
    height = greater(height, lesser(kStages ? kUsualStagedRows : kUsualLoadedRows, rounded_up(job.y.rows)));
  if (kStages) height = greater(height, fewest);
  const std::int64_t row_blocks = ceil_div(job.y.rows, height);
  const bool stands_in = is_stand_in(job.y.data);
  const Selection members = stands_in ? members_of(job.y.data) : Selection{job.batch.count};
  const bool in_turn = stands_in || (members.count > 1 && row_blocks >= parts_to_fill(executor, members, 2));
  const std::int64_t spans = in_turn ? 1 : ceil_div(leaves, kLeaves / height);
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
  Grid grid{blocks_for(executor, members, spans * row_blocks, kBlocksPerMultiprocessor), kTreeThreads<kLeaf>};
  if constexpr (kStages) {
    grid.shared_bytes = (kLeaves + (kLeaves / height)) * kPitch<T> * static_cast<int>(sizeof(T));
    leave_room_for_cache(tree_kernel<T, kLeaf>, grid.blocks);
  } else {
    grid.threads = lesser<std::int64_t>(kLeaves, leaves * height);
  }
  launch_overlapping(tree_kernel<T, kLeaf>, grid, executor.stream(), plan, job.alpha, job.beta);
  if (spans > 1) add_up<Leaf::kSums>(executor, job.from_sums(sums, spans));
}

// A block reads one square of the triangle, whose stored rows or columns are the tile's lines. Half of its
// threads sum along the lines, and half across them. The grid pairs a short strip of squares with a long one.
template <class T>
__global__ void __launch_bounds__(kStagingThreads)
    square_kernel(const __grid_constant__ TriangleVector<T> job, T* const sums) {
  constexpr int kLines = kTileLines<T> < kVectorSegment ? kTileLines<T> : kVectorSegment;
  __shared__ __align__(kPackBytes) T tile[kLines * kPitch<T>];
  __shared__ __align__(kPackBytes) T segments_of_x[kStagingThreads];
  const bool by_rows = is_stored_by_rows(job.lower());
  const Matrix<const T> stored = by_rows ? job.lower() : job.upper();
  const bool conjugate_across = (by_rows ? job.upper() : job.lower()).conjugated;
  const bool conjugate_x = job.product.x.conjugated;
  const bool has_along = by_rows ? job.has_lower() : job.has_upper();
  const bool has_across = by_rows ? job.has_upper() : job.has_lower();

  const unsigned last = gridDim.x - 2;
  const bool in_long_strip = blockIdx.x > blockIdx.y;
  const unsigned strip = in_long_strip ? last - blockIdx.y : blockIdx.y;
  const unsigned from_diagonal = in_long_strip ? blockIdx.x - blockIdx.y - 1 : blockIdx.x;
  const std::int64_t top = std::int64_t{kVectorSegment} * (by_rows ? strip : last - strip);
  const std::int64_t left = top + (std::int64_t{by_rows ? -kVectorSegment : kVectorSegment} * from_diagonal);
  const int height = at_most(kVectorSegment, stored.rows - top);
  const int width = at_most(kVectorSegment, stored.rows - left);
  const bool is_across = threadIdx.x >= kVectorSegment;
  const int own = static_cast<int>(threadIdx.x % kVectorSegment);
  const std::int64_t row = (is_across ? left : top) + own;
  const std::int64_t first = is_across ? top : left;
  const bool has_row = row < stored.rows && (!is_across || top != left);
  const T* x = segments_of_x + (threadIdx.x - own);

  wait_for_previous_kernel();
  if (last > 0) let_next_kernel_start();
  if (in_long_strip && 2 * blockIdx.y == last) return;
  copy_entry_async(&segments_of_x[threadIdx.x], job.product.x.at(first + own, 0), first + own < stored.rows);
  T sum{};
#pragma unroll 1
  for (int done = 0; done < height; done += kLines) {
    if (done > 0) __syncthreads();
    const int lines = lesser(kLines, height - done);
    stage(tile, kLines, kSegmentBits, stored.block(top + done, left, lines, width));
    commit_copies();
    wait_for_copies<0>();
    const auto is_staged = [&](int line) { return done <= line && line < done + lines; };
    if (!has_row) continue;
    if (top == left) {
#pragma unroll 4
      for (int k = 0; k < width; ++k) {
        const bool is_along = by_rows ? k <= own : k >= own;
        const int line = is_along ? own : k;
        const T factor = conjugate_if(conjugate_x, x[k]);
        T entry = tile[(line % kLines * kPitch<T>)+own + k - line];
        entry = conjugate_if(is_along ? stored.conjugated : conjugate_across, entry);
        if (k == own && job.diagonal == Diagonal::kReal) entry = from_real<T>(real_part(entry));
        const T next = k == own && job.diagonal == Diagonal::kOnes ? plus(sum, factor)
                                                                   : plus_product(sum, entry, factor);
        if (is_staged(line) && (k == own || (is_along ? has_along : has_across))) sum = next;
      }
    } else if (is_across) {
      if (has_across)
        sum = plus_terms<false>(sum, lines, tile + own, conjugate_across, x + done, conjugate_x);
    } else if (has_along && is_staged(own)) {
      sum =
          plus_terms<true>(sum, width, tile + ((own - done) * kPitch<T>), stored.conjugated, x, conjugate_x);
    }
  }
  if (!has_row) return;
  if (last == 0) return job.product.finish(row, sum);
  sums[(first / kVectorSegment * stored.rows) + row] = sum;
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const MatrixVector<T>& job) {
  if (is_stored_by_rows(job.a) && job.a.columns >= kLeastStagedColumns)
    return add_up<Leaf::kStaged>(executor, job);
  if (job.a.columns <= kMostShortColumns) return add_up<Leaf::kShort>(executor, job);
  add_up<Leaf::kLoaded>(executor, job);
}

template <class T>
void run_on_gpu(const Executor& executor, const TriangleVector<T>& job) {
  const std::int64_t segments = ceil_div(job.product.y.rows, kVectorSegment);
  Scratch scratch(executor);
  T* sums = scratch.take<T>(segments * job.product.y.rows);
  const dim3 grid(static_cast<unsigned>(segments + 1), static_cast<unsigned>(ceil_div(segments, 2)));
  leave_room_for_cache(square_kernel<T>, grid);
  launch_overlapping(square_kernel<T>, {grid, kStagingThreads}, executor.stream(), job, sums);
  if (segments > 1) add_up<Leaf::kSums>(executor, job.product.from_sums(sums, segments));
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, MatrixVector);
PUMICE_INSTANTIATE_JOB(run_on_gpu, TriangleVector);

}  // namespace pumice::dense
