// Moves entries between matrices and bundles. Every store goes through canonical(). Only for *_simd.cpp.
#pragma once

#include "magmablas/common/matrix.hpp"
#include "magmablas/dense/cpu/simd_bundle.hpp"

namespace pumice {
inline namespace PUMICE_ISA {

// The first or second vector of a bundle's entries, as they lie in memory.
template <int kWhich, class T>
PUMICE_HD VectorOf<T> as_stored(Bundle<T> bundle) {
  if constexpr (kIsComplex<T>) {
    return shuffled(bundle.re, bundle.im,
                    [](int lane) { return (((kWhich * kLanes<T>)+lane) / 2) + (lane % 2 * kLanes<T>); });
  } else {
    return bundle;
  }
}

// A bundle's place in a column, where all its lanes are adjacent entries.
template <class T>
struct WholeRun {
  using Loose [[gnu::vector_size(sizeof(Doubles)), gnu::aligned(sizeof(RealOf<T>)), gnu::may_alias]] =
      RealOf<T>;

  static PUMICE_HD Bundle<T> load(const T* from) {
    const auto* vectors = reinterpret_cast<const Loose*>(from);
    if constexpr (kIsComplex<T>) {
      return parts_apart<VectorOf<T>>(vectors[0], vectors[1]);
    } else {
      return vectors[0];
    }
  }
  static PUMICE_HD void store(T* to, Bundle<T> bundle) {
    auto* vectors = reinterpret_cast<Loose*>(to);
    bundle = canonical_lanes<T>(bundle);
    vectors[0] = as_stored<0, T>(bundle);
    if constexpr (kIsComplex<T>) vectors[1] = as_stored<1, T>(bundle);
  }
};

// Any other place: its lanes from `begin` to before `end` are entries that lie `step` apart.
template <class T>
struct Run {
  using R = RealOf<T>;

  std::int64_t step;
  int begin;
  int end;

  // Of the bundle that starts at row `first`, for those of its rows that are wanted.
  static PUMICE_HD Run of(std::int64_t step, std::int64_t first, Range wanted) {
    const auto lane = [&](std::int64_t row) {
      return static_cast<int>(lesser<std::int64_t>(greater<std::int64_t>(row - first, 0), kLanes<T>));
    };
    return {step, lane(wanted.begin), lane(wanted.end)};
  }

  PUMICE_HD Bundle<T> load(const T* from) const {
    if (step != 1) {
      Bundle<T> bundle{};
#pragma GCC unroll 1
      for (int lane = begin; lane < end; ++lane) set_lane(bundle, lane, from[lane * step]);
      return bundle;
    }
    if constexpr (kIsComplex<T>) {
      return parts_apart(Simd::load(&from->re, mask(0)), Simd::load(&from->re + kLanes<T>, mask(1)));
    } else {
      return Simd::load(from, mask(0));
    }
  }
  PUMICE_HD void store(T* to, Bundle<T> bundle) const {
    // AVX2's masked stores are slow on some processors.
    if (kWidth < 8 && step == 1 && end - begin == kLanes<T>) return WholeRun<T>::store(to, bundle);
    bundle = canonical_lanes<T>(bundle);
    if (step != 1) return scatter(to, bundle);
    Simd::store(reinterpret_cast<R*>(to), mask(0), as_stored<0, T>(bundle));
    if constexpr (kIsComplex<T>) Simd::store(&to->re + kLanes<T>, mask(1), as_stored<1, T>(bundle));
  }

 private:
  [[nodiscard]] PUMICE_HD Simd::Mask mask(int vector) const {
    const int first = vector * kLanes<T>;
    return first_lanes<T>((kParts<T> * end) - first) & ~first_lanes<T>((kParts<T> * begin) - first);
  }
  PUMICE_HD void scatter(T* to, Bundle<T> bundle) const {
#pragma GCC unroll 1
    for (int lane = begin; lane < end; ++lane) to[lane * step] = get_lane<T>(bundle, lane);
  }
};

// Multiplies each part by its own sign.
template <class B>
PUMICE_HD B with_signs(B signs, B bundle) {
  return from_parts<B>(real_part(signs) * real_part(bundle), imag_part(signs) * imag_part(bundle));
}

// A line of adjacent entries for each lane: some rows of a matrix that lies by rows, or members of a batch.
// Squares of them are transposed in registers.
template <class T>
struct LaneLines {
  using R = RealOf<T>;
  static constexpr int kEntries = kLanes<T> / kParts<T>;  // of a line, in one square

  T* starts[kLanes<T>];
  const T* following[kLanes<T>];  // prefetched

  // The rows of a matrix from `top` on, starting at one column. Past the last row, lanes repeat it.
  static PUMICE_HD LaneLines of(const MatrixIn<T>& a, std::int64_t top, std::int64_t column) {
    LaneLines lines;
#pragma GCC unroll 16
    for (int lane = 0; lane < kLanes<T>; ++lane) {
      lines.starts[lane] = const_cast<T*>(a.at(lesser(top + lane, a.rows - 1), column));
      lines.following[lane] = lines.starts[lane] + (kLanes<T> * a.row_step);
    }
    return lines;
  }

  // to[i * step] gets entry first + i of each line.
  [[gnu::noinline]] void gather(std::int64_t first, int count, Bundle<T>* to, std::int64_t step = 1,
                                T signs = from_parts<T>(1, 1)) const {
    for (; count > 0; count -= kEntries, first += kEntries, to += kEntries * step) {
      const Simd::Mask mask = first_lanes<T>(kParts<T> * count);
      VectorOf<T> square[kLanes<T>];
#pragma GCC unroll 16
      for (int lane = 0; lane < kLanes<T>; ++lane) {
        square[lane] = Simd::load(reinterpret_cast<const R*>(starts[lane] + first), mask);
        __builtin_prefetch(following[lane] + first, 0, 2);
      }
      transpose(square);
#pragma GCC unroll 16
      for (int i = 0; i < kEntries; ++i) {
        const auto entries = from_parts<Bundle<T>>(square[kParts<T> * i], square[(kParts<T> * (i + 1)) - 1]);
        if (i < count) to[i * step] = with_signs(repeated(signs), entries);
      }
    }
  }

  // The reverse, for the lines that have a bit in `lanes`.
  [[gnu::noinline]] void scatter(std::int64_t first, int count, const Bundle<T>* from, std::int64_t step,
                                 unsigned lanes) const {
    for (; count > 0; count -= kEntries, first += kEntries, from += kEntries * step) {
      const Simd::Mask mask = first_lanes<T>(kParts<T> * count);
      VectorOf<T> square[kLanes<T>];
#pragma GCC unroll 16
      for (int i = 0; i < kEntries; ++i) {
        const Bundle<T> entries = canonical_lanes<T>(from[lesser(i, count - 1) * step]);
        square[kParts<T> * i] = real_part(entries);
        if constexpr (kIsComplex<T>) square[(2 * i) + 1] = entries.im;
      }
      transpose(square);
#pragma GCC unroll 16
      for (int lane = 0; lane < kLanes<T>; ++lane) {
        if ((lanes >> lane & 1) != 0)
          Simd::store(reinterpret_cast<R*>(starts[lane] + first), mask, square[lane]);
      }
    }
  }
};

// A packed strip is a few bundles high, and has one column's bundles after another's. The lanes past the last
// row hold nothing that is used.
template <class T>
PUMICE_HD int bundles_for(std::int64_t rows) {
  return static_cast<int>(ceil_div(rows, kLanes<T>));
}

template <class T>
PUMICE_HD bool lies_by_rows(const Matrix<T>& matrix) {
  return matrix.row_step != 1 && (matrix.column_step == 1 || matrix.column_step == -1);
}

template <class T>
[[gnu::noinline]] void pack(const Matrix<const T> strip, bool negated, Bundle<T>* packed) {
  const T signs = from_parts<T>(negated ? -1 : 1, negated != strip.conjugated ? -1 : 1);
  const int height = bundles_for<T>(strip.rows);
  if (lies_by_rows(strip)) {
    const std::int64_t lowest = strip.column_step > 0 ? 0 : strip.columns - 1;
    for (int i = 0; i < height; ++i) {
      LaneLines<T>::of(strip, i * kLanes<T>, lowest)
          .gather(0, strip.columns, packed + (lowest * height) + i, strip.column_step * height, signs);
    }
    return;
  }
  const auto pack_bundles = [&](int i, auto run) __attribute__((always_inline)) {
    const T* from = strip.at(i * kLanes<T>, 0);
    for (std::int64_t j = 0; j < strip.columns; ++j, from += strip.column_step) {
      packed[(j * height) + i] = with_signs(repeated(signs), run.load(from));
      __builtin_prefetch(from + (4 * strip.rows), 0, 2);
    }
  };
  const int whole = strip.row_step == 1 ? static_cast<int>(strip.rows / kLanes<T>) : 0;
  for (int i = 0; i < whole; ++i) pack_bundles(i, WholeRun<T>{});
  for (int i = whole; i < height; ++i)
    pack_bundles(i, Run<T>::of(strip.row_step, i * kLanes<T>, {0, strip.rows}));
}

template <class T>
[[gnu::noinline]] void unpack(const Bundle<T>* packed, const Matrix<T> strip) {
  if (lies_by_rows(strip)) {
    const int height = bundles_for<T>(strip.rows);
    const std::int64_t lowest = strip.column_step > 0 ? 0 : strip.columns - 1;
    for (int i = 0; i < height; ++i) {
      const unsigned lanes = (1U << Run<T>::of(1, i * kLanes<T>, {0, strip.rows}).end) - 1;
      LaneLines<T>::of(strip, i * kLanes<T>, lowest)
          .scatter(0, strip.columns, packed + (lowest * height) + i, strip.column_step * height, lanes);
    }
    return;
  }
  for (std::int64_t j = 0; j < strip.columns; ++j) {
    for (std::int64_t i = 0; i < strip.rows; i += kLanes<T>)
      Run<T>::of(strip.row_step, i, {0, strip.rows}).store(strip.at(i, j), *packed++);
  }
}

}  // namespace PUMICE_ISA
}  // namespace pumice
