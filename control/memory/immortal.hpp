// State that outlives the caller's static destructors, which may still call the library.
#pragma once

#include <array>
#include <cstddef>
#include <new>

namespace pumice {

// The one T of the process: made on first use without allocating, and never destroyed.
template <class T>
T& immortal() {
  alignas(T) static std::array<std::byte, sizeof(T)> storage;
  static T* const instance = new (storage.data()) T;
  return *instance;
}

}  // namespace pumice
