// The table of kernels, compiled once for each instruction set.
#include "magmablas/batched/cpu/simd_systems.hpp"
#include "magmablas/common/simd_table.hpp"

namespace pumice::cpu::PUMICE_ISA {

template <class T>
constexpr batched::Kernels<T> filled(Compiled<batched::Kernels<T>> /*table*/) {
  return {batched::PUMICE_ISA::SystemWorker<T>::run};
}

PUMICE_INSTANTIATE_TABLE(batched::Kernels);

}  // namespace pumice::cpu::PUMICE_ISA
