// Launches a reduction kernel, which takes one struct.
#pragma once

#include <cuda_runtime.h>

#include "control/cuda_status.hpp"
#include "control/queue.hpp"
#include "magmablas/cuda/line_plan.hpp"

namespace pumice::gpu {

template <class Task>
void launch(Queue& queue, void (*kernel)(Task), dim3 grid, Task task) {
  void* arguments[] = {&task};
  check_cuda(cudaLaunchKernel(kernel, grid, dim3(kBlockThreads), arguments, 0, queue.stream()),
             "launching a reduction");
}

inline dim3 grid_of(const LinePlan& plan) {
  return {static_cast<unsigned>(plan.group_blocks), static_cast<unsigned>(plan.segments)};
}

}  // namespace pumice::gpu
