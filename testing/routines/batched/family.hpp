#pragma once

#include "testing/routines/routine.hpp"

namespace pumice::test {

// The sizes lie around the borders of the classes of order, and past them all.
inline Family batch_family(std::vector<Size> large_sizes) {
  Family family{{0, 1, 2, 3, 4, 5, 8, 9, 16, 17, 32, 33, 64, 65}, std::move(large_sizes), "2:64:x2"};
  family.counts_flops = family.whole_elements = true;
  family.small_cases = 27;
  return family;
}

}  // namespace pumice::test
