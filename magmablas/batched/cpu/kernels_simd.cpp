// The table of kernels, compiled once for each instruction set.
#include "magmablas/batched/cpu/kernels.hpp"
#include "magmablas/batched/cpu/simd_products.hpp"
#include "magmablas/batched/cpu/simd_systems.hpp"

namespace pumice::batched::PUMICE_ISA {

template <class T>
constexpr Kernels<T> kKernelsOf{SystemWorker<T>::run, products<T>};

constexpr KernelTable kKernels{kKernelsOf<float>, kKernelsOf<double>, kKernelsOf<Complex<float>>,
                               kKernelsOf<Complex<double>>};

}  // namespace pumice::batched::PUMICE_ISA
