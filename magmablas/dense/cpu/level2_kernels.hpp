// The host's kernels for BLAS 2, one table for each instruction set. Each does one thread's share of a job,
// in the default floating-point mode.
#pragma once

#include <cstdint>

#include "magmablas/common/views.hpp"
#include "magmablas/dense/ops/level2.hpp"

namespace pumice::dense {

// Threads share rows in groups of this many, and triangles are cut into strips this wide: the most entries
// that a vector holds.
inline constexpr int kRowGroup = 16;

// The rows of a MatrixVector, cut into spans that are subtrees of their sums.
template <class T>
struct Spans {
  std::int64_t leaf_width;  // kVectorSegment, or 1 if A holds sums
  std::int64_t width;
  std::int64_t count;
  T* sums;  // of the spans, if a row has several
};

template <class T>
struct Level2Kernels {
  // Groups of rows are counted through each span of each member.
  void (*add_up)(const MatrixVector<T>& job, const Spans<T>& spans, Range groups);
  // The sums of the segments that one segment's stored rows or columns take part in.
  void (*triangle_sums)(const TriangleVector<T>& job, std::int64_t segment, T* sums);
  // Of one column, with room for a copy of it.
  void (*substitute)(const Substitution<T>& job, T* room);
  void (*update)(const RankUpdate<T>& job, Range rows, Range columns);
};

}  // namespace pumice::dense
