// The host's kernels for small members, one table for each instruction set.
#pragma once

#include <cstddef>

#include "magmablas/batched/ops/systems.hpp"

namespace pumice::batched {

// A tile has a vector for each real number of a matrix.
struct alignas(64) WidestVector {
  std::byte bytes[64];
};

// Odd, so that a column spreads over the cache's sets.
constexpr PUMICE_HD int tile_pitch(std::int64_t columns) { return static_cast<int>(columns) | 1; }

// It takes some members, with no size above kSmallOrder.
template <class T>
struct Kernels {
  void (*systems)(const Systems<T>& job, Range members, void* tile);
};

}  // namespace pumice::batched
