#include "magmablas/reductions/cpu/line_engine.hpp"
#include "magmablas/reductions/cpu/whole_engine.hpp"
#include "magmablas/reductions/ops/list.hpp"

namespace pumice::cpu {

PUMICE_FOR_EACH_REDUCTION(PUMICE_WHOLE_ENGINE, int);
PUMICE_FOR_EACH_ELEMENT(PUMICE_WHOLE_ENGINE, Dot, int);
PUMICE_FOR_EACH_REDUCTION(PUMICE_LINE_ENGINE, int);
PUMICE_FOR_EACH_ELEMENT(PUMICE_LINE_ENGINE, Dot, int);
PUMICE_FOR_EACH_ELEMENT(PUMICE_LINE_ENGINE, Gemv, int);

}  // namespace pumice::cpu
