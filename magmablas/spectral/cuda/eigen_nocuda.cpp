#include "magmablas/common/no_gpu.hpp"
#include "magmablas/spectral/ops/bidiagonal.hpp"
#include "magmablas/spectral/ops/eigen_steps.hpp"
#include "magmablas/spectral/ops/small.hpp"
#include "magmablas/spectral/ops/tridiagonal_panel.hpp"

namespace pumice::spectral {

template <class Step>
void run_on_gpu(const Executor& /*executor*/, const Each<Step>& /*job*/) {
  fail_without_cuda();
}

template <class T>
bool finish_in_one_block(const Executor& /*executor*/, const Reduction<T>& /*reduction*/) {
  fail_without_cuda();
}

PUMICE_EIGEN_STEPS_ON_GPU;
PUMICE_SVD_STEPS_ON_GPU;
PUMICE_JOB_WITHOUT_GPU(TridiagonalPanel);
PUMICE_JOB_WITHOUT_GPU(BidiagonalStep);
PUMICE_JOB_WITHOUT_GPU(EigenBatch);
PUMICE_JOB_WITHOUT_GPU(SvdBatch);
PUMICE_JOB_WITHOUT_GPU(QrBatch);

}  // namespace pumice::spectral
