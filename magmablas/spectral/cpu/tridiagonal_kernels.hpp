// The host's kernels for the two phases of a step of TridiagonalPanel. y is in the last column of W.
#pragma once

#include "magmablas/common/kernel_table.hpp"
#include "magmablas/spectral/ops/tridiagonal_panel.hpp"

namespace pumice::spectral {

template <class T>
struct TridiagonalKernels {
  // Writes y, and returns its field.
  int (*start)(const TridiagonalPanel<T>& job, int head);
  // A column of tiles. The panel follows A's last.
  void (*tiles)(const TridiagonalPanel<T>& job, int head, int column);
  void (*rows)(const TridiagonalPanel<T>& job, int head, int field, Range tile_rows);
};

}  // namespace pumice::spectral
