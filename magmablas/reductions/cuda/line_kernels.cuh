// The fast pass that sums each line by itself, by teams.
#pragma once

#include <cstdint>

#include "magmablas/reductions/cuda/exact_lines_kernel.cuh"

namespace pumice::gpu {

// A team's threads are neighbours, as suits the columns of a matrix.
template <class Op>
__global__ void __launch_bounds__(kBlockThreads, kBlocksPerSm<Op>)
    along_kernel(const __grid_constant__ LineTask<Op> task) {
  follow_previous_kernel();
  const LinePlan& plan = task.plan;
  const Seat seat = Seat::along(plan);
  LineSink<Op> sink(task);
  for (std::int64_t turn = blockIdx.x; turn < plan.groups; turn += gridDim.x) {
    const std::int64_t line = group_at(task.lines, plan, turn) * plan.group_lines + seat.line_in_group;
    const bool present = line < task.lines.count();
    PartialOf<Op> sum{};
    if (present)
      walk<true>(task.op, Strand<typename Op::Item>::of_line(task.lines, line, false), plan, seat.member,
                 sum);
    merge_threads(sum, plan.team_threads);
    if (present && seat.member == 0) sink.take_slot(line, static_cast<int>(blockIdx.y), sum);
  }
  if (task.slots == 1) close_fast_pass(task, sink);
}

// Neighbouring threads take neighbouring lines, as suits the rows of a matrix.
template <class Op>
__global__ void __launch_bounds__(kBlockThreads, kBlocksPerSm<Op>)
    across_kernel(const __grid_constant__ LineTask<Op> task) {
  follow_previous_kernel();
  const LinePlan& plan = task.plan;
  const auto& lines = task.lines;
  const Seat seat = Seat::across(plan);
  LineSink<Op> sink(task);
  for (std::int64_t turn = blockIdx.x; turn < plan.groups; turn += gridDim.x) {
    const std::int64_t place =
        group_at(lines, plan, turn) * plan.group_lines + seat.line_in_group - plan.lead;
    // A folded matrix has few enough rows for a narrow division.
    const int first_item =
        plan.fold == 1 ? 0 : static_cast<int>(place) / static_cast<int>(lines.x.column_step);
    const std::int64_t line = place - first_item * lines.x.column_step;
    const bool present =
        place >= 0 && first_item < plan.fold && line < lines.count() && seat.member < plan.team_threads;
    PartialOf<Op> sum{};
    if (present) {
      auto strand = Strand<typename Op::Item>::of_line(lines, line, true);
      strand.x += first_item * strand.x_step;
      strand.x_step *= plan.fold;
      strand.body.end = (strand.body.end - first_item + plan.fold - 1) >> (__ffs(plan.fold) - 1);
      walk<false>(task.op, strand, plan, seat.member, sum);
    }
    merge_across(sum, seat.member, plan.team_threads, plan.group_lines);
    if (present && seat.member == 0)
      sink.take_slot(line, static_cast<int>(blockIdx.y) * plan.fold + first_item, sum);
  }
  if (task.slots == 1) close_fast_pass(task, sink);
}

// Each load is a trip to L2, so a thread makes this many at once.
inline constexpr int kSlotsAtOnce = 4;

// Few lines get wide teams, which spread them over the GPU.
inline LinePlan slots_plan(std::int64_t lines, int slots, int sm_count) {
  int team = 1;
  while (team < kBlockThreads &&
         (team * 2 * kSlotsAtOnce < slots || lines * team * 2 <= std::int64_t{sm_count} * kBlockThreads))
    team *= 2;
  const std::int64_t groups = ceil_div(lines, kBlockThreads / team);
  return {true, team, kBlockThreads / team, 1, static_cast<int>(groups), groups, 1, 0};
}

// Merges the partials that an earlier kernel left for each line.
template <class Op>
__global__ void __launch_bounds__(kBlockThreads) slots_kernel(const __grid_constant__ LineTask<Op> task) {
  follow_previous_kernel();
  const int team = task.plan.team_threads;
  const int group_lines = task.plan.group_lines;
  const int member = static_cast<int>(threadIdx.x) / group_lines;
  const std::int64_t line = std::int64_t{blockIdx.x} * group_lines + threadIdx.x % group_lines;
  const bool present = line < task.lines.count();
  PartialOf<Op> sum{};
  for (int first = member; present && first < task.slots; first += kSlotsAtOnce * team) {
    PartialOf<Op> loaded[kSlotsAtOnce];
#pragma unroll
    for (int k = 0; k < kSlotsAtOnce; ++k)
      loaded[k] = task.partials[lesser(first + k * team, task.slots - 1) * task.lines.count() + line];
#pragma unroll
    for (int k = 0; k < kSlotsAtOnce; ++k) {
      if (first + k * team < task.slots) sum.merge(loaded[k]);
    }
  }
  merge_across(sum, member, lesser(team, task.slots), group_lines);
  LineSink<Op> sink(task);
  if (present && member == 0) sink.take_body(line, sum);
  close_fast_pass(task, sink);
}

}  // namespace pumice::gpu
