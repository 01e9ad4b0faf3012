// The sizes of a problem, and the flag -n that gives them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "pumice_types.h"

namespace pumice::test {

struct Size {
  int64_t m = 0;
  int64_t n = 0;
  int64_t k = 0;
};

// Entries in the part of an m x n matrix that uplo names.
inline double entries_in(magma_uplo_t uplo, double m, double n) {
  if (uplo == MagmaFull) return m * n;
  const double order = std::min(m, n);
  return (order * (uplo == MagmaUpper ? n : m)) - (order * (order - 1) / 2);
}

// Reads "n", "m,n" or "m,n,k", of at most `dimensions` parts; a part left out repeats the one before.
// A part is a number, start:end:step or start:end:xfactor. Ranges advance together until the first ends.
std::vector<Size> parse_sizes(std::string_view text, int dimensions);

}  // namespace pumice::test
