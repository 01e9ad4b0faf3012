// The library's life cycle, its settings, and the default queues that live as long as the process.
#pragma once

#include "control/queues/queue.hpp"
#include "control/routing/routing.hpp"

namespace pumice {

struct Settings {
  std::atomic<magma_route_t> route{MagmaRouteAuto};
  std::atomic<magma_math_t> math{MagmaMathRepeatable};
  std::atomic<bool> logs{false};
};
inline Settings settings;

// Reads MAGMA_ROUTE, MAGMA_MATH, MAGMA_LOG and MAGMA_ISA.
void load_settings();
// MAGMA_NUM_GPUS, read on each call.
int requested_gpus();

// The line that MAGMA_LOG=1 prints for each call.
[[gnu::cold]] void log_call(const char* routine, std::int64_t size, Residency residency, Route route);

// Counted. The first reads the environment; the last finalize frees what the library holds on the GPUs.
void initialize();
void finalize();

// `queue`, or for NULL the default queue of the data's device (the current device for host data). Starts
// the library, with or without magma_init, and is not counted.
magma_queue& resolve_queue(magma_queue_t queue, int data_device = kNoDevice);
magma_queue& host_queue();

// Through `queue` unless it is NULL.
inline Location locate_on(const Queue* queue, const void* lowest, std::size_t bytes) {
  return queue != nullptr ? queue->locate(lowest, bytes) : locate(lowest, bytes);
}

void destroy_queue(magma_queue_t queue);

}  // namespace pumice
