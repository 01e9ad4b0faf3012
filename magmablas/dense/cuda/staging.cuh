// Blocks of a matrix in shared memory, where a thread can walk a row or a column whichever way it is stored.
#pragma once

#include <cuda_pipeline_primitives.h>

#include <cstdint>

#include "magmablas/common/matrix.hpp"
#include "magmablas/dense/ops/elimination.hpp"

namespace pumice::dense {

// Whether neighbours in a row are as close in memory as neighbours in a column.
template <class T>
PUMICE_HD bool is_stored_by_rows(const Matrix<T>& a) {
  return greater(a.column_step, -a.column_step) <= greater(a.row_step, -a.row_step);
}

// How many of `most` items remain, if `left` do in all.
PUMICE_HD int at_most(int most, std::int64_t left) {
  return static_cast<int>(greater<std::int64_t>(0, lesser<std::int64_t>(most, left)));
}

// To shared memory, part by part, since a complex entry is aligned only to those.
template <class T>
__device__ __forceinline__ void copy_async(T* to, const T* from) {
  using R = RealOf<T>;
  for (int part = 0; part < kParts<T>; ++part)
    __pipeline_memcpy_async(reinterpret_cast<R*>(to) + part, reinterpret_cast<const R*>(from) + part,
                            sizeof(R));
}

struct EveryEntry {
  __device__ __forceinline__ bool operator()(int /*row*/, int /*column*/) const { return true; }
};

// kThreads threads start to copy the wanted entries of a block, with no side longer than kThreads, to
// tile[row * pitch + column]. Nothing is conjugated. An odd pitch spreads rows and columns over the banks.
template <int kThreads, class T, class Wanted = EveryEntry>
__device__ __forceinline__ void stage(T* tile, int pitch, Matrix<const T> block, const Wanted& wanted = {}) {
  const bool by_rows = is_stored_by_rows(block);
  if (!by_rows) block = block.transposed();
  const int lines = static_cast<int>(block.rows);
  const int length = static_cast<int>(block.columns);
  const int length_bits = 32 - __clz(length - 1);
  const int thread = static_cast<int>(threadIdx.x % kThreads);
  const int place = thread & ((1 << length_bits) - 1);
  if (place >= length) return;
  const int lines_at_once = kThreads >> length_bits;
  int line = thread >> length_bits;
  const T* from = block.at(line, place);
  T* to = tile + (by_rows ? (line * pitch) + place : (place * pitch) + line);
  const std::int64_t from_step = lines_at_once * block.row_step;
  const int to_step = by_rows ? lines_at_once * pitch : lines_at_once;
#pragma unroll 4
  for (; line < lines; line += lines_at_once, from += from_step, to += to_step) {
    if (wanted(by_rows ? line : place, by_rows ? place : line)) copy_async(to, from);
  }
}

// Waits for this thread's copies. A barrier must follow before other threads read them.
__device__ __forceinline__ void finish_staging() {
  __pipeline_commit();
  __pipeline_wait_prior(0);
}

}  // namespace pumice::dense
