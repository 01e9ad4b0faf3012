#include "magmablas/cuda/line_engine.cuh"
#include "magmablas/cuda/whole_engine.cuh"

namespace pumice::gpu {

PUMICE_INSTANTIATE(Whole, Dot);
PUMICE_INSTANTIATE(Sums, Dot);

}  // namespace pumice::gpu
