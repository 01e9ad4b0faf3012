// What the harness needs from CUDA beyond the library's API. Without CUDA each of these throws.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "magma_v2.h"
#include "testing/support/input_formula.hpp"
#include "testing/support/memory.hpp"

namespace pumice::test {

std::string gpu_name();
int64_t gpu_cache_bytes();

std::byte* allocate_managed(int64_t bytes);
void free_managed(std::byte* data);

// Moves managed memory to the queue's GPU or to the host, and waits.
void prefetch_managed(const std::byte* data, int64_t bytes, Memory to, magma_queue_t queue);

// Enqueues a kernel that only loads. The shapes differ in how blocks share the data.
inline constexpr int kGpuReadShapes = 3;
void gpu_read(const std::byte* data, int64_t bytes, int shape, magma_queue_t queue);

void gpu_fill(const InputFormula& formula, std::byte* data, magma_queue_t queue);

}  // namespace pumice::test
