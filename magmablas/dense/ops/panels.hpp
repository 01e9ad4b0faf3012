// The steps of LU and Cholesky that are neither products nor solves. Pivots and info are in the executor's
// memory, so that a factorisation on the GPU never waits for the host. Info is set only while it is 0.
#pragma once

#include <cstdint>

#include "magmablas/common/matrix.hpp"
#include "magmablas/dense/ops/triangles.hpp"
#include "pumice_types.h"

namespace pumice::dense {

inline constexpr int kMostPanelWidth = 32;
// A row of a panel fits in 64 registers of a GPU thread.
template <class T>
inline constexpr int kWidestPanel = sizeof(T) > sizeof(double) ? kMostPanelWidth / 2 : kMostPanelWidth;

// LU of a column-major panel with no more columns than rows, whose first entry is (offset, offset) of the
// whole matrix. Rows are exchanged within the panel only.
template <class T>
struct LuPanel {
  Matrix<T> a;
  std::int64_t offset;
  magma_int_t* pivots;  // the whole matrix's, which count its rows from 1
  magma_int_t* info;
};

// A = U^H U on the upper triangle of a diagonal block of order kMostLeafOrder or less.
template <class T>
struct CholeskyBlock {
  Matrix<T> a;
  std::int64_t offset;
  magma_int_t* info;
};

// Row k of A is exchanged with row pivots[k] - 1, for k = first ... first + count - 1, or in the opposite
// order. Every pivot is in range.
template <class T>
struct RowSwaps {
  Matrix<T> a;
  const magma_int_t* pivots;
  std::int64_t first;
  std::int64_t count;
  bool backwards = false;
};

}  // namespace pumice::dense
