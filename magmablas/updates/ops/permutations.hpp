// Jobs that move entries: the transposes, symmetrize and LAPACK's row swaps.
#pragma once

#include <algorithm>
#include <utility>

#include "magmablas/common/job.hpp"
#include "magmablas/common/matrix.hpp"
#include "pumice_types.h"

namespace pumice::updates {

// AT = A^T, or A^H if the view of A is conjugated. Both are column-major.
template <class T>
struct Transposition {
  Matrix<const T> a;
  Matrix<T> at;
};

// The triangles that receive the other's mirror image: both in a transpose in place, one in symmetrize.
enum class Onto : uint8_t { kBoth, kLower, kUpper };

template <class T>
struct Mirror {
  Matrix<T> a;  // square and column-major
  Onto onto;
  bool conjugated;

  [[nodiscard]] PUMICE_HD T diagonal(T value) const {
    if (onto != Onto::kBoth) return from_real<T>(real_part(value));
    return conjugated ? conjugate(value) : value;
  }
};

// Row row(k) is exchanged with row pivot(k), for k = 0 ... count - 1 in that order. Rows count from 0,
// except in ipiv.
struct Pivots {
  int64_t first_row;
  int64_t count;
  const magma_int_t* ipiv;
  int64_t inci;

  // Rows run the way that ipiv is read: upwards if inci is negative.
  [[nodiscard]] int64_t direction() const { return inci < 0 ? -1 : 1; }
  [[nodiscard]] int64_t row(int64_t k) const { return first_row + (k * direction()); }
  [[nodiscard]] int64_t pivot(int64_t k) const { return int64_t{ipiv[k * inci]} - 1; }
};

// The pivots are in host memory, and have been read when the job returns.
template <class T>
struct Interchanges {
  Pivots swaps;
  Matrix<T> a;
};

// Row rows[k] receives what row rows[source[k]] held, for all k < size at once. Swaps must wait for one
// another, and these moves need not. It is small enough to be a kernel argument, which is copied before the
// launch returns.
struct RowMoves {
  static constexpr int kMaxSwaps = 128;
  static constexpr int kMaxRows = 2 * kMaxSwaps;

  // Device code cannot index a std::array.
  int64_t rows[kMaxRows];
  uint8_t source[kMaxRows];
  int size;
};

// swaps.count is at most RowMoves::kMaxSwaps.
inline RowMoves compose(const Pivots& swaps) {
  RowMoves moves{};
  const auto append = [&moves](int64_t row) {
    moves.rows[moves.size] = row;
    moves.source[moves.size] = static_cast<uint8_t>(moves.size);
    ++moves.size;
  };
  for (int64_t k = 0; k < swaps.count; ++k) append(swaps.row(k));
  for (int64_t k = 0; k < swaps.count; ++k) {
    const int64_t pivot = swaps.pivot(k);
    int64_t place = (pivot - swaps.first_row) * swaps.direction();
    if (place < 0 || place >= swaps.count) {
      place = std::find(moves.rows + swaps.count, moves.rows + moves.size, pivot) - moves.rows;
      if (place == moves.size) append(pivot);
    }
    std::swap(moves.source[k], moves.source[place]);
  }
  return moves;
}

PUMICE_DECLARE_JOB(Transposition);
PUMICE_DECLARE_JOB(Mirror);
PUMICE_DECLARE_JOB(Interchanges);

}  // namespace pumice::updates
