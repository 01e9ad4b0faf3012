// For the rare pointers whose kind of memory CUDA does not know.
#pragma once

namespace pumice {

// Asks the kernel, which takes microseconds. Device memory's addresses are never readable.
bool host_can_read(const void* pointer);

}  // namespace pumice
