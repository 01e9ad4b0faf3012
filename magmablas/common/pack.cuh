// Moves between memory and registers, of as much as one instruction can take.
#pragma once

#include <cstdint>

namespace pumice::gpu {

// Neighbouring entries.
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

// For an element that is aligned to its whole size, as the public complex types are.
template <class T>
__device__ __forceinline__ T load(const T* from) {
  return reinterpret_cast<const Pack<T>*>(from)->entries[0];
}

template <class T>
__device__ __forceinline__ void store(T* to, T value) {
  *reinterpret_cast<Pack<T>*>(to) = {{value}};
}

// The compiler cannot tell that a pointer which was read from memory is not to shared memory.
template <class T>
__device__ __forceinline__ T* in_global_memory(T* pointer) {
  __builtin_assume(__isGlobal(pointer));
  return pointer;
}

// Asks for an entry long before it is needed.
template <class T>
__device__ __forceinline__ void prefetch(const T* entry) {
  asm volatile("prefetch.global.L2 [%0];" : : "l"(__cvta_generic_to_global(entry)));
}

}  // namespace pumice::gpu
