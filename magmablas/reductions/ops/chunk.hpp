// The fast pass of any operation over a few items that one thread holds.
#pragma once

#include <cstdint>

#include "magmablas/common/lane.hpp"
#include "magmablas/reductions/ops/lines.hpp"
#include "magmablas/reductions/ops/operation.hpp"

namespace pumice {

PUMICE_HD double widen(double x) { return x; }

template <class R>
PUMICE_HD Complex<double> widen(Complex<R> z) {
  return {z.re, z.im};
}

template <class Op, int kItems>
struct Chunk {
  using Item = typename Op::Item;

  Item operand[Op::kOperands][kItems];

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
PUMICE_HD void add_diagonal_item(const Op& op, const Lines<typename Op::Item>& lines, std::int64_t line,
                                 PartialOf<Op>& partial) {
  if constexpr (Op::kTakesTriangles) {
    const Chunk<Op, 1> chunk{{{lines.diagonal_item(line)}}};
    partial.merge(chunk.reduce(op, [&](int /*k*/) { return line; }));
  }
}

// The exact pass over one item, stored or implied.
template <class Op, class Exact>
PUMICE_HD void add_item_exactly(const Op& op, const Lines<typename Op::Item>& lines, std::int64_t line,
                                std::int64_t index, Exact& exact) {
  if constexpr (Op::kTakesTriangles) {
    op.add_exactly(exact, lines.item(line, index), {});
  } else if constexpr (Op::kOperands == 1) {
    op.add_exactly(exact, *lines.x.at(line, index), {});
  } else {
    op.add_exactly(exact, *lines.x.at(line, index), *lines.y.at(line, index));
  }
}

}  // namespace pumice
