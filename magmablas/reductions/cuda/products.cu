// A dot or gemv_exact is often short, so these get Hopper's own PTX, for its clusters and overlapping
// launches.
#include "magmablas/reductions/cuda/line_engine.cuh"
#include "magmablas/reductions/cuda/whole_engine.cuh"
#include "magmablas/reductions/ops/list.hpp"

namespace pumice::gpu {

PUMICE_FOR_EACH_ELEMENT(PUMICE_WHOLE_ENGINE, Dot, Queue&);
PUMICE_FOR_EACH_ELEMENT(PUMICE_LINE_ENGINE, Gemv, Queue&);

}  // namespace pumice::gpu
