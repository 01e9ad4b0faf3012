#include "testing/bench/in_graph.hpp"
#include "testing/support/no_cuda.hpp"

namespace pumice::test {

std::function<void()> in_graph(const std::function<void()>&, int, magma_queue_t) { throw_no_cuda(); }

}  // namespace pumice::test
