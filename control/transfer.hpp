// Copies and fills, in queue order, between memory of any residency.
#pragma once

#include <cstddef>
#include <cstdint>

#include "control/driver.hpp"
#include "pumice_types.h"

namespace pumice {

enum class Completion : std::uint8_t { kEnqueued, kFinished };

// `routine` and `size` are for the log.
void copy(const char* routine, std::int64_t size, void* to, const void* from, CopyShape shape,
          magma_queue_t queue, Completion completion);

// Blocks only for ordinary host memory.
void fill(void* to, int value, std::size_t bytes, magma_queue_t queue);

// As cudaMemset, on the default stream, but finished on return. Needs no initialisation.
void fill_now(void* to, int value, std::size_t bytes);

}  // namespace pumice
