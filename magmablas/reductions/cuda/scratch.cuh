// How the reductions use a queue's counters.
#pragma once

#include <cstddef>
#include <cstdint>

#include "control/queues/queue.hpp"
#include "magmablas/reductions/cuda/engines.hpp"
#include "magmablas/reductions/cuda/line_plan.hpp"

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

// Kernels leave zero whatever is not marked otherwise. Words that blocks contend for have their own cache
// lines.
struct Counters {
  static constexpr int kGridSums = 128;
  static constexpr std::size_t kHandedInBytes = std::size_t{224} << 10;

  alignas(kCacheLineBytes) unsigned roll_call;   // keeps its parity: see roll_call.cuh
  alignas(kCacheLineBytes) unsigned verdict;     // keeps the last one
  alignas(kCacheLineBytes) unsigned next_piece;  // cleared before use
  unsigned non_finite;                           // the flags that the threads of a whole sum found
  alignas(kCacheLineBytes) LineCounters lines;
  alignas(kCacheLineBytes) std::byte handed_in[kHandedInBytes];
  GridSum sums[kGridSums];
};
static_assert(sizeof(Counters) <= kZeroedBytes);

inline Counters* counters_of(const Queue& queue) { return reinterpret_cast<Counters*>(queue.zeroed()); }

// The most undecided lines that the fast pass lists.
inline constexpr std::int64_t kListedLines = 32768;

template <class Op>
int resident_blocks(const Queue& queue) {
  return queue.sm_count() * kBlocksPerSm<Op>;
}

}  // namespace pumice::gpu
