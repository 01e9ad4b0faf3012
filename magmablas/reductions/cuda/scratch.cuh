// How the reductions use a queue's counters and workspace.
#pragma once

#include <cstddef>
#include <cstdint>

#include "control/queue.hpp"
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
  alignas(kCacheLineBytes) LineCounters lines;
  alignas(kCacheLineBytes) std::byte handed_in[kHandedInBytes];
  GridSum sums[kGridSums];
};
static_assert(sizeof(Counters) <= kZeroedBytes);

inline Counters* counters_of(const Queue& queue) { return reinterpret_cast<Counters*>(queue.zeroed()); }

// The workspace holds the caller's bytes, then a list of undecided lines, then partial results.
inline constexpr std::int64_t kListedLines = 32768;
inline constexpr std::size_t kPartialsOffset = kCallerWorkspaceBytes + kListedLines * sizeof(std::int64_t);

inline std::int64_t* undecided_lines_of(Queue& queue) {
  return reinterpret_cast<std::int64_t*>(queue.workspace(kPartialsOffset) + kCallerWorkspaceBytes);
}

template <class Partial>
Partial* partials_of(Queue& queue, std::size_t count) {
  return reinterpret_cast<Partial*>(queue.workspace(kPartialsOffset + count * sizeof(Partial)) +
                                    kPartialsOffset);
}

// A plan within these limits never grows the workspace.
template <class Op>
GridLimits limits_of(const Queue& queue) {
  return {queue.sm_count() * kBlocksPerSm<Op>,
          (kInitialWorkspaceBytes - kPartialsOffset) / sizeof(PartialOf<Op>)};
}

}  // namespace pumice::gpu
