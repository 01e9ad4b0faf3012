// The memory that a queue lends to kernels, and the per-device pool that makes queues cheap to create.
#pragma once

#include <cstddef>
#include <optional>

#include "control/memory.hpp"

namespace pumice {

inline constexpr std::size_t kZeroedBytes = std::size_t{512} << 10;
// CUDA allocates in steps of 2 MiB, so the two add up to 6.
inline constexpr std::size_t kInitialWorkspaceBytes = (std::size_t{6} << 20) - kZeroedBytes;
inline constexpr std::size_t kMailboxBytes = 256;

struct Scratch {
  Buffer device;   // kZeroedBytes for counters, then kInitialWorkspaceBytes
  Buffer mailbox;  // pinned and mapped
};

std::optional<Scratch> take_pooled_scratch(int device);
// The GPU must have finished with it, without a fault.
void pool_scratch(int device, Scratch scratch);
void empty_scratch_pools();

}  // namespace pumice
