// Where a pointer's memory lives.
#pragma once

#include <cstddef>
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
  int device = kNoDevice;      // set for device and managed memory
  bool partly_pinned = false;  // of ordinary host memory: CUDA refuses to copy such a range
};

constexpr bool cpu_reaches(Residency residency) { return residency != Residency::kDevice; }
constexpr bool gpu_reaches(Residency residency) { return residency != Residency::kHost; }
constexpr bool is_on_gpu(Residency residency) {
  return residency == Residency::kDevice || residency == Residency::kManaged;
}

// Of the `bytes` from `lowest` on, or of one byte. A range is pinned only if all of it is. NULL is ordinary
// host memory. Asks CUDA nothing where there is no GPU.
Location locate(const void* lowest, std::size_t bytes = 1);

const char* name_of(Residency residency);

}  // namespace pumice
