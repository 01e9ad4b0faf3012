// The fast pass that sums each line by itself: by teams, or by single threads if the lines are short.
#pragma once

#include "magmablas/reductions/cuda/exact_lines_kernel.cuh"
#include "magmablas/reductions/cuda/line_walk.cuh"

namespace pumice::gpu {

// With kAcross, neighbouring threads take neighbouring lines, as suits the rows of a matrix. Otherwise a
// team's threads are neighbours, as suits its columns.
template <class Op, bool kAcross>
__global__ void __launch_bounds__(kBlockThreads, kBlocksPerSm<Op>)
    teams_kernel(const __grid_constant__ LineTask<Op> task) {
  follow_previous_kernel();
  constexpr bool kMayFold = kAcross && Op::kOperands == 1;
  const LinePlan& plan = task.plan;
  const auto& lines = task.lines;
  const int fold = kMayFold ? plan.fold : 1;
  const auto place = ThreadPlace::in(plan, kAcross);
  LineSink<Op> sink(task);
  for (std::int64_t turn = blockIdx.x; turn < plan.groups; turn += gridDim.x) {
    const std::int64_t row = place.line(plan, lines.stored, turn) - (kMayFold ? plan.lead : 0);
    // A folded matrix has few enough rows for a narrow division.
    const int strand = fold == 1 ? 0 : static_cast<int>(row) / static_cast<int>(lines.x.column_step);
    const std::int64_t line = row - strand * lines.x.column_step;
    const bool present =
        line < lines.count() && (!kAcross || (row >= 0 && strand < fold && place.member < plan.team_threads));
    PartialOf<Op> sum{};
    if (present) walk(task.op, lines, line, plan, place, sum, strand, fold);
    if constexpr (kAcross) {
      merge_across(sum, place.member, plan.team_threads, plan.group_lines);
    } else {
      merge_threads(sum, plan.team_threads);
    }
    if (!present || place.member != 0) continue;
    if (task.slots == 1) {
      sink.take_body(line, sum);
    } else {
      task.partials[(static_cast<int>(blockIdx.y) * fold + strand) * lines.count() + line] = sum;
    }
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
  return plan_teams(true, team, lines);
}

// Merges the partials that an earlier kernel left for each line.
template <class Op>
__global__ void __launch_bounds__(kBlockThreads) slots_kernel(const __grid_constant__ LineTask<Op> task) {
  follow_previous_kernel();
  const int team = task.plan.team_threads;
  const auto place = ThreadPlace::in(task.plan, true);
  const std::int64_t line = place.line(task.plan, Stored::kAll, blockIdx.x);
  const bool present = line < task.lines.count();
  PartialOf<Op> sum{};
  for (int first = place.member; present && first < task.slots; first += kSlotsAtOnce * team) {
    PartialOf<Op> loaded[kSlotsAtOnce];
#pragma unroll
    for (int k = 0; k < kSlotsAtOnce; ++k)
      loaded[k] = task.partials[lesser(first + k * team, task.slots - 1) * task.lines.count() + line];
#pragma unroll
    for (int k = 0; k < kSlotsAtOnce; ++k) {
      if (first + k * team < task.slots) sum.merge(loaded[k]);
    }
  }
  merge_across(sum, place.member, lesser(team, task.slots), task.plan.group_lines);
  LineSink<Op> sink(task);
  if (present && place.member == 0) sink.take_body(line, sum);
  close_fast_pass(task, sink);
}

// A thread takes as many short lines as make up a chunk's worth of loads.
template <class Op, int kLength>
inline constexpr int kShortLinesPerThread = kChunkItems<Op> > kLength ? kChunkItems<Op> / kLength : 1;

template <class T>
__device__ __forceinline__ bool is_whole_packs(const Matrix<const T>& operand, int length) {
  return operand.column_step == 1 && bytes_past(kPackBytes, operand.data) == 0 &&
         ((operand.row_step | length) & (kPackItems<T> - 1)) == 0;
}

// Whole lines of at most kLength items, by single threads: one chunk each, and no merge.
template <class Op, int kLength>
__global__ void __launch_bounds__(kBlockThreads, kBlocksPerSm<Op>)
    short_lines_kernel(const __grid_constant__ LineTask<Op> task) {
  follow_previous_kernel();
  constexpr int kLines = kShortLinesPerThread<Op, kLength>;
  constexpr std::int64_t kBlockLines = std::int64_t{kLines} * kBlockThreads;
  const auto& lines = task.lines;
  const auto length = static_cast<int>(lines.length());
  const bool packed =
      is_whole_packs(lines.x, length) && (Op::kOperands == 1 || is_whole_packs(lines.y, length));
  LineSink<Op> sink(task);
  for (std::int64_t first = blockIdx.x * kBlockLines + threadIdx.x; first < lines.count();
       first += gridDim.x * kBlockLines) {
    Chunk<Op, kLength> chunks[kLines];
#pragma unroll
    for (int k = 0; k < kLines; ++k) {
      const std::int64_t line = lesser(first + std::int64_t{k} * kBlockThreads, lines.count() - 1);
      load_clipped(task.op, lines, line, 0, {packed, 1}, chunks[k]);
    }
#pragma unroll
    for (int k = 0; k < kLines; ++k) {
      const std::int64_t line = first + std::int64_t{k} * kBlockThreads;
      if (line < lines.count()) sink.take_partial(line, task.op.template chunk<kLength, double>(chunks[k]));
    }
  }
  sink.close(Pass::kFast);
}

}  // namespace pumice::gpu
