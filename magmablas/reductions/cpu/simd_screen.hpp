// Plain sums of a panel's lines, which show those that cannot be the largest. Only for *_simd.cpp.
#pragma once

#include <cstring>
#include <limits>

#include "magmablas/reductions/cpu/simd_items.hpp"

namespace pumice::cpu::PUMICE_ISA {

template <class R>
R plain_sum(const R* items, std::int64_t count) {
  constexpr int kStep = 4;
  R sums[kStep] = {};
  for (; count >= kStep; count -= kStep, items += kStep) {
    for (int k = 0; k < kStep; ++k) sums[k] += magnitude(items[k]);
  }
  R sum = (sums[0] + sums[2]) + (sums[1] + sums[3]);
  for (int k = 0; k < count; ++k) sum += magnitude(items[k]);
  return sum;
}

// With the length a constant, the compiler vectorises across the lines. False if they are longer than
// kLength.
template <int kLength, class R>
bool sum_if_tiny(const R* items, std::int64_t length, std::int64_t count, R* sums) {
  if constexpr (kLength > 2) {
    if (length < kLength) return sum_if_tiny<kLength - 1>(items, length, count, sums);
  }
  if (length != kLength) return false;
  for (std::int64_t k = 0; k < count; ++k) {
    R sum = 0;
    for (int item = 0; item < kLength; ++item) sum += magnitude(items[(k * kLength) + item]);
    sums[k] = sum;
  }
  return true;
}

// Plain sums, raised by more than they can have lost.
template <class R>
[[gnu::flatten]] R screen(const Lines<R>& lines, Range panel) {
  constexpr R kAllowance = 1 + 2 * kScreenedLength * std::numeric_limits<R>::epsilon();
  R sums[kMostPanelLines];
  const std::int64_t count = panel.size();
  if (lines.x.column_step == 1) {
    const bool done = lines.x.row_step == lines.length() &&
                      sum_if_tiny<8>(lines.x.at(panel.begin, 0), lines.length(), count, sums);
    for (std::int64_t k = 0; !done && k < count; ++k) {
      const R* items = lines.x.at(panel.begin + k, 0);
      prefetch(items, kPrefetchBytes);
      sums[k] = plain_sum(items, lines.length());
    }
  } else {
    // A few cache lines of each column in turn, so that they stream side by side.
    constexpr int kRunBytes = 4 * kCacheLineBytes;
    constexpr std::int64_t kRun = kRunBytes / sizeof(R);
    for (std::int64_t k = 0; k < count; ++k) sums[k] = 0;
    for (std::int64_t first = 0; first < count; first += kRun) {
      const std::int64_t run = lesser(kRun, count - first);
      for (std::int64_t item = 0; item < lines.length(); ++item) {
        const R* column = lines.x.at(panel.begin + first, item);
        for (int byte = 0; byte < kRunBytes; byte += kCacheLineBytes)
          prefetch(column, (kPrefetchBytes / 8) + byte);
        for (std::int64_t k = 0; k < run; ++k) sums[first + k] += magnitude(column[k]);
      }
    }
  }
  BitsOf<R> largest = 0;
  for (std::int64_t k = 0; k < count; ++k) largest = greater(largest, magnitude_bits(sums[k]));
  return bit_cast<R>(largest) * kAllowance;
}

template <class R>
[[gnu::flatten]] void estimate(const Lines<R>& lines, Range panel, Range items, double* __restrict sums) {
  // If the leading dimension is a power of two, these and the next ones all share one set of the L1 cache.
  constexpr int kColumns = 4;
  constexpr int kRun = kCacheLineBytes / sizeof(R);
  const std::int64_t step = lines.x.column_step;
  for (std::int64_t item = items.begin; item < items.end; item += kColumns) {
    const R* first = lines.x.at(panel.begin, item);
    const std::int64_t columns = lesser<std::int64_t>(kColumns, items.end - item);
    std::int64_t row = 0;
    for (; columns == kColumns && row + kRun <= panel.size(); row += kRun) {
      for (int j = 0; j < kColumns; ++j) prefetch(first + (j * step) + row, kColumns * step * sizeof(R));
      for (int k = 0; k < kRun; k += kWidth) {
        Doubles sum = load_lanes(sums + row + k);
        for (int j = 0; j < kColumns; ++j)
          sum += Lane<Doubles>::abs(load_lanes(first + (j * step) + row + k));
        std::memcpy(sums + row + k, &sum, sizeof sum);
      }
    }
    for (int j = 0; j < columns; ++j) {
      for (std::int64_t k = row; k < panel.size(); ++k) sums[k] += magnitude(first[(j * step) + k]);
    }
  }
}

}  // namespace pumice::cpu::PUMICE_ISA
