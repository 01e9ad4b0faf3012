// Copies between ordinary host memory and a GPU through two pinned buffers: the host's threads fill or drain
// one while the other crosses the bus. CUDA's own copy does the same on one thread.
#pragma once

#include "control/devices/driver.hpp"
#include "control/queues/queue.hpp"

namespace pumice {

// The size of each buffer.
inline constexpr std::size_t kStagingBytes = std::size_t{16} << 20;

// Whether it beats CUDA's copy.
bool staging_pays(const CopyShape& shape);

// After the queue's earlier work, with its device current. Finished on return; but false, with nothing
// copied, if no pinned memory can be allocated.
bool staged_copy(Queue& queue, bool to_device, void* to, const void* from, const CopyShape& shape);

}  // namespace pumice
