#include "examples/poisson_cg/graph.hpp"

namespace example {

Work recorded(magma_queue_t /*queue*/, const Work& work) { return work; }

}  // namespace example
