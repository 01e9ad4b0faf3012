// Launches a reduction kernel, which takes one struct.
#pragma once

#include "control/queues/queue.hpp"
#include "magmablas/common/launch.cuh"
#include "magmablas/reductions/cuda/line_plan.hpp"

namespace pumice::gpu {

// Every reduction kernel calls this before it touches global memory.
__device__ __forceinline__ void follow_previous_kernel() {
  // Behind a larger grid, the next one's blocks are placed unevenly: 20% slower in gemv-graph on an H100.
  constexpr unsigned kMostBlocksToFollow = 128;
  wait_for_previous_kernel();
  if (gridDim.x * gridDim.y <= kMostBlocksToFollow) let_next_kernel_start();
}

template <class Task>
void launch(Queue& queue, void (*kernel)(Task), dim3 blocks, const Task& task, int shared_bytes = 0,
            Blocks kind = Blocks::kIndependent) {
  launch_overlapping(kernel, {blocks, kBlockThreads, shared_bytes, kind}, queue.stream(), task);
}

inline dim3 grid_of(const LinePlan& plan) {
  return {static_cast<unsigned>(plan.group_blocks), static_cast<unsigned>(plan.segments)};
}

}  // namespace pumice::gpu
