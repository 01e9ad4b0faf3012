#include "magmablas/reductions/cuda/line_engine.cuh"

namespace pumice::gpu {

PUMICE_INSTANTIATE_COMPLEX(LargestLine, ModulusSum);

}  // namespace pumice::gpu
