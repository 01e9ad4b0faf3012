#include "magmablas/common/no_gpu.hpp"
#include "magmablas/updates/cuda/engines.hpp"

namespace pumice::updates {

PUMICE_JOB_WITHOUT_GPU(Elementwise);
PUMICE_JOB_WITHOUT_GPU(Transposition);
PUMICE_JOB_WITHOUT_GPU(Mirror);
PUMICE_JOB_WITHOUT_GPU(Interchanges);
PUMICE_JOB_WITHOUT_GPU(Reflection);
PUMICE_JOB_WITHOUT_GPU(Rescaling);

template <class From, class To>
bool run_on_gpu(const Executor& /*executor*/, const Conversion<From, To>& /*job*/) {
  fail_without_cuda();
}

PUMICE_INSTANTIATE_CONVERSIONS(run_on_gpu);

}  // namespace pumice::updates
