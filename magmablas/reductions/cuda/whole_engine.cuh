// Plans and launches whole_kernel.
#pragma once

#include <cstdint>
#include <limits>

#include "magmablas/reductions/cuda/cluster_kernel.cuh"

namespace pumice::gpu {

template <class Op>
void launch_whole(Queue& queue, const Op& op, const LinesOf<Op>& given, Goal goal,
                  Outlet<typename Op::Result> outlet, std::int64_t* exact_slots = nullptr) {
  // Columns shorter than a warp would leave most of each chunk empty; the rows of such a matrix do not.
  const bool by_rows = given.length() <= kWarpThreads && given.count() > given.length();
  const auto lines = by_rows ? given.transposed() : given;
  const int most_blocks = lesser(HandIn<PartialOf<Op>>::kMaxBlocks, RollCall::kMaxBlocks);
  // Partials here are one to a block, however many lines it has.
  const GridLimits limits{lesser(resident_blocks<Op>(queue), most_blocks / kMaxWaves),
                          std::numeric_limits<std::int64_t>::max()};
  WholeTask<Op> task{
      op,     lines,      plan_lines(shape_of<Op>(lines, false), limits), counters_of(queue), goal,
      outlet, exact_slots};
  LinePlan& plan = task.plan;
  if constexpr (kHasClusterKernel<Op>) {
    constexpr int kMostChunks = kClusterBlocks * kBlockThreads;
    const std::int64_t chunks = ceil_div(lines.length(), kClusterChunkItems);
    if (lines.count() == 1 && chunks <= kMostChunks && launches_can_overlap()) {
      // Half a block gives each warp a scheduler to itself.
      plan.team_threads = 2 * chunks <= kMostChunks ? kBlockThreads / 2 : kBlockThreads;
      const auto blocks = static_cast<unsigned>(ceil_div(chunks, plan.team_threads));
      return launch(queue, cluster_kernel<Op>, blocks, task, 0,
                    blocks > 1 ? Blocks::kCluster : Blocks::kIndependent);
    }
  }
  if (lines.count() == 1) {
    // No more blocks than finish in as many turns, since each must be collected.
    const std::int64_t tiles = ceil_div(lines.length(), plan.team_threads * kChunkItems<Op>);
    plan.segments = static_cast<int>(ceil_div(tiles, ceil_div(tiles, plan.segments)));
  }
  launch(queue, whole_kernel<Op>, grid_of(plan), task);
}

template <class Op>
void Whole<Op, true>::enqueue(Queue& queue, const Op& op, const LinesOf<Op>& lines,
                              typename Op::Result* result) {
  launch_whole(queue, op, lines, Goal::kResult, {result, nullptr});
}

template <class Op>
typename Op::Result Whole<Op, true>::wait(Queue& queue, const Op& op, const LinesOf<Op>& lines) {
  const auto posted = receive<typename Op::Result>(queue, [&](volatile std::uint64_t* mapped) {
    launch_whole(queue, op, lines, Goal::kResult, {nullptr, mapped});
  });
  if (Op::kIsSum) last_pass() = posted.pass;
  return posted.value;
}

template <class Op>
PartialOf<Op> Unrounded<Op, true>::wait_for_fast(Queue& queue, const Op& op, const LinesOf<Op>& lines) {
  const auto posted = receive<PartialOf<Op>>(queue, [&](volatile std::uint64_t* mapped) {
    launch_whole(queue, op, lines, Goal::kFastPartial, {nullptr, mapped});
  });
  return posted.value;
}

template <class Op>
void Unrounded<Op, true>::enqueue_exact(Queue& queue, const Op& op, const LinesOf<Op>& lines,
                                        ExactSumOf<Op>* sum) {
  launch_whole(queue, op, lines, Goal::kExactSum, {}, reinterpret_cast<std::int64_t*>(sum));
}

}  // namespace pumice::gpu
