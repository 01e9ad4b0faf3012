// The ways in which a sum is settled short of the exact pass.
#pragma once

#include <cstdint>

#include "magmablas/reductions/ops/questions.hpp"
#include "magmablas/rounding/non_finite.hpp"

namespace pumice {

template <class Op>
PUMICE_HD Bracket<typename Op::Result> bracket_of(const Op& op, const PartialOf<Op>& sum, std::int64_t line) {
  return op.bracket(op.tightened(sum), line);
}

// The same, with the operation's second try if it needs and has one.
template <class Op>
PUMICE_HD Bracket<typename Op::Result> bracket_of_line(const Op& op, const PartialOf<Op>& sum,
                                                       const LinesOf<Op>& lines, std::int64_t line) {
  const auto bracket = bracket_of(op, sum, line);
  if constexpr (Op::kRetriedLength > 0) {
    if (!is_settled(bracket) && lines.length() <= Op::kRetriedLength) return op.retry(lines, line);
  }
  return bracket;
}

template <class Op>
using NonFiniteOf = NonFiniteProducts<typename Op::Summed>;

// Gives `result` and returns true if each of its parts is settled by `found` or by the bracket.
template <class Op>
PUMICE_HD bool settle_non_finite(const Op& op, NonFiniteOf<Op> found,
                                 const Bracket<typename Op::Result>& bracket, std::int64_t line,
                                 typename Op::Result& result) {
  result = op.round(found, line);
  if constexpr (kIsComplex<typename Op::Result>) {
    using OfPart = Bracket<RealOf<typename Op::Result>>;
    if (!found.decides(0)) result.re = bracket.low.re;
    if (!found.decides(1)) result.im = bracket.low.im;
    return (found.decides(0) || is_settled(OfPart{bracket.low.re, bracket.high.re})) &&
           (found.decides(1) || is_settled(OfPart{bracket.low.im, bracket.high.im}));
  } else {
    return found.decides(0);
  }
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

}  // namespace pumice
