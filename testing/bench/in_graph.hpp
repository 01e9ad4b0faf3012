// Calls replayed from a CUDA graph, which leaves out the host's cost of launching them.
#pragma once

#include <functional>

#include "magma_v2.h"

namespace pumice::test {

// Something that replays that many calls. One more is made first, to let a library set itself up.
std::function<void()> in_graph(const std::function<void()>& call, int calls, magma_queue_t queue);

}  // namespace pumice::test
