// Sums each line by itself: batches, column norms, and the one and infinity norms.
#pragma once

#include <algorithm>
#include <cstdint>

#include "magmablas/cpu/reduce_whole.hpp"

namespace pumice::cpu {

// The fast partials of a panel of consecutive lines.
template <class Op>
class Panel {
 public:
  using Item = typename Op::Item;

  Panel(const Op& op, Range lines) : op_(op), lines_(lines) {
    std::fill_n(partials_, lines.size(), PartialOf<Op>{});
  }

  // Adds these items of each line's body.
  void add(const Lines<Item>& lines, Range items) {
    // Along a line this short, the lanes would be mostly idle.
    constexpr std::int64_t kShortLength = 16;
    if (!lines.interleaved() && lines.length > kShortLength) {
      const auto along = kernels_for<Op>().along;
      for (std::int64_t line = lines_.begin; line < lines_.end; ++line)
        (*this)[line].merge(along(op_, lines, line, items.within(lines.body(line))));
      return;
    }
    items.begin = add_folded(lines, items);
    if (items.size() > 0) add_across(lines, lines_, items);
  }

  void merge(const Panel& other) {
    for (std::int64_t k = 0; k < lines_.size(); ++k) partials_[k].merge(other.partials_[k]);
  }

  PartialOf<Op>& operator[](std::int64_t line) { return partials_[line - lines_.begin]; }

 private:
  // `walked` is the panel, or a multiple of it that wraps round.
  void add_across(const Lines<Item>& lines, Range walked, Range items) {
    PartialOf<Op> sums[kPanelLines<Op>];
    kernels_for<Op>().across(op_, lines, walked, items, sums);
    for (std::int64_t first = 0; first < walked.size(); first += lines_.size()) {
      for (std::int64_t k = 0; k < lines_.size(); ++k) partials_[k].merge(sums[first + k]);
    }
  }

  // The few rows of a matrix with no padding fill the lanes once several columns are read as one. Returns the
  // first item that is left.
  std::int64_t add_folded(const Lines<Item>& lines, Range items) {
    constexpr std::int64_t kFold = 16;
    const bool foldable = Op::kOperands == 1 && lines.stored == Stored::kAll && lines.interleaved() &&
                          lines.x.step == lines.count && lines_.size() == lines.count &&
                          lines.count * kFold <= kPanelLines<Op> && items.size() >= kFold * kFold;
    if (!foldable) return items.begin;
    const std::int64_t count = lines.count * kFold;
    const std::int64_t length = items.size() / kFold;
    add_across(Lines<Item>::of({lines.x.at(0, items.begin), count, 1}, length, count), {0, count},
               {0, length});
    return items.begin + length * kFold;
  }

  const Op& op_;
  Range lines_;
  PartialOf<Op> partials_[kPanelLines<Op>];
};

// Calls visit(state, line, bracket, exact) for every line, where exact() gives that line's result. Each
// thread has its own State, and hands it to finish(state) alone.
template <class State, class Op, class Visit, class Finish>
void bracket_each(const Op& op, const Lines<typename Op::Item>& lines, int threads, const Visit& visit,
                  const Finish& finish) {
  const auto add = [&](Panel<Op>& panel, Range items) {
    panel.add(lines, items);
    if (lines.mirrored) panel.add(lines.transposed(), items);
  };
  const auto visit_panel = [&](State& state, Panel<Op>& panel, Range chosen, int exact_threads) {
    for (std::int64_t line = chosen.begin; line < chosen.end; ++line) {
      if (line < lines.diagonal_length()) add_diagonal_item(op, lines, line, panel[line]);
      visit(state, line, Op::bracket(panel[line]),
            [&] { return Op::round(exact_pass(op, lines, {line, line + 1}, exact_threads)); });
    }
  };

  // Enough panels to deal out evenly, or else each panel's items are shared. Sharing costs a merge per line
  // and thread, so it needs long lines.
  constexpr std::int64_t kPanelsPerThread = 4;
  constexpr std::int64_t kSharedItemsPerThread = 256;
  const std::int64_t fair_panel = lines.count / (kPanelsPerThread * threads);
  const std::int64_t wanted_panel = lines.interleaved() ? kPanelLines<Op> : kPanelsPerThread;
  if (threads == 1 || (fair_panel < wanted_panel && lines.length >= kSharedItemsPerThread * threads)) {
    State state{};
    for_each_piece({0, lines.count}, kPanelLines<Op>, [&](Range chosen) {
      Panel<Op> panel(op, chosen);
      on_team(threads, [&](const Member& member) {
        if (member.size == 1) return add(panel, {0, lines.length});
        Panel<Op> own(op, chosen);
        add(own, member.share_of({0, lines.length}));
        member.exclusively([&] { panel.merge(own); });
      });
      visit_panel(state, panel, chosen, threads);
    });
    return finish(state);
  }

  // A whole number of the widest vectors, unless that would leave threads idle.
  constexpr std::int64_t kWidestVector = 8;
  const std::int64_t size = fair_panel < kWidestVector
                                ? greater<std::int64_t>(fair_panel, 1)
                                : lesser(fair_panel / kWidestVector * kWidestVector, kPanelLines<Op>);
  on_team(threads, [&](const Member& member) {
    State state{};
    for (std::int64_t first = member.rank * size; first < lines.count; first += member.size * size) {
      const Range chosen{first, lesser(first + size, lines.count)};
      Panel<Op> panel(op, chosen);
      add(panel, {0, lines.length});
      visit_panel(state, panel, chosen, 1);
    }
    member.exclusively([&] { finish(state); });
  });
}

template <class Op>
void reduce_each(const Op& op, const Lines<typename Op::Item>& lines, typename Op::Result* results,
                 int threads) {
  struct Stateless {};
  in_default_float_mode([&] {
    bracket_each<Stateless>(
        op, lines, threads,
        [&](Stateless /*state*/, std::int64_t line, const auto& bracket, const auto& exact) {
          results[line] = is_settled(bracket) ? bracket.low : exact();
        },
        [](Stateless /*state*/) {});
  });
}

// The largest of the lines' sums. A line needs its exact pass only if it could be that one.
template <class Op>
typename Op::Result largest_line(const Op& op, const Lines<typename Op::Item>& lines, int threads) {
  using Result = typename Op::Result;
  using Bits = BitsOf<Result>;
  Bits largest = 0;
  in_default_float_mode([&] {
    bracket_each<Bits>(
        op, lines, threads,
        [](Bits& own, std::int64_t /*line*/, const Bracket<Result>& bracket, const auto& exact) {
          if (own == Format<Result>::kNan || bracket.high <= bit_cast<Result>(own)) return;
          own = greater(own, magnitude_bits(is_settled(bracket) ? bracket.low : exact()));
        },
        [&](Bits own) { largest = greater(largest, own); });
  });
  return bit_cast<Result>(largest);
}

}  // namespace pumice::cpu
