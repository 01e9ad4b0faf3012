// What the memory can deliver, in bytes a second. It takes data too large for any cache.
#pragma once

#include "magma_v2.h"
#include "testing/support/memory.hpp"

namespace pumice::test {

struct Ceilings {
  double read;  // the best of several loops that only load
  double copy;  // counting bytes read plus bytes written
};

// Copies the first half of the data over the second, and prints both on a line that starts with `margin`. The
// host's loops run on OpenMP's current thread count.
Ceilings measure_ceilings(bool on_gpu, std::byte* data, int64_t bytes, magma_queue_t queue, char margin);

}  // namespace pumice::test
