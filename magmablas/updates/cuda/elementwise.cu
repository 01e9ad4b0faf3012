// The GPU's elementwise engine: one kernel for every shape, stride and alignment. One block finds larfg's
// scalars, which it scales by.
#include <algorithm>
#include <variant>

#include "control/queues/executor.hpp"
#include "magmablas/common/launch.cuh"
#include "magmablas/common/pack.cuh"
#include "magmablas/updates/ops/generators.hpp"

namespace pumice::updates {
namespace {

// Chosen so that a full multiprocessor has up to 64 KiB of each operand in flight, above the 20 to 40 KiB
// that bandwidth times latency comes to on Ampere and Hopper, while a short vector still spreads over many of
// them.
constexpr int kThreads = 256;
constexpr int kPacksPerThread = 2;

// In a long column, packs are counted from a cache line's start, so that no two warps write one line. A short
// column cannot spare the idle threads.
constexpr int64_t kLongColumnBytes = 4096;

template <class X, class Y>
constexpr int kPackWidth = gpu::kPackBytes / static_cast<int>(std::max(sizeof(X), sizeof(Y)));

// Cuts each column into the same number of slots, one pack of y each, and numbers them through the whole
// region. Tall, wide and triangular regions so fill the grid alike.
struct Slots {
  uint64_t per_column;
  uint64_t reciprocal;  // floor((2^64 - 1) / per_column)
  unsigned lead_mask;   // a column's first slot starts (its address in entries) & lead_mask entries before it
};

// Entries lo ... hi - 1 are in the region.
template <class X, class Y>
struct Slot {
  X* x;
  Y* y;
  int64_t lo;
  int64_t hi;
};

template <class Y>
__host__ __device__ __forceinline__ int lead_of(const Y* column, unsigned mask) {
  return static_cast<int>((reinterpret_cast<uintptr_t>(column) / sizeof(Y)) & mask);
}

template <class X, class Y>
Slots make_slots(const Sweep<X, Y>& sweep) {
  constexpr int kWidth = kPackWidth<X, Y>;
  const bool long_columns = sweep.y.rows * static_cast<int64_t>(sizeof(Y)) >= kLongColumnBytes;
  const unsigned mask = (long_columns ? gpu::kCacheLineBytes / sizeof(Y) : sweep.y.rows > 1 ? kWidth : 1) - 1;
  const bool same_lead = (static_cast<uint64_t>(sweep.y.column_step) & mask) == 0;
  const int64_t max_lead = same_lead ? lead_of(sweep.y.data, mask) : int64_t{mask};
  const auto per_column = static_cast<uint64_t>(ceil_div(sweep.y.rows + max_lead, kWidth));
  return {per_column, UINT64_MAX / per_column, mask};
}

template <class X, class Y>
__device__ __forceinline__ Slot<X, Y> locate(const Sweep<X, Y>& sweep, const Slots& slots, uint64_t index) {
  constexpr int kWidth = kPackWidth<X, Y>;
  X* x = sweep.x.data;
  Y* y = sweep.y.data;
  int64_t first = 0;
  int64_t end = sweep.y.rows;
  if (sweep.y.columns > 1) {
    uint64_t quotient = __umul64hi(index, slots.reciprocal);  // at most 1 too small
    index -= quotient * slots.per_column;
    if (index >= slots.per_column) {
      index -= slots.per_column;
      ++quotient;
    }
    const auto column = static_cast<int64_t>(quotient);
    x += column * sweep.x.column_step;
    y += column * sweep.y.column_step;
    first = sweep.region().first_row(column);
    end = column < sweep.y.columns ? sweep.region().end_row(column) : first;
  }
  const int64_t row = (static_cast<int64_t>(index) * kWidth) - lead_of(y, slots.lead_mask);
  return {x + row, y + row, first - row, end - row};
}

// Issues every load of every slot before the first store, and returns whether an entry was out of range.
// kWhole promises aligned slots that lie wholly in the region.
template <bool kWhole, class Op, class X, class Y>
__device__ __forceinline__ bool update_slots(const Op& op, const Slot<X, Y> (&slots)[kPacksPerThread]) {
  constexpr int kWidth = kPackWidth<X, Y>;
  gpu::Pack<X, kWidth> x[kPacksPerThread] = {};
  gpu::Pack<Y, kWidth> y[kPacksPerThread] = {};
  const auto clamp = [](int64_t e) { return static_cast<int>(e < 0 ? 0 : (e > kWidth ? kWidth : e)); };
#pragma unroll
  for (int s = 0; s < kPacksPerThread; ++s) {
    if constexpr (Op::kReadsX) x[s].template load<kWhole>(slots[s].x, clamp(slots[s].lo), clamp(slots[s].hi));
    if constexpr (Op::kReadsY) y[s].template load<kWhole>(slots[s].y, clamp(slots[s].lo), clamp(slots[s].hi));
  }
  // After the loads, so that the waits for the entries and for the scalars overlap.
  const auto plain = resolved(op);
  bool out_of_range = false;
#pragma unroll
  for (int s = 0; s < kPacksPerThread; ++s) {
#pragma unroll
    for (int e = 0; e < kWidth; ++e) out_of_range |= step(plain, &x[s].entries[e], &y[s].entries[e]);
  }
#pragma unroll
  for (int s = 0; s < kPacksPerThread; ++s) {
    y[s].template store<kWhole>(slots[s].y, clamp(slots[s].lo), clamp(slots[s].hi));
    if constexpr (Op::kWritesX)
      x[s].template store<kWhole>(slots[s].x, clamp(slots[s].lo), clamp(slots[s].hi));
  }
  return out_of_range;
}

template <class Op, class X, class Y>
__global__ void __launch_bounds__(kThreads)
    elementwise_kernel(Op op, Sweep<X, Y> sweep, Slots slots, bool sequential, int* out_of_range) {
  if (sequential) {
#pragma unroll 1
    for (int64_t j = 0; j < sweep.y.columns; ++j) step(resolved(op), sweep.x.at(0, j), sweep.y.at(0, j));
    return;
  }
  constexpr int kWidth = kPackWidth<X, Y>;
  // Entries from one of a thread's slots to the next, in a long column.
  constexpr int kGap = kThreads * kWidth;
  const uint64_t start = (uint64_t{blockIdx.x} * kThreads * kPacksPerThread) + threadIdx.x;
  const Slot<X, Y> first = locate(sweep, slots, start);
  Slot<X, Y> mine[kPacksPerThread] = {first};
  bool raised = false;
  if (first.lo <= 0 && first.hi >= ((kPacksPerThread - 1) * kGap) + kWidth &&
      gpu::Pack<X, kWidth>::aligned(first.x) && gpu::Pack<Y, kWidth>::aligned(first.y)) {
#pragma unroll
    for (int s = 1; s < kPacksPerThread; ++s)
      mine[s] = {first.x + (s * kGap), first.y + (s * kGap), 0, kWidth};
    raised = update_slots<true>(op, mine);
  } else {
#pragma unroll
    for (int s = 1; s < kPacksPerThread; ++s)
      mine[s] = locate(sweep, slots, start + (static_cast<uint64_t>(s) * kThreads));
    raised = update_slots<false>(op, mine);
  }
  // One store for the block: the flag may be across the bus.
  if (Op::kChecksRange && __syncthreads_or(static_cast<int>(raised)) != 0 && threadIdx.x == 0)
    *out_of_range = 1;
}

template <class Op, class X, class Y>
void run(const Op& op, Sweep<X, Y> sweep, int* out_of_range, cudaStream_t stream) {
  const bool sequential = sweep.template sequential<Op>();
  // A strided vector is a matrix of one row, with a slot for each entry.
  if (!sweep.unit_strides()) sweep = {sweep.x.transposed(), sweep.y.transposed(), Part::kFull};
  const Slots slots = make_slots(sweep);
  const int64_t count = static_cast<int64_t>(slots.per_column) * sweep.y.columns;
  const gpu::Grid grid = sequential
                             ? gpu::Grid{1, 1}
                             : gpu::Grid{ceil_div(count, int64_t{kThreads} * kPacksPerThread), kThreads};
  gpu::launch(elementwise_kernel<Op, X, Y>, grid, stream, op, sweep, slots, sequential, out_of_range);
}

// All but one idle, unless the norm is subnormal.
constexpr int kReflectorThreads = 128;

template <class T>
__global__ void __launch_bounds__(kReflectorThreads) reflector_kernel(Reflection<T> job) {
  __shared__ TinySquares partial[kReflectorThreads];
  TinySquares squares = 0;
  if (norm_lost_digits(job.norm())) {
    for (int64_t i = threadIdx.x; i < job.count; i += kReflectorThreads)
      squares += tiny_squares(job.x[i * job.incx]);
    partial[threadIdx.x] = squares;
    __syncthreads();
    if (threadIdx.x == 0) {
#pragma unroll 1
      for (int t = 1; t < kReflectorThreads; ++t) squares += partial[t];
    }
  }
  if (threadIdx.x == 0) write_scalars(job, squares);
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const Elementwise<T>& job) {
  std::visit([&](const auto& chosen) { run(chosen, job.sweep, nullptr, executor.stream()); }, job.op);
}

template <class From, class To>
bool run_on_gpu(const Executor& executor, const Conversion<From, To>& job) {
  Queue& queue = executor.queue();
  if constexpr (Convert<From, To>::kChecksRange) {
    queue.require_not_capturing();
    // The last mapped word, which the reductions do not use.
    int* out_of_range = reinterpret_cast<int*>(queue.mapped() + kMappedBytes) - 1;
    *out_of_range = 0;
    run(Convert<From, To>{}, job.sweep, out_of_range, queue.stream());
    queue.synchronize();
    return *out_of_range != 0;
  } else {
    run(Convert<From, To>{}, job.sweep, nullptr, queue.stream());
    return false;
  }
}

template <class T>
void run_on_gpu(const Executor& executor, const Reflection<T>& job) {
  gpu::launch(reflector_kernel<T>, {1, kReflectorThreads}, executor.stream(), job);
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, Elementwise);
PUMICE_INSTANTIATE_CONVERSIONS(run_on_gpu);
PUMICE_INSTANTIATE_JOB(run_on_gpu, Reflection);

}  // namespace pumice::updates
