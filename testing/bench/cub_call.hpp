// Plain sums from CUB, as a measure of what an approximate reduction can do. Without CUDA this throws.
#pragma once

#include "testing/routines/reductions/reduction.hpp"
#include "testing/support/memory.hpp"

namespace pumice::test {

inline bool cub_has(const Caller& caller) {
  return !caller.precision.is_complex() && !is_index(caller.call.op);
}

// Sums squares, magnitudes or products of unit-stride data. The result goes to the start of the device
// buffer, and the rest is workspace.
void cub_async(const Caller& caller, Operands operands, const Buffer<>& buffer, magma_queue_t queue);

}  // namespace pumice::test
