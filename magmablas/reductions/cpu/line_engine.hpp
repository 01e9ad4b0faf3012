// Sums each line by itself: batches, column norms, and the one and infinity norms. A panel is some
// consecutive lines, at most kPanelLines.
#pragma once

#include <algorithm>
#include <cstring>
#include <optional>

#include "magmablas/reductions/cpu/passes.hpp"
#include "magmablas/reductions/jobs.hpp"
#include "magmablas/reductions/ops/sums.hpp"

namespace pumice::cpu {

template <class Partial>
[[gnu::noinline]] void merge_each(Partial* sums, const Partial* others, std::int64_t count) {
  for (std::int64_t k = 0; k < count; ++k) sums[k].merge(others[k]);
}

// The fast pass of one thread over these items of each line's body.
template <class Op>
[[gnu::noinline]] void sum_panel(const Op& op, const LinesOf<Op>& lines, Range panel, Range items,
                                 PartialOf<Op>* sums) {
  // Along a line this short, merging the lanes would cost more than gathering a lane for each line.
  constexpr std::int64_t kShortLength = Op::kOperands == 1 ? 16 : 100;
  const Kernels<Op>& kernels = active_table<Kernels<Op>>();
  if (!lines.interleaved() && lines.length() > kShortLength) {
    const Effort effort = op.reads_results() ? Op::kGreatestEffort : Op::kEffortOfLines;
    for (std::int64_t line = panel.begin; line < panel.end; ++line)
      sums[line - panel.begin] = kernels.along(op, lines, line, items.within(lines.body(line)), effort);
    return;
  }

  // The few rows of a matrix with no padding fill the lanes once several columns are read as one.
  constexpr std::int64_t kFold = 16;
  const std::int64_t rows = lines.count();
  const bool folds = Op::kOperands == 1 && lines.stored == Stored::kAll && lines.interleaved() &&
                     lines.x.column_step == rows && panel.size() == rows && rows * kFold <= kPanelLines<Op> &&
                     items.size() >= kFold * kFold;
  const std::int64_t folded = folds ? items.size() / kFold : 0;
  kernels.across(op, lines, panel, {items.begin + folded * kFold, items.end}, sums);
  if (!folds) return;
  PartialOf<Op> strands[kPanelLines<Op>];
  kernels.across(
      op, LinesOf<Op>::of(column_major(lines.x.at(0, items.begin), rows * kFold, folded, rows * kFold)),
      {0, rows * kFold}, {0, folded}, strands);
  for (std::int64_t k = 0; k < kFold; ++k) merge_each(sums, strands + k * rows, rows);
}

// The same by a team, over whole bodies and their mirror images.
template <class Op>
void sum_bodies(const Op& op, const LinesOf<Op>& lines, Range panel, int threads, PartialOf<Op>* sums) {
  if (threads == 1 && !lines.mirrored) return sum_panel(op, lines, panel, {0, lines.length()}, sums);
  std::fill_n(sums, panel.size(), PartialOf<Op>{});
  on_team(threads, [&](const Worker& worker) {
    PartialOf<Op> own[kPanelLines<Op>];
    for (int image = 0; image < (lines.mirrored ? 2 : 1); ++image) {
      sum_panel(op, image == 0 ? lines : lines.transposed(), panel, worker.share_of({0, lines.length()}),
                own);
      worker.exclusively([&] { merge_each(sums, own, panel.size()); });
    }
  });
}

// From the first to the last row of a panel that plain sums do not show to be below `best` or another row.
template <class R>
[[gnu::noinline]] Range contenders(const Lines<R>& lines, Range panel, double best, int threads) {
  double sums[kMostPanelLines] = {};
  on_team(threads, [&](const Worker& worker) {
    double shares[kMostPanelLines] = {};
    active_table<RealKernels<R>>().estimate(lines, panel, worker.share_of({0, lines.length()}), shares);
    worker.exclusively([&] {
      for (std::int64_t k = 0; k < panel.size(); ++k) sums[k] += shares[k];
    });
  });
  for (std::int64_t k = 0; k < panel.size(); ++k) {
    if (!is_finite(sums[k])) return panel;
    best = greater(best, sums[k]);
  }
  // No term is negative, so a sum errs by at most 2^-53 of itself for each.
  const double allowance = 1 + (static_cast<double>(lines.length()) * 0x1p-50);
  const auto is_out = [&](std::int64_t line) { return sums[line - panel.begin] * allowance < best; };
  Range left = panel;
  while (left.size() > 0 && is_out(left.begin)) ++left.begin;
  while (left.size() > 0 && is_out(left.end - 1)) --left.end;
  return left;
}

// One thread's part of a job. With more than one, it shares each panel's items among a team.
template <class Op>
class PanelWorker {
 public:
  using Result = typename Op::Result;
  using Real = RealOf<Result>;

  PanelWorker(const LineResults<Op>& job, int threads) : job_(job), threads_(threads) {}

  [[gnu::noinline]] void finish(Range panel) {
    if (keeps_largest()) panel = could_hold_largest(panel);
    if (panel.size() == 0) return;
    PartialOf<Op> sums[kPanelLines<Op>];
    sum_bodies(job_.op, job_.lines, panel, threads_, sums);
    for (std::int64_t line = panel.begin; line < panel.end; ++line) {
      PartialOf<Op>& sum = sums[line - panel.begin];
      if (line < job_.lines.diagonal_length()) add_diagonal_item(job_.op, job_.lines, line, sum);
      if (job_.goal == Goal::kFastPartial) {
        static_cast<PartialOf<Op>*>(job_.output)[line] = sum;
      } else {
        finish_line(line, sum, Op::kEffortOfLines);
      }
    }
  }

  [[nodiscard]] BitsOf<Real> largest_bits() const { return largest_; }

 private:
  [[nodiscard]] bool keeps_largest() const { return Op::kAnswersLargestLine && job_.goal == Goal::kLargest; }

  // Rounding is monotonic, so no other line needs work.
  [[nodiscard]] bool could_be_largest(Real upper_bound) const {
    return largest_ != Format<Real>::kNan && !(upper_bound <= bit_cast<Real>(largest_));
  }

  Range could_hold_largest(Range panel) {
    // Plain sums pay where a term costs no more than reading it.
    if constexpr (std::is_same_v<Op, Asum<Real>>) {
      // A row that is read again takes a cache line for each item.
      constexpr std::int64_t kFewestRows = 512;
      constexpr std::int64_t kSampledRows = 8;
      const LinesOf<Op>& lines = job_.lines;
      if (lines.stored != Stored::kAll) return panel;
      if (lines.length() <= kScreenedLength)
        return largest_ == 0 || could_be_largest(active_table<RealKernels<Real>>().screen(lines, panel))
                   ? panel
                   : Range{};
      if (!lines.interleaved() || panel.size() < kFewestRows) return panel;
      // Where the rows have one sum, as a stochastic matrix's do, all would be read twice.
      const auto best = bit_cast<Real>(largest_);
      if (!rows_differ_)
        rows_differ_ = contenders(lines, {panel.end - kSampledRows, panel.end}, best, threads_).size() <= 1;
      if (*rows_differ_) return contenders(lines, panel, best, threads_);
    }
    return panel;
  }

  void finish_line(std::int64_t line, const PartialOf<Op>& sum, [[maybe_unused]] Effort effort) {
    const Bracket<Result> bracket = bracket_of_line(job_.op, sum, job_.lines, line);
    if (keeps_largest() && !could_be_largest(real_part(bracket.high))) return;
    const Range chosen{line, line + 1};
    if constexpr (Op::kEffortOfLines < Op::kGreatestEffort) {
      constexpr Effort kNext = Op::kGreatestEffort;
      if (!is_settled(bracket) && effort < kNext && !has_non_finite(sum))
        return finish_line(line, fast_pass(job_.op, job_.lines.slice(chosen), kNext, threads_), kNext);
    }
    const Result result =
        is_settled(bracket) ? bracket.low : exact_result(job_.op, job_.lines, chosen, threads_, sum, bracket);
    if (keeps_largest()) {
      largest_ = greater(largest_, magnitude_bits(real_part(result)));
    } else {
      static_cast<Result*>(job_.output)[job_.op.place_of(line)] = result;
    }
  }

  const LineResults<Op>& job_;
  int threads_;
  BitsOf<Real> largest_ = 0;
  std::optional<bool> rows_differ_;
};

template <class Op>
void reduce([[maybe_unused]] const LineResults<Op>& job, [[maybe_unused]] int threads) {
  if constexpr (kSumsLines<Op>) {
    // Enough panels to deal out evenly, or else each panel's items are shared. Sharing costs a merge per line
    // and thread, so it needs long lines.
    constexpr std::int64_t kPanelsPerThread = 4;
    constexpr std::int64_t kSharedItemsPerThread = 256;
    // Sums of products are costly to merge, so they use a narrow range of each column.
    constexpr std::int64_t kRowsWanted = Op::kSharesY ? 64 : kPanelLines<Op>;
    const LinesOf<Op>& lines = job.lines;
    const std::int64_t fair_panel = lines.count() / (kPanelsPerThread * threads);
    const bool shares_items = fair_panel < (lines.interleaved() ? kRowsWanted : kPanelsPerThread) &&
                              lines.length() >= kSharedItemsPerThread * threads;

    // Round robin balances a triangle. Each turn is a whole number of the widest vectors, unless that would
    // leave threads idle. Otherwise each thread keeps to one stretch of memory, which prefetches better.
    constexpr std::int64_t kWidestVector = 8;
    const std::int64_t turn = fair_panel < kWidestVector ? greater<std::int64_t>(fair_panel, 1)
                                                         : fair_panel / kWidestVector * kWidestVector;
    BitsOf<RealOf<typename Op::Result>> largest = 0;
    on_team(shares_items ? 1 : threads, [&](const Worker& worker) {
      const bool in_turns = lines.stored != Stored::kAll && worker.size > 1;
      const std::int64_t size = in_turns ? lesser(turn, kPanelLines<Op>) : kPanelLines<Op>;
      const Range own =
          in_turns ? Range{worker.rank * size, lines.count()} : worker.share_of({0, lines.count()});
      PanelWorker<Op> panels(job, shares_items ? threads : 1);
      for (std::int64_t first = own.begin; first < own.end; first += in_turns ? worker.size * size : size)
        panels.finish({first, lesser(first + size, own.end)});
      worker.exclusively([&] { largest = greater(largest, panels.largest_bits()); });
    });
    if (job.goal == Goal::kLargest) std::memcpy(job.output, &largest, sizeof largest);
  }
}

}  // namespace pumice::cpu
