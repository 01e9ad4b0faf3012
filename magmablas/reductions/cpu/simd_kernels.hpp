// The kernels that an operation has a use for. Only for *_simd.cpp.
#pragma once

#include "magmablas/common/simd_table.hpp"
#include "magmablas/reductions/cpu/simd_products.hpp"
#include "magmablas/reductions/cpu/simd_rank_along.hpp"
#include "magmablas/reductions/cpu/simd_screen.hpp"
#include "magmablas/reductions/cpu/simd_sum_across.hpp"
#include "magmablas/reductions/cpu/simd_sum_along.hpp"

namespace pumice::cpu::PUMICE_ISA {

template <class Op>
constexpr Kernels<Op> filled(Compiled<Kernels<Op>> /*table*/) {
  Kernels<Op> kernels{};
  if constexpr (!Op::kIsSum) {
    kernels.along = rank_along<Op>;
  } else if constexpr (kAnswersAnything<Op>) {
    kernels.along = sum_along<Op>;
  }
  if constexpr (Op::kAnswersEachLine || Op::kAnswersLargestLine) kernels.across = sum_across<Op>;
  if constexpr (kIsScreened<Op>) {
    kernels.screen = screen<Op>;
    kernels.estimate = estimate<Op>;
  }
  return kernels;
}

template <class R>
constexpr ProductKernels<R> filled(Compiled<ProductKernels<R>> /*table*/) {
  return {distil<R>, all_finite<R>};
}

}  // namespace pumice::cpu::PUMICE_ISA
