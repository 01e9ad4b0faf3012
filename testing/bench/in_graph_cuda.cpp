#include <memory>

#include "testing/bench/in_graph.hpp"
#include "testing/support/graph.hpp"

namespace pumice::test {

std::function<void()> in_graph(const std::function<void()>& call, int calls, magma_queue_t queue) {
  call();
  const auto graph = std::make_shared<Graph>(queue, [&] {
    for (int k = 0; k < calls; ++k) call();
  });
  return [graph] { graph->replay(); };
}

}  // namespace pumice::test
