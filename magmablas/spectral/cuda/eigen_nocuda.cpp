#include "magmablas/common/no_gpu.hpp"
#include "magmablas/spectral/ops/eigen_steps.hpp"
#include "magmablas/spectral/ops/tridiagonal_panel.hpp"

namespace pumice::spectral {

template <class Step>
void run_on_gpu(const Executor& /*executor*/, const Each<Step>& /*job*/) {
  fail_without_cuda();
}

PUMICE_EIGEN_STEPS_ON_GPU;
PUMICE_JOB_WITHOUT_GPU(TridiagonalPanel);

}  // namespace pumice::spectral
