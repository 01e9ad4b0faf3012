// Lets the blocks of an ordinary launch wait for each other without risk of deadlock.
//
// A block may wait only once every block has started: then none needs its place on the GPU. The last to
// arrive at the end of its walk knows that. It collects the others' partial results and publishes the outcome
// of the rounding test, the verdict. Any other block stays for the verdict if all had started when it
// arrived, and otherwise leaves. Those that stayed share the exact pass.
#pragma once

#include "magmablas/reductions/cuda/task.cuh"

namespace pumice::gpu {

// Used by thread 0 of each block.
class RollCall {
 public:
  static constexpr int kCountBits = 15;
  static constexpr int kMaxBlocks = (1 << kCountBits) - 1;

  static __device__ void start(Counters* counters) { atomicAdd(&counters->roll_call, 1U << kCountBits); }
  // The compiler would share an atomicAdd out among the warp, and wait for its result here.
  __device__ void arrive(Counters* counters) { seen_ = atomicInc(&counters->roll_call, ~0U); }

  [[nodiscard]] __device__ bool arrived_last(unsigned blocks) const {
    return (seen_ & kMaxBlocks) + 1 == blocks;
  }

  // By the last to arrive. It also readies the word for the next launch.
  __device__ void announce(Counters* counters, Pass pass) const {
    const unsigned parity = ~seen_ & kLaunchParity;
    static_cast<volatile unsigned&>(counters->verdict) = parity | (pass == Pass::kExact ? kExact : 0);
    counters->roll_call = parity;
  }

  // kFast also if the block must leave without a verdict.
  [[nodiscard]] __device__ Pass await(const Counters* counters, unsigned blocks) const {
    if ((seen_ >> kCountBits & kMaxBlocks) != blocks) return Pass::kFast;
    for (;;) {
      const unsigned now = static_cast<const volatile unsigned&>(counters->verdict);
      if (((now ^ seen_) & kLaunchParity) != 0) return (now & kExact) != 0 ? Pass::kExact : Pass::kFast;
    }
  }

 private:
  // The word counts the blocks that have arrived, and above that those that have started. Then comes a bit
  // that flips with each launch, and tells this launch's verdict from the last one's.
  static constexpr unsigned kLaunchParity = 1U << 2 * kCountBits;
  static constexpr unsigned kExact = kLaunchParity << 1;

  unsigned seen_ = 0;
};

// The blocks' partials on their way to the collector. Words are stored inverted, so that 0 means "not yet"
// and each word is its own ready flag, with no fence. A word of all ones can only be a NaN, and stays one
// without its lowest bit.
template <class Partial>
class Inbox {
 public:
  static constexpr int kMaxBlocks = Counters::kInboxBytes / sizeof(Partial);

  __device__ Inbox(std::byte* memory, unsigned blocks)
      : words_(reinterpret_cast<volatile Word*>(memory)), blocks_(blocks) {}

  __device__ __forceinline__ void give(unsigned block, const Partial& partial) const {
    const auto plain = bit_cast<Parts>(partial);
#pragma unroll
    for (int k = 0; k < Parts::kCount; ++k) at(block, k) = greater<Word>(~plain.word[k], 1);
  }

  // This thread's share of all the blocks' partials. Leaves their places empty.
  // Each poll is a trip to L2, so a thread polls as many at once as its registers hold.
  template <unsigned kThreads = kBlockThreads, unsigned kAtOnce = (sizeof(Partial) < 32 ? 3 : 2)>
  [[nodiscard]] __device__ __forceinline__ Partial collect() const {
    Partial total{};
    // A warp polls as one. Lanes that left early would stay apart, and make each later shuffle slow.
#pragma unroll 1
    for (unsigned first = threadIdx.x; first - threadIdx.x % kWarpThreads < blocks_;
         first += kAtOnce * kThreads) {
      Parts seen[kAtOnce];
      bool missing = true;
      while (__any_sync(kAllLanes, missing ? 1 : 0) != 0) {
        missing = false;
#pragma unroll
        for (unsigned j = 0; j < kAtOnce; ++j) {
          const unsigned block = first + j * kThreads;
#pragma unroll
          for (int k = 0; k < Parts::kCount; ++k) {
            seen[j].word[k] = block < blocks_ ? at(block, k) : 1;
            missing |= seen[j].word[k] == 0;
          }
        }
      }
#pragma unroll
      for (unsigned j = 0; j < kAtOnce; ++j) {
        const unsigned block = first + j * kThreads;
        if (block >= blocks_) continue;
        if (block == threadIdx.x) {
          total = take(block, seen[j]);
        } else {
          total.merge(take(block, seen[j]));
        }
      }
    }
    return total;
  }

 private:
  using Word = std::conditional_t<sizeof(Partial) % 8 == 0, std::uint64_t, std::uint32_t>;
  using Parts = Words<Partial, Word>;

  [[nodiscard]] __device__ volatile Word& at(unsigned block, int k) const {
    return words_[k * blocks_ + block];
  }

  [[nodiscard]] __device__ __forceinline__ Partial take(unsigned block, Parts inverted) const {
#pragma unroll
    for (int k = 0; k < Parts::kCount; ++k) {
      at(block, k) = 0;
      inverted.word[k] = ~inverted.word[k];
    }
    return bit_cast<Partial>(inverted);
  }

  volatile Word* words_;
  unsigned blocks_;
};

}  // namespace pumice::gpu
