#include "control/residency.hpp"

#include "control/device.hpp"
#include "control/driver.hpp"

namespace pumice {

Location locate(const void* lowest, std::size_t bytes) {
  if (lowest == nullptr || !has_gpu()) return {};
  const Location first = driver().locate(lowest);
  if (first.residency != Residency::kPinned || bytes <= 1) return first;
  const Location last = driver().locate(static_cast<const std::byte*>(lowest) + bytes - 1);
  return last.residency == Residency::kPinned ? first : Location{Residency::kHost, kNoDevice, true};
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
