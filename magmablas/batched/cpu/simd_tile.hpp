// A small matrix, copied to where its columns are whole vectors. Only for *_simd.cpp.
#pragma once

#include <cstring>
#include <type_traits>

#include "magmablas/batched/ops/systems.hpp"
#include "magmablas/common/simd_lanes.hpp"

namespace pumice::batched {

using Floats [[gnu::vector_size(sizeof(Doubles))]] = float;

template <>
struct Fused<Doubles> {
  static PUMICE_HD Doubles multiply_add(Doubles a, Doubles b, Doubles c) {
    return Lane<Doubles>::fma(a, b, c);
  }
};

template <>
struct Fused<Floats> {
  static PUMICE_HD Floats multiply_add(Floats a, Floats b, Floats c) {
#if defined(__AVX512F__)
    return _mm512_fmadd_ps(a, b, c);
#elif defined(__AVX2__) && defined(__FMA__)
    return _mm256_fmadd_ps(a, b, c);
#else
    for (int lane = 0; lane < 2 * kWidth; ++lane) c[lane] = __builtin_fmaf(a[lane], b[lane], c[lane]);
    return c;
#endif
  }
};

namespace PUMICE_ISA {

template <class R>
using VectorOf = std::conditional_t<std::is_same_v<R, float>, Floats, Doubles>;

// Some consecutive entries of a column, with the real and imaginary parts apart.
template <class T>
using Block = std::conditional_t<kIsComplex<T>, Complex<VectorOf<RealOf<T>>>, VectorOf<RealOf<T>>>;

template <class T>
inline constexpr int kBlockRows = sizeof(Doubles) / sizeof(RealOf<T>);

template <class T>
PUMICE_HD Block<T> in_every_lane(T value) {
  if constexpr (kIsComplex<T>) {
    return {in_every_lane(value.re), in_every_lane(value.im)};
  } else {
    return value - VectorOf<T>{};  // a sum would lose the sign of -0
  }
}

template <class T>
PUMICE_HD Divisor<Block<T>> in_every_lane(Divisor<T> divisor) {
  return {in_every_lane(divisor.scale), in_every_lane(divisor.reciprocal)};
}

// The row of each lane of the block that starts at row `first`.
template <class T>
PUMICE_HD VectorOf<RealOf<T>> row_numbers(int first) {
  VectorOf<RealOf<T>> rows{};
  for (int lane = 0; lane < kBlockRows<T>; ++lane) rows[lane] = lane;
  return rows + static_cast<RealOf<T>>(first);
}

template <class Mask, class B>
PUMICE_HD B choose(Mask mask, B chosen, B other) {
  if constexpr (kIsComplex<B>) {
    return {choose(mask, chosen.re, other.re), choose(mask, chosen.im, other.im)};
  } else {
    return mask ? chosen : other;
  }
}

// A column of a tile: the real parts, then the imaginary ones.
template <class T>
struct Column {
  using R = RealOf<T>;

  R* reals;
  std::ptrdiff_t height;  // whole blocks

  [[nodiscard]] PUMICE_HD T get(int i) const {
    if constexpr (kIsComplex<T>) {
      return {reals[i], reals[height + i]};
    } else {
      return reals[i];
    }
  }
  PUMICE_HD void put(int i, T value) const {
    reals[i] = real_part(value);
    if constexpr (kIsComplex<T>) reals[height + i] = value.im;
  }
  [[nodiscard]] PUMICE_HD Block<T> block(int first) const {
    if constexpr (kIsComplex<T>) {
      return {*vector(first), *vector(height + first)};
    } else {
      return *vector(first);
    }
  }
  PUMICE_HD void put_block(int first, Block<T> value) const {
    *vector(first) = real_part(value);
    if constexpr (kIsComplex<T>) *vector(height + first) = value.im;
  }
  PUMICE_HD void exchange(int i, int other) const {
    const T old = get(i);
    put(i, get(other));
    put(other, old);
  }

  // Rows `begin` to `end` - 1, from or to entries `step` apart that start at row 0.
  [[gnu::noinline]] void read(const T* from, std::int64_t step, bool conjugated, int begin, int end) const {
    const Column to = *this;
    for (int i = begin; i < end; ++i) to.put(i, conjugate_if(conjugated, from[i * step]));
  }
  [[gnu::noinline]] void write(T* to, std::int64_t step, bool conjugated, int begin, int end) const {
    const Column from = *this;
    for (int i = begin; i < end; ++i) to[i * step] = canonical(conjugate_if(conjugated, from.get(i)));
  }

 private:
  [[nodiscard]] PUMICE_HD VectorOf<R>* vector(int first) const {
    return reinterpret_cast<VectorOf<R>*>(reals + first);
  }
};

template <class T>
struct TileView {
  Column<T> first;

  PUMICE_HD Column<T> operator[](std::ptrdiff_t j) const {
    return {first.reals + (j * kParts<T> * first.height), first.height};
  }
};

template <class T, int kMostColumns = kSmallOrder>
class Tile {
 public:
  // Lanes past the last row compute for nothing. As zeros they do so at full speed.
  Tile(int rows, int columns) : height_(ceil_div(rows, kBlockRows<T>) * kBlockRows<T>) {
    std::memset(reals_, 0, sizeof(T) * height_ * columns);
  }

  // A local copy of this stays in registers, whatever is stored through it.
  PUMICE_HD TileView<T> view() { return {{reals_, height_}}; }
  PUMICE_HD Column<T> operator[](int j) { return view()[j]; }

 private:
  alignas(Doubles) RealOf<T> reals_[kParts<T> * kSmallOrder * kMostColumns];
  std::ptrdiff_t height_;
};

}  // namespace PUMICE_ISA
}  // namespace pumice::batched
