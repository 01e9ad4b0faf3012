// Which pass settled a sum. Tests use it to prove that their input reaches the pass they mean to test.
#pragma once

#include <cstdint>

namespace pumice {

enum class Pass : std::uint8_t { kFast, kExact };

// Of the calling thread's last blocking nrm2, asum, dot or Frobenius norm.
inline Pass& last_pass() {
  thread_local Pass pass = Pass::kFast;
  return pass;
}

}  // namespace pumice
