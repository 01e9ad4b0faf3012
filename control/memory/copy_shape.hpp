// What a copy moves.
#pragma once

#include <cstddef>

namespace pumice {

// `count` runs of `run_bytes` each, their starts a pitch apart.
struct CopyShape {
  std::size_t run_bytes;
  std::size_t count = 1;
  std::size_t to_pitch = 0;
  std::size_t from_pitch = 0;
};

}  // namespace pumice
