// The one list of operations. The engines of both sides, and their stubs without CUDA, are compiled from it.
#pragma once

#include "magmablas/reductions/ops/dot.hpp"
#include "magmablas/reductions/ops/extremes.hpp"
#include "magmablas/reductions/ops/gemv.hpp"
#include "magmablas/reductions/ops/norms.hpp"
#include "magmablas/reductions/ops/sums.hpp"

// mk/reductions.mk reads these lines too.
// clang-format off
#define PUMICE_FOR_EACH_REDUCTION(apply) \
  apply(Asum)                            \
  apply(Dot)                             \
  apply(Gemv)                            \
  apply(IndexOfExtreme)                  \
  apply(MaxModulus)                      \
  apply(ModulusSum)                      \
  apply(Nrm2)                            \
  apply(Nrm2Diff)                        \
  apply(Sum)
// clang-format on
