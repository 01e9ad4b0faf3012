// What a reduction kernel is given, how it is launched, and how it delivers a single output.
#pragma once

#include <cstddef>
#include <cstring>

#include "control/routing/routing.hpp"
#include "magmablas/common/launch.cuh"
#include "magmablas/reductions/cuda/merge.cuh"
#include "magmablas/reductions/jobs.hpp"

namespace pumice::gpu {

// CUDA's atomics take this type rather than uint64_t.
using AtomicWord = unsigned long long;

// An exact sum that several blocks add to.
struct GridSum {
  AtomicWord slots[sizeof(ExactSum<Complex<double>>) / sizeof(AtomicWord)];
  unsigned pieces_added;
};

struct LineCounters {
  AtomicWord undecided;
  AtomicWord largest;  // the bits of a non-negative number
  unsigned blocks_done;
};

// In the queue's zeroed memory. Kernels leave zero whatever is not marked otherwise. Words that blocks
// contend for have their own cache lines.
struct Counters {
  static constexpr int kGridSums = 128;
  static constexpr std::size_t kInboxBytes = std::size_t{224} << 10;

  alignas(kCacheLineBytes) unsigned roll_call;   // keeps its parity: see roll_call.cuh
  alignas(kCacheLineBytes) unsigned verdict;     // keeps the last one
  alignas(kCacheLineBytes) unsigned next_piece;  // cleared before use
  unsigned non_finite;                           // the flags that the threads of a whole sum found
  alignas(kCacheLineBytes) LineCounters lines;
  alignas(kCacheLineBytes) std::byte inbox[kInboxBytes];
  GridSum sums[kGridSums];
};
static_assert(sizeof(Counters) <= kZeroedBytes);

template <class Op, Scope kScope>
struct Task : ReductionJob<Op, kScope> {
  Counters* counters;
  LinePlan plan{};

  Task(const ReductionJob<Op, kScope>& job, const Queue& queue)
      : ReductionJob<Op, kScope>(job), counters(reinterpret_cast<Counters*>(queue.zeroed())) {
    if (job.waits) this->output = queue.mapped();
  }

  // A host that waits polls mapped memory. Each 8-byte word there carries 4 bytes of the value and the pass,
  // so the words may arrive in any order and the kernel needs no system-wide fence.
  template <class Value>
  __device__ __forceinline__ void deliver(const Value& value, Pass pass) const {
    static_assert(2 * sizeof value < kMappedBytes);
    if (!this->waits) {
      *static_cast<Value*>(this->output) = value;
      return;
    }
    const auto words = bit_cast<Words<Value, std::uint32_t>>(value);
    const std::uint64_t stamp = static_cast<std::uint64_t>(pass) + 1;
#pragma unroll
    for (int k = 0; k < words.kCount; ++k)
      static_cast<volatile std::uint64_t*>(this->output)[k] = stamp << 32 | words.word[k];
  }
};

// Calls launch(), and waits for the `bytes` that its kernel delivers.
template <class Launch>
Pass receive(Queue& queue, void* value, std::size_t bytes, const Launch& launch) {
  auto* mapped = reinterpret_cast<volatile std::uint64_t*>(queue.mapped());
  const std::size_t words = bytes / sizeof(std::uint32_t);
  for (std::size_t k = 0; k < words; ++k) mapped[k] = 0;
  launch();
  std::uint64_t word = 0;
  for (std::size_t k = 0; k < words; ++k) {
    word = queue.wait_for_mapped(mapped + k);
    const auto half = static_cast<std::uint32_t>(word);
    std::memcpy(static_cast<std::byte*>(value) + k * sizeof half, &half, sizeof half);
  }
  return static_cast<Pass>((word >> 32) - 1);
}

// Every reduction kernel calls this before it touches global memory.
__device__ __forceinline__ void follow_previous_kernel() {
  // Behind a larger grid, the next one's blocks are placed unevenly: 20% slower in gemv-graph on an H100.
  constexpr unsigned kMostBlocksToFollow = 128;
  wait_for_previous_kernel();
  if (gridDim.x * gridDim.y <= kMostBlocksToFollow) let_next_kernel_start();
}

// On the grid of the task's plan.
template <class AnyTask>
void launch_planned(Queue& queue, void (*kernel)(AnyTask), const AnyTask& task, int shared_bytes = 0,
                    Blocks kind = Blocks::kIndependent) {
  const dim3 blocks(task.plan.group_blocks, task.plan.segments);
  launch_overlapping(kernel, {blocks, kBlockThreads, shared_bytes, kind}, queue.stream(), task);
}

}  // namespace pumice::gpu
