// A kernel's result in mapped memory, which a host thread polls. Each 8-byte word carries 4 bytes of it and a
// stamp, so the words may arrive in any order and the kernel needs no system-wide fence.
#pragma once

#include <cstdint>

#include "control/queues/last_pass.hpp"
#include "control/queues/queue.hpp"
#include "magmablas/reductions/cuda/partial_merge.cuh"

namespace pumice::gpu {

template <class Value>
struct Posted {
  Value value;
  Pass pass;
};

template <class Value>
__device__ __forceinline__ void post(volatile std::uint64_t* mapped, const Value& value, Pass pass) {
  const auto words = bit_cast<Words<Value, std::uint32_t>>(value);
  const std::uint64_t stamp = static_cast<std::uint64_t>(pass) + 1;
#pragma unroll
  for (int k = 0; k < words.kCount; ++k) mapped[k] = stamp << 32 | words.word[k];
}

// Calls launch(mapped), and waits for the result that its kernel posts.
template <class Value, class Launch>
Posted<Value> receive(Queue& queue, const Launch& launch) {
  Words<Value, std::uint32_t> words{};
  static_assert(2 * sizeof words < kMappedBytes);
  auto* mapped = reinterpret_cast<volatile std::uint64_t*>(queue.mapped());
  for (int k = 0; k < words.kCount; ++k) mapped[k] = 0;
  launch(mapped);
  std::uint64_t word = 0;
  for (int k = 0; k < words.kCount; ++k) {
    word = queue.wait_for_mapped(mapped + k);
    words.word[k] = static_cast<std::uint32_t>(word);
  }
  return {bit_cast<Value>(words), static_cast<Pass>((word >> 32) - 1)};
}

// Where a single result goes: one of the two is set.
template <class Result>
struct Outlet {
  Result* memory;
  volatile std::uint64_t* mapped;

  __device__ void deliver(const Result& result, Pass pass) const {
    if (memory != nullptr) {
      *memory = result;
    } else {
      post(mapped, result, pass);
    }
  }
};

}  // namespace pumice::gpu
