#include "magmablas/batched/cuda/engines.hpp"
#include "magmablas/batched/cuda/solve_kernel.cuh"
#include "magmablas/common/elements.hpp"

namespace pumice::batched {

template <class T>
bool GpuEngines<T>::small_solve(const Systems<T>& job, Stream stream) {
  if (job.order() > kSmallOrder) return false;
  if (job.right_sides > 1) return launch_solve<T, 2, 4>(job, stream);
  // Two rows a lane pay, on an H100, where they fit more than twice the groups into a warp.
  const auto groups = [&](int rows) { return kWarpThreads / ceil_div(job.rows, rows); };
  return groups(2) > 2 * groups(1) ? launch_solve<T, 2, 1>(job, stream) : launch_solve<T, 1, 1>(job, stream);
}

PUMICE_INSTANTIATE_MEMBER(GpuEngines, small_solve);

}  // namespace pumice::batched
