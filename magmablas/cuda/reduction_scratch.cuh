// How the reductions use a queue's counters and workspace.
#pragma once

#include <cstddef>
#include <cstdint>

#include "control/queue.hpp"
#include "magmablas/cuda/line_plan.hpp"
#include "magmablas/cuda/reduction_engines.hpp"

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
  static constexpr int kGridSums = 64;
  static constexpr int kSplitGroups = 16384;

  alignas(128) AtomicWord roll_call;  // keeps its launch number: see roll_call.cuh
  alignas(128) unsigned verdict;      // keeps the last one
  alignas(128) unsigned next_piece;   // cleared before use
  alignas(128) LineCounters lines;
  alignas(128) unsigned segments_done[kSplitGroups];
  GridSum sums[kGridSums];
};
static_assert(sizeof(Counters) <= kZeroedBytes);

inline Counters* counters_of(const Queue& queue) { return reinterpret_cast<Counters*>(queue.zeroed()); }

// The workspace holds the caller's bytes, then a list of undecided lines, then partial results.
inline constexpr std::int64_t kListedLines = 65536;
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
          (kInitialWorkspaceBytes - kPartialsOffset) / sizeof(PartialOf<Op>), Counters::kSplitGroups};
}

}  // namespace pumice::gpu
