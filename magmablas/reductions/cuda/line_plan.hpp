// How a grid divides a set of lines. A team of threads walks one line, a tile at a time; a block holds a
// group of teams; and a long line's tiles are assigned round robin to several blocks, its segments.
#pragma once

#include <limits>

#include "magmablas/common/gpu_sizes.hpp"
#include "magmablas/reductions/ops/operation.hpp"

namespace pumice::gpu {

inline constexpr int kBlockThreads = 256;
// What a thread loads of each operand before it computes: with four blocks on an SM, 64 KiB are in flight
// there. On an H200, half as much is slower for every operation, and a prefetch of the next chunk costs 5%.
inline constexpr int kChunkBytes = 4 * kPackBytes;
// The most waves of blocks in a grid. Beyond that a block takes several groups.
inline constexpr int kMaxWaves = 8;

// With a y that all lines share, doubles are bound by arithmetic, and a chunk twice as long halves the
// merges: 5% faster on an H100. The other types gain nothing or spill.
template <class Op>
inline constexpr bool kDoublesChunk = Op::kSharesY && std::is_same_v<typename Op::Item, double>;

template <class Op>
inline constexpr int kChunkItems = (kDoublesChunk<Op> ? 2 : 1) * kChunkBytes / sizeof(typename Op::Item);

// As many as the operation's inner loop has registers for.
template <class Op>
inline constexpr int kBlocksPerSm =
    Op::kOperands == 1 ? 4 : (kIsComplex<typename Op::Item> || kDoublesChunk<Op> ? 2 : 3);

struct LineShape {
  std::int64_t length;
  std::int64_t count;
  std::int64_t step;  // between a line's items
  int item_bytes;
  int chunk_items;
  int items_past_boundary;  // from the start of a cache line to the first item
  bool interleaved;
  bool triangular;
  bool may_fold;
};

struct GridLimits {
  int resident_blocks;
  std::int64_t line_partials;  // room for one partial for each line and slot
};

struct LinePlan {
  // Neighbouring threads are in neighbouring teams, rather than in one.
  bool across;
  int team_threads;  // a power of two, unless `across`
  int group_lines;
  int segments;
  int group_blocks;
  std::int64_t groups;
  // Rows are read in whole cache lines, whatever the leading dimension, by taking `fold` columns as one and
  // starting the first group `lead` rows early. Each row is then walked in `fold` strands.
  int fold;
  int lead;

  // Partial results for each line.
  [[nodiscard]] PUMICE_HD int slots() const { return segments * fold; }
};

LinePlan plan_lines(const LineShape& shape, const GridLimits& limits);
// One segment, with a full block of teams of that width.
LinePlan plan_teams(bool across, int team, std::int64_t lines,
                    std::int64_t most_blocks = std::numeric_limits<int>::max());

template <class Op>
LineShape shape_of(const LinesOf<Op>& lines, bool may_fold) {
  constexpr int kItemBytes = sizeof(typename Op::Item);
  const auto past =
      static_cast<int>(reinterpret_cast<std::uintptr_t>(lines.x.data) % kCacheLineBytes / kItemBytes);
  return {lines.length(), lines.count(),       lines.x.column_step,          kItemBytes, kChunkItems<Op>,
          past,           lines.interleaved(), lines.stored != Stored::kAll, may_fold};
}

}  // namespace pumice::gpu
