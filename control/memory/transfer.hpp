// Copies and fills, in queue order, between memory of any residency.
#pragma once

#include "control/devices/driver.hpp"
#include "control/queues/queue.hpp"

namespace pumice {

// The size of each buffer that large copies are staged through.
inline constexpr std::size_t kStagingBytes = std::size_t{16} << 20;

enum class Completion : std::uint8_t { kEnqueued, kFinished };

// `routine` and `size` are for the log.
void copy(const char* routine, std::int64_t size, void* to, const void* from, CopyShape shape,
          magma_queue_t queue, Completion completion);

// After the queue's earlier work, between memory of any residency; only where has_gpu(). It has finished on
// return. It takes no lock of the queue's, so it may stand inside a Call on either processor.
void copy_and_wait(Queue& queue, void* to, const void* from, CopyShape shape);
inline void copy_and_wait(Queue& queue, void* to, const void* from, std::size_t bytes) {
  copy_and_wait(queue, to, from, CopyShape{bytes});
}

// A result that the host holds after its Call has ended. Blocks.
void deliver_from_host(magma_queue_t queue, void* result, const void* value, std::size_t bytes);

// Blocks only for ordinary host memory, and can be captured otherwise.
void fill(void* to, int value, std::size_t bytes, magma_queue_t queue);
// As cudaMemset, on the default stream, but finished on return.
void fill_now(void* to, int value, std::size_t bytes);

}  // namespace pumice
