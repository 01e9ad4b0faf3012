// Sums some items of a panel of lines, with a lane for each line. Only for *_simd.cpp.
#pragma once

#include <cstring>

#include "magmablas/reductions/cpu/simd_items.hpp"

namespace pumice::cpu::PUMICE_ISA {

// Items of each line in a chunk across lines: as many streams as an L1 set has ways. Twice as many where only
// one operand of a product streams, since merging the chunks then costs more than the memory does.
template <class Op>
inline constexpr int kChunkColumns = Op::kSharesY ? 16 : 8;

// Lays one chunk of up to kWidth lines side by side, with zeros for what their bodies lack.
template <class Item, int kColumns>
[[gnu::noinline]] void gather_across(const Lines<Item>& lines, const Matrix<const Item>& operand, Range lanes,
                                     Range items, Item (&buffer)[kColumns][kWidth]) {
  if (items.size() < kColumns || lanes.size() < kWidth || lines.stored != Stored::kAll)
    std::memset(buffer, 0, sizeof buffer);
  if (lanes.size() == kWidth && lines.stored == Stored::kAll) {
    const Item* first = operand.at(lanes.begin, items.begin);
    const std::int64_t step = operand.column_step;
    const std::int64_t line_step = operand.row_step;
    for (std::int64_t item = 0; item < items.size(); ++item) {
      Item row[kWidth];
      PUMICE_UNROLL
      for (int lane = 0; lane < kWidth; ++lane) row[lane] = first[item * step + lane * line_step];
      std::memcpy(buffer[item], row, sizeof row);
    }
    return;
  }
  for (std::int64_t line = lanes.begin; line < lanes.end; ++line) {
    const Range present = items.within(lines.body(line));
    for (std::int64_t item = present.begin; item < present.end; ++item)
      buffer[item - items.begin][line - lanes.begin] = *operand.at(line, item);
  }
}

// The lines in one vector of a panel. The last vector starts early enough to be full.
PUMICE_HD Range lanes_of(Range panel, std::int64_t vector) {
  const std::int64_t end = lesser(panel.begin + (vector + 1) * kWidth, panel.end);
  return panel.within({end - kWidth, end});
}

template <class Vectors, class Partial>
[[gnu::noinline]] void split_lanes(const Vectors* sums, Range panel, Partial* __restrict partials) {
  for (std::int64_t vector = 0; vector < ceil_div(panel.size(), kWidth); ++vector) {
    const Range lanes = lanes_of(panel, vector);
    for (int lane = 0; lane < lanes.size(); ++lane)
      partials[lanes.begin - panel.begin + lane] = lane_of<Partial>(sums[vector], lane);
  }
}

template <Effort kEffort, class Op>
[[gnu::flatten, gnu::noinline]] void sum_across_with(const Op& op, const LinesOf<Op>& lines, Range panel,
                                                     Range items, PartialOf<Op>* partials) {
  using Item = typename Op::Item;
  constexpr int kColumns = kChunkColumns<Op>;
  const Matrix<const Item> operands[] = {lines.x, Op::kOperands == 1 ? lines.x : lines.y};
  // A vector that all lines share is spread over the lanes once for the whole panel.
  const bool shared = Op::kOperands == 2 && lines.y.row_step == 0;
  const int own_operands = shared ? 1 : Op::kOperands;
  const bool side_by_side = operands[0].row_step == 1 && operands[own_operands - 1].row_step == 1;
  const std::int64_t vectors = ceil_div(panel.size(), kWidth);
  using Sums = typename Op::template Partial<Doubles>;
  Sums sums[kPanelLines<Op> / kWidth];
  for (std::int64_t vector = 0; vector < vectors; ++vector) sums[vector] = Sums{};

  // Bodies shift one way from line to line, so the first and last lines bound those between.
  items = items.within({lines.body(panel.begin).begin, lines.body(panel.end - 1).end});
  Item buffers[Op::kOperands][kColumns][kWidth];
  for (std::int64_t first = items.begin; first < items.end; first += kColumns) {
    const Range columns{first, lesser(first + kColumns, items.end)};
    if (shared) gather_across(lines, lines.y, {0, kWidth}, columns, buffers[Op::kOperands - 1]);
    for (std::int64_t vector = 0; vector < vectors; ++vector) {
      const Range lanes = lanes_of(panel, vector);
      const Range common = columns.within(lines.body(lanes.begin)).within(lines.body(lanes.end - 1));
      const bool in_place = side_by_side && lanes.size() == kWidth && common.size() == columns.size() &&
                            columns.size() % Lane<Doubles>::kWays == 0;
      VectorItems<Op, kEffort> chunk{{{}, {buffers[Op::kOperands - 1][0], kWidth}}, kColumns, 0};
      for (int which = 0; which < own_operands; ++which) {
        if (in_place) {
          chunk.operand[which] = {operands[which].at(lanes.begin, first), operands[which].column_step};
          chunk.vectors = static_cast<int>(columns.size());
          chunk.bytes_ahead = lines.x.column_step * static_cast<std::int64_t>(kColumns * sizeof(Item));
        } else {
          gather_across(lines, operands[which], lanes, columns, buffers[which]);
          chunk.operand[which] = {buffers[which][0], kWidth};
        }
      }
      sums[vector].merge(op.template chunk<kColumns, Doubles>(chunk));
    }
  }
  split_lanes(sums, panel, partials);
}

template <class Op>
void sum_across(const Op& op, const LinesOf<Op>& lines, Range panel, Range items, PartialOf<Op>* partials) {
  if (op.reads_results()) return sum_across_with<Op::kGreatestEffort>(op, lines, panel, items, partials);
  sum_across_with<Op::kEffortOfLines>(op, lines, panel, items, partials);
}

}  // namespace pumice::cpu::PUMICE_ISA
