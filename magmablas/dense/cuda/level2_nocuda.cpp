// Without CUDA no call is routed to a GPU; these let the entry points link.
#include "control/errors/error.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/dense/cuda/level2_engines.hpp"

namespace pumice::dense {

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is the name of a template
#define PUMICE_WITHOUT_GPU(Job)                                            \
  template <class T>                                                       \
  void run_on_gpu(const Executor& /*executor*/, const Job<T>& /*job*/) {   \
    fail(MAGMA_ERR_NOT_SUPPORTED, "this library was built without CUDA"); \
  }                                                                        \
  PUMICE_INSTANTIATE_JOB(run_on_gpu, Job)
// NOLINTEND(bugprone-macro-parentheses)

PUMICE_WITHOUT_GPU(MatrixVector);
PUMICE_WITHOUT_GPU(TriangleVector);
PUMICE_WITHOUT_GPU(Substitution);
PUMICE_WITHOUT_GPU(RankUpdate);

}  // namespace pumice::dense
