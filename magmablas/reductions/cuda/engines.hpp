// The GPU's reductions, as host code sees them. Each runs on a locked queue, over at least one item.
// `enqueue` does not block and can be captured; its results go to memory that the GPU can write.
#pragma once

#include "control/queues/queue.hpp"
#include "magmablas/reductions/ops/questions.hpp"

namespace pumice::gpu {

template <class Op, bool = Op::kAnswersWhole>
struct Whole {};
template <class Op, bool = kAnswersUnrounded<Op>>
struct Unrounded {};
template <class Op, bool = Op::kAnswersEachLine>
struct EachLine {};
template <class Op, bool = Op::kAnswersUnroundedLines>
struct UnroundedLines {};
template <class Op, bool = Op::kAnswersLargestLine>
struct LargestLine {};

template <class Op>
struct Whole<Op, true> {
  static void enqueue(Queue& queue, const Op& op, const LinesOf<Op>& lines, typename Op::Result* result);
  static typename Op::Result wait(Queue& queue, const Op& op, const LinesOf<Op>& lines);
};

template <class Op>
struct Unrounded<Op, true> {
  static PartialOf<Op> wait_for_fast(Queue& queue, const Op& op, const LinesOf<Op>& lines);
  static void enqueue_exact(Queue& queue, const Op& op, const LinesOf<Op>& lines, ExactSumOf<Op>* sum);
};

template <class Op>
struct EachLine<Op, true> {
  static void enqueue(Queue& queue, const Op& op, const LinesOf<Op>& lines, typename Op::Result* results);
};

template <class Op>
struct UnroundedLines<Op, true> {
  static void enqueue_fast(Queue& queue, const Op& op, const LinesOf<Op>& lines, PartialOf<Op>* sums);
};

template <class Op>
struct LargestLine<Op, true> {
  static void enqueue(Queue& queue, const Op& op, const LinesOf<Op>& lines, typename Op::Result* result);
  static typename Op::Result wait(Queue& queue, const Op& op, const LinesOf<Op>& lines);
};

}  // namespace pumice::gpu
