// Sums some items of one line, with the lanes side by side along it. Only for *_simd.cpp.
#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>

#include "magmablas/reductions/cpu/simd_items.hpp"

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

template <Effort kEffort, int kItems, class V, class Op, class Items>
PUMICE_HD auto chunk_with(const Op& op, const Items& items) {
  if constexpr (kEffort == Effort::kQuick) {
    return op.template quick_chunk<kItems, V>(items);
  } else {
    return op.template chunk<kItems, V>(items);
  }
}

// The operation's partial in lanes V, or the one that its quick pass gives.
template <class Op, Effort kEffort, class V>
using PartialWith = decltype(chunk_with<kEffort, 1, V>(
    std::declval<Op>(),
    std::declval<
        std::conditional_t<std::is_same_v<V, double>, ScalarItems<Op>, VectorItems<Op, kEffort>>>()));

template <class Op, Effort kEffort>
PUMICE_HD PartialOf<Op> as_partial(const PartialWith<Op, kEffort, double>& sum) {
  if constexpr (kEffort == Effort::kQuick) {
    return with_all_levels<PartialOf<Op>>(sum);
  } else {
    return sum;
  }
}

template <class Op, Effort kEffort>
PUMICE_HD PartialOf<Op> total_of(const PartialWith<Op, kEffort, Doubles>& lanes) {
  return as_partial<Op, kEffort>(merge_lanes<PartialWith<Op, kEffort, double>>(lanes));
}

// The running sum of each lane.
template <class Op, Effort kEffort>
class LaneSums {
 public:
  using Item = typename Op::Item;

  void add(const Op& op, const Item* x, const Item* y, int count) {
    lanes_.merge(chunk_with<kEffort, kChunkVectors / kParts<Item>, Doubles>(
        op, VectorItems<Op, kEffort>{{{x, kWidth}, {y, kWidth}}, count / kWidth, kPrefetchBytes}));
  }

  [[nodiscard]] PartialOf<Op> total(const Op& /*op*/) const { return total_of<Op, kEffort>(lanes_); }

 private:
  PartialWith<Op, kEffort, Doubles> lanes_{};
};

// A complex sum of products is two real ones over the parts as they lie in memory: x with y, and x with y's
// parts swapped. Even lanes then hold the products of x's real parts and odd lanes those of its imaginary
// parts, so the signs can wait until the lanes merge.
template <class Op, Effort kEffort>
class PairedLaneSums {
 public:
  using Item = typename Op::Item;

  void add(const Op& /*op*/, const Item* x, const Item* y, int count) {
    using R = RealOf<Item>;
    const Items items{{{reinterpret_cast<const R*>(x), kWidth}, {reinterpret_cast<const R*>(y), kWidth}},
                      count * kParts<Item> / kWidth,
                      kPrefetchBytes};
    straight_.merge(sum_chunk<Pairing::kStraight>(items));
    crossed_.merge(sum_chunk<Pairing::kCrossed>(items));
  }

  [[nodiscard]] PartialOf<Op> total(const Op& op) const {
    return {merged(straight_, op.odd_sign(0)), merged(crossed_, op.odd_sign(1))};
  }

 private:
  using RealOp = typename Op::OnPairs;
  using Items = VectorItems<RealOp, kEffort>;
  using Lanes = PartialWith<RealOp, kEffort, Doubles>;

  template <Pairing kPairing>
  static Lanes sum_chunk(const Items& items) {
    return chunk_with<kEffort, kChunkVectors, Doubles>(RealOp(), PairedParts<Items, kPairing>{items});
  }

  static PartialOf<RealOp> merged(Lanes lanes, double sign_of_odd_lanes) {
    for (Doubles& level : lanes.level) level *= alternating(1, sign_of_odd_lanes);
    return total_of<RealOp, kEffort>(lanes);
  }

  Lanes straight_{};
  Lanes crossed_{};
};

template <class Op>
inline constexpr bool kSumsPairs = !std::is_void_v<typename Op::OnPairs>;

template <Effort kEffort, class Op>
[[gnu::flatten, gnu::noinline]] PartialOf<Op> sum_few(const Op& op, const ScalarItems<Op>& items) {
  return as_partial<Op, kEffort>(chunk_with<kEffort, kShortLine, double>(op, items));
}

// `items` is a whole number of groups.
template <Effort kEffort, class Op>
[[gnu::flatten, gnu::noinline]] PartialOf<Op> sum_groups(const Op& op, const Lines<typename Op::Item>& lines,
                                                         std::int64_t line, Range items) {
  using Item = typename Op::Item;
  constexpr std::int64_t kChunkItems = std::int64_t{kChunkVectors} * kWidth / kParts<Item>;
  Item buffers[Op::kOperands][kChunkItems];
  std::conditional_t<kSumsPairs<Op>, PairedLaneSums<Op, kEffort>, LaneSums<Op, kEffort>> sums;
  for (std::int64_t first = items.begin; first < items.end; first += kChunkItems) {
    const int count = static_cast<int>(lesser(kChunkItems, items.end - first));
    const Item* x = contiguous(lines.x, line, first, count, buffers[0]);
    const Item* y =
        Op::kOperands == 1 ? x : contiguous(lines.y, line, first, count, buffers[Op::kOperands - 1]);
    sums.add(op, x, y, count);
  }
  return sums.total(op);
}

template <Effort kEffort, class Op>
PartialOf<Op> sum_with_effort(const Op& op, const Lines<typename Op::Item>& lines, std::int64_t line,
                              Range items) {
  // One item at a time, there are only two efforts: the quick one and the greatest.
  constexpr Effort kOfFew = kEffort == Effort::kQuick && !kSumsPairs<Op> ? kEffort : Op::kGreatestEffort;
  if (items.size() <= kShortLine) return sum_few<kOfFew>(op, {lines, line, items});

  Range groups = items;
  if (items.size() >= kAlignedLine) {
    const auto address = reinterpret_cast<std::uintptr_t>(lines.x.at(line, items.begin));
    groups.begin += static_cast<std::int64_t>(-address % kCacheLineBytes / sizeof(typename Op::Item));
  }
  groups.end -= groups.size() % kGroup;
  PartialOf<Op> sum = sum_groups<kEffort>(op, lines, line, groups);
  if (items.begin < groups.begin) sum.merge(sum_few<kOfFew>(op, {lines, line, {items.begin, groups.begin}}));
  if (groups.end < items.end) sum.merge(sum_few<kOfFew>(op, {lines, line, {groups.end, items.end}}));
  return sum;
}

template <class Op>
PartialOf<Op> sum_along(const Op& op, const Lines<typename Op::Item>& lines, std::int64_t line, Range items,
                        Effort effort) {
  if (items.size() <= 0) return {};
  if (effort == Effort::kQuick) return sum_with_effort<Op::kLeastEffort>(op, lines, line, items);
  if (effort == Effort::kBoundError) return sum_with_effort<Effort::kBoundError>(op, lines, line, items);
  return sum_with_effort<Op::kGreatestEffort>(op, lines, line, items);
}

}  // namespace pumice::cpu::PUMICE_ISA
