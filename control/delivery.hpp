// A result that the host holds after its Call has ended.
#pragma once

#include <cstddef>

#include "pumice_types.h"

namespace pumice {

// Writes it to memory of any residency, after the queue's earlier work. Blocks.
void deliver_from_host(magma_queue_t queue, void* result, const void* value, std::size_t bytes);

}  // namespace pumice
