// How the blocks of one kernel pass values to one another, and wait for them.
#pragma once

#include <array>
#include <atomic>

#include "control/devices/device.hpp"
#include "magmablas/common/launch.cuh"
#include "magmablas/dense/blocking.hpp"

namespace pumice::dense {

// Through memory, with no flag and no barrier. Every byte of a value's place starts as this. That is a NaN
// which canonical() never gives, so a reader polls until it changes.
inline constexpr int kUnwritten = 0xff;

// The value has been through canonical().
template <class T>
__device__ __forceinline__ void publish(T* place, T value) {
  auto* parts = reinterpret_cast<volatile RealOf<T>*>(place);
  parts[0] = real_part(value);
  if constexpr (kIsComplex<T>) parts[1] = value.im;
}

// Sets `missing` if the value has not arrived. One that is not wanted is 0.
template <class T>
__device__ __forceinline__ T peek(const T* place, bool& missing, bool wanted = true) {
  if constexpr (kIsComplex<T>) {
    return {peek(&place->re, missing, wanted), peek(&place->im, missing, wanted)};
  } else {
    const BitsOf<T> word = wanted ? *reinterpret_cast<const volatile BitsOf<T>*>(place) : 0;
    missing |= word == ~BitsOf<T>{0};
    return bit_cast<T>(word);
  }
}

inline constexpr int kMostClusterBlocks = 16;

// Whether the code being compiled may use Arrivals. st.async came with CUDA 12.1.
#if __CUDA_ARCH__ >= 900 && CUDART_VERSION >= 12010
constexpr bool kCanSend = true;
#else
constexpr bool kCanSend = false;
#endif

// The blocks of a cluster write straight into one another's shared memory, and this counts the bytes that
// reach a block. Waiting for them takes one trip across the cluster, and a barrier two.
class Arrivals {
 public:
  // By all threads of the cluster.
  template <int kCount>
  static __device__ __forceinline__ void prepare(Arrivals (&all)[kCount]) {
    if (threadIdx.x < kCount)
      asm volatile("mbarrier.init.shared::cta.b64 [%0], 1;" ::"r"(all[threadIdx.x].address()) : "memory");
    asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory");
  }

  // By all threads of the block, before the same memory is prepared again.
  template <int kCount>
  static __device__ __forceinline__ void retire(Arrivals (&all)[kCount]) {
    __syncthreads();
    if (threadIdx.x < kCount)
      asm volatile("mbarrier.inval.shared::cta.b64 [%0];" ::"r"(all[threadIdx.x].address()) : "memory");
  }

  // To the same place in that block as `place` has in this one.
  __device__ __forceinline__ void send(int block, int4* place, int4 pack) {
    asm volatile(
        "{.reg .b32 to, counter;"
        "mapa.shared::cluster.u32 to, %0, %2; mapa.shared::cluster.u32 counter, %1, %2;"
        "st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [to], {%3,%4,%5,%6}, [counter];}"
        :
        : "r"(static_cast<unsigned>(__cvta_generic_to_shared(place))), "r"(address()), "r"(block),
          "r"(pack.x), "r"(pack.y), "r"(pack.z), "r"(pack.w)
        : "memory");
  }

  // By all threads of the block, for the bytes of this round, which counts from 0.
  __device__ __forceinline__ void wait(unsigned bytes, int round) {
    if (threadIdx.x == 0)
      asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(address()), "r"(bytes)
                   : "memory");
    unsigned complete = 0;
    while (complete == 0) {  // NOLINT(bugprone-infinite-loop): the asm sets it
      asm volatile(
          "{.reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p, [%1], %2; selp.u32 %0, 1, 0, p;}"
          : "=r"(complete)
          : "r"(address()), "r"(round % 2)
          : "memory");
    }
    __syncwarp();
  }

 private:
  __device__ __forceinline__ unsigned address() { return __cvta_generic_to_shared(&barrier_); }

  std::uint64_t barrier_;
};

// The largest cluster of this kernel that the GPU can run; 1 where it has none.
template <class... Parameters>
static int most_cluster_blocks(const Queue& queue, void (*kernel)(Parameters...), int threads) {
  if (CUDART_VERSION < 12010 || !gpu_blocking.clusters || !gpu::runs_ptx_of(9)) return 1;
  static std::array<std::atomic<int>, kMaxDevices> known{};
  std::atomic<int>& most = known[queue.device()];
  if (most == 0) {
    gpu::set_attribute(kernel, cudaFuncAttributeNonPortableClusterSizeAllowed, 1);
    const cudaLaunchConfig_t config{dim3(kMostClusterBlocks), dim3(threads), 0, nullptr, nullptr, 0};
    int found = 0;
    check_cuda(cudaOccupancyMaxPotentialClusterSize(&found, reinterpret_cast<const void*>(kernel), &config),
               "asking about clusters");
    most = greater(lesser(found, kMostClusterBlocks), 1);
  }
  return most;
}

}  // namespace pumice::dense
