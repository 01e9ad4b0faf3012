// The host's kernels for the small jobs, and for the one step of the large SVD that needs FMAs.
#pragma once

#include <cstddef>
#include <tuple>

#include "magmablas/common/views.hpp"
#include "magmablas/spectral/ops/bidiagonal.hpp"
#include "magmablas/spectral/ops/small.hpp"

namespace pumice::spectral {

// Columns start on cache lines.
inline constexpr int kHostColumnBytes = 64;

// Solves some members, in a workspace of workspace_bytes().
template <class Job>
using SmallKernel = void (*)(const Job& job, Range members, std::byte* workspace);

template <class T>
struct SmallKernels {
  std::tuple<SmallKernel<EigenBatch<T>>, SmallKernel<SvdBatch<T>>, SmallKernel<QrBatch<T>>> of_jobs;
  void (*bidiagonal_step)(const BidiagonalStep<T>& job);
};

}  // namespace pumice::spectral
