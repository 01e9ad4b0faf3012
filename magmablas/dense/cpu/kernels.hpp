// The host's dense kernels, one table for each instruction set. Each does one thread's share of a job, in the
// default floating-point mode.
#pragma once

#include "magmablas/common/kernel_table.hpp"
#include "magmablas/dense/ops/householder.hpp"
#include "magmablas/dense/ops/level2.hpp"
#include "magmablas/dense/ops/panels.hpp"
#include "magmablas/dense/ops/product.hpp"

namespace pumice::dense {

// The columns of C whose sums are in registers at a time.
inline constexpr int kTileColumns = 6;

// Up to this in all its sizes, a product is faster without packing.
inline constexpr int kMostSmallOrder = 16;

// In BLAS 2, threads share rows in groups of this many, and triangles are cut into strips this wide: the most
// entries that a vector holds.
inline constexpr int kRowGroup = 16;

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

// The rows of a MatrixVector, cut into spans that are subtrees of their sums.
template <class T>
struct Spans {
  std::int64_t leaf_width;  // kVectorSegment, or 1 if A holds sums
  std::int64_t width;
  std::int64_t count;
  T* sums;  // of the spans, if a row has several
};

// What passes between the slices and the thread that makes the reflectors. The sums are in the panel's
// scratch memory, a row of them for each slice.
template <class T>
struct QrStep {
  QrPanel<T> panel;
  int k = -1;
  Householder<T> reflector{};
  T multiples[kMostQrPanelWidth]{};
  T tops[kMostQrPanelWidth]{};
  int fields[kMostSlices]{};
};

template <class T>
struct Kernels {
  BlockSizes sizes;
  void (*product)(const Product<T>& job, const ProductBlock<T>& block);
  // Scaled sums on all of a C that is column-major, with 1 to kMostSmallOrder in each size.
  void (*small_products)(const Product<T>& job, Range members);
  void (*triangle)(const SmallTriangle<T>& job);
  void (*expansion)(const Expansion<T>& job, Range rows, Range columns);
  void (*diagonal_block)(const DiagonalBlock<T>& job);
  // A step of an LU panel has two halves. The first divides some rows of column j - 1 by its pivot, and gives
  // those of column j, if there is one, all their updates.
  PivotCandidate<T> (*lu_column)(const Matrix<T>& panel, std::int64_t j, Range rows);
  // The second brings the pivot to row j, and finishes that row.
  void (*lu_row)(const LuPanel<T>& job, std::int64_t j, std::int64_t pivot_row);
  // Groups of rows are counted through each span of each member.
  void (*add_up)(const MatrixVector<T>& job, const Spans<T>& spans, Range groups);
  // The sums of the segments that one segment's stored rows or columns take part in.
  void (*triangle_sums)(const TriangleVector<T>& job, std::int64_t segment, T* sums);
  // Of one column, with room for a copy of it.
  void (*substitute)(const Substitution<T>& job, T* room);
  void (*update)(const RankUpdate<T>& job, Range rows, Range columns);
  // Applies reflector k to a slice, and starts the reduction for the next.
  void (*qr_slice)(QrStep<T>& step, int slice);
  // Finishes that reduction, and makes that reflector.
  void (*qr_reflector)(QrStep<T>& step);
};

template <class T>
const Kernels<T>& active_kernels() {
  return cpu::active_table<Kernels<T>>();
}

}  // namespace pumice::dense
