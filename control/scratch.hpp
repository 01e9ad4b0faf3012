// The memory that a queue lends to kernels, and the per-device pool that makes queues cheap to create.
#pragma once

#include <cstddef>
#include <optional>

#include "control/memory.hpp"

namespace pumice {

inline constexpr std::size_t kZeroedBytes = std::size_t{256} << 10;
inline constexpr std::size_t kInitialWorkspaceBytes = std::size_t{4} << 20;
inline constexpr std::size_t kMailboxBytes = 256;

struct Scratch {
  Buffer device;   // kZeroedBytes of zeros, then kInitialWorkspaceBytes
  Buffer mailbox;  // pinned and mapped
};

std::optional<Scratch> take_pooled_scratch(int device);
// The GPU must have finished with it, and left its zeroed part zero.
void pool_scratch(int device, Scratch scratch);
void empty_scratch_pools();

}  // namespace pumice
