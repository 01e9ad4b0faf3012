// A barrier for a kernel whose blocks all run at once: as one cluster, or in a cooperative launch.
#pragma once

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

}  // namespace pumice::spectral
