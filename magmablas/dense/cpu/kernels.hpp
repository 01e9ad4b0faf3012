// The host's kernels for products and eliminations, one table for each instruction set. Each runs on one
// thread, in the default floating-point mode.
#pragma once

#include <cstdint>

#include "magmablas/common/kernel_table.hpp"
#include "magmablas/common/views.hpp"
#include "magmablas/dense/ops/panels.hpp"
#include "magmablas/dense/ops/product.hpp"

namespace pumice::dense {

// The columns of C whose sums are in registers at a time.
inline constexpr int kTileColumns = 6;

// Up to this in all its sizes, a product is faster without packing.
inline constexpr int kMostSmallOrder = 16;

// Of a product, in entries. A tile of C is in registers, and a block of A, packed, in the second-level cache.
struct BlockSizes {
  std::int64_t tile_rows;
  std::int64_t packed_rows;
  std::int64_t packed_depth;
};

// Some entries of C, and memory for the work on them.
template <class T>
struct ProductBlock {
  Range rows;
  Range columns;
  bool swapped;  // the job is the transpose of the caller's, so its B has the first factor of each term
  T* packed_a;
  T* packed_b;  // NULL if B is read where it is
  T* sums;      // NULL unless a sum from zero is deeper than a packed block
};

template <class T>
struct PivotCandidate {
  BitsOf<RealOf<T>> key;
  std::int64_t row;
};

template <class T>
struct Kernels {
  BlockSizes sizes;
  void (*product)(const Product<T>& job, const ProductBlock<T>& block);
  // Scaled sums on all of a C that is column-major or one column, with 1 to kMostSmallOrder in each size.
  void (*small_products)(const Product<T>& job, Range members);
  void (*triangle)(const SmallTriangle<T>& job);
  void (*expansion)(const Expansion<T>& job, Range rows, Range columns);
  void (*cholesky)(const CholeskyBlock<T>& job);
  // A step of an LU panel has two halves. The first divides some rows of column j - 1 by its pivot, and gives
  // those of column j, if there is one, all their updates.
  PivotCandidate<T> (*lu_column)(const Matrix<T>& panel, std::int64_t j, Range rows);
  // The second brings the pivot to row j, and finishes that row.
  void (*lu_row)(const LuPanel<T>& job, std::int64_t j, std::int64_t pivot_row);
};

template <class T>
const Kernels<T>& active_kernels() {
  return cpu::active_table<Kernels<T>>();
}

}  // namespace pumice::dense
