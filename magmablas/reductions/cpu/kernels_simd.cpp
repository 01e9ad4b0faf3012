// Compiled once for each instruction set, into the namespace PUMICE_ISA.
#include "magmablas/reductions/cpu/simd_kernels.hpp"
#include "magmablas/reductions/ops/list.hpp"

namespace pumice::cpu::PUMICE_ISA {

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names of types and templates
#define PUMICE_KERNELS_OF_TYPE(T, Op) template struct Compiled<Kernels<Op<T>>>
#define PUMICE_INSTANTIATE_KERNELS(Op) PUMICE_FOR_EACH_ELEMENT(PUMICE_KERNELS_OF_TYPE, Op);
// NOLINTEND(bugprone-macro-parentheses)
PUMICE_FOR_EACH_REDUCTION(PUMICE_INSTANTIATE_KERNELS)
template struct Compiled<ProductKernels<float>>;
template struct Compiled<ProductKernels<double>>;

}  // namespace pumice::cpu::PUMICE_ISA
