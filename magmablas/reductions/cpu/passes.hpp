// The passes of a team of threads over some lines, each of which gives one sum. All expect the default
// floating-point mode.
#pragma once

#include <algorithm>
#include <cstdint>

#include "magmablas/common/team.hpp"
#include "magmablas/reductions/cpu/kernels.hpp"
#include "magmablas/reductions/ops/steps.hpp"

namespace pumice::cpu {

// Each worker calls add(own, line, items) on its share of items_of(line), and their sums are merged.
template <class Sum, class ItemsOf, class Add>
Sum merge_shares(Range lines, int threads, const ItemsOf& items_of, const Add& add) {
  // With this many turns a thread, dealing out whole lines round robin balances even a triangle.
  constexpr std::int64_t kTurns = 32;
  Sum total{};
  on_team(threads, [&](const Worker& worker) {
    Sum own{};
    const bool deals = lines.size() >= kTurns * worker.size;
    const std::int64_t turn = deals ? lines.size() / (kTurns * worker.size) : lines.size();
    for (std::int64_t first = lines.begin + (deals ? worker.rank * turn : 0); first < lines.end;
         first += worker.size * turn) {
      for (std::int64_t line = first; line < lesser(first + turn, lines.end); ++line)
        add(own, line, deals ? items_of(line) : worker.share_of(items_of(line)));
    }
    worker.exclusively([&] { total.merge(own); });
  });
  return total;
}

template <class Op>
[[gnu::noinline]] PartialOf<Op> fast_pass(const Op& op, const LinesOf<Op>& lines, Effort effort,
                                          int threads) {
  const auto along = kernels_for<Op>().along;
  if (threads == 1 && lines.count() == 1 && lines.stored == Stored::kAll)
    return along(op, lines, 0, {0, lines.length()}, effort);

  auto total = merge_shares<PartialOf<Op>>(
      {0, lines.count()}, threads, [&](std::int64_t line) { return lines.body(line); },
      [&](PartialOf<Op>& own, std::int64_t line, Range items) {
        own.merge(along(op, lines, line, items, effort));
      });
  if constexpr (Op::kTakesTriangles) {
    if (lines.mirrored) total.merge(PartialOf<Op>(total));
    for (std::int64_t line = 0; line < lines.diagonal_length(); ++line)
      add_diagonal_item(op, lines, line, total);
  }
  return total;
}

// An exact sum that takes its products a batch at a time, and passes its carries on when they are due.
template <class Summed>
struct BatchedSum : ExactSum<Summed> {
  using R = RealOf<Summed>;

  std::int64_t uncarried_batches;

  [[gnu::noinline]] void add_batch(int part, Factors<R>& factors, int count) {
    const auto padded = static_cast<int>(ceil_div(count, kProductGroup) * kProductGroup);
    std::fill(factors.left + count, factors.left + padded, R{});
    std::fill(factors.right + count, factors.right + padded, R{});
    Distilled distilled;
    if (count >= kProductGroup && active_table<RealKernels<R>>().distil(factors, padded, distilled)) {
      for (int k = 0; k < distilled.count; ++k) this->add_sum(part, distilled.sums[k]);
    } else {
      for (int k = 0; k < count; ++k) this->add_product(part, factors.left[k], factors.right[k]);
    }
    if (++uncarried_batches % (this->kProductsPerCarry / kBatchedProducts) == 0) this->pass_carries();
  }

  void merge(const BatchedSum& other) {
    ExactSum<Summed>::merge(other);
    this->pass_carries();
  }
};

// Collects the batches. It does not hold the factors itself, so that its counts can stay in registers.
template <class Summed, class R = RealOf<Summed>>
struct ProductFeed {
  BatchedSum<Summed>& sum;
  Factors<R> (&factors)[kParts<Summed>];
  int counts[kParts<Summed>];

  PUMICE_HD void add_product(int part, R a, R b) {
    factors[part].left[counts[part]] = a;
    factors[part].right[counts[part]] = b;
    if (++counts[part] == kBatchedProducts) flush(part);
  }

  PUMICE_HD void flush(int part) {
    sum.add_batch(part, factors[part], counts[part]);
    counts[part] = 0;
  }
};

template <class Op, class Summed = typename Op::Summed>
ExactSum<Summed> exact_pass(const Op& op, const LinesOf<Op>& lines, Range chosen, int threads) {
  return merge_shares<BatchedSum<Summed>>(
      chosen, threads, [&](std::int64_t /*line*/) { return Range{0, lines.length()}; },
      [&](BatchedSum<Summed>& sum, std::int64_t line, Range items) {
        // Stores to the factors cannot change these copies.
        const Op own_op = op;
        const LinesOf<Op> own_lines = lines;
        Factors<RealOf<Summed>> factors[kParts<Summed>];
        ProductFeed<Summed> feed{sum, factors, {}};
        for (std::int64_t index = items.begin; index < items.end; ++index)
          add_item_exactly(own_op, own_lines, line, index, feed);
        for (int part = 0; part < kParts<Summed>; ++part) feed.flush(part);
      });
}

template <class Op>
NonFiniteOf<Op> find_non_finite(const Op& op, const LinesOf<Op>& lines, Range chosen, int threads) {
  using Item = typename Op::Item;
  // The piece that holds such a term is read one item at a time.
  constexpr std::int64_t kPiece = 2048 / sizeof(Item);
  const auto all_finite = active_table<RealKernels<RealOf<Item>>>().all_finite;
  const auto is_clean = [&](const MatrixIn<Item>& operand, std::int64_t line, Range items) {
    return lines.stored == Stored::kAll && operand.column_step == 1 &&
           all_finite(reinterpret_cast<const RealOf<Item>*>(operand.at(line, items.begin)),
                      items.size() * kParts<Item>);
  };
  return merge_shares<NonFiniteOf<Op>>(
      chosen, threads, [&](std::int64_t /*line*/) { return Range{0, lines.length()}; },
      [&](NonFiniteOf<Op>& found, std::int64_t line, Range share) {
        for_each_piece(share, kPiece, [&](Range items) {
          if (found.is_all_nan()) return;
          if (is_clean(lines.x, line, items) && (Op::kOperands == 1 || is_clean(lines.y, line, items)))
            return;
          for (std::int64_t index = items.begin; index < items.end; ++index)
            add_item_exactly(op, lines, line, index, found);
        });
      });
}

}  // namespace pumice::cpu
