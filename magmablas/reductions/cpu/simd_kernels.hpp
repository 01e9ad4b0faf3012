// The kernels that an operation has a use for. Only for *_simd.cpp.
#pragma once

#include "magmablas/common/simd_table.hpp"
#include "magmablas/reductions/cpu/simd_across.hpp"
#include "magmablas/reductions/cpu/simd_along.hpp"
#include "magmablas/reductions/cpu/simd_products.hpp"
#include "magmablas/reductions/cpu/simd_screen.hpp"

namespace pumice::cpu::PUMICE_ISA {

template <class Op>
constexpr Kernels<Op> filled(Compiled<Kernels<Op>> /*table*/) {
  Kernels<Op> kernels{};
  if constexpr (!Op::kIsSum) {
    kernels.along = rank_along<Op>;
  } else if constexpr (Op::kAnswersWhole || kSumsLines<Op>) {
    kernels.along = sum_along<Op>;
  }
  if constexpr (kSumsLines<Op>) kernels.across = sum_across<Op>;
  return kernels;
}

template <class R>
constexpr RealKernels<R> filled(Compiled<RealKernels<R>> /*table*/) {
  return {distil<R>, all_finite<R>, screen<R>, estimate<R>};
}

}  // namespace pumice::cpu::PUMICE_ISA
