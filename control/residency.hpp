// Where a pointer's memory lives.
#pragma once

#include <cstdint>

namespace pumice {

// In order of how firmly each decides the route: a call goes by the greatest among its operands.
enum class Residency : std::uint8_t {
  kPinned,
  kManagedOnHost,  // managed memory that was last prefetched to the host
  kManaged,
  kHost,  // ordinary host memory
  kDevice,
};

inline constexpr int kNoDevice = -1;

struct Location {
  Residency residency = Residency::kHost;
  int device = kNoDevice;  // set for device and managed memory
};

constexpr bool cpu_reaches(Residency residency) { return residency != Residency::kDevice; }
constexpr bool gpu_reaches(Residency residency) { return residency != Residency::kHost; }

// Asks CUDA once, or not at all where there is no GPU. NULL is ordinary host memory.
Location locate(const void* pointer);

const char* name_of(Residency residency);

}  // namespace pumice
