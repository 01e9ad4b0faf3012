// The memory that a queue lends to kernels, and the per-device pool that makes queues cheap to create.
#pragma once

#include <cstddef>
#include <optional>

#include "control/memory/memory.hpp"

namespace pumice {

inline constexpr std::size_t kZeroedBytes = std::size_t{512} << 10;
// CUDA allocates in steps of 2 MiB, so the two add up to 6.
inline constexpr std::size_t kInitialWorkspaceBytes = (std::size_t{6} << 20) - kZeroedBytes;
inline constexpr std::size_t kMappedBytes = 256;

struct QueueMemory {
  Buffer device;  // kZeroedBytes for counters, then kInitialWorkspaceBytes
  Buffer mapped;  // pinned and mapped
};

std::optional<QueueMemory> take_pooled_memory(int device);
// The GPU must have finished with it, without a fault.
void pool_memory(int device, QueueMemory memory);
void empty_memory_pool(int device);

}  // namespace pumice
