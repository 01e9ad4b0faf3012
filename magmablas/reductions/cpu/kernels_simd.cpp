// Compiled once for each instruction set, into the namespace PUMICE_ISA.
#include "magmablas/common/simd_table.hpp"
#include "magmablas/reductions/cpu/simd_across.hpp"
#include "magmablas/reductions/cpu/simd_along.hpp"
#include "magmablas/reductions/cpu/simd_products.hpp"
#include "magmablas/reductions/cpu/simd_screen.hpp"
#include "magmablas/reductions/ops/list.hpp"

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

// NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are names of types and templates
#define PUMICE_TABLE_OF(T, Op, Table) template struct Compiled<Table<Op<T>>>
PUMICE_FOR_EACH_REDUCTION(PUMICE_TABLE_OF, Kernels);
PUMICE_FOR_EACH_ELEMENT(PUMICE_TABLE_OF, Dot, Kernels);
PUMICE_FOR_EACH_ELEMENT(PUMICE_TABLE_OF, Gemv, Kernels);
template struct Compiled<RealKernels<float>>;
template struct Compiled<RealKernels<double>>;

}  // namespace pumice::cpu::PUMICE_ISA
