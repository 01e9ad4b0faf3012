#include "control/queues/event.hpp"

#include "control/devices/driver.hpp"

namespace pumice {

magma_event_t create_event(bool timed) {
  static char host_event;
  return has_gpu() ? driver().create_event(timed) : reinterpret_cast<magma_event_t>(&host_event);
}

void destroy_event(magma_event_t event) {
  if (has_gpu() && event != nullptr) driver().destroy_event(event);
}

void record_event(magma_event_t event, Queue& queue) {
  if (!has_gpu()) return;
  const GpuSection section(queue);
  driver().record_event(event, queue.stream());
}

void query_event(magma_event_t event) {
  if (has_gpu()) driver().has_happened(event);
}

void synchronize_event(magma_event_t event) {
  if (has_gpu()) driver().synchronize_event(event);
}

void wait_for_event(Queue& queue, magma_event_t event) {
  if (!has_gpu()) return;
  const GpuSection section(queue);
  driver().wait_for_event(queue.stream(), event);
  // An event from a stream that is being captured draws this one into the capture.
  if (!queue.is_shared() && driver().is_capturing(queue.stream())) queue.mark_shared();
}

}  // namespace pumice
