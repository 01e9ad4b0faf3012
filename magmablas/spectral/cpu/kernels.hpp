// The host's spectral kernels, in tables for each instruction set.
#pragma once

#include <cstddef>
#include <tuple>

#include "magmablas/common/kernel_table.hpp"
#include "magmablas/spectral/ops/bidiagonal.hpp"
#include "magmablas/spectral/ops/small.hpp"
#include "magmablas/spectral/ops/tridiagonal_panel.hpp"

namespace pumice::spectral {

// Columns start on cache lines.
inline constexpr int kHostColumnBytes = 64;

// Solves some members, in a workspace of workspace_bytes().
template <class Job>
using SmallKernel = void (*)(const Job& job, Range members, std::byte* workspace);

// The small jobs, and the one step of the large SVD that needs FMAs.
template <class T>
struct SmallKernels {
  std::tuple<SmallKernel<EigenBatch<T>>, SmallKernel<SvdBatch<T>>, SmallKernel<QrBatch<T>>> of_jobs;
  void (*bidiagonal_step)(const BidiagonalStep<T>& job);
};

// The two phases of a step of TridiagonalPanel. y is in the last column of W.
template <class T>
struct TridiagonalKernels {
  // Writes y, and returns its field.
  int (*start)(const TridiagonalPanel<T>& job, int head);
  // A column of tiles. The panel follows A's last.
  void (*tiles)(const TridiagonalPanel<T>& job, int head, int column);
  void (*rows)(const TridiagonalPanel<T>& job, int head, int field, Range tile_rows);
};

}  // namespace pumice::spectral
