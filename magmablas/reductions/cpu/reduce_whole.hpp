// Reduces all the items of all the lines to one result.
#pragma once

#include <cstdint>

#include "control/last_pass.hpp"
#include "magmablas/common/team.hpp"
#include "magmablas/reductions/cpu/kernels.hpp"
#include "magmablas/reductions/ops/chunk.hpp"
#include "magmablas/rounding/exact_sum.hpp"

namespace pumice::cpu {

// Calls visit(line, items) on this member's share of some lines.
template <class ItemsOf, class Visit>
void for_own_share(const Member& member, Range lines, const ItemsOf& items_of, const Visit& visit) {
  // With this many lines a thread, dealing them out in turns evens out even a triangle.
  constexpr std::int64_t kTurns = 16;
  if (lines.size() < 2 * kTurns * member.size) {
    for (std::int64_t line = lines.begin; line < lines.end; ++line)
      visit(line, member.share_of(items_of(line)));
    return;
  }
  const std::int64_t hand = lines.size() / (2 * kTurns * member.size);
  for (std::int64_t first = lines.begin + member.rank * hand; first < lines.end;
       first += member.size * hand) {
    for (std::int64_t line = first; line < lesser(first + hand, lines.end); ++line)
      visit(line, items_of(line));
  }
}

// These two expect the default floating-point mode.
template <class Op>
PartialOf<Op> fast_pass(const Op& op, const Lines<typename Op::Item>& lines, Effort effort, int threads) {
  const auto along = kernels_for<Op>().along;
  if (threads == 1 && lines.count == 1 && lines.stored == Stored::kAll)
    return along(op, lines, 0, {0, lines.length}, effort);

  PartialOf<Op> total{};
  on_team(threads, [&](const Member& member) {
    PartialOf<Op> own{};
    for_own_share(
        member, {0, lines.count}, [&](std::int64_t line) { return lines.body(line); },
        [&](std::int64_t line, Range items) { own.merge(along(op, lines, line, items, effort)); });
    member.exclusively([&] { total.merge(own); });
  });
  if (lines.mirrored) total.merge(PartialOf<Op>(total));
  for (std::int64_t line = 0; line < lines.diagonal_length(); ++line)
    add_diagonal_item(op, lines, line, total);
  return total;
}

template <class Op>
ExactSum<typename Op::Result> exact_pass(const Op& op, const Lines<typename Op::Item>& lines, Range chosen,
                                         int threads) {
  using Sum = ExactSum<typename Op::Result>;
  Sum total{};
  on_team(threads, [&](const Member& member) {
    Sum own{};
    std::int64_t room = Sum::kItemsPerCarry;
    for_own_share(
        member, chosen, [&](std::int64_t /*line*/) { return Range{0, lines.length}; },
        [&](std::int64_t line, Range items) {
          for (std::int64_t index = items.begin; index < items.end; ++index) {
            add_item_exactly(op, lines, line, index, own);
            if (--room != 0) continue;
            own.pass_carries();
            room = Sum::kItemsPerCarry;
          }
        });
    own.pass_carries();
    member.exclusively([&] { total.merge(own); });
  });
  return total;
}

// A quick attempt pays while the data is in cache. From memory it saves little, and a dot that cancels would
// be read twice.
template <class Op>
Effort first_effort(const Lines<typename Op::Item>& lines, int threads) {
  constexpr std::int64_t kCachedBytesPerThread = std::int64_t{4} << 20;
  constexpr std::int64_t kCachedItems = kCachedBytesPerThread / (Op::kOperands * sizeof(typename Op::Item));
  return lines.length <= kCachedItems * threads ? kLeastEffort<Op> : Effort::kBoundError;
}

template <class Op>
typename Op::Result reduce_whole(const Op& op, const Lines<typename Op::Item>& lines, int threads) {
  typename Op::Result result{};
  in_default_float_mode([&] {
    if constexpr (Op::kIsSum) {
      Effort effort = first_effort<Op>(lines, threads);
      auto bracket = Op::bracket(fast_pass(op, lines, effort, threads));
      while (!is_settled(bracket) && effort != kGreatestEffort<Op>) {
        effort = effort == Effort::kQuick ? Effort::kBoundError : Effort::kProveExactness;
        bracket = Op::bracket(fast_pass(op, lines, effort, threads));
      }
      const bool settled = is_settled(bracket);
      result = settled ? bracket.low : Op::round(exact_pass(op, lines, {0, lines.count}, threads));
      last_pass() = settled ? Pass::kFast : Pass::kExact;
    } else {
      result = Op::result(fast_pass(op, lines, Effort::kBoundError, threads));
    }
  });
  return result;
}

}  // namespace pumice::cpu
