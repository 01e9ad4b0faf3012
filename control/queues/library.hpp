// The library's life cycle, and the default queues that live as long as the process.
#pragma once

#include "control/queues/queue.hpp"

namespace pumice {

// Counted. The first reads the environment; the last finalize frees what the library holds on the GPUs.
void initialize();
void finalize();
// What any call that takes a queue does first, with or without magma_init. Not counted.
void ensure_started();

magma_queue& default_queue(int device);

// `queue`, or for NULL the default queue of the data's device (the current device for host data). Starts
// the library.
Queue& resolve_queue(magma_queue_t queue, int data_device = kNoDevice);

// Through `queue` unless it is NULL.
inline Location locate_on(const Queue* queue, const void* lowest, std::size_t bytes) {
  return queue != nullptr ? queue->locate(lowest, bytes) : locate(lowest, bytes);
}

void destroy_queue(magma_queue_t queue);

}  // namespace pumice
