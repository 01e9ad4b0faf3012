// Copies within the host's memory, on a team of threads.
#pragma once

#include <cstddef>
#include <cstdint>

#include "control/memory/copy_shape.hpp"

namespace pumice {

enum class Stores : std::uint8_t {
  kCached,
  kStreaming,  // past the caches, which saves reading the target first
};

// The shape is not empty.
void copy_on_threads(std::byte* to, const std::byte* from, const CopyShape& shape, Stores stores,
                     int threads);

}  // namespace pumice
