// Kernel launches on the current GPU, with their status checked.
//
// Units are compiled from different PTX (mk/core/compile.mk), so whatever depends on it has internal linkage.
#pragma once

#include <cuda_runtime.h>

#include <climits>
#include <cstdint>
#include <type_traits>

#include "control/errors/cuda_status.hpp"
#include "control/errors/error.hpp"
#include "magmablas/common/gpu_sizes.hpp"

namespace pumice::gpu {

inline int device_attribute(cudaDeviceAttr attribute) {
  int device = 0;
  int value = 0;
  check_cuda(cudaGetDevice(&device), "finding the current GPU");
  check_cuda(cudaDeviceGetAttribute(&value, attribute, device), "asking about the GPU");
  return value;
}

// Of one block, static and dynamic together.
inline int most_shared_bytes() { return device_attribute(cudaDevAttrMaxSharedMemoryPerBlockOptin); }

// Whether this unit's kernels run from PTX of that major version or a later one. It may be older than the
// GPU.
static inline bool runs_ptx_of([[maybe_unused]] int major) {
#ifdef __CUDA_ARCH_LIST__
  for (const int compiled : {__CUDA_ARCH_LIST__}) {
    if (compiled / 100 >= major) return compiled / 100 <= device_attribute(cudaDevAttrComputeCapabilityMajor);
  }
#endif
  return false;
}

// Before CUDA 12.3, a graph cannot hold an overlapping launch.
static inline bool launches_can_overlap() { return CUDART_VERSION >= 12030 && runs_ptx_of(9); }

// A kernel that goes through launch_overlapping() calls this before it touches global memory.
__device__ __forceinline__ void wait_for_previous_kernel() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

// The stream's next kernel may take its place on the GPU, and wait there.
__device__ __forceinline__ void let_next_kernel_start() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.launch_dependents;");
#endif
}

enum class Blocks : std::uint8_t {
  kIndependent,
  kCluster,      // each row of the grid is one; it needs runs_ptx_of(9)
  kCooperative,  // all are resident at once
};

// The blocks of a grid. A count, which may grow with the operand, gives one row of them.
struct GridSize : dim3 {
  GridSize(dim3 size) : dim3(size) {}
  GridSize(std::int64_t count) : dim3(static_cast<unsigned>(count)) {
    if (count > INT_MAX) fail(MAGMA_ERR_NOT_SUPPORTED, "the operand is too large for one GPU grid");
  }
};

struct Grid {
  GridSize blocks;
  dim3 threads;
  int shared_bytes = 0;
  Blocks kind = Blocks::kIndependent;
};

template <class Kernel>
void set_attribute(Kernel* kernel, cudaFuncAttribute attribute, int value) {
  // Up to CUDA 12.4 the typed overload takes a pointer to const, which a function's is not.
  check_cuda(cudaFuncSetAttribute(reinterpret_cast<const void*>(kernel), attribute, value),
             "preparing a kernel");
}

inline constexpr int kUnaskedSharedBytes = 47 << 10;  // beside a little that is static

// Raises a kernel's limit of dynamic shared memory. Give one kernel the same limit every time, or two threads
// could lower each other's.
template <class Kernel>
void allow_shared_bytes(Kernel* kernel, int bytes) {
  if (bytes > kUnaskedSharedBytes) set_attribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
}

inline void launch_untyped(const void* kernel, const Grid& grid, bool overlaps, cudaStream_t stream,
                           void** arguments) {
  constexpr unsigned kPortableCluster = 8;
  cudaLaunchAttribute attributes[2] = {};
  cudaLaunchConfig_t config{grid.blocks, grid.threads, static_cast<std::size_t>(grid.shared_bytes),
                            stream,      attributes,   0};
  const auto add = [&](cudaLaunchAttributeID id) -> cudaLaunchAttributeValue& {
    attributes[config.numAttrs].id = id;
    return attributes[config.numAttrs++].val;
  };
  if (grid.kind == Blocks::kCooperative) {
    add(cudaLaunchAttributeCooperative).cooperative = 1;
  } else if (overlaps) {
    add(cudaLaunchAttributeProgrammaticStreamSerialization).programmaticStreamSerializationAllowed = 1;
  }
  if (grid.kind == Blocks::kCluster) {
    if (grid.blocks.x > kPortableCluster)
      set_attribute(kernel, cudaFuncAttributeNonPortableClusterSizeAllowed, 1);
    add(cudaLaunchAttributeClusterDimension).clusterDim = {grid.blocks.x, 1, 1};
  }
  check_cuda(cudaLaunchKernelExC(&config, kernel, arguments), "launching a kernel");
}

// The kernel starts after the stream's previous one has ended.
template <class... Parameters>
void launch(void (*kernel)(Parameters...), const Grid& grid, cudaStream_t stream,
            std::common_type_t<Parameters>... arguments) {
  void* pointers[] = {static_cast<void*>(&arguments)...};
  launch_untyped(reinterpret_cast<const void*>(kernel), grid, false, stream, pointers);
}

// The kernel may start before that, which shortens the gaps in a chain of short kernels.
template <class... Parameters>
static void launch_overlapping(void (*kernel)(Parameters...), const Grid& grid, cudaStream_t stream,
                               std::common_type_t<Parameters>... arguments) {
  void* pointers[] = {static_cast<void*>(&arguments)...};
  launch_untyped(reinterpret_cast<const void*>(kernel), grid, launches_can_overlap(), stream, pointers);
}

// Sets every byte of `count` values, in the stream's order.
template <class Value>
void fill_bytes(Value* values, int byte, std::size_t count, cudaStream_t stream) {
  check_cuda(cudaMemsetAsync(values, byte, count * sizeof(Value), stream), "clearing memory");
}

}  // namespace pumice::gpu
