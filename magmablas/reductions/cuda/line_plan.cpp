#include "magmablas/reductions/cuda/line_plan.hpp"

#include <algorithm>
#include <numeric>

namespace pumice::gpu {
namespace {

// The least that a load takes from L2.
constexpr int kSectorBytes = 32;
// The narrowest team that reads whole sectors. In make bench's batches on an H200, this and the next
// did better than 4 and 4.
constexpr int kNarrowestTeam = 2;
// A wider team needs this many chunks for each thread, or its merges outweigh its loads.
constexpr int kChunksPerThread = 8;
// With this many waves, a thin last one costs little.
constexpr int kEvenWaves = 3;
// A second stage costs about as much as this many tiles in turn.
constexpr int kUnsplitTiles = 3;
// Narrow groups of rows beat a second stage up to this many tiles, in the gemv-graph group on an H100.
constexpr int kNarrowGroupTiles = 8;
// A grid that fills this much of its last wave is good enough.
constexpr double kFullEnough = 0.9;

std::int64_t chunks_in(const LineShape& shape) { return ceil_div(shape.length, shape.chunk_items); }

// The share of its waves that a grid keeps busy. A triangle's blocks differ in length, so its last wave is
// always thin.
double fill_of(std::int64_t blocks, const LineShape& shape, const GridLimits& limits) {
  const std::int64_t wave = limits.resident_blocks;
  return static_cast<double>(blocks) /
         static_cast<double>(shape.triangular ? blocks + wave : ceil_div(blocks, wave) * wave);
}

int choose_segments(const LineShape& shape, const GridLimits& limits, const LinePlan& plan) {
  const std::int64_t tiles = ceil_div(chunks_in(shape), std::int64_t{plan.team_threads} * plan.fold);
  if (tiles <= kUnsplitTiles) return 1;
  const std::int64_t most = std::min(tiles, limits.line_partials / (shape.count * plan.fold));
  const std::int64_t wave = limits.resident_blocks;
  std::int64_t best = 1;
  double best_fill = 0;
  for (int waves = 1; waves <= kMaxWaves && best_fill < kFullEnough; ++waves) {
    const std::int64_t segments = std::max<std::int64_t>(std::min(waves * wave / plan.groups, most), 1);
    const double fill = fill_of(segments * plan.groups, shape, limits);
    if (fill > best_fill) {
      best = segments;
      best_fill = fill;
    }
    if (segments == most) break;
  }
  return static_cast<int>(best);
}

LinePlan plan_for(const LineShape& shape, const GridLimits& limits, int group_lines, int team, int fold = 1,
                  int lead = 0) {
  const std::int64_t strands = lead + (fold - 1) * shape.step + shape.count;
  LinePlan plan{shape.interleaved, team, group_lines, 1, 1, ceil_div(strands, group_lines), fold, lead};
  plan.segments = choose_segments(shape, limits, plan);
  plan.group_blocks =
      static_cast<int>(std::min(plan.groups, std::int64_t{kMaxWaves} * limits.resident_blocks));
  return plan;
}

LinePlan plan_along(const LineShape& shape, const GridLimits& limits) {
  const std::int64_t chunks = chunks_in(shape);
  const auto wants_more = [&](int team) {
    const std::int64_t threads_in_wave = std::int64_t{limits.resident_blocks} * kBlockThreads;
    // Beyond a warp, a team needs barriers, and is only faster in a partly filled wave, or where it balances
    // the waves.
    if (team < kNarrowestTeam || shape.count < threads_in_wave / team / (team < kWarpThreads ? 2 : 4))
      return true;
    return chunks > std::int64_t{kChunksPerThread} * team &&
           (team < kWarpThreads || shape.count < kEvenWaves * threads_in_wave / team);
  };
  int team = 1;
  while (team < kBlockThreads && team < chunks && wants_more(team)) team *= 2;
  return plan_for(shape, limits, kBlockThreads / team, team);
}

// As many columns as end on a cache line and fill several blocks; 1 if padding would idle many threads.
int choose_fold(const LineShape& shape, const GridLimits& limits) {
  constexpr std::int64_t kFullBlocks = 8;
  if (!shape.may_fold || shape.step < shape.count || shape.step - shape.count > shape.count / kFullBlocks)
    return 1;
  std::int64_t fold =
      kCacheLineBytes / std::gcd(shape.step * shape.item_bytes, std::int64_t{kCacheLineBytes});
  const auto fills_blocks = [&] {
    return shape.items_past_boundary == 0 && fold * shape.step % kBlockThreads == 0;
  };
  while (!fills_blocks() && fold * shape.step < kFullBlocks * kBlockThreads) fold *= 2;
  while (fold > 1 && (fold * shape.count > limits.line_partials || fold * kUnsplitTiles > chunks_in(shape)))
    fold /= 2;
  return static_cast<int>(fold);
}

// A block takes all the lines. Up to an eighth of its threads stay idle, if the rest then read whole sectors.
LinePlan plan_few_lines(const LineShape& shape, const GridLimits& limits) {
  const auto lines = static_cast<int>(shape.count);
  const int most = kBlockThreads / lines;
  const auto unit =
      static_cast<int>(kSectorBytes / std::gcd(shape.step * shape.item_bytes, std::int64_t{kSectorBytes}));
  const int aligned = most / unit * unit;
  return plan_for(shape, limits, lines, 8 * aligned * lines >= 7 * kBlockThreads ? aligned : most);
}

LinePlan plan_across(const LineShape& shape, const GridLimits& limits) {
  // One stage of the narrowest groups that fit one wave, if each has little work.
  for (int lines = kSectorBytes / shape.item_bytes; lines <= kBlockThreads; lines *= 2) {
    const int team = kBlockThreads / lines;
    if (ceil_div(shape.count, lines) > limits.resident_blocks || team >= 2 * chunks_in(shape)) continue;
    if (ceil_div(chunks_in(shape), team) > kNarrowGroupTiles) break;
    return plan_teams(true, team, shape.count);
  }
  if (shape.count <= kBlockThreads / 2) return plan_few_lines(shape, limits);
  const int fold = choose_fold(shape, limits);
  const int lead = shape.may_fold ? shape.items_past_boundary : 0;
  // Narrower groups make more blocks for the same partials, but read shorter runs, whose ragged ends are read
  // twice.
  const std::int64_t aligned_bytes =
      std::gcd(fold * shape.step * shape.item_bytes, std::int64_t{kCacheLineBytes});
  const auto merit = [&](const LinePlan& plan) {
    const double run = plan.group_lines * shape.item_bytes;
    const double useful = run / (run + static_cast<double>(kCacheLineBytes - aligned_bytes));
    return useful * std::min(fill_of(plan.groups * plan.segments, shape, limits), kFullEnough);
  };
  LinePlan best = plan_for(shape, limits, kBlockThreads, 1, fold, lead);
  for (int lines = kBlockThreads / 2;
       lines >= kWarpThreads && std::int64_t{2} * kBlockThreads / lines * fold <= chunks_in(shape);
       lines /= 2) {
    const LinePlan narrower = plan_for(shape, limits, lines, kBlockThreads / lines, fold, lead);
    // A wide fold with one segment makes long blocks. Halving those gains 2% in bench's lange on an H100.
    const bool halves_long_blocks = fold >= kWarpThreads && lines == kBlockThreads / 2 && best.segments == 1;
    if (halves_long_blocks ? merit(narrower) >= merit(best) : merit(narrower) > merit(best)) best = narrower;
  }
  return best;
}

}  // namespace

LinePlan plan_lines(const LineShape& shape, const GridLimits& limits) {
  return shape.interleaved ? plan_across(shape, limits) : plan_along(shape, limits);
}

LinePlan plan_teams(bool across, int team, std::int64_t lines, std::int64_t most_blocks) {
  const std::int64_t groups = ceil_div(lines, kBlockThreads / team);
  return {across, team, kBlockThreads / team, 1, static_cast<int>(std::min(groups, most_blocks)), groups,
          1,      0};
}

}  // namespace pumice::gpu
