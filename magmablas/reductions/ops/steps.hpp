// The steps of any operation that both processors' engines share: the two passes over a few items, and the
// ways in which a sum is settled short of the exact pass.
#pragma once

#include "magmablas/reductions/ops/operation.hpp"

namespace pumice {

PUMICE_HD double widen(double x) { return x; }

template <class R>
PUMICE_HD Complex<double> widen(Complex<R> z) {
  return {z.re, z.im};
}

// A few items that one thread holds.
template <class Op, int kItems>
struct Chunk {
  typename Op::Item operand[Op::kOperands][kItems];

  // What a sum reads.
  static constexpr PUMICE_HD int count() { return kItems; }
  static constexpr PUMICE_HD bool proves_exactness() { return true; }
  [[nodiscard]] PUMICE_HD auto x(int k) const { return widen(operand[0][k]); }
  [[nodiscard]] PUMICE_HD auto y(int k) const { return widen(operand[Op::kOperands - 1][k]); }
  PUMICE_HD void look_ahead(int /*k*/) const {}

  // index_of(k) is item k's place in its line, and does not decrease with k.
  template <class IndexOf>
  [[nodiscard]] PUMICE_HD PartialOf<Op> reduce(const Op& op, const IndexOf& index_of) const {
    if constexpr (Op::kIsSum) {
      return op.template chunk<kItems, double>(*this);
    } else {
      auto highest = op.rank(operand[0][0]);
      int first = 0;
      PUMICE_UNROLL_CHUNK
      for (int k = 1; k < kItems; ++k) {
        const auto rank = op.rank(operand[0][k]);
        first = rank > highest ? k : first;
        highest = greater(highest, rank);
      }
      return PartialOf<Op>::of(highest, index_of(first));
    }
  }
};

// Adds the diagonal item of a triangle's line.
template <class Op>
PUMICE_HD void add_diagonal_item(const Op& op, const LinesOf<Op>& lines, std::int64_t line,
                                 PartialOf<Op>& partial) {
  if constexpr (Op::kTakesTriangles) {
    const Chunk<Op, 1> chunk{{{lines.diagonal_item(line)}}};
    partial.merge(chunk.reduce(op, [&](int /*k*/) { return line; }));
  }
}

// The exact pass over one item, stored or implied.
template <class Op, class Exact>
PUMICE_HD void add_item_exactly(const Op& op, const LinesOf<Op>& lines, std::int64_t line, std::int64_t index,
                                Exact& exact) {
  const auto x = Op::kTakesTriangles ? lines.item(line, index) : *lines.x.at(line, index);
  op.add_exactly(exact, x, Op::kOperands == 2 ? *lines.y.at(line, index) : x);
}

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

// Gives `result` and returns true if each of its parts is settled by `found` or by the bracket.
template <class Op, class Result>
PUMICE_HD bool settle_non_finite(const Op& op, NonFiniteOf<Op> found, const Bracket<Result>& bracket,
                                 std::int64_t line, Result& result) {
  constexpr int kLast = kParts<Result> - 1;
  const Result special = op.round(found, line);
  result = from_parts<Result>(real_part(found.decides(0) ? special : bracket.low),
                              imag_part(found.decides(kLast) ? special : bracket.low));
  return (found.decides(0) || is_settled(bracket, 0)) && (found.decides(kLast) || is_settled(bracket, kLast));
}

}  // namespace pumice
