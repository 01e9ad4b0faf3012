// The refusal of an output that shares memory with another operand. It is exact, so blocks of one matrix and
// interleaved vectors are apart.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "control/errors/error.hpp"
#include "magmablas/common/matrix.hpp"
#include "pumice_footprint.hpp"

namespace pumice {

using Footprint = v1::detail::Footprint;

// A BLAS vector, which is given by its lowest address.
template <class T>
Footprint footprint_of(T* x, std::int64_t n, std::int64_t inc) {
  return n == 1 || std::abs(inc) == 1 ? Footprint::of(x, n, 1, 0) : Footprint::of(x, 1, n, std::abs(inc));
}

// Only a column-major matrix has a part.
template <class T>
Footprint footprint_of(const Matrix<T>& a, magma_uplo_t part = MagmaFull, magma_diag_t diag = MagmaNonUnit) {
  if (a.row_step != 1 || a.column_step < 0) {
    T* lowest = a.column_step < 0 ? a.at(0, a.columns - 1) : a.data;
    return footprint_of(lowest, a.columns, a.column_step).repeated(a.rows, a.row_step);
  }
  Footprint entries = Footprint::of(a.data, a.rows, a.columns, a.column_step);
  entries.uplo = part;
  entries.diag = diag;
  return entries;
}

[[gnu::noinline]] inline void require_apart(const Footprint& other, const Footprint& output, int argument) {
  require(!overlap(other, output), argument, "it is written, and overlaps another operand");
}

// For work entry by entry, on operands of one shape.
inline void require_same_or_apart(const Footprint& other, const Footprint& output, int argument) {
  if (!coincide(other, output)) require_apart(other, output, argument);
}

template <class T>
void require_same_or_apart(std::int64_t n, const T* x, std::int64_t incx, T* y, std::int64_t incy,
                           int argument) {
  if (x != y || (n > 1 && incx != incy))
    require_apart(footprint_of(x, n, incx), footprint_of(y, n, incy), argument);
}

}  // namespace pumice
