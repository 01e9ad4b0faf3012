// Sums some items of one line, with the lanes side by side along it. Only for *_simd.cpp.
#pragma once

#include <cstdint>

#include "magmablas/reductions/cpu/simd_items.hpp"
#include "magmablas/rounding/quick_products.hpp"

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

// The running sum of each lane.
template <class Op, Effort kEffort>
class LaneSums {
 public:
  using Item = typename Op::Item;

  void add(const Op& op, const Item* x, const Item* y, int count) {
    lanes_.merge(op.template chunk<kChunkVectors / kParts<Item>, Doubles>(
        VectorItems<Op, kEffort>{{{x, kWidth}, {y, kWidth}}, count / kWidth, kPrefetchBytes}));
  }

  [[nodiscard]] PartialOf<Op> total(const Op& /*op*/) const { return merge_lanes<PartialOf<Op>>(lanes_); }

 private:
  typename Op::template Partial<Doubles> lanes_{};
};

// A complex dot is two real ones over the parts as they lie in memory: x with y, and x with y's parts
// swapped. Even lanes then hold the products of x's real parts and odd lanes those of its imaginary parts, so
// the signs can wait until the lanes merge.
template <class T, Effort kEffort>
class LaneSums<Dot<T>, kEffort> {
 public:
  void add(const Dot<T>& /*op*/, const T* x, const T* y, int count) {
    const Items items{{{reinterpret_cast<const R*>(x), kWidth}, {reinterpret_cast<const R*>(y), kWidth}},
                      count * kParts<T> / kWidth,
                      kPrefetchBytes};
    if constexpr (kIsComplex<T>) {
      straight_.merge(sum_chunk(PairedParts<Items, Pairing::kStraight>{items}));
      crossed_.merge(sum_chunk(PairedParts<Items, Pairing::kCrossed>{items}));
    } else {
      straight_.merge(sum_chunk(items));
    }
  }

  [[nodiscard]] PartialOf<Dot<T>> total(const Dot<T>& op) const {
    if constexpr (kIsComplex<T>) {
      return {merged(straight_, -op.imaginary_sign()), merged(crossed_, op.imaginary_sign())};
    } else {
      return merged(straight_, 1);
    }
  }

 private:
  using R = RealOf<T>;
  using Items = VectorItems<Dot<R>, kEffort>;
  static constexpr int kLevels = (kIsSingle<T> ? 2 : 3) - (kEffort == Effort::kQuick ? 1 : 0);
  using Lanes = BoundedSum<kLevels, Doubles>;

  template <class AnyItems>
  static Lanes sum_chunk(const AnyItems& items) {
    if constexpr (kEffort == Effort::kQuick) {
      return quick_products<R, kChunkVectors, Doubles>(items);
    } else {
      return Dot<R>().template chunk<kChunkVectors, Doubles>(items);
    }
  }

  static PartialOf<Dot<R>> merged(Lanes lanes, double sign_of_odd_lanes) {
    for (Doubles& level : lanes.level) level *= alternating(1, sign_of_odd_lanes);
    return with_all_levels<PartialOf<Dot<R>>>(merge_lanes<BoundedSum<kLevels, double>>(lanes));
  }

  Lanes straight_{};
  Lanes crossed_{};
};

// One item at a time, there are only two efforts: a real dot's quick one, and the greatest.
template <bool kQuickly, class Op>
[[gnu::flatten, gnu::noinline]] PartialOf<Op> sum_few(const Op& op, const ScalarItems<Op>& items) {
  if constexpr (kQuickly) {
    return with_all_levels<PartialOf<Op>>(quick_products<typename Op::Real, kShortLine, double>(items));
  } else {
    return op.template chunk<kShortLine, double>(items);
  }
}

// `items` is a whole number of groups.
template <Effort kEffort, class Op>
[[gnu::flatten, gnu::noinline]] PartialOf<Op> sum_groups(const Op& op, const Lines<typename Op::Item>& lines,
                                                         std::int64_t line, Range items) {
  using Item = typename Op::Item;
  constexpr std::int64_t kChunkItems = std::int64_t{kChunkVectors} * kWidth / kParts<Item>;
  Item buffers[Op::kOperands][kChunkItems];
  LaneSums<Op, kEffort> sums;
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
  constexpr bool kQuickly = kEffort == Effort::kQuick && !kIsComplex<typename Op::Item>;
  if (items.size() <= kShortLine) return sum_few<kQuickly>(op, {lines, line, items});

  Range groups = items;
  if (items.size() >= kAlignedLine) {
    const auto address = reinterpret_cast<std::uintptr_t>(lines.x.at(line, items.begin));
    groups.begin += static_cast<std::int64_t>(-address % kCacheLineBytes / sizeof(typename Op::Item));
  }
  groups.end -= groups.size() % kGroup;
  PartialOf<Op> sum = sum_groups<kEffort>(op, lines, line, groups);
  if (items.begin < groups.begin)
    sum.merge(sum_few<kQuickly>(op, {lines, line, {items.begin, groups.begin}}));
  if (groups.end < items.end) sum.merge(sum_few<kQuickly>(op, {lines, line, {groups.end, items.end}}));
  return sum;
}

template <class Op>
PartialOf<Op> sum_along(const Op& op, const Lines<typename Op::Item>& lines, std::int64_t line, Range items,
                        Effort effort) {
  if (items.size() <= 0) return {};
  if (effort == Effort::kQuick) return sum_with_effort<kLeastEffort<Op>>(op, lines, line, items);
  if (effort == Effort::kBoundError) return sum_with_effort<Effort::kBoundError>(op, lines, line, items);
  return sum_with_effort<kGreatestEffort<Op>>(op, lines, line, items);
}

}  // namespace pumice::cpu::PUMICE_ISA
