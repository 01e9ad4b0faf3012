// Plans and launches the kernels that reduce all the items to one result.
#pragma once

#include <limits>

#include "magmablas/reductions/cuda/cluster_kernel.cuh"

namespace pumice::gpu {

template <class Op>
void launch_whole(Queue& queue, WholeTask<Op> task) {
  LinesOf<Op>& lines = task.lines;
  LinePlan& plan = task.plan;
  if constexpr (kHasClusterKernel<Op>) {
    constexpr int kMostChunks = kClusterBlocks * kBlockThreads;
    const std::int64_t chunks = ceil_div(lines.length(), kClusterChunkItems);
    if (lines.count() == 1 && chunks <= kMostChunks && launches_can_overlap()) {
      // Half a block gives each warp a scheduler to itself.
      plan.team_threads = 2 * chunks <= kMostChunks ? kBlockThreads / 2 : kBlockThreads;
      plan.group_blocks = static_cast<int>(ceil_div(chunks, plan.team_threads));
      plan.segments = 1;
      return launch_planned(queue, cluster_kernel<Op>, task, 0,
                            plan.group_blocks > 1 ? Blocks::kCluster : Blocks::kIndependent);
    }
  }
  // Columns shorter than a warp would leave most of each chunk empty; the rows of such a matrix do not.
  if (lines.length() <= kWarpThreads && lines.count() > lines.length()) lines = lines.transposed();
  const int most_blocks = lesser(Inbox<PartialOf<Op>>::kMaxBlocks, RollCall::kMaxBlocks);
  // Partials here are one to a block, however many lines it has.
  plan = plan_lines(shape_of<Op>(lines, false),
                    {lesser(queue.sm_count() * kBlocksPerSm<Op>, most_blocks / kMaxWaves),
                     std::numeric_limits<std::int64_t>::max()});
  if (lines.count() == 1) {
    // No more blocks than finish in as many turns, since each must be collected.
    const std::int64_t tiles = ceil_div(lines.length(), plan.team_threads * kChunkItems<Op>);
    plan.segments = static_cast<int>(ceil_div(tiles, ceil_div(tiles, plan.segments)));
  }
  launch_planned(queue, whole_kernel<Op>, task);
}

template <class Op>
void reduce([[maybe_unused]] const WholeResult<Op>& job, [[maybe_unused]] Queue& queue) {
  if constexpr (Op::kAnswersWhole) {
    const auto launch = [&] { launch_whole<Op>(queue, {job, queue}); };
    if (!job.waits) return launch();
    const bool rounds = job.goal == Goal::kResult;
    const Pass pass =
        receive(queue, job.output, rounds ? sizeof(typename Op::Result) : sizeof(PartialOf<Op>), launch);
    if (Op::kIsSum && rounds) last_pass = pass;
  }
}

}  // namespace pumice::gpu
