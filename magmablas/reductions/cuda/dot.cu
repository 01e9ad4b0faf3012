#include "magmablas/reductions/cuda/line_engine.cuh"
#include "magmablas/reductions/cuda/whole_engine.cuh"

namespace pumice::gpu {

PUMICE_INSTANTIATE(Whole, Dot);
PUMICE_INSTANTIATE(Sums, Dot);

}  // namespace pumice::gpu
