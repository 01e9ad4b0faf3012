// The ways in which the CPU's kernels hand a chunk to an operation. Only for *_simd.cpp.
#pragma once

#include <cstdint>

#include "magmablas/common/simd_lanes.hpp"
#include "magmablas/reductions/cpu/kernels.hpp"
#include "magmablas/reductions/ops/chunk.hpp"

namespace pumice::cpu::PUMICE_ISA {

inline constexpr int kCacheLineBytes = 64;
// One chunk of doubles ahead, which covers the latency of memory and still fits in L1.
inline constexpr int kPrefetchBytes = 8192;

// The address may lie past the operand, so it is not formed as a pointer into it.
template <class T>
PUMICE_HD void prefetch(const T* near, std::int64_t bytes_ahead) {
  __builtin_prefetch(reinterpret_cast<const T*>(reinterpret_cast<std::uintptr_t>(near) + bytes_ahead));
}

// Vectors of consecutive items, `step` items apart.
template <class Op, Effort kEffort>
struct VectorItems {
  using Item = typename Op::Item;
  struct Operand {
    const Item* first;
    std::int64_t step;
  };

  Operand operand[2];
  int vectors;
  std::int64_t bytes_ahead;

  [[nodiscard]] int count() const { return vectors; }
  static constexpr bool proves_exactness() { return kEffort == Effort::kProveExactness; }
  [[nodiscard]] auto x(int k) const { return load_lanes(operand[0].first + k * operand[0].step); }
  [[nodiscard]] auto y(int k) const { return load_lanes(operand[1].first + k * operand[1].step); }
  void look_ahead(int k) const {
    for (int which = 0; which < (Op::kSharesY ? 1 : Op::kOperands); ++which) look_ahead_in(which, k);
  }
  void look_ahead_in(int which, int k) const {
    // Two vectors of floats along a line share a cache line.
    if (kWidth * sizeof(Item) < kCacheLineBytes && operand[0].step == kWidth && k % 2 != 0) return;
    for (int line = 0; line < static_cast<int>(kWidth * sizeof(Item)); line += kCacheLineBytes)
      prefetch(operand[which].first + k * operand[which].step, bytes_ahead + line);
  }
};

enum class Pairing : std::uint8_t { kStraight, kCrossed };

// The parts of complex items, with y's swapped if they are crossed. Each pairing prefetches one operand, so
// that memory is kept busy during both.
template <class Items, Pairing kPairing>
struct PairedParts {
  static constexpr bool kIsCrossed = kPairing == Pairing::kCrossed;

  const Items& items;

  [[nodiscard]] int count() const { return items.count(); }
  static constexpr bool proves_exactness() { return Items::proves_exactness(); }
  [[nodiscard]] Doubles x(int k) const { return items.x(k); }
  [[nodiscard]] Doubles y(int k) const { return kIsCrossed ? exchanged<1>(items.y(k)) : items.y(k); }
  void look_ahead(int k) const { items.look_ahead_in(kIsCrossed ? 1 : 0, k); }
};

template <class Op>
struct ScalarItems {
  const Lines<typename Op::Item>& lines;
  std::int64_t line;
  Range range;

  [[nodiscard]] int count() const { return static_cast<int>(range.size()); }
  static constexpr bool proves_exactness() { return true; }
  [[nodiscard]] auto x(int k) const { return widen(*lines.x.at(line, range.begin + k)); }
  [[nodiscard]] auto y(int k) const { return widen(*lines.y.at(line, range.begin + k)); }
  void look_ahead(int /*k*/) const {}
};

// `count` items in a row: where they are, or gathered into `buffer`.
template <class Item>
const Item* contiguous(const Matrix<const Item>& operand, std::int64_t line, std::int64_t first, int count,
                       Item* buffer) {
  const Item* items = operand.at(line, first);
  if (operand.column_step == 1) return items;
  for (int k = 0; k < count; ++k) buffer[k] = items[k * operand.column_step];
  return buffer;
}

}  // namespace pumice::cpu::PUMICE_ISA
