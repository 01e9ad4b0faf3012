// Launches that may overlap the end of the stream's previous kernel. A factorisation is a chain of hundreds
// of short kernels, so the gaps between them are a large part of its time.
#pragma once

#include <cuda_runtime.h>

#include <array>

#include "control/errors/error.hpp"
#include "magmablas/dense/cuda/device.hpp"

namespace pumice::dense {

// Every kernel that goes through launch() calls this before it touches global memory.
__device__ __forceinline__ void wait_for_previous_kernel() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

// The architecture of the PTX that this GPU's code comes from, such as 90. It may be older than the GPU.
inline int newest_code([[maybe_unused]] const Executor& executor) {
  int newest = 0;
#ifdef __CUDA_ARCH_LIST__
  const int own = capability_of(executor);
  for (const int architecture : {__CUDA_ARCH_LIST__}) {
    if (architecture / 10 <= own) newest = architecture / 10;
  }
#endif
  return newest;
}

struct Grid {
  dim3 blocks;
  int threads;
  int shared_bytes = 0;
  bool is_cluster = false;
};

template <class... Parameters>
static void launch(void (*kernel)(Parameters...), const Grid& grid, const Executor& executor,
                   const Parameters&... arguments) {
  constexpr int kUnaskedSharedBytes = 47 << 10;  // beside a little that is static
  constexpr unsigned kPortableCluster = 8;
  const auto* function = reinterpret_cast<const void*>(kernel);
  const auto allow = [function](cudaFuncAttribute attribute, int value) {
    check_cuda(cudaFuncSetAttribute(function, attribute, value), "preparing a kernel");
  };
  if (grid.shared_bytes > kUnaskedSharedBytes)
    allow(cudaFuncAttributeMaxDynamicSharedMemorySize, grid.shared_bytes);
  if (grid.is_cluster && grid.blocks.x > kPortableCluster)
    allow(cudaFuncAttributeNonPortableClusterSizeAllowed, 1);

  std::array<cudaLaunchAttribute, 2> attributes{};
  attributes[0].id = cudaLaunchAttributeProgrammaticStreamSerialization;
  // Before CUDA 12.3, a graph cannot hold an overlapping launch.
  attributes[0].val.programmaticStreamSerializationAllowed = CUDART_VERSION >= 12030;
  attributes[1].id = cudaLaunchAttributeClusterDimension;
  attributes[1].val.clusterDim = {grid.blocks.x, 1, 1};
  const unsigned used = newest_code(executor) >= 90 ? 1 + static_cast<unsigned>(grid.is_cluster) : 0;
  const cudaLaunchConfig_t config{
      grid.blocks,       dim3(grid.threads), static_cast<std::size_t>(grid.shared_bytes),
      executor.stream(), attributes.data(),  used};
  void* pointers[] = {static_cast<void*>(const_cast<Parameters*>(&arguments))...};
  check_cuda(cudaLaunchKernelExC(&config, function, pointers), "launching a kernel");
}

}  // namespace pumice::dense
