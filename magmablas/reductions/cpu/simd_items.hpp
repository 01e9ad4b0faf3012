// The ways in which the CPU's kernels hand a chunk to an operation. Only for *_simd.cpp.
#pragma once

#include "magmablas/common/simd_lanes.hpp"
#include "magmablas/reductions/cpu/kernels.hpp"
#include "magmablas/reductions/ops/steps.hpp"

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

}  // namespace pumice::cpu::PUMICE_ISA
