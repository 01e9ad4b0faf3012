// The same iteration on cuBLAS, for comparison.
#pragma once

#include <optional>

#include "examples/poisson_cg/cg.hpp"

namespace example {

// Returns nothing without a GPU.
std::optional<CgResult> cg_on_cublas(const Strip& strip, magma_queue_t queue);

}  // namespace example
