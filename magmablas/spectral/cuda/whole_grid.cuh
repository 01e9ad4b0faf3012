// Kernels whose blocks all run at once, and so can wait for one another.
#pragma once

#include "magmablas/common/bits.hpp"
#include "magmablas/dense/cuda/launch.cuh"

namespace pumice::spectral {

// A cluster has a barrier of its own, which is several times faster.
class GridBarrier {
 public:
  // The counter is 0 when the kernel starts.
  __device__ explicit GridBarrier(int* counter) : counter_(counter) {}

  // What any thread wrote before it, all can read after it.
  __device__ __forceinline__ void wait() {
#if __CUDA_ARCH__ >= 900
    if (__clusterSizeInBlocks() == gridDim.x) {
      asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory");
      return;
    }
#endif
    expected_ += static_cast<int>(gridDim.x);
    __syncthreads();
    if (threadIdx.x == 0) {
      asm volatile("red.release.gpu.global.add.s32 [%0], 1;" ::"l"(counter_) : "memory");
      for (int arrived = 0; arrived < expected_;)
        asm volatile("ld.acquire.gpu.global.s32 %0, [%1];" : "=r"(arrived) : "l"(counter_) : "memory");
    }
    __syncthreads();
  }

 private:
  int* counter_;
  int expected_ = 0;
};

// As one cluster, or else with no more than one block for each multiprocessor.
template <class Job>
void launch_whole_grid(void (*kernel)(Job), const dense::Grid& grid, const Executor& executor, Job job) {
  if (grid.is_cluster) return dense::launch(kernel, grid, executor, job);
  const auto* function = reinterpret_cast<const void*>(kernel);
  check_cuda(cudaFuncSetAttribute(function, cudaFuncAttributeMaxDynamicSharedMemorySize, grid.shared_bytes),
             "preparing a kernel");
  void* argument = &job;
  const dim3 blocks(lesser<int>(grid.blocks.x, executor.queue().sm_count()));
  check_cuda(cudaLaunchCooperativeKernel(function, blocks, dim3(grid.threads), &argument, grid.shared_bytes,
                                         executor.stream()),
             "launching a kernel");
}

__device__ __forceinline__ unsigned dynamic_shared_bytes() {
  unsigned bytes = 0;
  asm("mov.u32 %0, %%dynamic_smem_size;" : "=r"(bytes));
  return bytes;
}

// What moves a T in one instruction, where it is aligned to its size.
template <class T>
using Whole = std::conditional_t<sizeof(T) == 16, double2, std::conditional_t<sizeof(T) == 8, double, float>>;

template <class T>
__device__ __forceinline__ T load_aligned(const T* from) {
  const Whole<T> whole = *reinterpret_cast<const Whole<T>*>(from);
  return bit_cast<T>(whole);
}

// The caches give it up first.
template <class T>
__device__ __forceinline__ T load_once(const T* from) {
  const Whole<T> whole = __ldcs(reinterpret_cast<const Whole<T>*>(from));
  return bit_cast<T>(whole);
}

}  // namespace pumice::spectral
