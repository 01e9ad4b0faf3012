// Exchanges within a warp.
#pragma once

#include "magmablas/common/gpu_sizes.hpp"
#include "magmablas/common/scalar.hpp"

namespace pumice::dense {

using gpu::kWarpThreads;
inline constexpr unsigned kAllLanes = ~0U;

template <class T>
__device__ __forceinline__ T from_lane(T value, int lane, int group = kWarpThreads) {
  if constexpr (kIsComplex<T>) {
    return {from_lane(value.re, lane, group), from_lane(value.im, lane, group)};
  } else {
    return __shfl_sync(kAllLanes, value, lane, group);
  }
}

__device__ __forceinline__ unsigned warp_maximum(unsigned value) {
#if __CUDA_ARCH__ >= 800
  return __reduce_max_sync(kAllLanes, value);
#else
  for (int distance = 1; distance < kWarpThreads; distance *= 2)
    value = max(value, __shfl_xor_sync(kAllLanes, value, distance));
  return value;
#endif
}

}  // namespace pumice::dense
