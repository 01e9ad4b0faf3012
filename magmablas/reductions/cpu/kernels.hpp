// The inner loops of the reductions, compiled for each instruction set.
#pragma once

#include <cstdint>

#include "control/isa.hpp"
#include "magmablas/reductions/ops/list.hpp"
#include "magmablas/reductions/ops/questions.hpp"

namespace pumice::cpu {

using pumice::Effort;

// The most lines that `across` takes. Their partials fill about half of a 48 KiB L1 cache.
template <class Op>
inline constexpr std::int64_t kPanelLines = sizeof(PartialOf<Op>) <= 24 ? 1024 : 256;

// The longest lines that `screen` takes.
inline constexpr std::int64_t kScreenedLength = 256;

// Where a term costs no more than reading it.
template <class Op>
inline constexpr bool kIsScreened = Op::kAnswersLargestLine && !kIsComplex<typename Op::Item>;

// NULL where the operation has no use for one.
template <class Op>
struct Kernels {
  // Some items of one line, with lanes side by side along it.
  PartialOf<Op> (*along)(const Op& op, const LinesOf<Op>& lines, std::int64_t line, Range items,
                         Effort effort);
  // Some items of the body of each line of a panel, with a lane for each line.
  void (*across)(const Op& op, const LinesOf<Op>& lines, Range panel, Range items, PartialOf<Op>* partials);
  // An upper bound on the sums of a panel's lines, or NaN. For short ones it costs far less than the sums do.
  typename Op::Result (*screen)(const LinesOf<Op>& lines, Range panel);
};

namespace generic {
template <class Op>
struct Compiled {
  static const Kernels<Op> kKernels;
};
}  // namespace generic
namespace avx2 {
template <class Op>
struct Compiled {
  static const Kernels<Op> kKernels;
};
}  // namespace avx2
namespace avx512 {
template <class Op>
struct Compiled {
  static const Kernels<Op> kKernels;
};
}  // namespace avx512

template <class Op>
const Kernels<Op>& kernels_for() {
#ifdef __x86_64__
  const Isa isa = active_isa();
  if (isa == Isa::kAvx512) return avx512::Compiled<Op>::kKernels;
  if (isa == Isa::kAvx2) return avx2::Compiled<Op>::kKernels;
#endif
  return generic::Compiled<Op>::kKernels;
}

}  // namespace pumice::cpu
