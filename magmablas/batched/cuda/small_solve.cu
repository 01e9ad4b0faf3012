#include "magmablas/batched/cuda/launchers.hpp"
#include "magmablas/batched/cuda/solve_kernel.cuh"
#include "magmablas/common/elements.hpp"

namespace pumice::batched {

template <class T>
bool Launchers<T>::small_solve(const Systems<T>& job, Stream stream) {
  if (job.order() > kSmallOrder) return false;
  if (job.right_sides > 1) return launch_solve<T, 2, 4>(job, stream);
  // On an H100, two rows a lane are faster only at the orders where one would leave most of a warp idle.
  const bool in_pairs = job.rows > kWarpThreads || job.rows == 11 || Range{17, 22}.contains(job.rows);
  return in_pairs ? launch_solve<T, 2, 1>(job, stream) : launch_solve<T, 1, 1>(job, stream);
}

PUMICE_INSTANTIATE_MEMBER(Launchers, small_solve);

}  // namespace pumice::batched
