// Keeps a grid at hand for the exact pass, without a cooperative launch or a second one.
//
// The last block to finish the fast pass gives a verdict. Another block may wait for it only if every block
// has already started: then none needs its place on the GPU, and the wait cannot deadlock. A block that
// cannot tell so leaves, and those that stayed share out the exact pass.
//
// One word counts the blocks that have arrived (bits 0-15) and started (16-31), and the launches so far
// (32-63). Thread 0 of each block calls these.
#pragma once

#include <cstdint>

#include "control/last_pass.hpp"
#include "magmablas/cuda/reduction_scratch.cuh"

namespace pumice::gpu {

inline constexpr int kMaxRollCallBlocks = 0xffff;

class RollCall {
 public:
  static __device__ void start(Counters* counters) { atomicAdd(&counters->roll_call, AtomicWord{1} << 16); }

  // The last to arrive sees what each block's thread 0 wrote before it arrived.
  __device__ void arrive(Counters* counters) {
    __threadfence();
    before_ = atomicAdd(&counters->roll_call, 1);
  }

  [[nodiscard]] __device__ bool is_last(unsigned blocks) const {
    return (before_ & kMaxRollCallBlocks) + 1 == blocks;
  }
  [[nodiscard]] __device__ bool may_wait(unsigned blocks) const {
    return (before_ >> 16 & kMaxRollCallBlocks) == blocks;
  }

  // By the last block, once: it also readies the word for the next launch.
  __device__ void announce(Counters* counters, Pass pass) const {
    *static_cast<volatile unsigned*>(&counters->verdict) = launch() << 1 | (pass == Pass::kExact ? 1 : 0);
    counters->roll_call = AtomicWord{launch()} << 32;
  }

  [[nodiscard]] __device__ Pass await(const Counters* counters) const {
    constexpr unsigned kPollNanoseconds = 100;
    for (;; __nanosleep(kPollNanoseconds)) {
      const unsigned verdict = *static_cast<const volatile unsigned*>(&counters->verdict);
      if ((verdict & ~1U) == launch() << 1) return (verdict & 1) != 0 ? Pass::kExact : Pass::kFast;
    }
  }

 private:
  [[nodiscard]] __device__ unsigned launch() const { return static_cast<unsigned>(before_ >> 32) + 1; }

  AtomicWord before_ = 0;
};

}  // namespace pumice::gpu
