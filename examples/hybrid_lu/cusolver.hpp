// The same work in cuSOLVER, for comparison.
#pragma once

#include <optional>

#include "magma_v2.h"

namespace example {

struct LuTimes {
  double factor;  // in float
  double solve;   // from the matrix to a double-precision answer
};

// a (n x n) and b are on the device, and stay as they are. Returns nothing without a GPU.
std::optional<LuTimes> time_cusolver(magma_int_t n, const double* a, const double* b, magma_queue_t queue);

}  // namespace example
