// Loads, stores and shuffles of whole elements.
#pragma once

#include "magmablas/common/gpu_sizes.hpp"
#include "magmablas/common/scalar.hpp"

namespace pumice::batched {

using gpu::kWarpThreads;
inline constexpr unsigned kWholeWarp = 0xffffffff;

// Entries that move in one instruction.
template <class T, int kCount = 1>
struct alignas(kCount * sizeof(T)) Pack {
  T entries[kCount];
};

// The public complex types are aligned to their whole size.
template <class T>
__device__ __forceinline__ T load(const T* from) {
  return reinterpret_cast<const Pack<T>*>(from)->entries[0];
}

template <class T>
__device__ __forceinline__ void store(T* to, T value) {
  *reinterpret_cast<Pack<T>*>(to) = {{value}};
}

// The compiler cannot tell that a pointer read from an array is not to shared memory.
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

// Keeps a value in its register. The compiler would rather work it out again in each turn of a loop.
__device__ __forceinline__ void pin(int& value) { asm volatile("" : "+r"(value)); }

template <class T>
__device__ __forceinline__ T from_lane(T value, int lane) {
  if constexpr (kIsComplex<T>) {
    return {from_lane(value.re, lane), from_lane(value.im, lane)};
  } else {
    return __shfl_sync(kWholeWarp, value, lane);
  }
}

}  // namespace pumice::batched
