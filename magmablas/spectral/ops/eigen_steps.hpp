// The steps that cuda/eigen_steps.cu compiles.
#pragma once

#include "magmablas/spectral/ops/signs.hpp"
#include "magmablas/spectral/ops/tridiagonal_merges.hpp"

#define PUMICE_EIGEN_STEPS_ON_GPU               \
  PUMICE_STEP_ON_GPU(Deflate);                  \
  PUMICE_STEP_ON_GPU(FindRoots);                \
  PUMICE_STEP_ON_GPU(FitWeights);               \
  PUMICE_STEP_ON_GPU(ScaleNodes<float>);        \
  PUMICE_STEP_ON_GPU(ScaleNodes<double>);       \
  PUMICE_STEP_ON_GPU(GatherPoles<float>);       \
  PUMICE_STEP_ON_GPU(GatherPoles<double>);      \
  PUMICE_STEP_ON_GPU(WriteVectors<float>);      \
  PUMICE_STEP_ON_GPU(WriteVectors<double>);     \
  PUMICE_STEP_ON_GPU(FixSigns<float>);          \
  PUMICE_STEP_ON_GPU(FixSigns<double>);         \
  PUMICE_STEP_ON_GPU(FixSigns<Complex<float>>); \
  PUMICE_STEP_ON_GPU(FixSigns<Complex<double>>)
