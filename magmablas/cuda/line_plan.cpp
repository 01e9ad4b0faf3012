#include "magmablas/cuda/line_plan.hpp"

#include <algorithm>

namespace pumice::gpu {
namespace {

// A team this wide reads whole 128-byte cache lines.
constexpr int kCacheLineTeam = 8;
// A wider team needs this many chunks for each thread, or its merges outweigh its loads.
constexpr int kChunksPerThread = 8;
// A second stage costs about as much as three tiles in turn.
constexpr int kUnsplitTiles = 3;
// The runs of memory that a group of interleaved lines reads: a cache line at least, and at best a DRAM page.
constexpr int kShortestRunBytes = 128;
constexpr int kLongestRunBytes = 1024;
// Segments for each thread of the last block to merge, above which narrower groups are tried.
constexpr int kMergesPerThread = 4;
// A grid that fills this much of its last wave is good enough.
constexpr double kFullEnough = 0.9;

std::int64_t chunks_in(const LineShape& shape) {
  return ceil_div(shape.length * shape.item_bytes, kChunkBytes);
}

int choose_segments(const LineShape& shape, const GridLimits& limits, const LinePlan& plan) {
  const std::int64_t tiles = ceil_div(chunks_in(shape), plan.team_threads);
  if (tiles <= kUnsplitTiles || plan.groups > limits.split_groups) return 1;
  const std::int64_t most = std::min(tiles, limits.line_partials / (plan.groups * plan.group_lines));
  const std::int64_t wave = limits.resident_blocks;
  std::int64_t best = 1;
  double best_fill = 0;
  // A triangle's blocks differ in length, and only many waves even that out.
  for (int waves = shape.triangular ? kMaxWaves : 1; waves <= kMaxWaves && best_fill < kFullEnough; ++waves) {
    const std::int64_t segments = std::max<std::int64_t>(std::min(waves * wave / plan.groups, most), 1);
    const std::int64_t blocks = segments * plan.groups;
    const double fill = static_cast<double>(blocks) / static_cast<double>(ceil_div(blocks, wave) * wave);
    if (fill > best_fill) {
      best = segments;
      best_fill = fill;
    }
    if (segments == most) break;
  }
  return static_cast<int>(best);
}

LinePlan plan_for(const LineShape& shape, const GridLimits& limits, int group_lines) {
  LinePlan plan{
      shape.interleaved, kBlockThreads / group_lines, group_lines, 1, 1, ceil_div(shape.count, group_lines)};
  plan.segments = choose_segments(shape, limits, plan);
  plan.group_blocks =
      static_cast<int>(std::min(plan.groups, std::int64_t{kMaxWaves} * limits.resident_blocks));
  return plan;
}

LinePlan plan_along(const LineShape& shape, const GridLimits& limits) {
  const std::int64_t chunks = chunks_in(shape);
  const auto wants_more = [&](int team) {
    const bool gpu_has_room = shape.count < std::int64_t{limits.resident_blocks} * (kBlockThreads / team);
    return team < kCacheLineTeam || gpu_has_room || chunks > std::int64_t{kChunksPerThread} * team;
  };
  int team = 1;
  while (team < kBlockThreads && team < chunks && wants_more(team)) team *= 2;
  return plan_for(shape, limits, kBlockThreads / team);
}

LinePlan plan_across(const LineShape& shape, const GridLimits& limits) {
  if (shape.count / kBlockThreads >= limits.resident_blocks) return plan_for(shape, limits, kBlockThreads);
  for (int run = kLongestRunBytes;; run /= 2) {
    const int widest = run / shape.item_bytes;
    const std::int64_t groups = ceil_div(shape.count, widest);
    // With few groups, a nearly empty last one would idle much of the GPU.
    const bool even_out = groups < kMaxWaves;
    const LinePlan plan =
        plan_for(shape, limits, even_out ? static_cast<int>(ceil_div(shape.count, groups)) : widest);
    const bool fills_gpu = 2 * plan.groups * plan.segments >= limits.resident_blocks;
    if (run == kShortestRunBytes || (fills_gpu && plan.segments <= kMergesPerThread * plan.team_threads))
      return plan;
  }
}

}  // namespace

LinePlan plan_lines(const LineShape& shape, const GridLimits& limits) {
  return shape.interleaved ? plan_across(shape, limits) : plan_along(shape, limits);
}

}  // namespace pumice::gpu
