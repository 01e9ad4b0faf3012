#include "magmablas/reductions/cpu/reduce_each.hpp"
#include "magmablas/reductions/cpu/reduce_whole.hpp"
#include "magmablas/reductions/ops/list.hpp"

namespace pumice::cpu {

PUMICE_FOR_EACH_REDUCTION(PUMICE_INSTANTIATE_ENGINES)

}  // namespace pumice::cpu
