// The inner loops of the reductions, one table for each instruction set.
#pragma once

#include <cstdint>
#include <tuple>

#include "control/isa.hpp"
#include "magmablas/reductions/ops/extremes.hpp"
#include "magmablas/reductions/ops/lines.hpp"
#include "magmablas/reductions/ops/sums.hpp"

namespace pumice::cpu {

// The most lines that `across` takes. Their partials fill about half of a 48 KiB L1 cache.
template <class Op>
inline constexpr std::int64_t kPanelLines = sizeof(PartialOf<Op>) <= 24 ? 1024 : 256;

// How hard the fast pass tries. Each effort settles results that the one before it leaves open.
enum class Effort : std::uint8_t {
  kQuick,           // enough for a dot that does not cancel, in under half the instructions
  kBoundError,      // enough for all but a tie or a zero
  kProveExactness,  // half as many instructions again
};

// The efforts that make a difference to a sum.
template <class Op>
inline constexpr Effort kLeastEffort = Op::kOperands == 2 ? Effort::kQuick : Effort::kBoundError;
template <class Op>
inline constexpr Effort kGreatestEffort =
    Op::kCanProveExactness ? Effort::kProveExactness : Effort::kBoundError;

template <class Op>
struct Kernels {
  using Item = typename Op::Item;

  // Some items of one line, with lanes side by side along it.
  PartialOf<Op> (*along)(const Op& op, const Lines<Item>& lines, std::int64_t line, Range items,
                         Effort effort);
  // Some items of the body of each line of a panel, with a lane for each line. Sums only.
  void (*across)(const Op& op, const Lines<Item>& lines, Range panel, Range items, PartialOf<Op>* partials);
};

template <class... T>
using KernelsOfTypes = std::tuple<Kernels<Nrm2<T>>..., Kernels<Asum<T>>..., Kernels<Dot<T>>...,
                                  Kernels<IndexOfExtreme<T>>..., Kernels<MaxModulus<T>>...,
                                  Kernels<ModulusSum<Complex<float>>>, Kernels<ModulusSum<Complex<double>>>>;
using KernelsOfOperations = KernelsOfTypes<float, double, Complex<float>, Complex<double>>;

// An upper bound on the magnitude sums of a panel of a matrix's columns or rows, or NaN. For short ones it
// costs far less than the sums do.
template <class R>
using Screen = R (*)(const Lines<R>& lines, Range panel);
inline constexpr std::int64_t kScreenedLength = 256;

struct KernelTable {
  KernelsOfOperations operations;
  std::tuple<Screen<float>, Screen<double>> screens;
};

namespace generic {
extern const KernelTable kReductionKernels;
}
namespace avx2 {
extern const KernelTable kReductionKernels;
}
namespace avx512 {
extern const KernelTable kReductionKernels;
}

inline const KernelTable& active_kernel_table() {
#ifdef __x86_64__
  const Isa isa = active_isa();
  if (isa == Isa::kAvx512) return avx512::kReductionKernels;
  if (isa == Isa::kAvx2) return avx2::kReductionKernels;
#endif
  return generic::kReductionKernels;
}

template <class Op>
const Kernels<Op>& kernels_for() {
  return std::get<Kernels<Op>>(active_kernel_table().operations);
}

template <class R>
Screen<R> screen_for() {
  return std::get<Screen<R>>(active_kernel_table().screens);
}

}  // namespace pumice::cpu
