#include "magmablas/reductions/cuda/line_engine.cuh"
#include "magmablas/reductions/cuda/whole_engine.cuh"

namespace pumice::gpu {

PUMICE_INSTANTIATE(Whole, Asum);
PUMICE_INSTANTIATE(Sums, Asum);
PUMICE_INSTANTIATE_REAL(LargestLine, Asum);

}  // namespace pumice::gpu
