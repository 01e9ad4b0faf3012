// Compiled once for each operation of ops/list.hpp, which PUMICE_OPERATION names.
#include "magmablas/reductions/cuda/line_engine.cuh"
#include "magmablas/reductions/cuda/whole_engine.cuh"
#include "magmablas/reductions/ops/list.hpp"

namespace pumice::gpu {

PUMICE_INSTANTIATE_ENGINES(PUMICE_OPERATION)

}  // namespace pumice::gpu
