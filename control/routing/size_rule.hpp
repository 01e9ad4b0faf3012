// The rule that sends O(n^3) work on host matrices to the GPU. It is defined in control/routing/routing.cpp.
#pragma once

#include <optional>

#include "control/routing/routing.hpp"

namespace pumice {

// Each kind has its own threshold.
enum class Dense : std::uint8_t { kProduct, kLu, kCholesky, kQr, kEigen };

// Work on an m x n matrix, with about k operations for each of its entries. No size is 0.
struct DenseWork {
  Dense kind;
  std::int64_t m;
  std::int64_t n;
  std::int64_t k;
  std::optional<Processor> only_on{};  // for a routine that the other processor lacks
};

inline std::int64_t work_of(const DenseWork& work, std::size_t entry_bytes) {
  return work_of(work.m, work.k, entry_bytes, work.n);
}

// Described, with their values, in control/routing/thresholds.hpp.
std::int64_t gpu_min_order(Dense kind);

// Whether the work justifies copying its matrices to the GPU and back.
bool worth_offloading(const DenseWork& work, bool is_complex);

}  // namespace pumice
