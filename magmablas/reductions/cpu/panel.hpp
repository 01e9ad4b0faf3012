// The fast partials of a panel of consecutive lines.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "magmablas/reductions/cpu/kernels.hpp"

namespace pumice::cpu {

template <class Op>
class Panel {
 public:
  using Item = typename Op::Item;

  Panel(const Op& op, Range lines) : op_(op), lines_(lines) {
    std::fill_n(partials_, lines.size(), PartialOf<Op>{});
  }

  // Adds these items of each line's body.
  void add(const Lines<Item>& lines, Range items) {
    // Along a line this short, merging the lanes would cost more than gathering a lane for each line.
    constexpr std::int64_t kShortLength = Op::kOperands == 1 ? 16 : 100;
    const bool empty = std::exchange(empty_, false);
    if (!lines.interleaved() && lines.length() > kShortLength) {
      const auto along = kernels_for<Op>().along;
      const Effort effort = op_.expects_ties() ? Op::kGreatestEffort : Op::kEffortOfLines;
      for (std::int64_t line = lines_.begin; line < lines_.end; ++line)
        (*this)[line].merge(along(op_, lines, line, items.within(lines.body(line)), effort));
      return;
    }
    const std::int64_t first = add_folded(lines, items);
    if (empty && first == items.begin) return kernels_for<Op>().across(op_, lines, lines_, items, partials_);
    if (first < items.end) add_across(lines, lines_, {first, items.end});
  }

  void merge(const Panel& other) {
    empty_ = false;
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
                          lines.x.column_step == lines.count() && lines_.size() == lines.count() &&
                          lines.count() * kFold <= kPanelLines<Op> && items.size() >= kFold * kFold;
    if (!foldable) return items.begin;
    const std::int64_t count = lines.count() * kFold;
    const std::int64_t length = items.size() / kFold;
    add_across(Lines<Item>::of(as_rows(lines.x.at(0, items.begin), length, count, count, 1)), {0, count},
               {0, length});
    return items.begin + length * kFold;
  }

  const Op& op_;
  Range lines_;
  bool empty_ = true;
  PartialOf<Op> partials_[kPanelLines<Op>];
};

}  // namespace pumice::cpu
