// What the memory can deliver, in bytes a second. Each takes data too large for any cache.
#pragma once

#include "magma_v2.h"
#include "testing/harness/memory.hpp"

namespace pumice::tester {

// The best of several loops that only load. The host's run on OpenMP's current thread count.
double gpu_read_ceiling(const std::byte* data, int64_t bytes, magma_queue_t queue);
double host_read_ceiling(const std::byte* data, int64_t bytes, magma_queue_t queue);

// Copies the first half of the data over the second, and counts bytes read plus bytes written.
double gpu_copy_ceiling(std::byte* data, int64_t bytes, magma_queue_t queue);
double host_copy_ceiling(std::byte* data, int64_t bytes, magma_queue_t queue);

}  // namespace pumice::tester
