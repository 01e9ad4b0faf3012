// Reduces all the items of all the lines to one result.
#pragma once

#include <cstdint>

#include "control/queues/last_pass.hpp"
#include "magmablas/common/team.hpp"
#include "magmablas/reductions/cpu/engines.hpp"
#include "magmablas/reductions/cpu/exact_pass.hpp"
#include "magmablas/reductions/cpu/kernels.hpp"
#include "magmablas/reductions/ops/chunk.hpp"

namespace pumice::cpu {

// Expects the default floating-point mode.
template <class Op>
PartialOf<Op> fast_pass(const Op& op, const LinesOf<Op>& lines, Effort effort, int threads) {
  const auto along = kernels_for<Op>().along;
  if (threads == 1 && lines.count() == 1 && lines.stored == Stored::kAll)
    return along(op, lines, 0, {0, lines.length()}, effort);

  PartialOf<Op> total{};
  on_team(threads, [&](const Worker& worker) {
    PartialOf<Op> own{};
    for_own_share(
        worker, {0, lines.count()}, [&](std::int64_t line) { return lines.body(line); },
        [&](std::int64_t line, Range items) { own.merge(along(op, lines, line, items, effort)); });
    worker.exclusively([&] { total.merge(own); });
  });
  if (lines.mirrored) total.merge(PartialOf<Op>(total));
  for (std::int64_t line = 0; line < lines.diagonal_length(); ++line)
    add_diagonal_item(op, lines, line, total);
  return total;
}

template <class Op>
Effort first_effort(const LinesOf<Op>& lines, int threads) {
  constexpr std::int64_t kCachedBytesPerThread = std::int64_t{4} << 20;
  constexpr std::int64_t kCachedItems = kCachedBytesPerThread / (Op::kOperands * sizeof(typename Op::Item));
  return lines.length() <= kCachedItems * threads ? Op::kLeastEffort : Op::kLeastEffortFromMemory;
}

template <class Op>
typename Op::Result Whole<Op, true>::run(const Op& op, const LinesOf<Op>& lines, int threads) {
  typename Op::Result result{};
  in_default_float_mode([&] {
    if constexpr (Op::kIsSum) {
      Effort effort = first_effort<Op>(lines, threads);
      PartialOf<Op> sum = fast_pass(op, lines, effort, threads);
      auto bracket = bracket_of(op, sum, 0);
      while (!is_settled(bracket) && effort != Op::kGreatestEffort && !is_spoilt(sum)) {
        effort = effort == Effort::kQuick ? Effort::kBoundError : Effort::kProveExactness;
        sum = fast_pass(op, lines, effort, threads);
        bracket = bracket_of(op, sum, 0);
      }
      const bool settled = is_settled(bracket);
      result = settled ? bracket.low : settle(op, sum, lines, {0, lines.count()}, threads);
      last_pass() = settled ? Pass::kFast : Pass::kExact;
    } else {
      result = op.result(fast_pass(op, lines, Effort::kBoundError, threads));
    }
  });
  return result;
}

template <class Op>
PartialOf<Op> Unrounded<Op, true>::fast(const Op& op, const LinesOf<Op>& lines, int threads) {
  PartialOf<Op> partial{};
  in_default_float_mode([&] { partial = fast_pass(op, lines, Effort::kProveExactness, threads); });
  return partial;
}

template <class Op>
ExactSumOf<Op> Unrounded<Op, true>::exact(const Op& op, const LinesOf<Op>& lines, int threads) {
  ExactSumOf<Op> sum{};
  in_default_float_mode([&] { sum = exact_pass(op, lines, {0, lines.count()}, threads); });
  return sum;
}

}  // namespace pumice::cpu
