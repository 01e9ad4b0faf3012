// The threads that work on one small matrix, and its tile of shared memory.
//
// A group has as many lanes as its matrix needs, not a power of two, and a warp holds all the groups that
// fit. Lane g has rows g, g + lanes, and so on. A matrix with more rows than a warp holds takes a block of
// two.
#pragma once

#include <cuda_runtime.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "magmablas/batched/cuda/access.cuh"
#include "magmablas/batched/ops/systems.hpp"
#include "magmablas/common/launch.cuh"

namespace pumice::batched {

inline constexpr int kMostBlockWarps = 4;
inline constexpr int kMostBlockThreads = kMostBlockWarps * kWarpThreads;

struct GroupPlan {
  int lanes;
  int pitch;  // entries between the lines of a tile
  int bytes;  // of shared memory for a group
  int per_warp;    // groups
  int per_block;
  int threads;
  int ahead;
  int steps;
  int pitch_bytes;
  unsigned lanes_reciprocal;  // times 2^kReciprocalBits

  static constexpr int kReciprocalBits = 16;

  static GroupPlan of(int lanes, int pitch, std::int64_t bytes) {
    // Small blocks fill a multiprocessor's shared memory best, and large ones start fastest.
    constexpr int kBlockBytes = 16 << 10;
    GroupPlan plan{};
    plan.lanes = lanes;
    plan.pitch = pitch;
    // An odd number of packs spreads a warp's tiles over the banks.
    plan.bytes = static_cast<int>(ceil_div(bytes, gpu::kPackBytes) | 1) * gpu::kPackBytes;
    plan.per_warp = std::max(1, kWarpThreads / lanes);
    const int warps = std::clamp(kBlockBytes / (plan.per_warp * plan.bytes), 1, kMostBlockWarps);
    plan.per_block = lanes > kWarpThreads ? 1 : warps * plan.per_warp;
    plan.threads = lanes > kWarpThreads ? lanes : warps * kWarpThreads;
    plan.lanes_reciprocal = static_cast<unsigned>(ceil_div(1 << kReciprocalBits, lanes));
    return plan;
  }
};

extern __shared__ uint4 shares[];

__device__ __forceinline__ int first_share() { return static_cast<int>(__cvta_generic_to_shared(shares)); }

// Lanes that are left over, or whose member is past the batch's end, have no rows. They go through every
// shuffle and barrier, and write nothing. The left-over ones read what the warp's last group reads.
struct Group {
  std::int64_t member;
  bool present;
  int lanes;
  int lane;
  int first_lane;  // in the warp
  int share;       // the address of its bytes of shared memory

  // kLanes says whether a group has one or two warps to itself. Any smaller number leaves it to the plan.
  template <int kLanes = 1>
  static __device__ __forceinline__ Group of(const GroupPlan& plan, std::int64_t count) {
    const int warp = static_cast<int>(threadIdx.x / kWarpThreads);
    const int in_warp = static_cast<int>(threadIdx.x % kWarpThreads);
    if constexpr (kLanes > kWarpThreads) {
      return {blockIdx.x, true, kLanes, static_cast<int>(threadIdx.x), 0, first_share()};
    } else {
      constexpr bool kAlone = kLanes == kWarpThreads;
      const int per_warp = kAlone ? 1 : plan.per_warp;
      const int lanes = kAlone ? kWarpThreads : plan.lanes;
      const int index = kAlone ? 0 : static_cast<int>((in_warp * plan.lanes_reciprocal) >> GroupPlan::kReciprocalBits);
      const int followed = lesser(index, per_warp - 1);
      const int in_block = (warp * per_warp) + followed;
      const std::int64_t member = (std::int64_t{blockIdx.x} * plan.per_block) + in_block;
      return {lesser(member, count - 1), index < per_warp && member < count, lanes, in_warp - (index * lanes),
              followed * lanes, first_share() + (in_block * plan.bytes)};
    }
  }

  // kSmallOrder, which no matrix has, in a lane that is not present.
  [[nodiscard]] __device__ __forceinline__ int row(int slot) const {
    return present ? lane + (slot * lanes) : kSmallOrder;
  }
};

// __cvta_shared_to_generic would say this better, but sends nvcc 13.0 into an endless loop.
template <class T>
__device__ __forceinline__ T* in_shared_memory(int address) {
  return reinterpret_cast<T*>(reinterpret_cast<std::byte*>(shares) + (address - first_share()));
}

template <int kWarps>
__device__ __forceinline__ void synchronize() {
  if constexpr (kWarps > 1) {
    __syncthreads();
  } else {
    __syncwarp();
  }
}

// False, with nothing launched, if this GPU's shared memory is too small.
template <class T>
bool launch_groups(void (*kernel)(Systems<T>, GroupPlan), Systems<T> job, GroupPlan plan,
                   cudaStream_t stream) {
  constexpr int kBytesWithoutAsking = 48 << 10;
  const auto* entry = reinterpret_cast<const void*>(kernel);
  const int bytes = plan.per_block * plan.bytes;
  if (bytes > kBytesWithoutAsking) {
    // Always the same limit, or two threads could lower each other's.
    constexpr int kMostBytes = 80 << 10;
    int device = 0;
    int available = 0;
    check_cuda(cudaGetDevice(&device), "finding the current GPU");
    check_cuda(cudaDeviceGetAttribute(&available, cudaDevAttrMaxSharedMemoryPerBlockOptin, device),
               "asking for the size of shared memory");
    if (available < kMostBytes) return false;
    check_cuda(cudaFuncSetAttribute(entry, cudaFuncAttributeMaxDynamicSharedMemorySize, kMostBytes),
               "raising a kernel's shared memory");
  }
  const std::int64_t blocks = ceil_div(job.count, plan.per_block);
  if (blocks > INT_MAX) fail(MAGMA_ERR_NOT_SUPPORTED, "the batch is too large for one GPU grid");
  void* arguments[] = {&job, &plan};
  check_cuda(cudaLaunchKernel(entry, dim3(static_cast<unsigned>(blocks)),
                              dim3(static_cast<unsigned>(plan.threads)), arguments, bytes, stream),
             "launching a kernel");
  return true;
}

}  // namespace pumice::batched
