#include "magmablas/reductions/cuda/whole_engine.cuh"
#include "magmablas/reductions/ops/list.hpp"

namespace pumice::gpu {

PUMICE_FOR_EACH_REDUCTION(PUMICE_WHOLE_ENGINE, Queue&);

}  // namespace pumice::gpu
