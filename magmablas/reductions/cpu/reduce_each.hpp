// Sums each line by itself: batches, column norms, and the one and infinity norms.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>

#include "magmablas/reductions/cpu/panel.hpp"
#include "magmablas/reductions/cpu/reduce_whole.hpp"

namespace pumice::cpu {

template <class Op>
typename Op::Result settle_line(const Op& op, const PartialOf<Op>& sum, const LinesOf<Op>& lines,
                                std::int64_t line, int threads) {
  auto bracket = bracket_of_line(op, sum, lines, line);
  if constexpr (Op::kEffortOfLines < Op::kGreatestEffort) {
    if (!is_settled(bracket) && !is_spoilt(sum))
      bracket =
          bracket_of(op, fast_pass(op, lines.slice({line, line + 1}), Op::kGreatestEffort, threads), line);
  }
  return is_settled(bracket) ? bracket.low : settle(op, sum, lines, {line, line + 1}, threads);
}

// A sink takes the lines' sums: take(line, sum, settled), where settled() gives that line's result. It may
// first decline some of a panel. Each thread has its own copy, and closes it alone.
template <class Op, class Sink>
void sum_each_into(const Sink& blank, const Op& op, const LinesOf<Op>& lines, int threads) {
  const auto add = [&](Panel<Op>& panel, Range items) {
    panel.add(lines, items);
    if (lines.mirrored) panel.add(lines.transposed(), items);
  };
  const auto visit_panel = [&](Sink& sink, Panel<Op>& panel, Range chosen, int exact_threads) {
    for (std::int64_t line = chosen.begin; line < chosen.end; ++line) {
      if (line < lines.diagonal_length()) add_diagonal_item(op, lines, line, panel[line]);
      sink.take(line, panel[line], [&] { return settle_line(op, panel[line], lines, line, exact_threads); });
    }
  };

  // Enough panels to deal out evenly, or else each panel's items are shared. Sharing costs a merge per line
  // and thread, so it needs long lines.
  constexpr std::int64_t kPanelsPerThread = 4;
  constexpr std::int64_t kSharedItemsPerThread = 256;
  const std::int64_t fair_panel = lines.count() / (kPanelsPerThread * threads);
  // Sums of products are costly to merge, so they use a narrow range of each column.
  constexpr std::int64_t kRowsWanted = Op::kSharesY ? 64 : kPanelLines<Op>;
  const std::int64_t wanted_panel = lines.interleaved() ? kRowsWanted : kPanelsPerThread;
  if (threads == 1 || (fair_panel < wanted_panel && lines.length() >= kSharedItemsPerThread * threads)) {
    Sink sink = blank;
    for_each_piece({0, lines.count()}, kPanelLines<Op>, [&](Range offered) {
      const Range chosen = sink.wanted(lines, offered, threads);
      if (chosen.size() == 0) return;
      Panel<Op> panel(op, chosen);
      on_team(threads, [&](const Worker& worker) {
        if (worker.size == 1) return add(panel, {0, lines.length()});
        Panel<Op> own(op, chosen);
        add(own, worker.share_of({0, lines.length()}));
        worker.exclusively([&] { panel.merge(own); });
      });
      visit_panel(sink, panel, chosen, threads);
    });
    return sink.close();
  }

  // Round robin balances a triangle. Each piece is a whole number of the widest vectors, unless that would
  // leave threads idle. Otherwise each thread keeps to one stretch of memory, which prefetches better.
  constexpr std::int64_t kWidestVector = 8;
  const bool in_turns = lines.stored != Stored::kAll;
  const std::int64_t turn = fair_panel < kWidestVector ? greater<std::int64_t>(fair_panel, 1)
                                                       : fair_panel / kWidestVector * kWidestVector;
  const std::int64_t size = in_turns ? lesser(turn, kPanelLines<Op>) : kPanelLines<Op>;
  on_team(threads, [&](const Worker& worker) {
    Sink sink = blank;
    const Range own =
        in_turns ? Range{worker.rank * size, lines.count()} : worker.share_of({0, lines.count()});
    for (std::int64_t first = own.begin; first < own.end; first += in_turns ? worker.size * size : size) {
      const Range chosen = sink.wanted(lines, {first, lesser(first + size, own.end)}, 1);
      if (chosen.size() == 0) continue;
      Panel<Op> panel(op, chosen);
      add(panel, {0, lines.length()});
      visit_panel(sink, panel, chosen, 1);
    }
    worker.exclusively([&] { sink.close(); });
  });
}

// Calls keep(line, sum, settled) on every line.
template <class Keep>
struct KeepEach {
  Keep take;

  template <class AnyLines>
  static Range wanted(const AnyLines& /*lines*/, Range panel, int /*threads*/) {
    return panel;
  }
  static void close() {}
};

template <class Op, class Keep>
void keep_each(const Op& op, const LinesOf<Op>& lines, int threads, const Keep& keep) {
  in_default_float_mode([&] { sum_each_into(KeepEach<Keep>{keep}, op, lines, threads); });
}

// Rounding is monotonic, so a line needs work only if it could be the largest.
template <class Op>
struct KeepLargest {
  using Result = typename Op::Result;

  const Op& op;
  BitsOf<Result>* overall;
  BitsOf<Result> own = 0;
  std::optional<bool> rows_differ = std::nullopt;

  [[nodiscard]] bool could_win(Result upper_bound) const {
    return own != Format<Result>::kNan && !(upper_bound <= bit_cast<Result>(own));
  }

  // From the first to the last row of a panel that plain sums have not ruled out as the largest.
  [[nodiscard, gnu::noinline]] Range contenders(const LinesOf<Op>& lines, Range panel, int threads) const {
    double sums[kPanelLines<Op>] = {};
    on_team(threads, [&](const Worker& worker) {
      double shares[kPanelLines<Op>] = {};
      kernels_for<Op>().estimate(lines, panel, worker.share_of({0, lines.length()}), shares);
      worker.exclusively([&] { std::transform(sums, sums + panel.size(), shares, sums, std::plus()); });
    });
    // No term is negative, so a sum errs by at most 2^-53 of itself for each.
    const double allowance = 1 + (static_cast<double>(lines.length()) * 0x1p-50);
    double best = bit_cast<Result>(own);
    for (std::int64_t k = 0; k < panel.size(); ++k) {
      if (!is_finite(sums[k])) return panel;
      best = greater(best, sums[k]);
    }
    const auto is_out = [&](std::int64_t line) { return sums[line - panel.begin] * allowance < best; };
    Range left = panel;
    while (left.size() > 0 && is_out(left.begin)) ++left.begin;
    while (left.size() > 0 && is_out(left.end - 1)) --left.end;
    return left;
  }

  [[nodiscard]] Range wanted(const LinesOf<Op>& lines, Range panel, int threads) {
    if constexpr (kIsScreened<Op>) {
      // A row that is read again takes a cache line for each item.
      constexpr std::int64_t kFewestRows = 512;
      constexpr std::int64_t kSampledRows = 8;
      if (lines.stored != Stored::kAll) return panel;
      if (lines.length() <= kScreenedLength)
        return own == 0 || could_win(kernels_for<Op>().screen(lines, panel)) ? panel : Range{};
      if (!lines.interleaved() || panel.size() < kFewestRows) return panel;
      // Where the rows have one sum, as a stochastic matrix's do, all would be read twice.
      if (!rows_differ)
        rows_differ = contenders(lines, {panel.end - kSampledRows, panel.end}, threads).size() <= 1;
      if (*rows_differ) return contenders(lines, panel, threads);
    }
    return panel;
  }

  template <class Settled>
  void take(std::int64_t line, const PartialOf<Op>& sum, const Settled& settled) {
    const Bracket<Result> bracket = bracket_of(op, sum, line);
    if (could_win(bracket.high))
      own = greater(own, magnitude_bits(is_settled(bracket) ? bracket.low : settled()));
  }

  void close() const { *overall = greater(*overall, own); }
};

template <class Op>
void EachLine<Op, true>::run(const Op& op, const LinesOf<Op>& lines, typename Op::Result* results,
                             int threads) {
  keep_each(op, lines, threads, [&](std::int64_t line, const PartialOf<Op>& /*sum*/, const auto& settled) {
    results[op.place_of(line)] = settled();
  });
}

template <class Op>
void UnroundedLines<Op, true>::fast(const Op& op, const LinesOf<Op>& lines, PartialOf<Op>* sums,
                                    int threads) {
  keep_each(op, lines, threads,
            [&](std::int64_t line, const PartialOf<Op>& sum, const auto& /*settled*/) { sums[line] = sum; });
}

template <class Op>
typename Op::Result LargestLine<Op, true>::run(const Op& op, const LinesOf<Op>& lines, int threads) {
  BitsOf<typename Op::Result> largest = 0;
  in_default_float_mode([&] { sum_each_into(KeepLargest<Op>{op, &largest}, op, lines, threads); });
  return bit_cast<typename Op::Result>(largest);
}

}  // namespace pumice::cpu
