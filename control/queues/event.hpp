// Events. Without a GPU every call has finished when it returns, so an event has nothing to wait for.
#pragma once

#include "control/queues/queue.hpp"

namespace pumice {

magma_event_t create_event(bool timed);
void destroy_event(magma_event_t event);
void record_event(magma_event_t event, Queue& queue);
// Throws if the work before the event has faulted.
void query_event(magma_event_t event);
void synchronize_event(magma_event_t event);
void wait_for_event(Queue& queue, magma_event_t event);

}  // namespace pumice
