// The passes of a team of threads over some lines, each of which gives one sum. All expect the default
// floating-point mode.
#pragma once

#include <algorithm>

#include "magmablas/common/team.hpp"
#include "magmablas/reductions/cpu/kernels.hpp"
#include "magmablas/reductions/ops/steps.hpp"

namespace pumice::cpu {

// Each worker calls add(body, own, some, sharer) for some lines, and their sums are merged. Of each line it
// takes sharer's share of the items. The body's type is erased, so that operations share this code.
template <class Sum>
[[gnu::noinline]] Sum merge_shares(Range lines, int threads, const void* body,
                                   void (*add)(const void*, Sum&, Range, const Worker&)) {
  // With this many turns a thread, dealing out whole lines round robin balances even a triangle.
  constexpr std::int64_t kTurns = 32;
  Sum total{};
  on_team(threads, [&](const Worker& worker) {
    Sum own{};
    const bool deals = lines.size() >= kTurns * worker.size;
    const std::int64_t turn = deals ? lines.size() / (kTurns * worker.size) : lines.size();
    const Worker sharer = deals ? Worker{0, 1, nullptr} : worker;
    for (std::int64_t first = lines.begin + (deals ? worker.rank * turn : 0); first < lines.end;
         first += worker.size * turn)
      add(body, own, {first, lesser(first + turn, lines.end)}, sharer);
    worker.exclusively([&] { total.merge(own); });
  });
  return total;
}

// The same with add(own, line, sharer).
template <class Sum, class Add>
Sum merge_shares(Range lines, int threads, const Add& add) {
  const auto add_each = [](const void* body, Sum& own, Range some, const Worker& sharer) {
    for (std::int64_t line = some.begin; line < some.end; ++line)
      (*static_cast<const Add*>(body))(own, line, sharer);
  };
  return merge_shares<Sum>(lines, threads, &add, add_each);
}

template <class Op>
[[gnu::noinline]] PartialOf<Op> fast_pass(const Op& op, const LinesOf<Op>& lines, Effort effort,
                                          int threads) {
  const auto along = active_table<Kernels<Op>>().along;
  if (threads == 1 && lines.count() == 1 && lines.stored == Stored::kAll)
    return along(op, lines, 0, {0, lines.length()}, effort);

  auto total = merge_shares<PartialOf<Op>>(
      {0, lines.count()}, threads, [&](PartialOf<Op>& own, std::int64_t line, const Worker& sharer) {
        own.merge(along(op, lines, line, sharer.share_of(lines.body(line)), effort));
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
      chosen, threads, [&](BatchedSum<Summed>& sum, std::int64_t line, const Worker& sharer) {
        const Range items = sharer.share_of({0, lines.length()});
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
      chosen, threads, [&](NonFiniteOf<Op>& found, std::int64_t line, const Worker& sharer) {
        for_each_piece(sharer.share_of({0, lines.length()}), kPiece, [&](Range items) {
          if (found.is_all_nan()) return;
          if (is_clean(lines.x, line, items) && (Op::kOperands == 1 || is_clean(lines.y, line, items)))
            return;
          for (std::int64_t index = items.begin; index < items.end; ++index)
            add_item_exactly(op, lines, line, index, found);
        });
      });
}

// The sum of the chosen lines, which are all or one, where the fast pass has left it open.
template <class Op, class Result>
[[gnu::noinline]] Result exact_result(const Op& op, const LinesOf<Op>& lines, Range chosen, int threads,
                                      const PartialOf<Op>& sum, const Bracket<Result>& bracket) {
  Result result{};
  if (has_non_finite(sum) &&
      settle_non_finite(op, find_non_finite(op, lines, chosen, threads), bracket, chosen.begin, result))
    return result;
  return op.round(exact_pass(op, lines, chosen, threads), chosen.begin);
}

}  // namespace pumice::cpu
