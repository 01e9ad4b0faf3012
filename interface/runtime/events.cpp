// Entry points for events. Without a GPU every call has finished when it returns, so an event has nothing to
// wait for.
#include "control/devices/driver.hpp"
#include "control/queues/library.hpp"
#include "interface/edge.hpp"

using namespace pumice;

namespace {

void create(const char* routine, magma_event_t* event, bool timed) {
  reporting(routine, [&] {
    require_pointer(static_cast<const void*>(event), 1);
    *event = nullptr;
    static char host_event;
    *event = has_gpu() ? driver().create_event(timed) : reinterpret_cast<magma_event_t>(&host_event);
  });
}

}  // namespace

void magma_event_create(magma_event_t* event) { create(__func__, event, true); }

void magma_event_create_untimed(magma_event_t* event) { create(__func__, event, false); }

void magma_event_destroy(magma_event_t event) {
  reporting(__func__, [&] {
    if (has_gpu() && event != nullptr) driver().destroy_event(event);
  });
}

void magma_event_record(magma_event_t event, magma_queue_t queue) {
  reporting(__func__, [&] {
    require_pointer(event, 1);
    Queue& resolved = resolve_queue(queue);
    if (!has_gpu()) return;
    const GpuSection section(resolved);
    driver().record_event(event, resolved.stream());
  });
}

void magma_event_query(magma_event_t event) {
  reporting(__func__, [&] {
    require_pointer(event, 1);
    if (has_gpu()) driver().has_happened(event);  // throws if the work before it has faulted
  });
}

void magma_event_sync(magma_event_t event) {
  reporting(__func__, [&] {
    require_pointer(event, 1);
    if (has_gpu()) driver().synchronize_event(event);
  });
}

void magma_queue_wait_event(magma_queue_t queue, magma_event_t event) {
  reporting(__func__, [&] {
    require_pointer(event, 2);
    Queue& resolved = resolve_queue(queue);
    if (!has_gpu()) return;
    const GpuSection section(resolved);
    driver().wait_for_event(resolved.stream(), event);
    // An event from a stream that is being captured draws this one into the capture.
    if (!resolved.is_shared() && driver().is_capturing(resolved.stream())) resolved.mark_shared();
  });
}
