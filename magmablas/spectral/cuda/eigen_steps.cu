#include "magmablas/spectral/cuda/steps.cuh"
#include "magmablas/spectral/ops/eigen_steps.hpp"

namespace pumice::spectral {

PUMICE_EIGEN_STEPS_ON_GPU;

}  // namespace pumice::spectral
