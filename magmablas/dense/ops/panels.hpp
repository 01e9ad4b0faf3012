// The steps of LU, Cholesky and LDL^H that are neither products nor solves. Pivots and info are in the
// executor's memory, so that a factorisation on the GPU never waits for the host. Info is set only while it
// is 0.
#pragma once

#include "magmablas/common/job.hpp"
#include "magmablas/common/matrix.hpp"
#include "magmablas/dense/ops/triangles.hpp"
#include "pumice_types.h"

namespace pumice::dense {

inline constexpr int kMostPanelWidth = 32;
// A row of a panel fits in 64 registers of a GPU thread.
template <class T>
inline constexpr int kWidestPanel = sizeof(T) > sizeof(double) ? kMostPanelWidth / 2 : kMostPanelWidth;

// Without row exchanges, a pivot whose pivot_size is below this becomes this, with its real part's sign.
template <class T>
struct LeastPivot {
  RealOf<T> size{};
  const RealOf<T>* stored = nullptr;  // in the executor's memory; if given, it holds the size

  [[nodiscard]] PUMICE_HD RealOf<T> value() const { return stored != nullptr ? *stored : size; }
};

// LU of a column-major panel with no more columns than rows, whose first entry is (offset, offset) of the
// whole matrix. Rows are exchanged within the panel only.
template <class T>
struct LuPanel {
  Matrix<T> a;
  std::int64_t offset;
  magma_int_t* pivots;  // the whole matrix's, which count its rows from 1; or NULL
  magma_int_t* info;
  LeastPivot<T> least{};

  // Notes the pivot of step k, which was in row `place`.
  PUMICE_HD void record(std::int64_t k, std::int64_t place, T pivot) const {
    if (pivots != nullptr) pivots[offset + k] = static_cast<magma_int_t>(offset + place + 1);
    if (equals_zero(pivot) && *info == 0) *info = static_cast<magma_int_t>(offset + k + 1);
  }
  // Comes first, where there are no pivots. Info counts the replacements.
  PUMICE_HD void replace_if_tiny(T& pivot) const {
    const RealOf<T> size = least.value();
    if (!(pivot_size(pivot) < size)) return;
    pivot = from_real<T>(real_part(pivot) < 0 ? -size : size);
    ++*info;
  }
};

// An Inf or a NaN anywhere in the factors of U^H D U reaches a later pivot.
template <class R>
PUMICE_HD bool is_usable_pivot(R pivot) {
  return pivot != 0 && is_finite(pivot);
}

// Factors the upper triangle of a diagonal block of order kMostLeafOrder or less, as U^H U or U^H D U.
template <class T>
struct DiagonalBlock {
  Matrix<T> a;
  std::int64_t offset;
  magma_int_t* info;
  Matrix<T> du;  // gets the upper triangle of D U, with 1 for a pivot of 0; without data, there is no D
};

// Row k of A is exchanged with row pivots[k] - 1, for k = first ... first + count - 1, or in the opposite
// order. On the CPU every pivot is in range; the GPU skips one that is not. In an unequal batch, A is a part
// of the matrix that the pivots belong to.
template <class T>
struct RowSwaps {
  Matrix<T> a;
  const magma_int_t* pivots;
  std::int64_t first;
  std::int64_t count;
  bool backwards = false;
};

PUMICE_DECLARE_JOB(LuPanel);
PUMICE_DECLARE_JOB(DiagonalBlock);
PUMICE_DECLARE_JOB(RowSwaps);

}  // namespace pumice::dense
