// Copies matrices of any strides in host memory, and shares loops among OpenMP's threads.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <exception>
#include <mutex>

#include "python/src/library.hpp"

namespace pumice::python {

// Calls body(first, end) for one range of 0 ... count on each thread, and rethrows an exception.
template <class Body>
void in_parallel(int64_t count, int threads, const Body& body) {
  if (threads == 1 || count <= 1) return body(0, count);
  std::exception_ptr failure;
  std::mutex mutex;
#pragma omp parallel for num_threads(threads) schedule(static)
  for (int thread = 0; thread < threads; ++thread) {
    try {
      const int64_t first = count * thread / threads;
      const int64_t end = count * (thread + 1) / threads;
      if (first < end) body(first, end);
    } catch (...) {
      const std::scoped_lock lock(mutex);
      failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

// Steps are in entries.
struct HostMatrix {
  void* data;
  int64_t row_step;
  int64_t column_step;
  int64_t member_step = 0;  // to the next matrix of a stack

  template <size_t kBytes>
  [[nodiscard]] std::byte* entry(int64_t i, int64_t j, int64_t member = 0) const {
    return static_cast<std::byte*>(data) +
           (((i * row_step) + (j * column_step) + (member * member_step)) * int64_t{kBytes});
  }
};

struct Tile {
  int64_t first_row;
  int64_t end_row;
  int64_t first_column;
  int64_t end_column;
};

// The matrices are passed by value, so that the stores cannot alias their steps.
template <size_t kBytes>
void copy_tile(HostMatrix from, HostMatrix to, Tile tile, magma_uplo_t part) {
  const auto [first_row, end_row, first_column, end_column] = tile;
  for (int64_t j = first_column; j < end_column; ++j) {
    const int64_t top = part == MagmaLower ? std::clamp(j, first_row, end_row) : first_row;
    const int64_t bottom = part == MagmaUpper ? std::clamp(j + 1, first_row, end_row) : end_row;
    if (top > first_row) std::memset(to.entry<kBytes>(first_row, j), 0, (top - first_row) * kBytes);
    if (from.row_step == 1) {
      std::memcpy(to.entry<kBytes>(top, j), from.entry<kBytes>(top, j), (bottom - top) * kBytes);
    } else {
      for (int64_t i = top; i < bottom; ++i)
        std::memcpy(to.entry<kBytes>(i, j), from.entry<kBytes>(i, j), kBytes);
    }
    if (bottom < end_row) std::memset(to.entry<kBytes>(bottom, j), 0, (end_row - bottom) * kBytes);
  }
}

// The loop over members is the inner one, since the others are too short to pay for themselves.
template <size_t kBytes>
void copy_entrywise(HostMatrix from, HostMatrix to, int64_t rows, int64_t columns, int64_t count,
                    magma_uplo_t part) {
  constexpr int64_t kMembersInCache = 16;
  for (int64_t first = 0; first < count; first += kMembersInCache) {
    const int64_t end = std::min(first + kMembersInCache, count);
    for (int64_t j = 0; j < columns; ++j) {
      for (int64_t i = 0; i < rows; ++i) {
        if ((part == MagmaLower && i < j) || (part == MagmaUpper && i > j)) {
#pragma GCC unroll 4
          for (int64_t k = first; k < end; ++k) std::memset(to.entry<kBytes>(i, j, k), 0, kBytes);
        } else {
#pragma GCC unroll 4
          for (int64_t k = first; k < end; ++k)
            std::memcpy(to.entry<kBytes>(i, j, k), from.entry<kBytes>(i, j, k), kBytes);
        }
      }
    }
  }
}

// As copy_matrix, for a stack of small matrices. `to` is packed.
inline void copy_small_matrices(Kind kind, const HostMatrix& from, const HostMatrix& to, int64_t rows,
                                int64_t columns, int64_t count, magma_uplo_t part) {
  const int64_t bytes = bytes_of(kind);
  const bool is_packed = (rows == 1 || from.row_step == 1) && (columns == 1 || from.column_step == rows) &&
                         from.member_step == to.member_step;
  if (is_packed && part == MagmaFull) {
    std::memcpy(to.data, from.data, count * to.member_step * bytes);
    return;
  }
  const auto copy = bytes == 4 ? copy_entrywise<4> : bytes == 8 ? copy_entrywise<8> : copy_entrywise<16>;
  copy(from, to, rows, columns, count, part);
}

// to = from within `part`, and 0 outside it. `to` is column-major.
inline void copy_matrix(Kind kind, const HostMatrix& from, const HostMatrix& to, const Tile& whole,
                        magma_uplo_t part) {
  const auto copy = bytes_of(kind) == 4 ? copy_tile<4> : bytes_of(kind) == 8 ? copy_tile<8> : copy_tile<16>;
  // A transposing copy reads one cache line for each row of a tile, and these must stay in the first-level
  // cache.
  constexpr int64_t kTileRows = 16;
  constexpr int64_t kTileColumns = 64;
  if (from.row_step == 1 || whole.end_row - whole.first_row <= kTileRows) return copy(from, to, whole, part);
  for (int64_t j = whole.first_column; j < whole.end_column; j += kTileColumns) {
    for (int64_t i = whole.first_row; i < whole.end_row; i += kTileRows)
      copy(from, to,
           {i, std::min(i + kTileRows, whole.end_row), j, std::min(j + kTileColumns, whole.end_column)},
           part);
  }
}

}  // namespace pumice::python
