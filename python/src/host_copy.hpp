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
};

struct Tile {
  int64_t first_row;
  int64_t end_row;
  int64_t first_column;
  int64_t end_column;
};

template <size_t kBytes>
void copy_tile(const HostMatrix& from, const HostMatrix& to, const Tile& tile, magma_uplo_t part) {
  const auto entry = [](const HostMatrix& matrix, int64_t i, int64_t j) {
    return static_cast<std::byte*>(matrix.data) +
           (((i * matrix.row_step) + (j * matrix.column_step)) * int64_t{kBytes});
  };
  const HostMatrix source = from;  // local copies, which the stores below cannot alias
  const HostMatrix target = to;
  const auto [first_row, end_row, first_column, end_column] = tile;
  for (int64_t j = first_column; j < end_column; ++j) {
    const int64_t top = part == MagmaLower ? std::clamp(j, first_row, end_row) : first_row;
    const int64_t bottom = part == MagmaUpper ? std::clamp(j + 1, first_row, end_row) : end_row;
    for (int64_t i = first_row; i < top; ++i) std::memset(entry(target, i, j), 0, kBytes);
    for (int64_t i = top; i < bottom; ++i) std::memcpy(entry(target, i, j), entry(source, i, j), kBytes);
    for (int64_t i = bottom; i < end_row; ++i) std::memset(entry(target, i, j), 0, kBytes);
  }
}

// to = from within `part`, and 0 outside it. The inner loop runs down a column, so `to` should be
// column-major.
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
