// The steps of divide and conquer, and the sign rule.
#include "magmablas/common/elements.hpp"
#include "magmablas/spectral/cuda/steps.cuh"
#include "magmablas/spectral/ops/merges.hpp"
#include "magmablas/spectral/ops/signs.hpp"

namespace pumice::spectral {

template <class T>
using EachFixSigns = Each<FixSigns<T>>;
PUMICE_INSTANTIATE_JOB(run_on_gpu, EachFixSigns);

template void run_on_gpu(const Executor&, const Each<Deflate>&);
template void run_on_gpu(const Executor&, const Each<FindRoots>&);
template void run_on_gpu(const Executor&, const Each<FitWeights>&);
template void run_on_gpu(const Executor&, const Each<ScaleNodes<float>>&);
template void run_on_gpu(const Executor&, const Each<ScaleNodes<double>>&);
template void run_on_gpu(const Executor&, const Each<GatherPoles<float>>&);
template void run_on_gpu(const Executor&, const Each<GatherPoles<double>>&);
template void run_on_gpu(const Executor&, const Each<GatherSingularValues<float>>&);
template void run_on_gpu(const Executor&, const Each<GatherSingularValues<double>>&);
template void run_on_gpu(const Executor&, const Each<WriteVectors<float>>&);
template void run_on_gpu(const Executor&, const Each<WriteVectors<double>>&);

}  // namespace pumice::spectral
