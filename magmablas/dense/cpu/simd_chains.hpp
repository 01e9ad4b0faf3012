// The one inner loop of BLAS 2: each row of a matrix continues a chain of plus_product with a vector. A lane
// is a row, or one part of a complex row. Only for *_simd.cpp.
#pragma once

#include <cstdint>
#include <cstring>

#include "magmablas/common/matrix.hpp"
#include "magmablas/dense/cpu/simd_bundle.hpp"

namespace pumice::dense::PUMICE_ISA {

template <class T>
class Chains {
 public:
  // sums += A x, through canonical(). The sums are adjacent in memory, in either direction.
  [[gnu::noinline]] static void add(Matrix<const T> a, const Matrix<const T>& x, Matrix<T> sums) {
    if (a.empty()) return;
    if (sums.row_step < 0) {
      a = a.rows_reversed();
      sums = sums.rows_reversed();
    }
    if (a.row_step == 1) {
      std::int64_t k = 0;
      for (; k + kColumns <= a.columns; k += kColumns) add_columns<kColumns>(a, x, k, sums.data);
      for (; k < a.columns; ++k) add_columns<1>(a, x, k, sums.data);
    } else if (a.column_step == 1 || a.column_step == -1) {
      for (std::int64_t i = 0; i < a.rows; i += std::int64_t{kVectors} * kRows)
        add_rows(a, x, i, sums.data + i);
    } else {
      for (std::int64_t k = 0; k < a.columns; ++k) {
        for (std::int64_t i = 0; i < a.rows; ++i)
          sums.data[i] = canonical(plus_product(sums.data[i], a.value(i, k), x.value(k, 0)));
      }
    }
  }

 private:
  using R = RealOf<T>;
  using Vector = VectorOf<R>;
  static constexpr int kRows = kLanes<T> / kParts<T>;
  // Stored columns that are streamed together, and vectors of stored rows whose chains overlap in time.
  static constexpr int kColumns = 8 / kParts<T>;
  static constexpr int kVectors = kRows * sizeof(T) == 64 && !kIsComplex<T> ? 1 : 2;

  // An entry of x, with the signs of a complex product and of A's conjugation.
  class Factor {
   public:
    Factor() = default;
    PUMICE_HD Factor(T x, bool conjugate_a) : by_entry_(in_every_lane(real_part(x))) {
      if constexpr (kIsComplex<T>) {
        Vector signs{};
        for (int lane = 0; lane < kLanes<T>; ++lane) signs[lane] = lane % 2 == 0 ? 1 : -1;
        by_turned_ = in_every_lane(x.im);
        if (conjugate_a) {
          by_entry_ *= signs;
        } else {
          by_turned_ *= -signs;
        }
      }
    }

    [[nodiscard]] PUMICE_HD Vector added(Vector sums, Vector entries) const {
      sums = plus_product(sums, entries, by_entry_);
      if constexpr (kIsComplex<T>) {
        Vector turned;
        for (int lane = 0; lane < kLanes<T>; ++lane) turned[lane] = entries[lane ^ 1];
        sums = plus_product(sums, turned, by_turned_);
      }
      return sums;
    }

   private:
    Vector by_entry_{};
    Vector by_turned_{};
  };

  struct AllLanes {
    static PUMICE_HD Vector load(const R* from) {
      Vector lanes;
      std::memcpy(&lanes, from, sizeof lanes);
      return lanes;
    }
    static PUMICE_HD void store(R* to, Vector lanes) { std::memcpy(to, &lanes, sizeof lanes); }
  };

  static PUMICE_HD FirstLanes<R> first_entries(std::int64_t count) {
    return FirstLanes<R>(kParts<T> *
                         static_cast<int>(greater<std::int64_t>(0, lesser<std::int64_t>(count, kRows))));
  }
  static PUMICE_HD const R* parts(const T* entries) { return reinterpret_cast<const R*>(entries); }
  static PUMICE_HD Vector stored(Vector sums) { return canonical_lanes<R>(sums + Vector{}); }

  template <int kCount>
  static PUMICE_HD void add_columns(const Matrix<const T>& a, const Matrix<const T>& x, std::int64_t k,
                                    T* sums) {
    Factor factors[kCount];
#pragma GCC unroll 8
    for (int c = 0; c < kCount; ++c) factors[c] = Factor(x.value(k + c, 0), a.conjugated);
    const T* columns = a.at(0, k);
    const auto add_vector = [&](std::int64_t i, const auto& lanes) __attribute__((always_inline)) {
      Vector sum = lanes.load(parts(sums + i));
#pragma GCC unroll 8
      for (int c = 0; c < kCount; ++c)
        sum = factors[c].added(sum, lanes.load(parts(columns + i + (c * a.column_step))));
      lanes.store(reinterpret_cast<R*>(sums + i), stored(sum));
    };
    std::int64_t i = 0;
    for (; i + kRows <= a.rows; i += kRows) add_vector(i, AllLanes{});
    if (i < a.rows) add_vector(i, first_entries(a.rows - i));
  }

  template <int kDistance = 1>
  static PUMICE_HD void transpose_entries(Vector (&square)[kRows]) {
    if constexpr (kDistance < kRows) {
      constexpr std::make_index_sequence<kLanes<R>> kEach{};
#pragma GCC unroll 16
      for (int i = 0; i < kRows; ++i) {
        if ((i & kDistance) != 0) continue;
        const Vector first = square[i];
        square[i] = crossed<R, kDistance * kParts<T>, 0>(first, square[i + kDistance], kEach);
        square[i + kDistance] = crossed<R, kDistance * kParts<T>, 1>(first, square[i + kDistance], kEach);
      }
      transpose_entries<2 * kDistance>(square);
    }
  }

  // Squares of A are transposed in registers. Past the last row, lanes repeat it.
  static PUMICE_HD void add_rows(const Matrix<const T>& a, const Matrix<const T> x, std::int64_t top,
                                 T* sums) {
    const T* rows[kVectors * kRows];
    for (int i = 0; i < kVectors * kRows; ++i) rows[i] = a.at(lesser(top + i, a.rows - 1), 0);
    Vector chains[kVectors];
#pragma GCC unroll 2
    for (int v = 0; v < kVectors; ++v)
      chains[v] = first_entries(a.rows - top - (v * kRows)).load(parts(sums + (v * kRows)));
    const bool backwards = a.column_step < 0;
    const auto add_squares = [&](std::int64_t k, int count,
                                 const auto& lanes) __attribute__((always_inline)) {
#pragma GCC unroll 2
      for (int v = 0; v < kVectors; ++v) {
        Vector square[kRows];
#pragma GCC unroll 16
        for (int i = 0; i < kRows; ++i)
          square[i] = lanes.load(parts(rows[(v * kRows) + i] + (backwards ? 1 - k - count : k)));
        transpose_entries(square);
        if (count == kRows && !backwards) {
#pragma GCC unroll 16
          for (int t = 0; t < kRows; ++t)
            chains[v] = Factor(x.value(k + t, 0), a.conjugated).added(chains[v], square[t]);
        } else {
          Vector spilled[kRows];
#pragma GCC unroll 16
          for (int t = 0; t < kRows; ++t) spilled[t] = square[t];
#pragma GCC unroll 1
          for (int t = 0; t < count; ++t)
            chains[v] = Factor(x.value(k + t, 0), a.conjugated)
                            .added(chains[v], spilled[backwards ? count - 1 - t : t]);
        }
      }
    };
    std::int64_t k = 0;
    for (; k + kRows <= a.columns; k += kRows) add_squares(k, kRows, AllLanes{});
    if (k < a.columns) add_squares(k, static_cast<int>(a.columns - k), first_entries(a.columns - k));
#pragma GCC unroll 2
    for (int v = 0; v < kVectors; ++v)
      first_entries(a.rows - top - (v * kRows))
          .store(reinterpret_cast<R*>(sums + (v * kRows)), stored(chains[v]));
  }
};

}  // namespace pumice::dense::PUMICE_ISA
