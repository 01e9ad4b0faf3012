#include "magmablas/common/no_gpu.hpp"
#include "magmablas/dense/cuda/engines.hpp"
#include "magmablas/dense/ops/ldl.hpp"
#include "magmablas/dense/ops/level2.hpp"
#include "magmablas/dense/ops/qr_steps.hpp"

namespace pumice::dense {

PUMICE_JOB_WITHOUT_GPU(Product);
PUMICE_JOB_WITHOUT_GPU(SmallTriangle);
PUMICE_JOB_WITHOUT_GPU(Expansion);
PUMICE_JOB_WITHOUT_GPU(LuPanel);
PUMICE_JOB_WITHOUT_GPU(CholeskyBlock);
PUMICE_JOB_WITHOUT_GPU(LdlBlock);
PUMICE_JOB_WITHOUT_GPU(PivotScaling);
PUMICE_JOB_WITHOUT_GPU(RowSwaps);
PUMICE_JOB_WITHOUT_GPU(MatrixVector);
PUMICE_JOB_WITHOUT_GPU(TriangleVector);
PUMICE_JOB_WITHOUT_GPU(Substitution);
PUMICE_JOB_WITHOUT_GPU(RankUpdate);
PUMICE_JOB_WITHOUT_GPU(QrPanel);
PUMICE_JOB_WITHOUT_GPU(ColumnFields);
PUMICE_JOB_WITHOUT_GPU(Shift);
PUMICE_JOB_WITHOUT_GPU(WeightedSum);
PUMICE_JOB_WITHOUT_GPU(SetAside);

Stream urgent_stream(Queue& /*queue*/) { fail_without_cuda(); }
void order_streams(Queue& /*queue*/, Stream /*earlier*/, Stream /*later*/) { fail_without_cuda(); }

}  // namespace pumice::dense
