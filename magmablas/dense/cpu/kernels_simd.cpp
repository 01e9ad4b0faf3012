// The table of kernels, compiled once for each instruction set.
#include "magmablas/dense/cpu/kernels.hpp"
#include "magmablas/dense/cpu/simd_elimination.hpp"
#include "magmablas/dense/cpu/simd_product.hpp"
#include "magmablas/dense/cpu/simd_small_product.hpp"

namespace pumice::dense::PUMICE_ISA {

template <class T>
constexpr Kernels<T> kKernelsOf{
    kSizes<T>, BlockProduct<T>::run,     small_products<T>,      apply_small_triangle<T>,
    expand<T>, factor_cholesky_block<T>, eliminate_lu_column<T>, finish_lu_row<T>};

constexpr KernelTable kKernels{kKernelsOf<float>, kKernelsOf<double>, kKernelsOf<Complex<float>>,
                               kKernelsOf<Complex<double>>};

}  // namespace pumice::dense::PUMICE_ISA
