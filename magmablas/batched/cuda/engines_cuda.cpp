// Which kernel takes a batch.
#include "magmablas/batched/cuda/engines.hpp"
#include "magmablas/batched/cuda/launchers.hpp"
#include "magmablas/common/elements.hpp"

namespace pumice::batched {

template <class T>
void run_on_gpu(const Executor& executor, const Systems<T>& job) {
  using Launch = Launchers<T>;
  // Past this order, solves are faster with their factors in shared memory.
  constexpr int kMostSolvedInRegisters = 6;
  const Stream stream = executor.stream();
  const bool is_lu = job.method == Method::kLu;
  const bool suits_registers =
      job.task == Task::kFactor || (job.view == View::kPlain && job.rows <= kMostSolvedInRegisters);
  if (is_lu && suits_registers && Launch::lu_in_registers(job, stream)) return;
  if (job.task == Task::kFactor) {
    if (is_lu ? Launch::small_lu(job, stream) : Launch::small_cholesky(job, stream)) return;
    Launch::large_factor(job, stream);
  }
  if (job.right_sides > 0 && !Launch::small_solve(job, stream)) Launch::large_solve(job, stream);
}

template <class T>
void run_on_gpu(const Executor& executor, const Products<T>& job) {
  Queue& queue = executor.queue();
  // cuBLAS cannot start during a capture.
  const bool only_ours = !queue.has_cublas() && queue.is_capturing();
  if (!Launchers<T>::small_products(job, only_ours, queue.stream())) Launchers<T>::large_products(job, queue);
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, Systems);
PUMICE_INSTANTIATE_JOB(run_on_gpu, Products);

}  // namespace pumice::batched
