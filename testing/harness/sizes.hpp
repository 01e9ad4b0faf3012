#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace pumice::tester {

struct Size {
  int64_t m = 0;
  int64_t n = 0;
  int64_t k = 0;
};

// Reads "n", "m,n" or "m,n,k", of at most `dimensions` parts; a part left out repeats the one before.
// A part is a number, start:end:step or start:end:xfactor. Ranges advance together until the first ends.
std::vector<Size> parse_sizes(std::string_view text, int dimensions);

}  // namespace pumice::tester
