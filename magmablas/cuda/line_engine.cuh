// Picks and launches the kernels that sum each line by itself.
#pragma once

#include <cstdint>

#include "control/error.hpp"
#include "magmablas/cuda/exact_lines_kernel.cuh"
#include "magmablas/cuda/launch.cuh"
#include "magmablas/cuda/line_kernels.cuh"
#include "magmablas/cuda/symmetric_kernels.cuh"

namespace pumice::gpu {

template <class Op>
LineTask<Op> line_task(Queue& queue, const Op& op, const Lines<typename Op::Item>& lines,
                       typename Op::Result* results, Outlet<typename Op::Result> outlet) {
  const GridLimits limits = limits_of<Op>(queue);
  const std::int64_t room =
      lines.mirrored ? lines.count * (ceil_div(lines.count, kTileOrder) + 1) : limits.line_partials;
  auto* partials = partials_of<PartialOf<Op>>(queue, room);
  return {op,
          lines,
          plan_lines(shape_of(lines), limits),
          counters_of(queue),
          partials,
          undecided_lines_of(queue),
          results,
          outlet};
}

// False if the lines are too long for that kernel.
template <int kLength, class Op>
bool launch_if_short(Queue& queue, const LineTask<Op>& task) {
  if (task.lines.length > kLength || task.lines.stored != Stored::kAll) return false;
  const std::int64_t blocks = ceil_div(task.lines.count, kShortLinesPerThread<Op, kLength> * kBlockThreads);
  const std::int64_t most = std::int64_t{kMaxWaves} * limits_of<Op>(queue).resident_blocks;
  launch(queue, short_lines_kernel<Op, kLength>, static_cast<unsigned>(lesser(blocks, most)), task);
  return true;
}

template <class Op>
void launch_fast_pass(Queue& queue, const LineTask<Op>& task) {
  if constexpr (kIsLineSum<Op>) {
    if (task.lines.mirrored) {
      const auto tiles = static_cast<unsigned>(ceil_div(task.lines.count, kTileOrder));
      launch(queue, symmetric_tiles_kernel<Op>, {tiles, tiles}, task);
      launch(queue, symmetric_lines_kernel<Op>,
             static_cast<unsigned>(ceil_div(task.lines.count, kStripColumns)), task);
      return;
    }
    if (launch_if_short<4>(queue, task)) return;
  }
  // Eight items of any other kind fill a team's chunk well enough.
  if constexpr (!kIsComplex<typename Op::Item>) {
    if (launch_if_short<8>(queue, task)) return;
  }
  launch(queue, lines_kernel<Op>, grid_of(task.plan), task);
}

template <class Op>
void launch_exact_pass(Queue& queue, const LineTask<Op>& task) {
  try {
    launch(queue, exact_lines_kernel<Op>, static_cast<unsigned>(limits_of<Op>(queue).resident_blocks), task);
  } catch (const Error&) {
    // The next call must not inherit this one's undecided lines.
    check_cuda(cudaMemsetAsync(&task.counters->lines, 0, sizeof(LineCounters), queue.stream()),
               "clearing counters");
    throw;
  }
}

template <class Op>
void enqueue_both_passes(Queue& queue, const LineTask<Op>& task) {
  launch_fast_pass(queue, task);
  launch_exact_pass(queue, task);
}

template <class Op>
void Sums<Op>::enqueue_each(Queue& queue, const Op& op, const Input& lines, typename Op::Result* results) {
  enqueue_both_passes(queue, line_task(queue, op, lines, results, {}));
}

template <class Op>
void LargestLine<Op>::enqueue(Queue& queue, const Op& op, const Input& lines, typename Op::Result* result) {
  enqueue_both_passes(queue, line_task(queue, op, lines, nullptr, {result, nullptr}));
}

template <class Op>
typename Op::Result LargestLine<Op>::wait(Queue& queue, const Op& op, const Input& lines) {
  LineTask<Op> task = line_task(queue, op, lines, nullptr, {});
  const auto run = [&](auto launch_pass) {
    return receive<typename Op::Result>(queue, [&](volatile std::uint64_t* mailbox) {
      task.outlet.mailbox = mailbox;
      launch_pass(queue, task);
    });
  };
  const auto letter = run(launch_fast_pass<Op>);
  return letter.pass == Pass::kFast ? letter.value : run(launch_exact_pass<Op>).value;
}

}  // namespace pumice::gpu
