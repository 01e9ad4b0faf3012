#include "magmablas/reductions/cuda/line_engine.cuh"
#include "magmablas/reductions/cuda/whole_engine.cuh"
#include "magmablas/reductions/ops/list.hpp"

namespace pumice::gpu {

PUMICE_FOR_EACH_REDUCTION(PUMICE_WHOLE_ENGINE, Queue&);
PUMICE_FOR_EACH_REDUCTION(PUMICE_LINE_ENGINE, Queue&);
PUMICE_FOR_EACH_ELEMENT(PUMICE_LINE_ENGINE, Dot, Queue&);

}  // namespace pumice::gpu
