// The GPU's own clock, for a call that cannot be repeated back to back.
#pragma once

#include <functional>

#include "magma_v2.h"

namespace pumice::test {

// The time that the queue takes over what the call enqueues. While earlier work keeps the queue busy, that
// leaves out the cost of launching.
double gpu_seconds(const std::function<void()>& call, magma_queue_t queue);

}  // namespace pumice::test
