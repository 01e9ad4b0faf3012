// Ranks some items of one line. Only for *_simd.cpp.
#pragma once

#include <cstdint>

#include "magmablas/reductions/cpu/simd_items.hpp"

namespace pumice::cpu::PUMICE_ISA {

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

}  // namespace pumice::cpu::PUMICE_ISA
