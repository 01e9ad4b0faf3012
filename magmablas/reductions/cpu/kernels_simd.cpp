// Compiled once for each instruction set, into the namespace PUMICE_ISA.
#include "magmablas/reductions/cpu/simd_kernels.hpp"
#include "magmablas/reductions/ops/list.hpp"

namespace pumice::cpu::PUMICE_ISA {

// NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are names of types and templates
#define PUMICE_TABLE_OF(T, Op, Table) template struct Compiled<Table<Op<T>>>
PUMICE_FOR_EACH_REDUCTION(PUMICE_TABLE_OF, Kernels);
PUMICE_FOR_EACH_ELEMENT(PUMICE_TABLE_OF, Dot, Kernels);
PUMICE_FOR_EACH_ELEMENT(PUMICE_TABLE_OF, Gemv, Kernels);
template struct Compiled<RealKernels<float>>;
template struct Compiled<RealKernels<double>>;

}  // namespace pumice::cpu::PUMICE_ISA
