#include "control/memory/residency.hpp"

#include "control/devices/device.hpp"
#include "control/devices/driver.hpp"

namespace pumice {

Location locate(const void* lowest, std::size_t bytes) {
  if (lowest == nullptr || !has_gpu()) return {};
  const Mapping first = driver().locate(lowest);
  if (first.location.residency != Residency::kPinned || bytes <= first.bytes_on) return first.location;
  // An MPI library registers the pages that it has sent, which may be any of an array's.
  for (std::size_t covered = first.bytes_on; covered < bytes;) {
    const Mapping next = driver().locate(static_cast<const std::byte*>(lowest) + covered);
    if (next.location.residency != Residency::kPinned || next.bytes_on == 0)
      return {Residency::kHost, kNoDevice, true};
    covered += next.bytes_on;
  }
  return {Residency::kPinned, kNoDevice, true};
}

const char* name_of(Residency residency) {
  switch (residency) {
    case Residency::kPinned:
      return "pinned";
    case Residency::kManagedOnHost:
      return "managed-on-host";
    case Residency::kManaged:
      return "managed";
    case Residency::kDevice:
      return "device";
    case Residency::kHost:
      break;
  }
  return "host";
}

}  // namespace pumice
