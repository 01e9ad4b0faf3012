// Asynchronous copies from global to shared memory. Before Ampere they are ordinary ones.
#pragma once

#include "magmablas/common/gpu_sizes.hpp"
#include "magmablas/common/matrix.hpp"

namespace pumice::dense {

// Whether neighbouring threads should copy neighbouring columns of a matrix, rather than rows.
template <class T>
__device__ __forceinline__ bool runs_along_rows(const Matrix<T>& matrix) {
  return llabs(matrix.column_step) < llabs(matrix.row_step);
}

// Writes zeros, and reads nothing, unless `present`.
template <int kBytes>
__device__ __forceinline__ void copy_async(void* to, const void* from, bool present) {
#if __CUDA_ARCH__ >= 800
  const auto shared = static_cast<unsigned>(__cvta_generic_to_shared(to));
  const unsigned bytes = present ? kBytes : 0;
  // Only 16 bytes can bypass the first-level cache.
  if constexpr (kBytes == gpu::kPackBytes) {
    asm volatile(
        "{.reg .pred p; setp.eq.u32 p, %2, 0; cp.async.cg.shared.global [%0], [%1], 16, p;}" ::"r"(shared),
        "l"(from), "r"(bytes));
  } else {
    asm volatile(
        "{.reg .pred p; setp.eq.u32 p, %2, 0; cp.async.ca.shared.global [%0], [%1], %3, p;}" ::"r"(shared),
        "l"(from), "r"(bytes), "n"(kBytes));
  }
#else
  for (int word = 0; word < kBytes / 4; ++word)
    static_cast<int*>(to)[word] = present ? static_cast<const int*>(from)[word] : 0;
#endif
}

__device__ __forceinline__ void commit_copies() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.commit_group;" ::: "memory");
#endif
}

// For all but this thread's latest kPending groups.
template <int kPending>
__device__ __forceinline__ void wait_for_own_copies() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.wait_group %0;" ::"n"(kPending) : "memory");
#endif
}

// The same, for all the block's threads.
template <int kPending>
__device__ __forceinline__ void wait_for_copies() {
  wait_for_own_copies<kPending>();
  __syncthreads();
}

// Part by part, since a complex array may be aligned only to its parts.
template <class T>
__device__ __forceinline__ void copy_entry_async(T* to, const T* from, bool present) {
  using R = RealOf<T>;
#pragma unroll
  for (int part = 0; part < kParts<T>; ++part)
    copy_async<sizeof(R)>(reinterpret_cast<R*>(to) + part, reinterpret_cast<const R*>(from) + part, present);
}

}  // namespace pumice::dense
