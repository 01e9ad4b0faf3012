// Work on a queue, as a CUDA graph.
#pragma once

#include <functional>

#include "magma_v2.h"

namespace example {

using Work = std::function<void()>;

// Captures what `work` enqueues, without running it, and returns its replay. With no GPU it returns `work`.
Work recorded(magma_queue_t queue, const Work& work);

}  // namespace example
