#include "control/memory/readable.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace pumice {

bool host_can_read(const void* pointer) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return true;
  const bool faults = write(ends[1], pointer, 1) < 0 && errno == EFAULT;
  for (const int end : ends) close(end);
  return !faults;
}

}  // namespace pumice
