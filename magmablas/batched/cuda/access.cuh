// Loads and stores of whole elements.
#pragma once

#include "magmablas/common/pack.cuh"
#include "magmablas/common/warp.cuh"
#include "magmablas/dense/ops/members.hpp"

namespace pumice::batched {

using gpu::from_lane;
using gpu::kWarpThreads;
using gpu::Pack;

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

// Each::of() for whole members of unequal sizes, or their transposes. It has no branch, so the sizes of all a
// kernel's operands load at once.
template <class T>
__device__ __forceinline__ Matrix<T> unequal_member(const dense::Each<T>& all, std::int64_t member) {
  const bool transposed = all.view.row_step != 1;
  const std::int64_t rows =
      lesser<std::int64_t>(all.sizes.rows[member], transposed ? all.view.columns : all.view.rows);
  const std::int64_t columns = all.sizes.columns[member];
  const std::int64_t ld = all.sizes.lds[member];
  T* const start = all.starts.listed[member] + ((1 - columns) * lesser<std::int64_t>(ld, 0));
  const Matrix<T> stored{start, rows, columns, 1, ld, all.view.conjugated};
  return transposed ? stored.transposed() : stored;
}

}  // namespace pumice::batched
