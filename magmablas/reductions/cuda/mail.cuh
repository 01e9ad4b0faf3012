// A kernel's message to a host thread that polls pinned memory. Each 8-byte word carries 4 bytes of it and a
// stamp, so the words may arrive in any order and the kernel needs no system-wide fence.
#pragma once

#include <cstdint>

#include "control/last_pass.hpp"
#include "control/queue.hpp"
#include "magmablas/reductions/cuda/partial_merge.cuh"

namespace pumice::gpu {

template <class Value>
struct Letter {
  Value value;
  Pass pass;
};

template <class Value>
__device__ __forceinline__ void post(volatile std::uint64_t* mailbox, const Value& value, Pass pass) {
  const auto words = bit_cast<Words<Value, std::uint32_t>>(value);
  const std::uint64_t stamp = static_cast<std::uint64_t>(pass) + 1;
#pragma unroll
  for (int k = 0; k < words.kCount; ++k) mailbox[k] = stamp << 32 | words.word[k];
}

// Calls launch(mailbox), and waits for the letter that its kernel posts.
template <class Value, class Launch>
Letter<Value> receive(Queue& queue, const Launch& launch) {
  Words<Value, std::uint32_t> words{};
  static_assert(2 * sizeof words < kMailboxBytes);
  auto* mailbox = reinterpret_cast<volatile std::uint64_t*>(queue.mailbox());
  for (int k = 0; k < words.kCount; ++k) mailbox[k] = 0;
  launch(mailbox);
  std::uint64_t word = 0;
  for (int k = 0; k < words.kCount; ++k) {
    word = queue.wait_for_mail(mailbox + k);
    words.word[k] = static_cast<std::uint32_t>(word);
  }
  return {bit_cast<Value>(words), static_cast<Pass>((word >> 32) - 1)};
}

// Where a single result goes: one of the two is set.
template <class Result>
struct Outlet {
  Result* memory;
  volatile std::uint64_t* mailbox;

  __device__ void deliver(const Result& result, Pass pass) const {
    if (memory != nullptr) {
      *memory = result;
    } else {
      post(mailbox, result, pass);
    }
  }
};

}  // namespace pumice::gpu
