// The implicit QR iteration on a real tridiagonal or bidiagonal matrix whose largest entry is near 1. One
// lane chases a bulge down the band and notes its rotations, and then all lanes apply them to the rows of the
// vectors.
#pragma once

#include "magmablas/spectral/ops/small_reflectors.hpp"

namespace pumice::spectral {

// 1 / sqrt(x) for a normal x, to about an ulp. On a GPU, a square root and a division take twice as long, and
// a sweep is one chain of these.
template <class R>
PUMICE_HD R reciprocal_root(R x) {
  // Halving the exponent's bits is right to 3.5%, with this offset. Each step takes the error to its fourth
  // power.
  constexpr BitsOf<R> kSeed =
      (3 * Format<R>::kBias * (Format<R>::kHiddenBit / 2)) - (Format<R>::kHiddenBit / 1024 * 69);
  R y = bit_cast<R>(kSeed - (bit_cast<BitsOf<R>>(x) / 2));
  for (int step = 0; step < 2; ++step) {
    const R error = minus_product(R{1}, x * y, y);
    y = plus_product(y, y * error,
                     plus_product(plus_product(R{0.5}, R{0.375}, error), R{0.3125}, error * error));
  }
  return y;
}

template <class R>
struct Rotation {
  R cosine;
  R sine;

  // The one that takes (f, g) to (length, 0).
  static PUMICE_HD Rotation of(R f, R g, R& length) {
    constexpr int kLift = 3 * Format<R>::kBias / 4;
    R squares = plus_product(f * f, g, g);
    R back = 1;
    if (squares < power_of_two<R>(-kLift)) {
      back = f == 0 && g == 0 ? 0 : power_of_two<R>(-kLift);
      f = back == 0 ? 1 : f * power_of_two<R>(kLift);
      g *= power_of_two<R>(kLift);
      squares = plus_product(f * f, g, g);
    }
    const R reciprocal = reciprocal_root(squares);
    length = squares * reciprocal * back;
    return {f * reciprocal, g * reciprocal};
  }

  template <class T>
  [[nodiscard]] PUMICE_HD T first(T x, T y) const {
    return from_parts<T>(plus_product(sine * real_part(y), cosine, real_part(x)),
                         plus_product(sine * imag_part(y), cosine, imag_part(x)));
  }
  template <class T>
  [[nodiscard]] PUMICE_HD T second(T x, T y) const {
    return Rotation{-sine, cosine}.first(x, y);
  }
};

template <class R, Band kBand>
struct QrIteration {
  // Until this many sweeps have found nothing, small entries of a graded matrix keep their digits. From then
  // on the tolerance is relative to the whole matrix and grows, so that rounding errors cannot keep an entry
  // above it.
  static constexpr int kPatientSweeps = 6;
  static constexpr int kMostSweeps = 60;  // for one value

  // The rows of a sweep, with its last.
  struct Span {
    int first;
    int last;
  };

  int order;
  R* d;
  R* e;                    // of `order` entries
  Rotation<R>* rotations;  // `order` on the right, and as many on the left of a bidiagonal matrix
  Span* span;

  // Rotates the columns of `right` with the band's columns, and those of `left` with its rows. Returns
  // to the first lane how many values it has not found.
  template <class Group, class T>
  PUMICE_HD int run(const Group& group, Tile<T> right, Tile<T> left) const {
    int last = order - 1;
    int sweeps = 0;
    while (true) {
      if (group.leads()) *span = sweep(last, sweeps);
      if (!group.any(group.leads() && span->last > 0)) return last;
      rotate(group, right, rotations);
      if constexpr (kBand == Band::kBidiagonal) rotate(group, left, rotations + order);
      group.sync();
    }
  }

 private:
  template <class Group, class T>
  PUMICE_HD void rotate(const Group& group, Tile<T> vectors, const Rotation<R>* all) const {
    const Tile<T> z = vectors.from(0, span->first);
    const Rotation<R>* used = all + span->first;
    const int steps = span->last - span->first;
    using Next = Term<T, Rotation<R>>;
    const auto step = [=](int i, int k, T carried, Next next) {
      z(i, k) = next.factor.first(carried, next.entry);
      return next.factor.second(carried, next.entry);
    };
    group.along_rows(
        vectors.rows, steps, [=](int i) { return z(i, 0); },
        [=](int i, int k) { return Next{z(i, k + 1), used[k]}; }, step,
        [=](int i, T carried) { z(i, steps) = carried; });
  }

  PUMICE_HD Span sweep(int& last, int& sweeps) const {
    const R unit = power_of_two<R>(-Format<R>::kPrecision);
    const auto tolerance = [&] { return unit * static_cast<R>(greater(1, sweeps - kPatientSweeps + 1)); };
    const auto floor = [&] { return tolerance() * (sweeps < kPatientSweeps ? unit : 1); };
    const auto splits_above = [&](int k) {
      return magnitude(e[k - 1]) <= plus_product(floor(), tolerance(), magnitude(d[k - 1]) + magnitude(d[k]));
    };
    for (; last > 0 && splits_above(last); --last) sweeps = 0;
    if (last == 0 || sweeps == kMostSweeps) return {0, 0};
    const int first = largest_of(OneLane{}, last - 1, [&](int k) { return splits_above(k + 1) ? k + 1 : 0; });
    if (first > 0) e[first - 1] = 0;
    e[last] = 0;
    if constexpr (kBand == Band::kTridiagonal) {
      chase_tridiagonal(first, last);
    } else {
      const auto vanishes = [&](int k) { return static_cast<int>(magnitude(d[first + k]) <= floor()); };
      const bool is_singular = largest_of(OneLane{}, last - first + 1, vanishes) != 0;
      OneLane::for_each(is_singular ? last - first + 1 : 0,
                        [&](int k) { d[first + k] = vanishes(k) != 0 ? 0 : d[first + k]; });
      is_singular ? chase_unshifted(first, last) : chase_bidiagonal(first, last);
    }
    ++sweeps;
    return {first, last};
  }

  static PUMICE_HD R length_of(R x, R y) { return Rounded<R>::square_root(plus_product(x * x, y, y)); }

  // With Wilkinson's shift.
  PUMICE_HD void chase_tridiagonal(int first, int last) const {
    const R half_gap = (d[last - 1] - d[last]) / 2;
    const R root = length_of(half_gap, e[last - 1]);
    const R shift =
        d[last] - (e[last - 1] * e[last - 1] / (half_gap < 0 ? half_gap - root : half_gap + root));
    R diagonal = d[first];
    R beside = e[first];
    R above = diagonal - shift;
    R bulge = beside;
    PUMICE_NO_UNROLL
    for (int k = first; k < last; ++k) {
      const R next = d[k + 1];
      const R next_beside = e[k + 1];
      R length = 0;
      const Rotation<R> rotation = rotations[k] = Rotation<R>::of(above, bulge, length);
      if (k > first) e[k - 1] = length;
      const R change = rotation.first(2 * beside, next - diagonal);
      d[k] = plus_product(diagonal, rotation.sine, change);
      diagonal = minus_product(next, rotation.sine, change);
      above = plus_product(-beside, rotation.cosine, change);
      bulge = rotation.sine * next_beside;
      beside = rotation.cosine * next_beside;
    }
    d[last] = diagonal;
    e[last - 1] = above;
  }

  // Golub and Kahan's step. The shift is the smaller singular value of the last 2 x 2 block.
  PUMICE_HD void chase_bidiagonal(int first, int last) const {
    const R upper = magnitude(d[last - 1]);
    const R lower = magnitude(d[last]);
    const R shift =
        2 * upper * lower / (length_of(upper + lower, e[last - 1]) + length_of(upper - lower, e[last - 1]));
    R diagonal = d[first];
    R beside = e[first];
    R above = (diagonal - shift) * (diagonal + shift);
    R bulge = diagonal * beside;
    PUMICE_NO_UNROLL
    for (int k = first; k < last; ++k) {
      const R next = d[k + 1];
      const R next_beside = e[k + 1];
      R length = 0;
      const Rotation<R> right = rotations[k] = Rotation<R>::of(above, bulge, length);
      if (k > first) e[k - 1] = length;
      const Rotation<R> left = rotations[order + k] =
          Rotation<R>::of(right.first(diagonal, beside), right.sine * next, d[k]);
      beside = right.second(diagonal, beside);
      above = left.first(beside, right.cosine * next);
      diagonal = left.second(beside, right.cosine * next);
      bulge = left.sine * next_beside;
      beside = left.cosine * next_beside;
    }
    d[last] = diagonal;
    e[last - 1] = above;
  }

  // Demmel and Kahan's step, which moves a zero on the diagonal to the end and splits it off.
  PUMICE_HD void chase_unshifted(int first, int last) const {
    Rotation<R> right{1, 0};
    Rotation<R> left{1, 0};
    PUMICE_NO_UNROLL
    for (int k = first; k < last; ++k) {
      R length = 0;
      right = rotations[k] = Rotation<R>::of(d[k] * right.cosine, e[k], length);
      if (k > first) e[k - 1] = left.sine * length;
      left = rotations[order + k] = Rotation<R>::of(left.cosine * length, d[k + 1] * right.sine, d[k]);
    }
    e[last - 1] = d[last] * right.cosine * left.sine;
    d[last] = d[last] * right.cosine * left.cosine;
  }
};

}  // namespace pumice::spectral
