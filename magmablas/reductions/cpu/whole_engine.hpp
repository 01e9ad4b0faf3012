// Reduces all the items of some lines to one result.
#pragma once

#include "control/routing/routing.hpp"
#include "magmablas/reductions/cpu/passes.hpp"
#include "magmablas/reductions/jobs.hpp"

namespace pumice::cpu {

// Tries each effort that could settle the sum, and then the exact pass.
template <class Op>
typename Op::Result rounded_sum(const Op& op, const LinesOf<Op>& lines, int threads) {
  constexpr std::int64_t kCachedBytesPerThread = std::int64_t{4} << 20;
  constexpr std::int64_t kCachedItems = kCachedBytesPerThread / (Op::kOperands * sizeof(typename Op::Item));
  Effort effort = lines.length() <= kCachedItems * threads ? Op::kLeastEffort : Op::kLeastEffortFromMemory;
  for (;; effort = effort == Effort::kQuick ? Effort::kBoundError : Effort::kProveExactness) {
    const PartialOf<Op> sum = fast_pass(op, lines, effort, threads);
    const auto bracket = bracket_of(op, sum, 0);
    last_pass = is_settled(bracket) ? Pass::kFast : Pass::kExact;
    if (is_settled(bracket)) return bracket.low;
    if (effort == Op::kGreatestEffort || has_non_finite(sum))
      return exact_result(op, lines, {0, lines.count()}, threads, sum, bracket);
  }
}

template <class Op>
void reduce([[maybe_unused]] const WholeResult<Op>& job, [[maybe_unused]] int threads) {
  if constexpr (Op::kAnswersWhole) {
    using Result = typename Op::Result;
    const Op& op = job.op;
    in_default_float_mode([&] {
      if constexpr (!Op::kIsSum) {
        *static_cast<Result*>(job.output) = op.result(fast_pass(op, job.lines, Effort::kBoundError, threads));
      } else if (job.goal == Goal::kFastPartial) {
        *static_cast<PartialOf<Op>*>(job.output) = fast_pass(op, job.lines, Effort::kProveExactness, threads);
      } else if (job.goal == Goal::kExactSum) {
        *static_cast<ExactSumOf<Op>*>(job.output) =
            exact_pass(op, job.lines, {0, job.lines.count()}, threads);
      } else {
        *static_cast<Result*>(job.output) = rounded_sum(op, job.lines, threads);
      }
    });
  }
}

}  // namespace pumice::cpu
