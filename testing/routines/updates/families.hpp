// Small sizes lie around the borders of packs, tiles, blocks and runs of row swaps. Large ones give threads,
// long columns, many blocks, and more than 65,535 rows or columns.
#pragma once

#include "testing/routines/routine.hpp"

namespace pumice::test {

inline Family vector_updates() {
  return {{0, 1, 2, 3, 4, 5, 7, 33, 511, 512, 513, 1023, 1025, 2047, 2048, 2081, 4099},
          {{0, 70001}, {0, 66000}}};
}

inline Family tiled(const std::vector<Size>& large_sizes) {
  return {{0, 1, 2, 3, 4, 8, 9, 16, 17, 31, 32, 33, 63, 64, 65, 129}, large_sizes};
}

inline Family matrix_updates() { return tiled({{2, 66001}, {66001, 2}, {2101, 37}, {13, 2600}, {300, 261}}); }
inline Family square_updates() { return tiled({{0, 257}, {0, 320}}); }
inline Family row_swaps() { return tiled({{400, 131, 300}, {3, 66001, 3}}); }

}  // namespace pumice::test
