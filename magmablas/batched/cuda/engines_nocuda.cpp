#include "magmablas/batched/cuda/engines.hpp"
#include "magmablas/common/no_gpu.hpp"

namespace pumice::batched {

PUMICE_JOB_WITHOUT_GPU(Systems);
PUMICE_JOB_WITHOUT_GPU(Products);

void run_on_gpu(const Executor& /*executor*/, const Pointers& /*job*/) { fail_without_cuda(); }

}  // namespace pumice::batched
