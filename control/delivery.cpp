#include "control/delivery.hpp"

#include <cstring>

#include "control/driver.hpp"
#include "control/library.hpp"
#include "control/queue.hpp"
#include "control/residency.hpp"

namespace pumice {

void deliver_from_host(magma_queue_t queue, void* result, const void* value, std::size_t bytes) {
  const Location location = locate(result);
  Queue& resolved = resolve_queue(queue, location.device);
  if (location.residency == Residency::kHost) {
    resolved.wait_if_busy();
    std::memcpy(result, value, bytes);
    return;
  }
  resolved.require_not_capturing();
  const DeviceGuard guard(resolved.device());
  driver().enqueue_copy(result, value, {bytes}, resolved.stream());
  resolved.synchronize();
}

}  // namespace pumice
