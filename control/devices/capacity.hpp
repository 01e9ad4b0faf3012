// How much memory a device has.
#pragma once

#include <cstddef>

namespace pumice {

// In bytes.
struct Capacity {
  std::size_t free;
  std::size_t total;
};

Capacity capacity_of(int device);

}  // namespace pumice
