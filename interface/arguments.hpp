// The argument checks that the routines share. Each takes the argument's place, from 1.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "control/errors/error.hpp"
#include "magmablas/common/matrix.hpp"
#include "pumice_footprint.hpp"

namespace pumice {

// Who is calling, and on which queue.
struct Caller {
  const char* routine;
  magma_queue_t queue;
};

// Arguments as the table of routines passes them to a body that serves several signatures. A constant has the
// place 0, and so has the {} of an argument that a routine lacks.
template <class T>
struct Placed {
  int place = 0;
  T value{};

  operator T() const { return value; }
};
using Integer = Placed<std::int64_t>;
using Integers = Placed<magma_int_t*>;

template <class T>
struct PlacedArray {
  int place;
  T* data;
  std::int64_t step;  // the next argument: a leading dimension or a stride
};

inline void require_size(std::int64_t size, int argument) {
  require(size >= 0, argument, "the size is negative");
}

inline void require_ld(std::int64_t ld, std::int64_t rows, int argument) {
  require(ld >= std::max<std::int64_t>(1, rows), argument, "the leading dimension is less than max(1, rows)");
}

// For the routines in which MAGMA lets an empty matrix have a leading dimension of 0.
inline void require_loose_ld(std::int64_t ld, std::int64_t rows, int argument) {
  require(ld >= rows, argument, "the leading dimension is less than the number of rows");
}

inline void require_positive_stride(std::int64_t inc, int argument) {
  require(inc > 0, argument, "the stride is not positive");
}

inline void require_nonzero_stride(std::int64_t inc, int argument) {
  require(inc != 0, argument, "the stride is 0");
}

inline void require_uplo(magma_uplo_t uplo, int argument) {
  require(uplo == MagmaUpper || uplo == MagmaLower, argument, "it is neither MagmaUpper nor MagmaLower");
}

inline void require_trans(magma_trans_t trans, int argument) {
  require(trans == MagmaNoTrans || trans == MagmaTrans || trans == MagmaConjTrans, argument,
          "it is none of MagmaNoTrans, MagmaTrans and MagmaConjTrans");
}

inline void require_diag(magma_diag_t diag, int argument) {
  require(diag == MagmaUnit || diag == MagmaNonUnit, argument, "it is neither MagmaUnit nor MagmaNonUnit");
}

inline void require_side(magma_side_t side, int argument) {
  require(side == MagmaLeft || side == MagmaRight, argument, "it is neither MagmaLeft nor MagmaRight");
}

inline void require_norm(magma_norm_t norm, int argument) {
  require(norm == MagmaMaxNorm || norm == MagmaOneNorm || norm == MagmaInfNorm || norm == MagmaFrobeniusNorm,
          argument, "norm is not the max, one, infinity or Frobenius norm");
}

// An output that shares memory with another operand is refused. The test is exact, so blocks of one matrix
// and interleaved vectors are apart.
using Footprint = v2::detail::Footprint;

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
