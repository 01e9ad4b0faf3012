#include "magmablas/reductions/cuda/line_engine.cuh"
#include "magmablas/reductions/cuda/whole_engine.cuh"

namespace pumice::gpu {

PUMICE_INSTANTIATE(Whole, Nrm2);
PUMICE_INSTANTIATE(Sums, Nrm2);

}  // namespace pumice::gpu
