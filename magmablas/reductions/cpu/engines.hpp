// The CPU's reductions, as entry points see them. Each runs over at least one item, in any floating-point
// mode.
#pragma once

#include "magmablas/reductions/ops/questions.hpp"

namespace pumice::cpu {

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
  static typename Op::Result run(const Op& op, const LinesOf<Op>& lines, int threads);
};

template <class Op>
struct Unrounded<Op, true> {
  static PartialOf<Op> fast(const Op& op, const LinesOf<Op>& lines, int threads);
  static ExactSumOf<Op> exact(const Op& op, const LinesOf<Op>& lines, int threads);
};

template <class Op>
struct EachLine<Op, true> {
  static void run(const Op& op, const LinesOf<Op>& lines, typename Op::Result* results, int threads);
};

template <class Op>
struct UnroundedLines<Op, true> {
  static void fast(const Op& op, const LinesOf<Op>& lines, PartialOf<Op>* sums, int threads);
};

template <class Op>
struct LargestLine<Op, true> {
  static typename Op::Result run(const Op& op, const LinesOf<Op>& lines, int threads);
};

}  // namespace pumice::cpu
