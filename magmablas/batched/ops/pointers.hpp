// An array of evenly spaced pointers, to be written.
#pragma once

#include <cstdint>

#include "magmablas/common/scalar.hpp"

namespace pumice::batched {

// The addresses are only numbers here: nothing says that the processor that writes them can follow them.
struct Pointers {
  void** array;
  std::int64_t count;
  std::uintptr_t first;
  std::uintptr_t step;

  PUMICE_HD void write(std::int64_t k) const {
    array[k] = reinterpret_cast<void*>(first + (static_cast<std::uintptr_t>(k) * step));
  }
};

}  // namespace pumice::batched
