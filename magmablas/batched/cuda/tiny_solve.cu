// getrs of one real right-hand side up to order 4, with a thread for each member and no shuffle.
#include <array>

#include "magmablas/batched/cuda/group.cuh"
#include "magmablas/batched/cuda/launchers.hpp"
#include "magmablas/common/elements.hpp"

namespace pumice::batched {
namespace {

template <class T, int kOrder>
__global__ void __launch_bounds__(kMostBlockThreads) tiny_solve_kernel(Systems<T> job) {
  const std::int64_t member = (std::int64_t{blockIdx.x} * kMostBlockThreads) + threadIdx.x;
  if (member >= job.count) return;
  const T* a = in_global_memory(job.a[member]);
  T* b = in_global_memory(job.b[member]);
  const magma_int_t* pivots = in_global_memory(job.pivots[member]);
  T lu[kOrder][kOrder];
  T x[kOrder];
#pragma unroll
  for (int j = 0; j < kOrder; ++j) {
#pragma unroll
    for (int i = 0; i < kOrder; ++i) lu[i][j] = a[i + (j * job.lda)];
    x[j] = b[j];
  }
  bool has_pivots = true;
#pragma unroll
  for (int k = 0; k < kOrder; ++k) {
    const int other = exchanged_row(pivots[k], kOrder);
    has_pivots &= other >= 0;
    // By selects. An exchange under a condition becomes an index, which sends x to local memory.
    const T own = x[k];
#pragma unroll
    for (int i = 0; i < kOrder; ++i) {
      const T theirs = x[i];
      x[i] = i == other ? own : theirs;
      x[k] = i == other ? theirs : x[k];
    }
  }
#pragma unroll
  for (int k = 0; k < kOrder; ++k) {
#pragma unroll
    for (int i = k + 1; i < kOrder; ++i) x[i] = minus_product(x[i], lu[i][k], x[k]);
  }
#pragma unroll
  for (int k = kOrder - 1; k >= 0; --k) {
    x[k] = Divisor<T>::of(lu[k][k]).divide(x[k]);
#pragma unroll
    for (int i = 0; i < k; ++i) x[i] = minus_product(x[i], lu[i][k], x[k]);
    b[k] = has_pivots ? canonical(x[k]) : not_a_number<T>();
  }
}

}  // namespace

template <class T>
bool Launchers<T>::tiny_solve([[maybe_unused]] const Systems<T>& job, [[maybe_unused]] Stream stream) {
  if constexpr (kIsComplex<T>) {
    return false;
  } else {
    if (job.task != Task::kSolve || job.view != View::kPlain || job.right_sides != 1 ||
        !Range{2, 5}.contains(job.rows))
      return false;
    constexpr std::array kKernels{tiny_solve_kernel<T, 2>, tiny_solve_kernel<T, 3>, tiny_solve_kernel<T, 4>};
    gpu::launch(kKernels[job.rows - 2], {ceil_div(job.count, kMostBlockThreads), kMostBlockThreads}, stream,
                job);
    return true;
  }
}

PUMICE_INSTANTIATE_MEMBER(Launchers, tiny_solve);

}  // namespace pumice::batched
