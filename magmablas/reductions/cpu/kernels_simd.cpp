// Compiled once for each instruction set, into the namespace PUMICE_ISA.
#include "magmablas/reductions/cpu/kernels.hpp"

#include <cstdint>
#include <limits>

#include "magmablas/reductions/cpu/simd_items.hpp"
#include "magmablas/reductions/cpu/simd_sum_along.hpp"

namespace pumice::cpu::PUMICE_ISA {
namespace {

// Items of each line in a chunk across lines: as many streams as an L1 set has ways.
constexpr int kChunkColumns = 8;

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
  const bool side_by_side = operands[0].line_step == 1 && operands[1].line_step == 1;
  const std::int64_t vectors = ceil_div(panel.size(), kWidth);
  using Sums = typename Op::template Partial<Doubles>;
  Sums sums[kPanelLines<Op> / kWidth];
  for (std::int64_t vector = 0; vector < vectors; ++vector) sums[vector] = Sums{};

  // Bodies shift one way from line to line, so the first and last lines bound those between.
  items = items.within({lines.body(panel.begin).begin, lines.body(panel.end - 1).end});
  Item buffers[Op::kOperands][kChunkColumns][kWidth];
  for (std::int64_t first = items.begin; first < items.end; first += kChunkColumns) {
    const Range columns{first, lesser(first + kChunkColumns, items.end)};
    for (std::int64_t vector = 0; vector < vectors; ++vector) {
      const Range lanes = panel.within({panel.begin + vector * kWidth, panel.begin + (vector + 1) * kWidth});
      const Range common = columns.within(lines.body(lanes.begin)).within(lines.body(lanes.end - 1));
      const bool in_place = side_by_side && lanes.size() == kWidth && common.size() == columns.size() &&
                            columns.size() % Lane<Doubles>::kWays == 0;
      VectorItems<Op, Effort::kProveExactness> chunk{{}, kChunkColumns, 0};
      for (int which = 0; which < Op::kOperands; ++which) {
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

// Finds the first block that holds the highest rank, and searches only that one for the item.
template <class Op>
[[gnu::flatten]] PartialOf<Op> rank_along(const Op& shared_op, const Lines<typename Op::Item>& lines,
                                          std::int64_t line, Range items, Effort /*effort*/) {
  using Item = typename Op::Item;
  using Rank = typename Op::Rank;
  constexpr std::int64_t kBlockItems = 2048 / sizeof(Item);
  if (items.size() <= 0) return {};
  const Op op = shared_op;
  Item buffer[kBlockItems];
  Rank highest = 0;
  std::int64_t best = items.begin;
  for (std::int64_t first = items.begin; first < items.end; first += kBlockItems) {
    const int count = static_cast<int>(lesser(kBlockItems, items.end - first));
    const Item* block = contiguous(lines.x, line, first, count, buffer);
    for (int byte = 0; byte < count * static_cast<int>(sizeof(Item)); byte += kCacheLineBytes)
      prefetch(block, kPrefetchBytes + byte);
    Rank block_highest = 0;
    for (int k = 0; k < count; ++k) block_highest = greater(block_highest, op.rank(block[k]));
    if (block_highest > highest) {
      highest = block_highest;
      best = first;
    }
  }
  if constexpr (PartialOf<Op>::kHasIndex) {
    // The end is checked in case another thread is writing the operand.
    while (best + 1 < items.end && op.rank(*lines.x.at(line, best)) != highest) ++best;
  }
  return PartialOf<Op>::of(highest, best);
}

template <class R>
R plain_magnitude_sum(const R* items, std::int64_t count) {
  constexpr int kStep = 4;
  R sums[kStep] = {};
  for (; count >= kStep; count -= kStep, items += kStep) {
    for (int k = 0; k < kStep; ++k) sums[k] += magnitude(items[k]);
  }
  R sum = (sums[0] + sums[2]) + (sums[1] + sums[3]);
  for (int k = 0; k < count; ++k) sum += magnitude(items[k]);
  return sum;
}

// With the length a constant, the compiler vectorises across the lines. False if they are longer than
// kLength.
template <int kLength, class R>
bool sum_if_tiny(const R* items, std::int64_t length, std::int64_t count, R* sums) {
  if constexpr (kLength > 2) {
    if (length < kLength) return sum_if_tiny<kLength - 1>(items, length, count, sums);
  }
  if (length != kLength) return false;
  for (std::int64_t k = 0; k < count; ++k) {
    R sum = 0;
    for (int item = 0; item < kLength; ++item) sum += magnitude(items[(k * kLength) + item]);
    sums[k] = sum;
  }
  return true;
}

// Plain sums, raised by more than they can have lost.
template <class R>
[[gnu::flatten]] R screen(const Lines<R>& lines, Range panel) {
  constexpr R kAllowance = 1 + 2 * kScreenedLength * std::numeric_limits<R>::epsilon();
  R sums[kPanelLines<Asum<R>>];
  const std::int64_t count = panel.size();
  if (lines.x.step == 1) {
    const bool done = lines.x.line_step == lines.length &&
                      sum_if_tiny<8>(lines.x.at(panel.begin, 0), lines.length, count, sums);
    for (std::int64_t k = 0; !done && k < count; ++k) {
      const R* items = lines.x.at(panel.begin + k, 0);
      prefetch(items, kPrefetchBytes);
      sums[k] = plain_magnitude_sum(items, lines.length);
    }
  } else {
    // A few cache lines of each column in turn, so that they stream side by side.
    constexpr int kRunBytes = 4 * kCacheLineBytes;
    constexpr std::int64_t kRun = kRunBytes / sizeof(R);
    for (std::int64_t k = 0; k < count; ++k) sums[k] = 0;
    for (std::int64_t first = 0; first < count; first += kRun) {
      const std::int64_t run = lesser(kRun, count - first);
      for (std::int64_t item = 0; item < lines.length; ++item) {
        const R* column = lines.x.at(panel.begin + first, item);
        for (int byte = 0; byte < kRunBytes; byte += kCacheLineBytes)
          prefetch(column, (kPrefetchBytes / 8) + byte);
        for (std::int64_t k = 0; k < run; ++k) sums[first + k] += magnitude(column[k]);
      }
    }
  }
  BitsOf<R> largest = 0;
  for (std::int64_t k = 0; k < count; ++k) largest = greater(largest, magnitude_bits(sums[k]));
  return bit_cast<R>(largest) * kAllowance;
}

template <class Op>
constexpr Kernels<Op> kernels_of() {
  if constexpr (Op::kIsSum) {
    return {sum_along<Op>, sum_across<Op>};
  } else {
    return {rank_along<Op>, nullptr};
  }
}

template <class... Op>
constexpr KernelsOfOperations table_like(const std::tuple<Kernels<Op>...>& /*table*/) {
  return {kernels_of<Op>()...};
}

}  // namespace

constexpr KernelTable kReductionKernels{table_like(KernelsOfOperations{}), {screen<float>, screen<double>}};

}  // namespace pumice::cpu::PUMICE_ISA
