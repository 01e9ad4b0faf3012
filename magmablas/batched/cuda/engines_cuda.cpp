// Which kernel takes a batch.
#include "magmablas/batched/cuda/engines.hpp"
#include "magmablas/batched/cuda/launchers.hpp"
#include "magmablas/common/elements.hpp"

namespace pumice::batched {

template <class T>
bool run_on_gpu(const Executor& executor, const Systems<T>& job) {
  using Launch = Launchers<T>;
  // Past this order, solves are faster with their factors in shared memory.
  constexpr int kMostSolvedInRegisters = 6;
  const Stream stream = executor.stream();
  const bool is_lu = job.method == Method::kLu;
  if (is_lu && Launch::tiny_solve(job, stream)) return true;
  const bool suits_registers =
      job.task == Task::kFactor || (job.view == View::kPlain && job.rows <= kMostSolvedInRegisters);
  if (is_lu && suits_registers && Launch::lu_in_registers(job, stream)) return true;
  if (job.task != Task::kFactor) return Launch::small_solve(job, stream);
  return is_lu ? Launch::small_lu(job, stream) : Launch::small_cholesky(job, stream);
}

template <class T>
bool solve_if_small(const Executor& executor, const Systems<T>& job) {
  return Launchers<T>::small_solve(job, executor.stream());
}

PUMICE_INSTANTIATE_OFFER(run_on_gpu, Systems);
PUMICE_INSTANTIATE_OFFER(solve_if_small, Systems);

}  // namespace pumice::batched
