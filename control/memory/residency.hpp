// The kinds of memory, and where a pointer's memory lives.
#pragma once

#include "control/devices/device.hpp"

namespace pumice {

// What can be allocated. Without a GPU every kind is host memory.
enum class MemoryKind : std::uint8_t { kHost, kPinned, kDevice };

// In order of how firmly each decides the route: a call goes by the greatest among its operands.
enum class Residency : std::uint8_t {
  kPinned,
  kManagedOnHost,  // managed memory that was last prefetched to the host
  kManaged,
  kHost,  // ordinary host memory
  kDevice,
};

struct Location {
  Residency residency = Residency::kHost;
  int device = kNoDevice;      // set for device and managed memory
  bool partly_pinned = false;  // of ordinary host memory: CUDA refuses to copy such a range
};

constexpr bool cpu_reaches(Residency residency) { return residency != Residency::kDevice; }
constexpr bool gpu_reaches(Residency residency) { return residency != Residency::kHost; }
constexpr bool is_on_gpu(Residency residency) {
  return residency == Residency::kDevice || residency == Residency::kManaged;
}

inline const char* name_of(Residency residency) {
  constexpr const char* kNames[] = {"pinned", "managed-on-host", "managed", "host", "device"};
  return kNames[static_cast<int>(residency)];
}

// Of the `bytes` from `lowest` on, or of one byte. A range is pinned only if all of it is. NULL is ordinary
// host memory. Asks CUDA nothing where there is no GPU.
Location locate(const void* lowest, std::size_t bytes = 1);

// For the rare pointers that CUDA does not know. It asks the kernel, which takes microseconds. Device
// memory's addresses are never readable.
bool host_can_read(const void* pointer);

}  // namespace pumice
