// Reduces some items of one line, with the lanes side by side along it. Only for *_simd.cpp.
#pragma once

#include <initializer_list>
#include <utility>

#include "magmablas/reductions/cpu/simd_items.hpp"
#include "magmablas/reductions/ops/dot.hpp"

namespace pumice::cpu::PUMICE_ISA {

// Vectors in a chunk. In L2 on a Zen 5, 64 was 10 to 20% slower. Each doubling costs a double dot four bits
// of its bound.
inline constexpr int kChunkVectors = 128;
// Vectors take whole groups; what is left of a line is summed one item at a time.
inline constexpr int kGroup = kWidth * Lane<Doubles>::kWays;
// Below this, merging the lanes costs more than they save.
inline constexpr int kShortLine = 32;
static_assert(kGroup <= kShortLine);
// From this length it pays to start the vectors on a cache line.
inline constexpr int kAlignedLine = 2048;

// Unrolled, since the speed of so short a loop depends on where its code lies.
template <class Item>
[[gnu::noinline]] void gather(const Item* items, std::int64_t step, int count, Item* buffer) {
  PUMICE_UNROLL
  for (int k = 0; k < count; ++k) buffer[k] = items[k * step];
}

// `count` items in a row: where they are, or gathered into `buffer`.
template <class Item>
const Item* contiguous(const Matrix<const Item>& operand, std::int64_t line, std::int64_t first, int count,
                       Item* buffer) {
  if (operand.column_step == 1) return operand.at(line, first);
  gather(operand.at(line, first), operand.column_step, count, buffer);
  return buffer;
}

template <class Op>
struct ScalarItems {
  const LinesOf<Op>& lines;
  std::int64_t line;
  Range range;

  [[nodiscard]] int count() const { return static_cast<int>(range.size()); }
  static constexpr bool proves_exactness() { return true; }
  [[nodiscard]] auto x(int k) const { return widen(*lines.x.at(line, range.begin + k)); }
  [[nodiscard]] auto y(int k) const { return widen(*lines.y.at(line, range.begin + k)); }
  void look_ahead(int /*k*/) const {}
};

// The quick effort's partial has fewer levels than the operation's, and converts to it.
template <Effort kEffort, int kItems, class V, class Op, class Items>
PUMICE_HD auto chunk_with(const Op& op, const Items& items) {
  if constexpr (kEffort == Effort::kQuick) {
    return op.template quick_chunk<kItems, V>(items);
  } else {
    return op.template chunk<kItems, V>(items);
  }
}

template <Effort kEffort, class Op>
[[gnu::flatten, gnu::noinline]] PartialOf<Op> sum_few(const Op& op, const ScalarItems<Op>& items) {
  return chunk_with<kEffort, kShortLine, double>(op, items);
}

// The partial of one lane, at that effort.
template <Effort kEffort, class Op>
using ScalarPartial =
    decltype(chunk_with<kEffort, 1, double>(std::declval<Op>(), std::declval<ScalarItems<Op>>()));

// A complex dot is two real ones over the parts as they lie in memory: x with y, and x with y's parts
// swapped. Even lanes then hold the products of x's real parts and odd lanes those of its imaginary parts, so
// the signs can wait until the lanes merge.
template <class Op>
inline constexpr bool kSumsPairs =
    kIsComplex<typename Op::Item> && std::is_base_of_v<Dot<typename Op::Item>, Op>;

// Each of the two prefetches one operand, so that memory is kept busy during both.
template <class Op, Effort kEffort, bool kSwapped>
struct PairedParts : VectorItems<Op, kEffort> {
  using Parts = VectorItems<Op, kEffort>;

  [[nodiscard]] Doubles y(int k) const { return kSwapped ? exchanged<1>(Parts::y(k)) : Parts::y(k); }
  void look_ahead(int k) const { this->look_ahead_in(kSwapped ? 1 : 0, k); }
};

template <Effort kEffort, class Op, class Item>
PUMICE_HD auto sum_vectors(const Op& op, const Item* x, const Item* y, int count) {
  if constexpr (kSumsPairs<Op>) {
    using RealDot = Dot<RealOf<Item>>;
    const VectorItems<RealDot, kEffort> parts{
        {{&x->re, kWidth}, {&y->re, kWidth}}, 2 * count / kWidth, kPrefetchBytes};
    auto straight =
        chunk_with<kEffort, kChunkVectors, Doubles>(RealDot(), PairedParts<RealDot, kEffort, false>{parts});
    return ComplexSum<decltype(straight)>{
        straight,
        chunk_with<kEffort, kChunkVectors, Doubles>(RealDot(), PairedParts<RealDot, kEffort, true>{parts})};
  } else {
    return chunk_with<kEffort, kChunkVectors / kParts<Item>, Doubles>(
        op, VectorItems<Op, kEffort>{{{x, kWidth}, {y, kWidth}}, count / kWidth, kPrefetchBytes});
  }
}

// `items` is a whole number of groups.
template <Effort kEffort, class Op>
[[gnu::flatten, gnu::noinline]] PartialOf<Op> sum_groups(const Op& op, const LinesOf<Op>& lines,
                                                         std::int64_t line, Range items) {
  using Item = typename Op::Item;
  constexpr std::int64_t kChunkItems = std::int64_t{kChunkVectors} * kWidth / kParts<Item>;
  Item buffers[Op::kOperands][kChunkItems];
  decltype(sum_vectors<kEffort>(op, lines.x.data, lines.y.data, 0)) lanes{};
  for (std::int64_t first = items.begin; first < items.end; first += kChunkItems) {
    const int count = static_cast<int>(lesser(kChunkItems, items.end - first));
    const Item* x = contiguous(lines.x, line, first, count, buffers[0]);
    const Item* y =
        Op::kOperands == 1 ? x : contiguous(lines.y, line, first, count, buffers[Op::kOperands - 1]);
    lanes.merge(sum_vectors<kEffort>(op, x, y, count));
  }
  if constexpr (kSumsPairs<Op>) {
    for (Doubles& level : lanes.re.level) level *= alternating(1, -op.imaginary_sign);
    for (Doubles& level : lanes.im.level) level *= alternating(1, op.imaginary_sign);
    using OfPart = ScalarPartial<kEffort, Dot<RealOf<Item>>>;
    return {merge_lanes<OfPart>(lanes.re), merge_lanes<OfPart>(lanes.im)};
  } else {
    return merge_lanes<ScalarPartial<kEffort, Op>>(lanes);
  }
}

template <class Op>
PartialOf<Op> sum_along(const Op& op, const LinesOf<Op>& lines, std::int64_t line, Range items,
                        Effort effort) {
  // Operations that derive from a complex dot share its code.
  using Terms = std::conditional_t<kSumsPairs<Op>, Dot<typename Op::Item>, Op>;
  // Only these are ever asked for.
  constexpr Effort kLeast = Op::kAnswersWhole ? Op::kLeastEffort : Op::kEffortOfLines;
  constexpr Effort kMiddle = kLeast == Effort::kQuick ? Effort::kBoundError : kLeast;
  constexpr Effort kGreatest = Op::kGreatestEffort;
  // One item at a time, there are only two efforts: the quick one and the greatest.
  constexpr Effort kLeastOfFew = kLeast == Effort::kQuick && !kSumsPairs<Op> ? kLeast : kGreatest;
  const auto of_few = effort == Effort::kQuick ? sum_few<kLeastOfFew, Terms> : sum_few<kGreatest, Terms>;
  if (items.size() <= 0) return {};
  if (items.size() <= kShortLine) return of_few(op, {lines, line, items});

  Range groups = items;
  if (items.size() >= kAlignedLine) {
    const auto address = reinterpret_cast<std::uintptr_t>(lines.x.at(line, items.begin));
    groups.begin += static_cast<std::int64_t>(-address % kCacheLineBytes / sizeof(typename Op::Item));
  }
  groups.end -= groups.size() % kGroup;
  static constexpr decltype(&sum_groups<kLeast, Terms>) kOfGroups[] = {
      sum_groups<kLeast, Terms>, sum_groups<kMiddle, Terms>, sum_groups<kGreatest, Terms>};
  PartialOf<Op> sum = kOfGroups[static_cast<int>(effort)](op, lines, line, groups);
  for (const Range few : {Range{items.begin, groups.begin}, Range{groups.end, items.end}}) {
    if (few.size() > 0) sum.merge(of_few(op, {lines, line, few}));
  }
  return sum;
}

// Finds the first block that holds the highest rank, and searches only that one for the item.
template <class Op>
[[gnu::flatten]] PartialOf<Op> rank_along(const Op& shared_op, const LinesOf<Op>& lines, std::int64_t line,
                                          Range items, Effort /*effort*/) {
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
