// The host's kernels for small members, one table for each instruction set.
#pragma once

#include <cstddef>

#include "magmablas/batched/ops/products.hpp"
#include "magmablas/batched/ops/systems.hpp"
#include "magmablas/common/views.hpp"

namespace pumice::batched {

// Beyond this, a call of the BLAS is long enough to pay for itself.
inline constexpr int kMostProductOrder = 16;

// A tile has a vector for each real number of a matrix.
struct alignas(64) WidestVector {
  std::byte bytes[64];
};

// Odd, so that a column spreads over the cache's sets.
constexpr PUMICE_HD int tile_pitch(std::int64_t columns) { return static_cast<int>(columns) | 1; }

// Each takes some members, with no size above kSmallOrder or kMostProductOrder.
template <class T>
struct Kernels {
  void (*systems)(const Systems<T>& job, Range members, void* tile);
  void (*products)(const Products<T>& job, Range members);
};

}  // namespace pumice::batched
