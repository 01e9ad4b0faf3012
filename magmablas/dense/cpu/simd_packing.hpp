// Moves entries between matrices and bundles. Only for *_simd.cpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "magmablas/common/matrix.hpp"
#include "magmablas/dense/cpu/simd_bundle.hpp"

namespace pumice::dense::PUMICE_ISA {

template <class T>
PUMICE_HD Bundle<T> repeated(T value) {
  if constexpr (kIsComplex<T>) {
    return {in_every_lane(value.re), in_every_lane(value.im)};
  } else {
    return in_every_lane(value);
  }
}

template <class T>
PUMICE_HD Bundle<T> canonical_bundle(Bundle<T> bundle) {
  if constexpr (kIsComplex<T>) {
    return {canonical_lanes<RealOf<T>>(bundle.re), canonical_lanes<RealOf<T>>(bundle.im)};
  } else {
    return canonical_lanes<T>(bundle);
  }
}

template <class R>
PUMICE_HD IntegersOf<R> lane_numbers() {
  IntegersOf<R> numbers{};
  for (int lane = 0; lane < kLanes<R>; ++lane) numbers[lane] = lane;
  return numbers;
}

// Two vectors of complex numbers become their real and imaginary parts, or the reverse.
template <class R, bool kApart, std::size_t... kLane>
PUMICE_HD Complex<VectorOf<R>> regrouped(Complex<VectorOf<R>> pair, std::index_sequence<kLane...> /*lanes*/) {
  constexpr std::size_t kNext = kApart ? 1 : kLanes<R> / 2;
  constexpr std::size_t kFrom[] = {(kApart ? 2 * kLane : (kLane / 2) + (kLane % 2 * kLanes<R>))...};
#ifdef __clang__
  return {__builtin_shufflevector(pair.re, pair.im, kFrom[kLane]...),
          __builtin_shufflevector(pair.re, pair.im, (kFrom[kLane] + kNext)...)};
#else
  return {__builtin_shuffle(pair.re, pair.im, IntegersOf<R>{kFrom[kLane]...}),
          __builtin_shuffle(pair.re, pair.im, IntegersOf<R>{(kFrom[kLane] + kNext)...})};
#endif
}

template <class T, bool kApart>
PUMICE_HD Bundle<T> regrouped(Bundle<T> bundle) {
  if constexpr (kIsComplex<T>) {
    return regrouped<RealOf<T>, kApart>(bundle, std::make_index_sequence<kLanes<T>>{});
  } else {
    return bundle;
  }
}

// A bundle's place in a column: its lanes from `begin` to before `end` are entries that lie `step` apart.
template <class T>
struct Run {
  using R = RealOf<T>;
  using Vector = VectorOf<R>;
  using Loose [[gnu::vector_size(sizeof(Vector)), gnu::aligned(sizeof(R)), gnu::may_alias]] = R;

  std::int64_t step = 1;
  int begin = 0;
  int end = kLanes<T>;

  // Of the bundle that starts at row `first`, for those of its rows that are wanted.
  static PUMICE_HD Run of(std::int64_t step, std::int64_t first, Range wanted) {
    const auto lane = [&](std::int64_t row) {
      return static_cast<int>(lesser<std::int64_t>(greater<std::int64_t>(row - first, 0), kLanes<T>));
    };
    return {step, lane(wanted.begin), lane(wanted.end)};
  }

  PUMICE_HD Bundle<T> load(const T* from) const {
    if (step != 1) return gather(from);
    const auto* parts = reinterpret_cast<const R*>(from);
    if constexpr (kIsComplex<T>) {
      return regrouped<T, true>({load_vector(parts, 0), load_vector(parts, kLanes<T>)});
    } else {
      return load_vector(parts, 0);
    }
  }

  // Through canonical().
  PUMICE_HD void store(T* to, Bundle<T> bundle) const {
    if (step != 1) return scatter(to, canonical_bundle<T>(bundle));
    const Bundle<T> stored = regrouped<T, false>(canonical_bundle<T>(bundle));
    store_vector(reinterpret_cast<R*>(to), 0, real_part(stored));
    if constexpr (kIsComplex<T>) store_vector(reinterpret_cast<R*>(to), kLanes<T>, stored.im);
  }

 private:
  [[nodiscard]] PUMICE_HD bool whole() const { return end - begin == kLanes<T>; }
  [[nodiscard]] PUMICE_HD FirstLanes<R> lanes(int first) const {
    return FirstLanes<R>(greater((end * kParts<T>)-first, 0), greater((begin * kParts<T>)-first, 0));
  }
  PUMICE_HD Vector load_vector(const R* from, int first) const {
    if (whole()) return *reinterpret_cast<const Loose*>(from + first);
    return lanes(first).load(from + first);
  }
  PUMICE_HD void store_vector(R* to, int first, Vector vector) const {
    if (!whole()) return lanes(first).store(to + first, vector);
    *reinterpret_cast<Loose*>(to + first) = vector;
  }
  PUMICE_HD Bundle<T> gather(const T* from) const {
    Bundle<T> bundle{};
#pragma GCC unroll 1
    for (int lane = begin; lane < end; ++lane) set_lane(bundle, lane, from[lane * step]);
    return bundle;
  }
  PUMICE_HD void scatter(T* to, Bundle<T> bundle) const {
#pragma GCC unroll 1
    for (int lane = begin; lane < end; ++lane) to[lane * step] = get_lane<T>(bundle, lane);
  }
};

// A packed strip is a few bundles high. It has one column's bundles after another's, with zeros past the last
// row.
template <class T>
PUMICE_HD int bundles_for(std::int64_t rows) {
  return static_cast<int>(ceil_div(rows, kLanes<T>));
}

template <class T>
PUMICE_HD bool lies_by_rows(const Matrix<T>& matrix) {
  return matrix.row_step != 1 && (matrix.column_step == 1 || matrix.column_step == -1);
}

// Calls move(address of row 0, lanes, bundle of the lowest address, step to the next one, columns) for each
// square of a strip that lies by rows.
template <class T, class Bundles, class Move>
PUMICE_HD void for_each_square(const Matrix<T>& strip, Bundles* packed, const Move& move) {
  using R = RealOf<std::remove_const_t<T>>;
  constexpr int kColumns = sizeof(Doubles) / sizeof(T);
  const int height = bundles_for<R>(strip.rows);
  for (int i = 0; i < height; ++i) {
    const auto rows = static_cast<int>(lesser<std::int64_t>(kLanes<R>, strip.rows - (i * kLanes<R>)));
    for (std::int64_t j = 0; j < strip.columns; j += kColumns) {
      const auto columns = static_cast<int>(lesser<std::int64_t>(kColumns, strip.columns - j));
      const std::int64_t lowest = strip.column_step > 0 ? j : j + columns - 1;
      move(strip.at(i * kLanes<R>, lowest), rows, columns, packed + (lowest * height) + i,
           strip.column_step * height);
    }
  }
}

template <class T>
[[gnu::noinline]] void pack(const Matrix<const T> strip, bool negated, Bundle<T>* packed) {
  using R = RealOf<T>;
  const VectorOf<R> sign = in_every_lane<R>(negated ? -1 : 1);
  const VectorOf<R> imaginary_sign = strip.conjugated ? -sign : sign;
  const auto with_signs = [&](VectorOf<R> re, [[maybe_unused]] VectorOf<R> im) -> Bundle<T> {
    if constexpr (kIsComplex<T>) {
      return {sign * re, imaginary_sign * im};
    } else {
      return sign * re;
    }
  };
  if (lies_by_rows(strip)) {
    return for_each_square(
        strip, packed, [&](const T* from, int rows, int columns, Bundle<T>* to, std::int64_t step) {
          const FirstLanes<R> lanes(columns * kParts<T>);
          VectorOf<R> square[kLanes<R>];
#pragma GCC unroll 16
          for (int i = 0; i < kLanes<R>; ++i, from += strip.row_step) {
            square[i] = i < rows ? lanes.load(reinterpret_cast<const R*>(from)) : VectorOf<R>{};
            __builtin_prefetch(from + (kLanes<R> * strip.row_step), 0, 2);
          }
          transpose<R>(square);
#pragma GCC unroll 16
          for (int j = 0; j < kLanes<R> / kParts<T>; ++j) {
            if (j < columns)
              to[j * step] = with_signs(square[j * kParts<T>], square[((j + 1) * kParts<T>)-1]);
          }
        });
  }
  const int height = bundles_for<T>(strip.rows);
  const auto pack_bundles = [&](int i, Run<T> run) __attribute__((always_inline)) {
    const T* from = strip.at(i * kLanes<T>, 0);
    for (std::int64_t j = 0; j < strip.columns; ++j) {
      const Bundle<T> bundle = run.load(from + (j * strip.column_step));
      __builtin_prefetch(from + (j * strip.column_step) + (4 * strip.rows), 0, 2);
      if constexpr (kIsComplex<T>) {
        packed[(j * height) + i] = with_signs(bundle.re, bundle.im);
      } else {
        packed[(j * height) + i] = with_signs(bundle, bundle);
      }
    }
  };
  const int whole = strip.row_step == 1 ? static_cast<int>(strip.rows / kLanes<T>) : 0;
  for (int i = 0; i < whole; ++i) pack_bundles(i, {});
  for (int i = whole; i < height; ++i)
    pack_bundles(i, Run<T>::of(strip.row_step, i * kLanes<T>, {0, strip.rows}));
}

// The reverse, through canonical().
template <class T>
[[gnu::noinline]] void unpack(const Bundle<T>* packed, const Matrix<T> strip) {
  using R = RealOf<T>;
  if (lies_by_rows(strip)) {
    return for_each_square(
        strip, packed, [&](T* to, int rows, int columns, const Bundle<T>* from, std::int64_t step) {
          VectorOf<R> square[kLanes<R>];
#pragma GCC unroll 16
          for (int j = 0; j < kLanes<R> / kParts<T>; ++j) {
            const Bundle<T> bundle = canonical_bundle<T>(from[lesser(j, columns - 1) * step]);
            square[j * kParts<T>] = real_part(bundle);
            if constexpr (kIsComplex<T>) square[(2 * j) + 1] = bundle.im;
          }
          transpose<R>(square);
          const FirstLanes<R> lanes(columns * kParts<T>);
#pragma GCC unroll 16
          for (int i = 0; i < kLanes<R>; ++i) {
            if (i < rows) lanes.store(reinterpret_cast<R*>(to + (i * strip.row_step)), square[i]);
          }
        });
  }
  for (std::int64_t j = 0; j < strip.columns; ++j) {
    for (std::int64_t i = 0; i < strip.rows; i += kLanes<T>)
      Run<T>::of(strip.row_step, i, {0, strip.rows}).store(strip.at(i, j), *packed++);
  }
}

}  // namespace pumice::dense::PUMICE_ISA
