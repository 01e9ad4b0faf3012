// Sums some items of a panel of lines, with a lane for each line. Only for *_simd.cpp.
#pragma once

#include <cstdint>
#include <cstring>

#include "magmablas/reductions/cpu/simd_items.hpp"

namespace pumice::cpu::PUMICE_ISA {

// Items of each line in a chunk across lines: as many streams as an L1 set has ways.
inline constexpr int kChunkColumns = 8;

// Lays one chunk of up to kWidth lines side by side, with zeros for what their bodies lack.
template <class Item>
[[gnu::noinline]] void gather_across(const Lines<Item>& lines, const Strided<Item>& operand, Range lanes,
                                     Range items, Item (&buffer)[kChunkColumns][kWidth]) {
  std::memset(buffer, 0, sizeof buffer);
  for (std::int64_t line = lanes.begin; line < lanes.end; ++line) {
    const Range present = items.within(lines.body(line));
    for (std::int64_t item = present.begin; item < present.end; ++item)
      buffer[item - items.begin][line - lanes.begin] = *operand.at(line, item);
  }
}

template <class Op>
[[gnu::flatten]] void sum_across(const Op& op, const Lines<typename Op::Item>& lines, Range panel,
                                 Range items, PartialOf<Op>* partials) {
  using Item = typename Op::Item;
  const Strided<Item> operands[] = {lines.x, Op::kOperands == 1 ? lines.x : lines.y};
  // A vector that all lines share is spread over the lanes once for the whole panel.
  const bool shared = Op::kOperands == 2 && lines.y.line_step == 0;
  const int own_operands = shared ? 1 : Op::kOperands;
  const bool side_by_side = operands[0].line_step == 1 && operands[own_operands - 1].line_step == 1;
  const std::int64_t vectors = ceil_div(panel.size(), kWidth);
  using Sums = typename Op::template Partial<Doubles>;
  Sums sums[kPanelLines<Op> / kWidth];
  for (std::int64_t vector = 0; vector < vectors; ++vector) sums[vector] = Sums{};

  // Bodies shift one way from line to line, so the first and last lines bound those between.
  items = items.within({lines.body(panel.begin).begin, lines.body(panel.end - 1).end});
  Item buffers[Op::kOperands][kChunkColumns][kWidth];
  for (std::int64_t first = items.begin; first < items.end; first += kChunkColumns) {
    const Range columns{first, lesser(first + kChunkColumns, items.end)};
    if (shared) gather_across(lines, lines.y, {0, kWidth}, columns, buffers[Op::kOperands - 1]);
    for (std::int64_t vector = 0; vector < vectors; ++vector) {
      const Range lanes = panel.within({panel.begin + vector * kWidth, panel.begin + (vector + 1) * kWidth});
      const Range common = columns.within(lines.body(lanes.begin)).within(lines.body(lanes.end - 1));
      const bool in_place = side_by_side && lanes.size() == kWidth && common.size() == columns.size() &&
                            columns.size() % Lane<Doubles>::kWays == 0;
      VectorItems<Op, Op::kEffortOfLines> chunk{
          {{}, {buffers[Op::kOperands - 1][0], kWidth}}, kChunkColumns, 0};
      for (int which = 0; which < own_operands; ++which) {
        if (in_place) {
          chunk.operand[which] = {operands[which].at(lanes.begin, first), operands[which].step};
          chunk.vectors = static_cast<int>(columns.size());
          chunk.bytes_ahead = lines.x.step * static_cast<std::int64_t>(kChunkColumns * sizeof(Item));
        } else {
          gather_across(lines, operands[which], lanes, columns, buffers[which]);
          chunk.operand[which] = {buffers[which][0], kWidth};
        }
      }
      sums[vector].merge(op.template chunk<kChunkColumns, Doubles>(chunk));
    }
  }
  for (std::int64_t k = 0; k < panel.size(); ++k)
    partials[k] = lane_of<PartialOf<Op>>(sums[k / kWidth], static_cast<int>(k % kWidth));
}

}  // namespace pumice::cpu::PUMICE_ISA
