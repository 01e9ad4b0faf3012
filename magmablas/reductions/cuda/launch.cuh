// Launches a reduction kernel, which takes one struct.
#pragma once

#include "control/queues/queue.hpp"
#include "magmablas/common/launch.cuh"
#include "magmablas/reductions/cuda/line_plan.hpp"

namespace pumice::gpu {

template <class Task>
void launch(Queue& queue, void (*kernel)(Task), dim3 grid, const Task& task) {
  launch_grid(kernel, grid, kBlockThreads, queue.stream(), task);
}

inline dim3 grid_of(const LinePlan& plan) {
  return {static_cast<unsigned>(plan.group_blocks), static_cast<unsigned>(plan.segments)};
}

}  // namespace pumice::gpu
