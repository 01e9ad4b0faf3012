// Launches a reduction kernel, which takes one struct. From Hopper on, a launch overlaps the kernel before
// it.
#pragma once

#include <cuda_runtime.h>

#include "control/errors/cuda_status.hpp"
#include "control/queues/queue.hpp"
#include "magmablas/reductions/cuda/line_plan.hpp"

namespace pumice::gpu {

// Every kernel calls this before it touches global memory.
__device__ __forceinline__ void wait_for_previous_kernel() {
#if __CUDA_ARCH__ >= 900
  // Behind a larger grid, the next one's blocks are placed unevenly: 20% slower in gemv-graph on an H100.
  constexpr unsigned kMostBlocksToFollow = 128;
  asm volatile("griddepcontrol.wait;" ::: "memory");
  if (gridDim.x * gridDim.y <= kMostBlocksToFollow) asm volatile("griddepcontrol.launch_dependents;");
#endif
}

// Whether this object's kernels come from PTX that has those instructions and clusters, on the queue's GPU.
// Before CUDA 12.3, a graph cannot hold an overlapping launch.
static bool runs_hopper_code([[maybe_unused]] const Queue& queue) {
  bool found = false;
#if defined(__CUDA_ARCH_LIST__) && CUDART_VERSION >= 12030
  int major = 0;
  check_cuda(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, queue.device()),
             "asking about the GPU");
  for (const int compiled : {__CUDA_ARCH_LIST__}) found |= compiled >= 900 && compiled / 100 <= major;
#endif
  return found;
}

struct LaunchOptions {
  std::size_t shared_bytes = 0;
  bool as_cluster = false;
};

template <class Task>
void launch(Queue& queue, void (*kernel)(Task), dim3 grid, const Task& task, LaunchOptions options = {}) {
  cudaLaunchAttribute attributes[2] = {};
  attributes[0].id = cudaLaunchAttributeProgrammaticStreamSerialization;
  attributes[0].val.programmaticStreamSerializationAllowed = 1;
  attributes[1].id = cudaLaunchAttributeClusterDimension;
  attributes[1].val.clusterDim = {grid.x, 1, 1};
  const unsigned used = options.as_cluster ? 2 : (runs_hopper_code(queue) ? 1 : 0);
  const cudaLaunchConfig_t config{grid,           dim3(kBlockThreads), options.shared_bytes,
                                  queue.stream(), attributes,          used};
  check_cuda(cudaLaunchKernelEx(&config, kernel, task), "launching a kernel");
}

inline dim3 grid_of(const LinePlan& plan) {
  return {static_cast<unsigned>(plan.group_blocks), static_cast<unsigned>(plan.segments)};
}

}  // namespace pumice::gpu
