// The table of kernels, compiled once for each instruction set.
#include "magmablas/common/simd_table.hpp"
#include "magmablas/dense/cpu/simd_elimination.hpp"
#include "magmablas/dense/cpu/simd_level2.hpp"
#include "magmablas/dense/cpu/simd_qr.hpp"

namespace pumice::cpu::PUMICE_ISA {

template <class T>
constexpr dense::Kernels<T> filled(Compiled<dense::Kernels<T>> /*table*/) {
  namespace own = dense::PUMICE_ISA;
  return {own::kSizes<T>,
          own::BlockProduct<T>::run,
          own::small_products<T>,
          own::apply_small_triangle<T>,
          own::expand<T>,
          own::factor_diagonal_block<T>,
          own::eliminate_lu_column<T>,
          own::finish_lu_row<T>,
          own::add_up_rows<T>,
          own::sum_triangle<T>,
          own::substitute<T>,
          own::update_by_rank<T>,
          own::advance_qr_slice<T>,
          own::make_reflector<T>};
}

PUMICE_INSTANTIATE_TABLE(dense::Kernels);

}  // namespace pumice::cpu::PUMICE_ISA
