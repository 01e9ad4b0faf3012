// Neighbouring entries that move between memory and registers in one instruction.
#pragma once

#include <cstdint>

namespace pumice::gpu {

template <class T, int kWidth = 1>
struct alignas(sizeof(T) * kWidth) Pack {
  T entries[kWidth];

  static __device__ __forceinline__ bool aligned(const T* address) {
    return sizeof(Pack) == alignof(T) || reinterpret_cast<std::uintptr_t>(address) % sizeof(Pack) == 0;
  }

  // Both move entries lo ... hi - 1 and touch no others. kWhole promises all of them, at an aligned address.
  template <bool kWhole = false>
  __device__ __forceinline__ void load(const T* from, int lo = 0, int hi = kWidth) {
    if (kWhole || (hi - lo == kWidth && aligned(from))) {
      *this = *reinterpret_cast<const Pack*>(from);
    } else {
#pragma unroll
      for (int e = 0; e < kWidth; ++e) {
        if (lo <= e && e < hi) entries[e] = from[e];
      }
    }
  }

  template <bool kWhole = false>
  __device__ __forceinline__ void store(T* to, int lo = 0, int hi = kWidth) const {
    if (kWhole || (hi - lo == kWidth && aligned(to))) {
      *reinterpret_cast<Pack*>(to) = *this;
    } else {
#pragma unroll
      for (int e = 0; e < kWidth; ++e) {
        if (lo <= e && e < hi) to[e] = entries[e];
      }
    }
  }
};

}  // namespace pumice::gpu
