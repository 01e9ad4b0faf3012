// Where the host is the device: which of its memory came from magma_malloc. Callers choose between their own
// host and device code by that.
#pragma once

#include <cstddef>

namespace pumice {

void note_device_block(const void* start, std::size_t bytes);
// Any other pointer is ignored.
void forget_device_block(const void* start);
bool is_in_device_block(const void* pointer);

}  // namespace pumice
