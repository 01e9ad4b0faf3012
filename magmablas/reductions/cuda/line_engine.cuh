// Picks and launches the kernels that sum each line by itself.
#pragma once

#include <cstdint>

#include "control/errors/error.hpp"
#include "control/memory/scratch.hpp"
#include "magmablas/reductions/cuda/exact_lines_kernel.cuh"
#include "magmablas/reductions/cuda/line_kernels.cuh"
#include "magmablas/reductions/cuda/short_lines_kernel.cuh"
#include "magmablas/reductions/cuda/staged_lines_kernel.cuh"
#include "magmablas/reductions/cuda/symmetric_kernel.cuh"

namespace pumice::gpu {

// The plan can keep within the workspace that is left, so only a symmetric matrix, or the marks of some
// 40 million lines, need it to grow.
template <class Op>
LineTask<Op> line_task(const Queue& queue, Scratch& scope, const Op& op, const LinesOf<Op>& lines,
                       typename Op::Result* results, Outlet<typename Op::Result> outlet) {
  auto* undecided = scope.take<std::int64_t>(kListedLines);
  unsigned* marks = nullptr;
  if (op.reads_results() && lines.count() > kListedLines) {
    const std::int64_t words = ceil_div(lines.count(), kMarksInWord);
    marks = scope.take<unsigned>(words);
    check_cuda(cudaMemsetAsync(marks, 0, words * sizeof *marks, queue.stream()), "clearing marks");
  }
  const bool may_fold = Op::kOperands == 1 && lines.stored == Stored::kAll;
  const auto plan_within = [&](std::size_t bytes) {
    return plan_lines(shape_of<Op>(lines, may_fold),
                      {resident_blocks<Op>(queue), static_cast<std::int64_t>(bytes / sizeof(PartialOf<Op>))});
  };
  LinePlan plan = plan_within(scope.bytes_left());
  PartialOf<Op>* partials = nullptr;
  // Partials of a 64th of the matrix's bytes are worth it, if its rows are then read in whole cache lines.
  const std::size_t affordable = lines.count() * lines.length() * sizeof(typename Op::Item) / 64;
  if (may_fold && plan.across && affordable > scope.bytes_left() && !queue.is_capturing()) {
    const LinePlan roomy = plan_within(affordable);
    const bool aligns = roomy.fold * lines.x.column_step * sizeof(typename Op::Item) % kCacheLineBytes == 0;
    if (aligns && roomy.fold > plan.fold)
      partials = scope.try_take<PartialOf<Op>>(lines.count() * roomy.slots());
    if (partials != nullptr) plan = roomy;
  }
  const int slots = lines.mirrored ? static_cast<int>(ceil_div(lines.count(), kTileOrder)) + 1 : plan.slots();
  if (slots > 1 && partials == nullptr) partials = scope.take<PartialOf<Op>>(lines.count() * slots);
  return {op, lines, plan, counters_of(queue), slots, partials, undecided, marks, results, nullptr, outlet};
}

// False if the lines are too long for that kernel.
template <int kLength, class Op>
bool launch_if_short(Queue& queue, const LineTask<Op>& task) {
  if (task.lines.length() > kLength || task.lines.stored != Stored::kAll) return false;
  const std::int64_t blocks = ceil_div(task.lines.count(), kShortLinesPerThread<Op, kLength> * kBlockThreads);
  const std::int64_t most = std::int64_t{kMaxWaves} * resident_blocks<Op>(queue);
  launch(queue, short_lines_kernel<Op, kLength>, static_cast<unsigned>(lesser(blocks, most)), task);
  return true;
}

// Saves a small problem the launch of exact_lines_kernel, unless one block could be left with a long exact
// pass.
template <class Op>
void consider_finishing_in_block(LineTask<Op>& task) {
  constexpr std::int64_t kMostItems = (32 << 20) / sizeof(typename Op::Item);
  constexpr std::int64_t kMostItemsOfBlock = 1 << 17;
  const auto& lines = task.lines;
  task.finishes_in_block =
      kMayFinishInBlock<Op> && task.plan.groups == task.plan.group_blocks &&
      lines.length() <= lesser(kMostItems / lines.count(), kMostItemsOfBlock / task.plan.group_lines);
}

template <class Op>
void launch_last_stage(Queue& queue, void (*kernel)(LineTask<Op>), LineTask<Op>& task) {
  consider_finishing_in_block(task);
  launch(queue, kernel, grid_of(task.plan), task, task.finishes_in_block ? sizeof(ExactRoom<Op>) : 0);
}

template <class Op>
bool launch_if_stageable(Queue& queue, LineTask<Op>& task) {
  if (!suits_staging<Op>(task.lines)) return false;
  task.plan = staged_plan<Op>(task.lines, resident_blocks<Op>(queue));
  consider_finishing_in_block(task);
  launch(queue, staged_lines_kernel<Op>, grid_of(task.plan), task);
  return true;
}

// Leaves in `task` the plan of its last kernel.
template <class Op>
void launch_fast_pass(Queue& queue, LineTask<Op>& task) {
  if constexpr (Op::kAnswersLargestLine) {
    if (launch_if_short<4>(queue, task)) return;
  }
  // What is left once the parts are split is strided, and too rare for these; and the registers hold only one
  // pack for each item.
  using Item = typename Op::Item;
  if constexpr (!kSplitsInParts<Op> && Op::kOperands * sizeof(Item) <= kPackBytes) {
    if (launch_if_short<8>(queue, task)) return;
    if constexpr (kPackItems<Item> > 1) {
      if (launch_if_stageable(queue, task)) return;
    }
  }
  if (!task.lines.mirrored) {
    const auto kernel = task.plan.across ? across_kernel<Op> : along_kernel<Op>;
    if (task.slots == 1) return launch_last_stage(queue, kernel, task);
    launch(queue, kernel, grid_of(task.plan), task);
  } else if constexpr (Op::kAnswersLargestLine) {
    const auto tiles = static_cast<unsigned>(task.slots - 1);
    launch(queue, symmetric_kernel<Op>, {tiles, tiles}, task);
  }
  task.plan = slots_plan(task.lines.count(), task.slots, queue.sm_count());
  launch_last_stage(queue, slots_kernel<Op>, task);
}

template <class Op>
void launch_exact_pass(Queue& queue, const LineTask<Op>& task) {
  try {
    launch(queue, exact_lines_kernel<Op>, static_cast<unsigned>(resident_blocks<Op>(queue)), task);
  } catch (const Error&) {
    // The next call must not inherit this one's undecided lines.
    check_cuda(cudaMemsetAsync(&task.counters->lines, 0, sizeof(LineCounters), queue.stream()),
               "clearing counters");
    throw;
  }
}

template <class Op>
void enqueue_both_passes(Queue& queue, LineTask<Op> task) {
  launch_fast_pass(queue, task);
  if (!task.finishes_in_block) launch_exact_pass(queue, task);
}

template <class Op>
void EachLine<Op, true>::enqueue(Queue& queue, const Op& op, const LinesOf<Op>& lines,
                                 typename Op::Result* results) {
  Scratch scope(queue);
  enqueue_both_passes(queue, line_task(queue, scope, op, lines, results, {}));
}

template <class Op>
void UnroundedLines<Op, true>::enqueue_fast(Queue& queue, const Op& op, const LinesOf<Op>& lines,
                                            PartialOf<Op>* sums) {
  Scratch scope(queue);
  LineTask<Op> task = line_task(queue, scope, op, lines, nullptr, {});
  task.unrounded = sums;
  launch_fast_pass(queue, task);
}

template <class Op>
void LargestLine<Op, true>::enqueue(Queue& queue, const Op& op, const LinesOf<Op>& lines,
                                    typename Op::Result* result) {
  Scratch scope(queue);
  enqueue_both_passes(queue, line_task(queue, scope, op, lines, nullptr, {result, nullptr}));
}

template <class Op>
typename Op::Result LargestLine<Op, true>::wait(Queue& queue, const Op& op, const LinesOf<Op>& lines) {
  Scratch scope(queue);
  LineTask<Op> task = line_task(queue, scope, op, lines, nullptr, {});
  const auto run = [&](auto launch_pass) {
    return receive<typename Op::Result>(queue, [&](volatile std::uint64_t* mapped) {
      task.outlet.mapped = mapped;
      launch_pass(queue, task);
    });
  };
  const auto posted = run(launch_fast_pass<Op>);
  return posted.pass == Pass::kFast ? posted.value : run(launch_exact_pass<Op>).value;
}

}  // namespace pumice::gpu
