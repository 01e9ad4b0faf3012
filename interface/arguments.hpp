// The argument checks that the routines share. Each takes the argument's place, from 1.
#pragma once

#include <algorithm>
#include <cstdint>

#include "control/error.hpp"
#include "magmablas/updates/ops/sweep.hpp"
#include "pumice_types.h"

namespace pumice::updates {

inline void require_size(int64_t size, int argument) { require(size >= 0, argument, "the size is negative"); }

inline void require_ld(int64_t ld, int64_t rows, int argument) {
  require(ld >= std::max<int64_t>(1, rows), argument, "the leading dimension is less than max(1, rows)");
}

inline void require_positive_stride(int64_t inc, int argument) {
  require(inc > 0, argument, "the stride is not positive");
}

inline Part require_triangle(magma_uplo_t uplo, int argument) {
  require(uplo == MagmaUpper || uplo == MagmaLower, argument, "it is neither MagmaUpper nor MagmaLower");
  return uplo == MagmaUpper ? Part::kUpper : Part::kLower;
}

inline Part require_part(magma_uplo_t uplo, int argument) {
  if (uplo == MagmaFull) return Part::kFull;
  require(uplo == MagmaUpper || uplo == MagmaLower, argument,
          "it is none of MagmaFull, MagmaUpper and MagmaLower");
  return require_triangle(uplo, argument);
}

}  // namespace pumice::updates
