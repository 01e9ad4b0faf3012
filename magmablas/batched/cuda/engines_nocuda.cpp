#include "magmablas/batched/cuda/engines.hpp"
#include "magmablas/common/no_gpu.hpp"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names of templates
#define PUMICE_OFFER_WITHOUT_GPU(run, Job)           \
  template <class T>                                 \
  bool run(const pumice::Executor&, const Job<T>&) { \
    pumice::fail_without_cuda();                     \
  }                                                  \
  PUMICE_INSTANTIATE_OFFER(run, Job)
// NOLINTEND(bugprone-macro-parentheses)

namespace pumice::batched {

PUMICE_OFFER_WITHOUT_GPU(run_on_gpu, Systems);
PUMICE_OFFER_WITHOUT_GPU(solve_if_small, Systems);
PUMICE_OFFER_WITHOUT_GPU(run_if_small, SmallProducts);
PUMICE_OFFER_WITHOUT_GPU(run_on_cublas, Products);
PUMICE_JOB_WITHOUT_GPU(SolveStart);

void run_on_gpu(const Executor& /*executor*/, const Pointers& /*job*/) { fail_without_cuda(); }
void run_on_gpu(const Executor& /*executor*/, const Survey& /*job*/) { fail_without_cuda(); }
void run_on_gpu(const Executor& /*executor*/, const Sorting& /*job*/) { fail_without_cuda(); }

}  // namespace pumice::batched
