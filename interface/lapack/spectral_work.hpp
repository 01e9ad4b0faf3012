// The work of a single eigenproblem or SVD, as the size rule sees it.
#pragma once

#include <algorithm>
#include <cstdint>

#include "control/queues/library.hpp"
#include "control/routing/size_rule.hpp"
#include "interface/arguments.hpp"
#include "magmablas/spectral/ops/small.hpp"

namespace pumice::lapack {

// A small one is a long chain of rotations, which the host runs several times faster than a GPU's thread. So
// it comes to the host even from device memory, unless the queue asks for a route or for the vendor.
inline DenseWork spectral_work(Caller caller, std::int64_t m, std::int64_t n) {
  const Queue& queue = resolve_queue(caller.queue);
  const bool is_free = queue.forced_route() == MagmaRouteAuto && queue.math() == MagmaMathRepeatable;
  return {Dense::kEigen, m, n, std::min(m, n),
          is_free && spectral::is_small(m, n) ? std::optional(Processor::kCpu) : std::nullopt};
}

}  // namespace pumice::lapack
