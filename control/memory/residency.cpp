#include "control/memory/residency.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>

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

bool host_can_read(const void* pointer) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return true;
  const bool faults = write(ends[1], pointer, 1) < 0 && errno == EFAULT;
  for (const int end : ends) close(end);
  return !faults;
}

}  // namespace pumice
