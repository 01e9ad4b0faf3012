// Seeded random numbers that are the same with every standard library.
#pragma once

#include <cstdint>

#include "magmablas/common/scalar.hpp"

namespace pumice::test {

// The SplitMix64 generator of Steele, Lea and Flood: its nth number is split_mix(seed + n * kSplitMixStep).
inline constexpr uint64_t kSplitMixStep = 0x9e3779b97f4a7c15U;

PUMICE_HD uint64_t split_mix(uint64_t z) {
  z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
  z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
  return z ^ (z >> 31U);
}

class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  uint64_t bits() { return split_mix(state_ += kSplitMixStep); }

  // In [0, count), for a count up to 2^32.
  int64_t below(int64_t count) { return static_cast<int64_t>(((bits() >> 32) * count) >> 32); }
  // In [low, high].
  int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }
  // In [0, 1).
  double fraction() { return static_cast<double>(static_cast<int64_t>(bits() >> 11)) * 0x1p-53; }
  double sign() { return static_cast<double>((2 * below(2)) - 1); }

  template <class Container>
  auto pick(const Container& choices) {
    return choices[below(static_cast<int64_t>(choices.size()))];
  }

 private:
  uint64_t state_;
};

}  // namespace pumice::test
