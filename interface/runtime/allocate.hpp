// The allocation behind every malloc routine.
#pragma once

#include <type_traits>

#include "control/memory/memory.hpp"
#include "interface/arguments.hpp"

namespace pumice {

// An array of void counts bytes.
template <class T>
void allocate_array(Caller /*caller*/, MemoryKind kind, T** ptr, std::size_t count) {
  using Element = std::conditional_t<std::is_void_v<T>, std::byte, T>;
  require_pointer(static_cast<const void*>(ptr), 1);
  *ptr = nullptr;
  std::size_t bytes = 0;
  if (__builtin_mul_overflow(count, sizeof(Element), &bytes)) bytes = SIZE_MAX;
  *ptr = reinterpret_cast<T*>(make_buffer(kind, bytes).release());
}

}  // namespace pumice
