// Whose arithmetic a test's calls use.
#pragma once

#include <array>

#include "magma_v2.h"

namespace pumice::test {

inline constexpr std::array kMathSettings{MagmaMathRepeatable, MagmaMathVendor};

// For a queue and the NULL queue, while it lives.
class ScopedMath {
 public:
  ScopedMath(magma_math_t math, magma_queue_t queue) : queue_(queue), before_(magma_queue_get_math(queue)) {
    set(math);
  }
  ~ScopedMath() { set(before_); }
  ScopedMath(const ScopedMath&) = delete;
  ScopedMath& operator=(const ScopedMath&) = delete;

 private:
  void set(magma_math_t math) const {
    magma_queue_set_math(queue_, math);
    magma_queue_set_math(nullptr, math);
  }

  magma_queue_t queue_;
  magma_math_t before_;
};

}  // namespace pumice::test
