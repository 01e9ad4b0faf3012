// Entry points for events.
#include "control/queues/event.hpp"
#include "control/queues/library.hpp"
#include "interface/edge.hpp"

using namespace pumice;

namespace {

void create(const char* routine, magma_event_t* event, bool timed) {
  reporting(routine, [&] {
    require_pointer(static_cast<const void*>(event), 1);
    *event = nullptr;
    *event = create_event(timed);
  });
}

}  // namespace

void magma_event_create(magma_event_t* event) { create(__func__, event, true); }

void magma_event_create_untimed(magma_event_t* event) { create(__func__, event, false); }

void magma_event_destroy(magma_event_t event) {
  reporting(__func__, [&] { destroy_event(event); });
}

void magma_event_record(magma_event_t event, magma_queue_t queue) {
  reporting(__func__, [&] {
    require_pointer(event, 1);
    record_event(event, resolve_queue(queue));
  });
}

void magma_event_query(magma_event_t event) {
  reporting(__func__, [&] {
    require_pointer(event, 1);
    query_event(event);
  });
}

void magma_event_sync(magma_event_t event) {
  reporting(__func__, [&] {
    require_pointer(event, 1);
    synchronize_event(event);
  });
}

void magma_queue_wait_event(magma_queue_t queue, magma_event_t event) {
  reporting(__func__, [&] {
    require_pointer(event, 2);
    wait_for_event(resolve_queue(queue), event);
  });
}
