// Reduces all the items of some lines to one result.
#pragma once

#include <cstdint>
#include <utility>

#include "control/routing/routing.hpp"
#include "magmablas/reductions/cpu/passes.hpp"
#include "magmablas/reductions/jobs.hpp"

namespace pumice::cpu {

// Finishes the sum of the chosen lines, which are all or one, where the fast pass with that effort left it
// open. Gives the result and the pass that found it.
template <class Op, class Result>
[[gnu::noinline]] std::pair<Result, Pass> settle(const Op& op, const LinesOf<Op>& lines, Range chosen,
                                                 PartialOf<Op> sum, Bracket<Result> bracket, Effort effort,
                                                 int threads) {
  const std::int64_t line = chosen.begin;
  while (effort < Op::kGreatestEffort && !has_non_finite(sum)) {
    effort = effort == Effort::kQuick ? Effort::kBoundError : Effort::kProveExactness;
    sum = fast_pass(op, lines.slice(chosen), effort, threads);
    bracket = bracket_of(op, sum, line);
    if (is_settled(bracket)) return {bracket.low, Pass::kFast};
  }
  Result result{};
  if (!has_non_finite(sum) ||
      !settle_non_finite(op, find_non_finite(op, lines, chosen, threads), bracket, line, result))
    result = op.round(exact_pass(op, lines, chosen, threads), line);
  return {result, Pass::kExact};
}

template <class Op>
void sum_whole(const WholeResult<Op>& job, int threads) {
  const LinesOf<Op>& lines = job.lines;
  if (job.goal == Goal::kFastPartial) {
    *static_cast<PartialOf<Op>*>(job.output) = fast_pass(job.op, lines, Effort::kProveExactness, threads);
  } else if (job.goal == Goal::kExactSum) {
    *static_cast<ExactSumOf<Op>*>(job.output) = exact_pass(job.op, lines, {0, lines.count()}, threads);
  } else {
    constexpr std::int64_t kCachedBytesPerThread = std::int64_t{4} << 20;
    constexpr std::int64_t kCachedItems = kCachedBytesPerThread / (Op::kOperands * sizeof(typename Op::Item));
    const Effort effort =
        lines.length() <= kCachedItems * threads ? Op::kLeastEffort : Op::kLeastEffortFromMemory;
    const PartialOf<Op> sum = fast_pass(job.op, lines, effort, threads);
    const auto bracket = bracket_of(job.op, sum, 0);
    const auto [result, pass] =
        is_settled(bracket) ? std::pair(bracket.low, Pass::kFast)
                            : settle(job.op, lines, {0, lines.count()}, sum, bracket, effort, threads);
    *static_cast<typename Op::Result*>(job.output) = result;
    last_pass = pass;
  }
}

template <class Op>
void reduce([[maybe_unused]] const WholeResult<Op>& job, [[maybe_unused]] int threads) {
  if constexpr (!Op::kIsSum) {
    in_default_float_mode([&] {
      *static_cast<typename Op::Result*>(job.output) =
          job.op.result(fast_pass(job.op, job.lines, Effort::kBoundError, threads));
    });
  } else if constexpr (Op::kAnswersWhole) {
    in_default_float_mode([&] { sum_whole(job, threads); });
  }
}

}  // namespace pumice::cpu
