// Reduces all the items of all the lines to one result, in one launch: the fast pass, its test, and if need
// be the exact pass.
#pragma once

#include "magmablas/reductions/cuda/exact_block.cuh"
#include "magmablas/reductions/cuda/line_walk.cuh"
#include "magmablas/reductions/cuda/roll_call.cuh"

namespace pumice::gpu {

template <class Op>
using WholeTask = Task<Op, Scope::kWhole>;

__device__ __forceinline__ unsigned blocks_in_grid() { return gridDim.x * gridDim.y; }
__device__ __forceinline__ unsigned block_in_grid() { return blockIdx.y * gridDim.x + blockIdx.x; }

template <class Op, class Walked>
__device__ __forceinline__ PartialOf<Op> walk_own_lines(const Op& op, const WholeTask<Walked>& task) {
  const auto place = ThreadPlace::in(task.plan, task.plan.across);
  PartialOf<Op> sum{};
  for (std::int64_t turn = blockIdx.x; turn < task.plan.groups; turn += gridDim.x) {
    const std::int64_t line = place.line(task.plan, task.lines.stored, turn);
    if (line < task.lines.count() && place.member < task.plan.team_threads)
      walk(op, task.lines, line, task.plan, place, sum);
  }
  if constexpr (Op::kTakesTriangles) {
    if (task.lines.mirrored) sum.merge(PartialOf<Op>(sum));
    const unsigned threads = blocks_in_grid() * kBlockThreads;
    for (std::int64_t line = block_in_grid() * kBlockThreads + threadIdx.x;
         line < task.lines.diagonal_length(); line += threads)
      add_diagonal_item(op, task.lines, line, sum);
  }
  return sum;
}

// Takes a sum's place in a walk over the same items, to find its terms that are not finite.
template <class Op>
struct FindNonFinite : ReductionOperation<typename Op::Item, typename Op::Result, Op::kOperands> {
  static constexpr bool kIsSum = true;
  static constexpr bool kTakesTriangles = Op::kTakesTriangles;
  template <class V>
  using Partial = NonFiniteOf<Op>;

  const Op& op;

  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD NonFiniteOf<Op> chunk(const Items& items) const {
    NonFiniteOf<Op> found{};
    PUMICE_UNROLL_CHUNK
    for (int k = 0; k < kItems; ++k)
      op.add_exactly(found, items.operand[0][k], items.operand[Op::kOperands - 1][k]);
    return found;
  }
};

// A thread whose own sum is not finite walks its items again. That must take no register from the first walk,
// so the sum waits in shared memory, and the compiler is not told that the task is the same.
template <class Op>
__device__ __forceinline__ void report_non_finite(const WholeTask<Op>& task, PartialOf<Op>& sum) {
  PartialOf<Op>& kept = thread_places<PartialOf<Op>>()[threadIdx.x];
  kept = sum;
  const WholeTask<Op>* same = &task;
  asm volatile("" : "+l"(same) : : "memory");
  atomicOr(&task.counters->non_finite, walk_own_lines(FindNonFinite<Op>{{}, task.op}, *same).seen);
  __threadfence();
  sum = kept;
}

// Delivers what the fast pass gives, if that is enough. One thread of the grid calls it.
template <class Op>
__device__ __forceinline__ Pass test_rounding(const WholeTask<Op>& task, const PartialOf<Op>& total) {
  if constexpr (Op::kIsSum) {
    if (task.goal == Goal::kFastPartial) {
      task.deliver(total, Pass::kFast);
      return Pass::kFast;
    }
    const auto bracket = bracket_of(task.op, total, 0);
    if (task.goal == Goal::kResult && has_non_finite(total)) {
      __threadfence();
      typename Op::Result result;
      if (settle_non_finite(task.op, {atomicExch(&task.counters->non_finite, 0)}, bracket, 0, result)) {
        task.deliver(result, Pass::kExact);
        return Pass::kFast;
      }
    }
    if (task.goal == Goal::kExactSum || !is_settled(bracket)) {
      task.counters->next_piece = 0;
      __threadfence();
      return Pass::kExact;
    }
    task.deliver(bracket.low, Pass::kFast);
  } else {
    task.deliver(task.op.result(total), Pass::kFast);
  }
  return Pass::kFast;
}

template <class Op>
__device__ __forceinline__ void share_exact_pass(const WholeTask<Op>& task) {
  using Summed = typename Op::Summed;
  // More columns would take shared memory from the fast pass's L1 cache.
  using Block = ExactBlock<Summed, 16>;
  __shared__ Block exact;
  __shared__ unsigned piece;
  exact.clear();
  const unsigned pieces = blocks_in_grid();
  unsigned added = 0;
  if (threadIdx.x == 0) __threadfence();
  for (;; ++added) {
    __syncthreads();
    if (threadIdx.x == 0) piece = atomicAdd(&task.counters->next_piece, 1);
    __syncthreads();
    if (piece >= pieces) break;
    exact.add(task.op, task.lines, {0, task.lines.count()}, piece * kBlockThreads + threadIdx.x,
              pieces * kBlockThreads);
  }
  if (added == 0 || !exact.complete(task.counters->sums, added, pieces)) return;

  const typename Block::Reader total{exact, false};
  if (task.goal == Goal::kExactSum) {
    constexpr int kSlots = Block::Layout::kSlots;
    for (auto k = static_cast<int>(threadIdx.x); k < kParts<Summed> * kSlots; k += kBlockThreads)
      static_cast<std::int64_t*>(task.output)[k] = total.slot(k / kSlots, k % kSlots);
  } else if (threadIdx.x == 0) {
    task.deliver(task.op.round(total, 0), Pass::kExact);
  }
}

template <class Op>
__global__ void __launch_bounds__(kBlockThreads, kBlocksPerSm<Op>)
    whole_kernel(const __grid_constant__ WholeTask<Op> task) {
  follow_previous_kernel();
  const unsigned blocks = blocks_in_grid();
  const bool leads = threadIdx.x == 0;
  if (Op::kIsSum && leads && blocks > 1) RollCall::start(task.counters);

  PartialOf<Op> sum = walk_own_lines(task.op, task);
  if constexpr (Op::kIsSum) {
    if (has_non_finite(sum) && task.goal == Goal::kResult) report_non_finite(task, sum);
  }
  RollCall roll_call;
  if (leads && blocks > 1) roll_call.arrive(task.counters);
  merge_threads(sum, task.lines.count() == 1 ? task.plan.team_threads : kBlockThreads);

  bool last = true;
  if (blocks > 1) {
    const Inbox<PartialOf<Op>> inbox(task.counters->inbox, blocks);
    if (leads) inbox.give(block_in_grid(), sum);
    last = __syncthreads_or(leads && roll_call.arrived_last(blocks) ? 1 : 0) != 0;
    if (last) {
      sum = inbox.collect();
      constexpr int kFewest = kMergesAtOnce<PartialOf<Op>> ? kWarpThreads : 1;
      const int collectors = 1 << (32 - __clz(static_cast<int>(blocks - 1) | (kFewest - 1)));
      merge_threads(sum, lesser(collectors, int{kBlockThreads}));
    }
  }

  Pass pass = Pass::kFast;
  if (leads && last) {
    pass = test_rounding(task, sum);
    if (blocks > 1) roll_call.announce(task.counters, pass);
  }
  if constexpr (Op::kIsSum) {
    if (leads && !last) pass = roll_call.await(task.counters, blocks);
    if (__syncthreads_or(pass == Pass::kExact ? 1 : 0) != 0) share_exact_pass(task);
  }
}

}  // namespace pumice::gpu
