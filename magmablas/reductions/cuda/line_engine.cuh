// Picks and launches the kernels that sum each line by itself.
#pragma once

#include "control/memory/scratch.hpp"
#include "magmablas/reductions/cuda/line_kernels.cuh"
#include "magmablas/reductions/cuda/staged_lines_kernel.cuh"
#include "magmablas/reductions/cuda/symmetric_kernel.cuh"

namespace pumice::gpu {

// The plan can keep within the workspace that is left, so only a symmetric matrix, or the marks of some
// 40 million lines, need it to grow.
template <class Op>
LineTask<Op> line_task(const LineResults<Op>& job, const Queue& queue, Scratch& scratch) {
  LineTask<Op> task(job, queue);
  const LinesOf<Op>& lines = job.lines;
  task.undecided = scratch.take<std::int64_t>(kListedLines);
  if (job.op.reads_results() && lines.count() > kListedLines) {
    const std::int64_t words = ceil_div(lines.count(), kMarksInWord);
    task.marks = scratch.take<unsigned>(words);
    fill_bytes(task.marks, 0, words, queue.stream());
  }
  const LineShape shape = shape_of<Op>(lines, Op::kOperands == 1 && lines.stored == Stored::kAll);
  const auto plan_within = [&](std::size_t bytes) {
    return plan_lines(shape, {queue.sm_count() * kBlocksPerSm<Op>,
                              static_cast<std::int64_t>(bytes / sizeof(PartialOf<Op>))});
  };
  task.plan = plan_within(scratch.bytes_left());
  // Partials of a 64th of the matrix's bytes are worth it, if its rows are then read in whole cache lines.
  const std::size_t affordable = shape.count * shape.length * shape.item_bytes / 64;
  if (shape.may_fold && task.plan.across && affordable > scratch.bytes_left() && !queue.is_capturing()) {
    const LinePlan roomy = plan_within(affordable);
    if (roomy.fold > task.plan.fold && roomy.fold * shape.step * shape.item_bytes % kCacheLineBytes == 0)
      task.partials = scratch.try_take<PartialOf<Op>>(shape.count * roomy.slots());
    if (task.partials != nullptr) task.plan = roomy;
  }
  task.slots = lines.mirrored ? static_cast<int>(ceil_div(shape.count, kTileOrder)) + 1 : task.plan.slots();
  if (task.slots > 1 && task.partials == nullptr)
    task.partials = scratch.take<PartialOf<Op>>(shape.count * task.slots);
  return task;
}

// Saves a small problem the launch of exact_lines_kernel, unless one block could be left with a long exact
// pass.
template <class Op>
bool finishes_in_block(const LineTask<Op>& task) {
  constexpr std::int64_t kMostItems = (32 << 20) / sizeof(typename Op::Item);
  constexpr std::int64_t kMostItemsOfBlock = 1 << 17;
  return kMayFinishInBlock<Op> && task.plan.groups == task.plan.group_blocks &&
         task.lines.length() <=
             lesser(kMostItems / task.lines.count(), kMostItemsOfBlock / task.plan.group_lines);
}

// Leaves in `task` the plan of its last kernel.
template <class Op>
void launch_fast_pass(Queue& queue, LineTask<Op>& task) {
  using Item = typename Op::Item;
  const LinesOf<Op>& lines = task.lines;
  [[maybe_unused]] const int most_blocks = kMaxWaves * queue.sm_count() * kBlocksPerSm<Op>;
  [[maybe_unused]] const auto launch_short = [&](auto* kernel, int lines_per_thread) {
    task.plan = plan_teams(false, 1, ceil_div(lines.count(), lines_per_thread), most_blocks);
    launch_planned(queue, kernel, task);
  };
  if constexpr (Op::kAnswersLargestLine) {
    if (lines.length() <= 4 && lines.stored == Stored::kAll)
      return launch_short(short_lines_kernel<Op, 4>, kShortLinesPerThread<Op, 4>);
  }
  // What is left once the parts are split is strided, and too rare for these; and the registers hold only one
  // pack for each item.
  if constexpr (!kSplitsInParts<Op> && Op::kOperands * sizeof(Item) <= kPackBytes) {
    if (lines.length() <= 8 && lines.stored == Stored::kAll)
      return launch_short(short_lines_kernel<Op, 8>, kShortLinesPerThread<Op, 8>);
    if constexpr (kPackItems<Item> > 1) {
      if (suits_staging<Op>(lines)) {
        task.plan = staged_plan<Op>(lines, most_blocks);
        task.finishes_in_block = finishes_in_block(task);
        return launch_planned(queue, staged_lines_kernel<Op>, task);
      }
    }
  }

  auto* kernel = task.plan.across ? teams_kernel<Op, true> : teams_kernel<Op, false>;
  if constexpr (Op::kAnswersLargestLine) {
    if (lines.mirrored) {
      kernel = symmetric_kernel<Op>;
      task.plan.group_blocks = task.plan.segments = task.slots - 1;
    }
  }
  if (task.slots > 1) {
    launch_planned(queue, kernel, task);
    kernel = slots_kernel<Op>;
    task.plan = slots_plan(lines.count(), task.slots, queue.sm_count());
  }
  task.finishes_in_block = finishes_in_block(task);
  launch_planned(queue, kernel, task, task.finishes_in_block ? sizeof(ExactStorage<Op>) : 0);
}

template <class Op>
void launch_exact_pass(Queue& queue, LineTask<Op>& task) {
  task.plan.group_blocks = queue.sm_count() * kBlocksPerSm<Op>;
  task.plan.segments = 1;
  try {
    launch_planned(queue, exact_lines_kernel<Op>, task);
  } catch (const Error&) {
    // The next call must not inherit this one's undecided lines.
    fill_bytes(&task.counters->lines, 0, 1, queue.stream());
    throw;
  }
}

template <class Op>
void reduce([[maybe_unused]] const LineResults<Op>& job, [[maybe_unused]] Queue& queue) {
  if constexpr (kSumsLines<Op>) {
    Scratch scratch(queue);
    LineTask<Op> task = line_task(job, queue, scratch);
    if (Op::kAnswersLargestLine && job.waits) {
      constexpr std::size_t kBytes = sizeof(typename Op::Result);
      if (receive(queue, job.output, kBytes, [&] { launch_fast_pass(queue, task); }) == Pass::kExact)
        receive(queue, job.output, kBytes, [&] { launch_exact_pass(queue, task); });
    } else {
      launch_fast_pass(queue, task);
      if (job.goal != Goal::kFastPartial && !task.finishes_in_block) launch_exact_pass(queue, task);
    }
  }
}

}  // namespace pumice::gpu
