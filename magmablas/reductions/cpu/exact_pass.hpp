// Settles a sum that the fast pass left open. All here expects the default floating-point mode.
#pragma once

#include <algorithm>
#include <cstdint>

#include "magmablas/reductions/cpu/kernels.hpp"
#include "magmablas/reductions/cpu/shares.hpp"
#include "magmablas/reductions/ops/chunk.hpp"
#include "magmablas/reductions/ops/settling.hpp"

namespace pumice::cpu {

template <class Summed, class R>
[[gnu::noinline]] void add_products(ExactSum<Summed>& sum, int part, Factors<R>& factors, int count,
                                    Distiller<R> distil) {
  if (count >= kProductGroup) {
    const auto padded = static_cast<int>(ceil_div(count, kProductGroup) * kProductGroup);
    std::fill(factors.left + count, factors.left + padded, R{});
    std::fill(factors.right + count, factors.right + padded, R{});
    Distilled distilled;
    if (distil(factors, padded, distilled)) {
      for (int k = 0; k < distilled.count; ++k) sum.add_sum(part, distilled.sums[k]);
      return;
    }
  }
  for (int k = 0; k < count; ++k) sum.add_product(part, factors.left[k], factors.right[k]);
}

// Stands in for an exact sum, and hands it the products many at a time. It does not hold the factors itself,
// so that its counts can stay in registers.
template <class Summed>
struct ProductFeed {
  using R = RealOf<Summed>;

  ExactSum<Summed>& sum;
  Factors<R> (&factors)[kParts<Summed>];
  Distiller<R> distil;
  int counts[kParts<Summed>];

  PUMICE_HD void add_product(int part, R a, R b) {
    factors[part].left[counts[part]] = a;
    factors[part].right[counts[part]] = b;
    if (++counts[part] == kBatchedProducts) flush(part);
  }

  PUMICE_HD void flush(int part) {
    add_products(sum, part, factors[part], counts[part], distil);
    counts[part] = 0;
  }
};

template <class Op>
void add_items_exactly(const Op op, const LinesOf<Op> lines, std::int64_t line, Range items,
                       ExactSumOf<Op>& sum) {
  using Summed = typename Op::Summed;
  Factors<RealOf<Summed>> factors[kParts<Summed>];
  ProductFeed<Summed> feed{sum, factors, product_kernels<RealOf<Summed>>().distil, {}};
  for (std::int64_t index = items.begin; index < items.end; ++index)
    add_item_exactly(op, lines, line, index, feed);
  for (int part = 0; part < kParts<Summed>; ++part) feed.flush(part);
}

// Calls add(sum, line, items) on pieces of the chosen lines, and close(sum) on each thread's before they
// merge.
template <class Sum, class T, class Add, class Close>
Sum merge_pieces(const Lines<T>& lines, Range chosen, std::int64_t piece, int threads, const Add& add,
                 const Close& close) {
  Sum total{};
  on_team(threads, [&](const Worker& worker) {
    Sum own{};
    for_own_share(
        worker, chosen, [&](std::int64_t /*line*/) { return Range{0, lines.length()}; },
        [&](std::int64_t line, Range items) {
          for_each_piece(items, piece, [&](Range some) { add(own, line, some); });
        });
    close(own);
    worker.exclusively([&] { total.merge(own); });
  });
  return total;
}

template <class Op>
ExactSumOf<Op> exact_pass(const Op& op, const LinesOf<Op>& lines, Range chosen, int threads) {
  struct CountedSum : ExactSumOf<Op> {
    std::int64_t items;
  };
  constexpr std::int64_t kPiece = CountedSum::kItemsPerCarry / 2;
  return merge_pieces<CountedSum>(
      lines, chosen, kPiece, threads,
      [&](CountedSum& sum, std::int64_t line, Range items) {
        add_items_exactly(op, lines, line, items, sum);
        sum.items += items.size();
        if (sum.items < kPiece) return;
        sum.pass_carries();
        sum.items = 0;
      },
      [](CountedSum& sum) { sum.pass_carries(); });
}

template <class Op>
NonFiniteOf<Op> find_non_finite(const Op& op, const LinesOf<Op>& lines, Range chosen, int threads) {
  using Item = typename Op::Item;
  // The piece that holds such a term is read one item at a time.
  constexpr std::int64_t kPiece = 2048 / sizeof(Item);
  const auto all_finite = product_kernels<RealOf<Item>>().all_finite;
  const auto is_clean = [&](const Matrix<const Item>& operand, std::int64_t line, Range items) {
    return lines.stored == Stored::kAll && operand.column_step == 1 &&
           all_finite(reinterpret_cast<const RealOf<Item>*>(operand.at(line, items.begin)),
                      items.size() * kParts<Item>);
  };
  return merge_pieces<NonFiniteOf<Op>>(
      lines, chosen, kPiece, threads,
      [&](NonFiniteOf<Op>& found, std::int64_t line, Range items) {
        if (found.is_all_nan()) return;
        if (is_clean(lines.x, line, items) && (Op::kOperands == 1 || is_clean(lines.y, line, items))) return;
        for (std::int64_t index = items.begin; index < items.end; ++index)
          add_item_exactly(op, lines, line, index, found);
      },
      [](NonFiniteOf<Op>& /*found*/) {});
}

// `sum` is the fast pass over the chosen lines, which are all of them or one.
template <class Op>
[[gnu::noinline]] typename Op::Result settle(const Op& op, const PartialOf<Op>& sum, const LinesOf<Op>& lines,
                                             Range chosen, int threads) {
  const std::int64_t line = chosen.begin;
  typename Op::Result result{};
  if (is_spoilt(sum) && settle_non_finite(op, find_non_finite(op, lines, chosen, threads),
                                          bracket_of(op, sum, line), line, result))
    return result;
  return op.round(exact_pass(op, lines, chosen, threads), line);
}

}  // namespace pumice::cpu
