#include "examples/hybrid_lu/cusolver.hpp"

namespace example {

std::optional<LuTimes> time_cusolver(magma_int_t /*n*/, const double* /*a*/, const double* /*b*/,
                                     magma_queue_t /*queue*/) {
  return std::nullopt;
}

}  // namespace example
