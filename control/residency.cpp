#include "control/residency.hpp"

#include "control/device.hpp"
#include "control/driver.hpp"

namespace pumice {

Location locate(const void* pointer) {
  return pointer != nullptr && has_gpu() ? driver().locate(pointer) : Location{};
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
