// How a grid walks a batch: its third dimension takes the members in turns, and its first their parts.
#pragma once

#include <algorithm>

#include "control/queues/executor.hpp"
#include "magmablas/common/launch.cuh"
#include "magmablas/common/pack.cuh"
#include "magmablas/dense/stand_in.hpp"

namespace pumice::dense {

using namespace gpu;

inline constexpr std::int64_t kMostInGrid = 65535;  // in its second or third dimension

// Where the count is not known, the grid has about `per_multiprocessor` blocks for each of those. More would
// only start and end.
inline dim3 blocks_for(const Executor& executor, const Selection& members, std::int64_t parts,
                       int per_multiprocessor) {
  if (parts > INT_MAX || members.count > INT_MAX)
    fail(MAGMA_ERR_NOT_SUPPORTED, "the operands are too large for one GPU grid");
  const std::int64_t wanted =
      members.exact_count == nullptr
          ? members.count
          : std::max(members.likely, std::int64_t{per_multiprocessor} * executor.queue().sm_count() / parts);
  return {static_cast<unsigned>(parts), 1,
          static_cast<unsigned>(std::min({wanted, members.count, kMostInGrid}))};
}

// The parts to cut each member into, for about `per_multiprocessor` blocks on each of those.
inline std::int64_t parts_to_fill(const Executor& executor, const Selection& members,
                                  int per_multiprocessor) {
  return ceil_div(std::int64_t{per_multiprocessor} * executor.queue().sm_count(), members.likely);
}

// Shared memory for a value whose type has initialisers.
template <class Value>
__device__ __forceinline__ Value& one_for_block() {
  __shared__ alignas(Value) std::byte room[sizeof(Value)];
  return reinterpret_cast<Value&>(room);
}

template <class T>
__device__ __forceinline__ Matrix<T> in_global_memory(Matrix<T> matrix) {
  __builtin_assume(__isGlobal(matrix.data));
  return matrix;
}

// Each::of() for whole members of unequal sizes, or their transposes. It has no branch, so the sizes of all a
// kernel's operands load at once.
template <class T>
__device__ __forceinline__ Matrix<T> unequal_member(const Each<T>& all, std::int64_t member) {
  const bool transposed = all.view.row_step != 1;
  const std::int64_t rows =
      lesser<std::int64_t>(all.sizes.rows[member], transposed ? all.view.columns : all.view.rows);
  const std::int64_t columns = all.sizes.columns[member];
  const std::int64_t ld = all.sizes.lds[member];
  T* const start = all.starts.listed[member] + ((1 - columns) * lesser<std::int64_t>(ld, 0));
  const Matrix<T> stored{start, rows, columns, 1, ld, all.view.conjugated};
  return transposed ? stored.transposed() : stored;
}

// Calls body(find(member, part), part) in all threads of the block. The body runs once the previous kernel
// has ended, and `find` before that if it can. A block changes parts from one member to the next, since small
// members have only their first ones.
template <class Find, class Body>
__device__ __forceinline__ void for_each_member(const Selection& members, const Find& find,
                                                const Body& body) {
  if (members.has_lists) wait_for_previous_kernel();
  const unsigned count =
      members.exact_count != nullptr ? *members.exact_count : static_cast<unsigned>(members.count);
  unsigned part = blockIdx.x;
#pragma unroll 1
  for (unsigned place = blockIdx.z; place < count; place += gridDim.z) {
    if (place != blockIdx.z) __syncthreads();
    const unsigned member =
        members.numbers != nullptr ? static_cast<unsigned>(members.numbers[place]) : place;
    if (members.failures == nullptr || members.failures[member] == 0) {
      const auto found = find(member, part);
      wait_for_previous_kernel();
      body(found, part);
    }
    part = part + 1 < gridDim.x ? part + 1 : 0;
  }
}

// Calls body(member, part).
template <class Body>
__device__ __forceinline__ void for_each_member(const Selection& members, const Body& body) {
  for_each_member(members, [](unsigned member, unsigned /*part*/) { return member; }, body);
}

}  // namespace pumice::dense
