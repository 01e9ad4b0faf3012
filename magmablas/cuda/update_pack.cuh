// Neighbouring entries that move between memory and registers in one instruction.
#pragma once

#include <cstdint>

namespace pumice::layer {

template <class T, int kWidth>
struct alignas(sizeof(T) * kWidth) Pack {
  T at[kWidth];

  // Both move entries lo ... hi - 1 and touch no others.
  __device__ __forceinline__ void load(const T* from, int lo = 0, int hi = kWidth) {
    if (in_one_piece(from, lo, hi)) {
      *this = *reinterpret_cast<const Pack*>(from);
      return;
    }
#pragma unroll
    for (int e = 0; e < kWidth; ++e) {
      if (lo <= e && e < hi) at[e] = from[e];
    }
  }

  __device__ __forceinline__ void store(T* to, int lo = 0, int hi = kWidth) const {
    if (in_one_piece(to, lo, hi)) {
      *reinterpret_cast<Pack*>(to) = *this;
      return;
    }
#pragma unroll
    for (int e = 0; e < kWidth; ++e) {
      if (lo <= e && e < hi) to[e] = at[e];
    }
  }

 private:
  static __device__ __forceinline__ bool in_one_piece(const T* address, int lo, int hi) {
    const bool aligned =
        sizeof(Pack) == alignof(T) || reinterpret_cast<uintptr_t>(address) % sizeof(Pack) == 0;
    return aligned && hi - lo == kWidth;
  }
};

}  // namespace pumice::layer
