#pragma once

#include "testing/routines/routine.hpp"

namespace pumice::test {

inline Family vendor_blas() {
  Family family{{0, 1, 2, 5, 17, 33, 40}, {{130, 97, 75}}, "8:512:x8"};
  family.counts_flops = family.whole_elements = true;
  return family;
}

inline Family level_3() {
  Family family = vendor_blas();
  family.obeys_forced_route = true;
  return family;
}

}  // namespace pumice::test
