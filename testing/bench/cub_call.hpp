// Plain sums from CUB, as a measure of what an approximate reduction can do. Without CUDA this throws.
#pragma once

#include "testing/routines/reductions/vector_call.hpp"
#include "testing/support/memory.hpp"

namespace pumice::tester {

inline bool cub_has(const VectorRoutine& routine) {
  return !is_complex(routine.precision) && !routine.is_index();
}

// Sums squares, magnitudes or products of unit-stride data. The result goes to the start of the device
// buffer, and the rest is workspace.
void cub_async(const VectorCall& call, const Buffer& buffer, magma_queue_t queue);

}  // namespace pumice::tester
