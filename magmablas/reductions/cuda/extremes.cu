#include "magmablas/reductions/cuda/whole_engine.cuh"

namespace pumice::gpu {

PUMICE_INSTANTIATE(Whole, IndexOfExtreme);
PUMICE_INSTANTIATE(Whole, MaxModulus);

}  // namespace pumice::gpu
