// The inner loops of the reductions, compiled for each instruction set.
#pragma once

#include "magmablas/common/kernel_table.hpp"
#include "magmablas/reductions/ops/operation.hpp"

namespace pumice::cpu {

// The most lines that a kernel takes. Their partials fill about half of a 48 KiB L1 cache.
inline constexpr std::int64_t kMostPanelLines = 1024;
template <class Op>
inline constexpr std::int64_t kPanelLines =
    sizeof(PartialOf<Op>) <= 24 ? kMostPanelLines : kMostPanelLines / 4;

// The longest lines that `screen` takes.
inline constexpr std::int64_t kScreenedLength = 256;

// NULL where the operation has no use for one.
template <class Op>
struct Kernels {
  // Some items of one line, with lanes side by side along it.
  PartialOf<Op> (*along)(const Op& op, const LinesOf<Op>& lines, std::int64_t line, Range items,
                         Effort effort);
  // Some items of the body of each line of a panel, with a lane for each line.
  void (*across)(const Op& op, const LinesOf<Op>& lines, Range panel, Range items, PartialOf<Op>* partials);
};

// The exact pass takes this many products at a time, as whole groups of the widest vectors.
inline constexpr int kBatchedProducts = 512;
inline constexpr int kProductGroup = 32;

template <class R>
struct Factors {
  alignas(64) R left[kBatchedProducts];
  alignas(64) R right[kBatchedProducts];
};

// A few doubles, none of them 0, with the same exact sum as some products.
struct Distilled {
  static constexpr int kMost = 24;
  double sums[kMost];
  int count;
};

// The kernels that depend only on a real type.
template <class R>
struct RealKernels {
  // False if the products are not finite, near underflow or overflow, or too far apart for this to be faster.
  bool (*distil)(const Factors<R>& factors, int count, Distilled& distilled);
  bool (*all_finite)(const R* numbers, std::int64_t count);
  // An upper bound on each line's sum of magnitudes, or NaN. For short ones it costs far less than the sums
  // do.
  R (*screen)(const Lines<R>& lines, Range panel);
  // Adds the magnitudes of some items of a panel of rows to `sums`, in plain arithmetic.
  void (*estimate)(const Lines<R>& lines, Range panel, Range items, double* sums);
};

}  // namespace pumice::cpu
