// The signs of the eigenvalues of a Hermitian matrix that has blocks of order 1 and 2 on its diagonal.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "magmablas/common/matrix.hpp"
#include "pumice_types.h"

namespace pumice::dense {

// The diagonal and the entries beside it are rows, in host memory. A negative pivot starts a block of order
// 2; with NULL there is none. The counts are of the positive, the negative and the rest.
template <class T>
void inertia(MatrixIn<T> diagonal, MatrixIn<T> beside, const magma_int_t* pivots, int* counts) {
  using R = RealOf<T>;
  std::fill_n(counts, 3, 0);
  const auto count = [counts](R value) { ++counts[value > 0 ? 0 : 2 - static_cast<int>(value < 0)]; };
  for (std::int64_t k = 0; k < diagonal.columns; ++k) {
    const R a = real_part(*diagonal.at(0, k));
    if (pivots == nullptr || pivots[k] > 0) {
      count(a);
      continue;
    }
    const R b = std::hypot(real_part(*beside.at(0, k)), imag_part(*beside.at(0, k)));
    const R c = real_part(*diagonal.at(0, ++k));
    // The eigenvalue of larger magnitude has the trace's sign, and the determinant gives the other's.
    const R larger = a + c < 0 ? -1 : 1;
    count(b == 0 ? a : larger);
    count(b == 0 ? c : larger * (((a / b) * c) - b));
  }
}

}  // namespace pumice::dense
