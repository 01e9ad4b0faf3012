// Seeded random numbers that are the same with every standard library.
#pragma once

#include <cstdint>

namespace pumice::test {

// The SplitMix64 generator of Steele, Lea and Flood.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  uint64_t bits() {
    uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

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
