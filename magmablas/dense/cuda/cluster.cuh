// Messages between the blocks of a cluster, written straight into one another's shared memory.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "control/devices/device.hpp"
#include "magmablas/dense/cuda/launch.cuh"

// st.async came with CUDA 12.1.
#define PUMICE_CAN_SEND (__CUDA_ARCH__ >= 900 && CUDART_VERSION >= 12010)

namespace pumice::dense {

inline constexpr int kMostClusterBlocks = 16;

// Counts the bytes that reach a block. Waiting for them takes one trip across the cluster, and a barrier two.
class Arrivals {
 public:
  // By all threads of the cluster.
  template <int kCount>
  static __device__ __forceinline__ void prepare([[maybe_unused]] Arrivals (&all)[kCount]) {
#if PUMICE_CAN_SEND
    if (threadIdx.x < kCount)
      asm volatile("mbarrier.init.shared::cta.b64 [%0], 1;" ::"r"(address_of(&all[threadIdx.x])) : "memory");
    asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory");
#endif
  }

  // By all threads of the block, before the same memory is prepared again.
  template <int kCount>
  static __device__ __forceinline__ void retire([[maybe_unused]] Arrivals (&all)[kCount]) {
#if PUMICE_CAN_SEND
    __syncthreads();
    if (threadIdx.x < kCount)
      asm volatile("mbarrier.inval.shared::cta.b64 [%0];" ::"r"(address_of(&all[threadIdx.x])) : "memory");
#endif
  }

  // To the same place in that block as `place` has in this one.
  __device__ __forceinline__ void send([[maybe_unused]] int block, [[maybe_unused]] int4* place,
                                       [[maybe_unused]] int4 pack) {
#if PUMICE_CAN_SEND
    asm volatile(
        "{.reg .b32 to, counter; mapa.shared::cluster.u32 to, %0, %2; mapa.shared::cluster.u32 counter, %1, "
        "%2;"
        "st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [to], {%3, %4, %5, %6}, "
        "[counter];}" ::"r"(address_of(place)),
        "r"(address_of(this)), "r"(block), "r"(pack.x), "r"(pack.y), "r"(pack.z), "r"(pack.w)
        : "memory");
#endif
  }

  // By all threads of the block, for the bytes of this round, which counts from 0.
  __device__ __forceinline__ void wait([[maybe_unused]] unsigned bytes, [[maybe_unused]] int round) {
#if PUMICE_CAN_SEND
    if (threadIdx.x == 0)
      asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(address_of(this)),
                   "r"(bytes)
                   : "memory");
    unsigned complete = 0;
    while (complete == 0) {
      asm volatile(
          "{.reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p, [%1], %2; selp.u32 %0, 1, 0, p;}"
          : "=r"(complete)
          : "r"(address_of(this)), "r"(round % 2)
          : "memory");
    }
    __syncwarp();
#endif
  }

 private:
  static __device__ __forceinline__ unsigned address_of(const void* shared) {
    return static_cast<unsigned>(__cvta_generic_to_shared(shared));
  }

  [[maybe_unused]] std::uint64_t barrier_;
};

// The largest cluster of this kernel that the GPU can run; 1 where it has none.
template <class Job>
int most_cluster_blocks(const Executor& executor, void (*kernel)(Job), int threads) {
  if (CUDART_VERSION < 12010 || newest_code(executor) < 90) return 1;
  static std::array<std::atomic<int>, kMaxDevices> known{};
  std::atomic<int>& most = known[executor.queue().device()];
  if (most == 0) {
    const auto* function = reinterpret_cast<const void*>(kernel);
    check_cuda(cudaFuncSetAttribute(function, cudaFuncAttributeNonPortableClusterSizeAllowed, 1),
               "preparing a kernel");
    const cudaLaunchConfig_t config{dim3(kMostClusterBlocks), dim3(threads), 0, nullptr, nullptr, 0};
    int found = 0;
    check_cuda(cudaOccupancyMaxPotentialClusterSize(&found, function, &config), "asking about clusters");
    most = greater(lesser(found, kMostClusterBlocks), 1);
  }
  return most;
}

}  // namespace pumice::dense
