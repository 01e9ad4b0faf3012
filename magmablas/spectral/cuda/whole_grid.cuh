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

// With no more than one block for each multiprocessor.
template <class... Parameters>
void launch_whole_grid(void (*kernel)(Parameters...), int most_blocks, int threads, const Executor& executor,
                       const Parameters&... arguments) {
  void* pointers[] = {static_cast<void*>(const_cast<Parameters*>(&arguments))...};
  const dim3 blocks(lesser<int>(most_blocks, executor.queue().sm_count()));
  check_cuda(cudaLaunchCooperativeKernel(reinterpret_cast<const void*>(kernel), blocks, dim3(threads),
                                         pointers, 0, executor.stream()),
             "launching a kernel");
}

// In one instruction, for scratch memory.
template <class T>
__device__ __forceinline__ T load_aligned(const T* from) {
  using Whole =
      std::conditional_t<sizeof(T) == 16, double2, std::conditional_t<sizeof(T) == 8, double, float>>;
  const Whole whole = *reinterpret_cast<const Whole*>(from);
  return bit_cast<T>(whole);
}

}  // namespace pumice::spectral
