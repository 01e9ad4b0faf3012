// The fast pass over fairly short lines that follow each other in memory but do not start on 16-byte
// boundaries. Read in place, most of their loads would be clipped, so a block first copies a run of them to
// shared memory. That same misalignment spreads the lines over its banks.
#pragma once

#include <cuda_pipeline_primitives.h>

#include "magmablas/reductions/cuda/exact_lines_kernel.cuh"
#include "magmablas/reductions/cuda/line_walk.cuh"

namespace pumice::gpu {

// Five blocks of this fit on an SM.
inline constexpr int kStageBytes = 40 << 10;
// Longer lines lose little to their ragged ends.
inline constexpr int kLongestStagedBytes = 512;

// A y that all lines share is read where it is.
template <class Op>
inline constexpr int kStagedOperands = Op::kSharesY ? 1 : Op::kOperands;

template <class Op>
bool suits_staging(const LinesOf<Op>& lines) {
  constexpr std::int64_t kItemBytes = sizeof(typename Op::Item);
  constexpr std::int64_t kMostPadding = 3;
  const bool y_suits = Op::kSharesY || (lines.y.column_step == 1 && lines.x.row_step == lines.y.row_step);
  const bool in_a_run = lines.stored == Stored::kAll && lines.x.column_step == 1 && y_suits &&
                        lines.x.row_step >= lines.length() &&
                        lines.x.row_step <= lines.length() + kMostPadding;
  // In place, a shared y would take as many loads as the lines do, so mildly aligned lines gain too.
  constexpr std::int64_t kAlignedBytes = (Op::kSharesY ? 2 : 1) * kPackBytes;
  return in_a_run && lines.x.row_step * kItemBytes % kAlignedBytes != 0 &&
         lines.length() * kItemBytes <= kLongestStagedBytes;
}

// The narrowest teams whose lines fit the stage.
template <class Op>
LinePlan staged_plan(const LinesOf<Op>& lines, int most_blocks) {
  const auto line_bytes =
      static_cast<std::int64_t>(kStagedOperands<Op> * sizeof(typename Op::Item)) * lines.x.row_step;
  int team = 1;
  while (kBlockThreads / team * line_bytes > kStageBytes) team *= 2;
  return plan_teams(false, team, lines.count(), most_blocks);
}

template <class T>
__device__ __forceinline__ void copy_to_stage(T* stage, const T* items, int count) {
  const auto copy = [&](auto* to, int units) {
    const auto* from = reinterpret_cast<const std::remove_pointer_t<decltype(to)>*>(items);
    for (auto k = static_cast<int>(threadIdx.x); k < units; k += kBlockThreads)
      __pipeline_memcpy_async(to + k, from + k, sizeof *to);
  };
  if (bytes_past(kPackBytes, items) == 0 && count % kPackItems<T> == 0) {
    copy(reinterpret_cast<uint4*>(stage), count / kPackItems<T>);
  } else {
    copy(reinterpret_cast<RealOf<T>*>(stage), count * kParts<T>);
  }
}

// Floats leave registers for a fourth block on an SM, which the block's own exact pass must not take.
template <class Op>
__global__ void __launch_bounds__(kBlockThreads,
                                  kMayFinishInBlock<Op>&& kIsSingle<typename Op::Item> ? 4 : kBlocksPerSm<Op>)
    staged_lines_kernel(const __grid_constant__ LineTask<Op> task) {
  follow_previous_kernel();
  using Item = typename Op::Item;
  constexpr int kItems = 8;
  constexpr int kStaged = kStagedOperands<Op>;
  alignas(kPackBytes) __shared__ Item stage[kStaged][kStageBytes / kStaged / sizeof(Item)];

  const LinePlan& plan = task.plan;
  const auto& lines = task.lines;
  const auto length = static_cast<int>(lines.length());
  const auto line_step = static_cast<int>(lines.x.row_step);
  const auto place = ThreadPlace::in(plan, false);
  const int share = (length + plan.team_threads - 1) / plan.team_threads;
  const int own_begin = place.line_in_group * line_step + place.member * share;
  const int own_end = lesser(own_begin + share, place.line_in_group * line_step + length);
  LineSink<Op> sink(task);
  for (std::int64_t group = blockIdx.x; group < plan.groups; group += gridDim.x) {
    const std::int64_t first = group * plan.group_lines;
    const auto count = static_cast<int>(lesser<std::int64_t>(lines.count() - first, plan.group_lines));
    __syncthreads();
    copy_to_stage(stage[0], lines.x.at(first, 0), (count - 1) * line_step + length);
    if constexpr (kStaged == 2)
      copy_to_stage(stage[1], lines.y.at(first, 0), (count - 1) * line_step + length);
    __pipeline_commit();
    __pipeline_wait_prior(0);
    __syncthreads();

    const bool present = place.line_in_group < count;
    PartialOf<Op> sum{};
#pragma unroll 1
    for (int at = own_begin; present && at < own_end; at += kItems) {
      Chunk<Op, kItems> chunk;
      const int left = own_end - at;
#pragma unroll
      for (int which = 0; which < kStaged; ++which) {
#pragma unroll
        for (int k = 0; k < kItems; ++k) chunk.operand[which][k] = k < left ? stage[which][at + k] : Item{};
      }
      if constexpr (Op::kSharesY) {
        const Item* y = lines.y.at(0, at - place.line_in_group * line_step);
#pragma unroll
        for (int k = 0; k < kItems; ++k, y += lines.y.column_step)
          chunk.operand[1][k] = k < left ? load_item(y) : Item{};
      }
      sum.merge(task.op.template chunk<kItems, double>(chunk));
    }
    merge_lanes(sum, plan.team_threads);
    if (present && place.member == 0) sink.take_partial(first + place.line_in_group, sum);
  }
  static_assert(sizeof(ExactStorage<Op>) <= sizeof stage);
  close_fast_pass(task, sink, stage[0]);
}

}  // namespace pumice::gpu
