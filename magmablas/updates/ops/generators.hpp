// The scalars of BLAS's rotg and LAPACK's larfg, with their signs and special cases.
#pragma once

#include <algorithm>
#include <cmath>

#include "magmablas/updates/ops/elementwise.hpp"

namespace pumice::updates {

// phase * size * 2^exponent, with |phase| = 1 and a size near 1. In this form rotg's c and s are accurate
// from subnormal input up to where r itself overflows.
template <class T>
struct Polar {
  T phase;
  RealOf<T> size;
  int exponent;
};

// a is not 0.
template <class T>
Polar<T> polar_of(T a) {
  const RealOf<T> larger = std::max(std::fabs(real_part(a)), std::fabs(imag_part(a)));
  const int exponent = std::isfinite(larger) && larger > 0 ? std::ilogb(larger) : 0;
  const T near_one = times_two_to(-exponent, a);
  const RealOf<T> size = std::hypot(real_part(near_one), imag_part(near_one));
  return {from_parts<T>(real_part(near_one) / size, imag_part(near_one) / size), size, exponent};
}

// c a + s b = r, and c b - conj(s) a = 0.
template <class T>
struct Rotation {
  T r;
  RealOf<T> c;
  T s;
};

// A real r has the sign of the larger of a and b. A complex one has the phase of a, or is positive if a is 0.
template <class T>
Rotation<T> make_rotation(T a, T b) {
  if (is_zero(b)) return {a, 1, T{}};
  const Polar<T> y = polar_of(b);
  const Polar<T> x = is_zero(a) ? Polar<T>{from_real<T>(1), 0, y.exponent} : polar_of(a);
  const int exponent = std::max(x.exponent, y.exponent);
  const RealOf<T> norm =
      std::hypot(std::scalbn(x.size, x.exponent - exponent), std::scalbn(y.size, y.exponent - exponent));
  const T s = times(y.size / norm, times(x.phase, conjugate(y.phase)));
  const Rotation<T> rotation{times_two_to(exponent, times(norm, x.phase)),
                             std::scalbn(x.size / norm, x.exponent - exponent),
                             times_two_to(y.exponent - exponent, s)};
  if constexpr (!kIsComplex<T>) {
    if (std::fabs(b) >= std::fabs(a) && rotation.s < 0) return {-rotation.r, 0 - rotation.c, -rotation.s};
  }
  return rotation;
}

// The one number z from which BLAS's callers rebuild a real rotation.
template <class R>
R packed_rotation(R a, R b, const Rotation<R>& rotation) {
  if (std::fabs(a) > std::fabs(b) || b == 0) return rotation.s;
  return rotation.c != 0 ? 1 / rotation.c : 1;
}

// LAPACK scales a tiny x up and takes its norm again. Scaling by a power of two leaves the digits of a
// correctly rounded norm as they are, so only a subnormal norm has to be taken again.
template <class R>
PUMICE_HD bool norm_lost_digits(R norm) {
  return norm != 0 && magnitude_bits(norm) < Format<R>::kHiddenBit;
}

// Every entry is then a multiple of the smallest subnormal. In that unit the squares are integers whose sum
// is below 2^104, so it is exact in any order.
__extension__ using TinySquares = unsigned __int128;

template <class T>
PUMICE_HD TinySquares tiny_squares(T x) {
  const TinySquares re = magnitude_bits(real_part(x));
  const TinySquares im = magnitude_bits(imag_part(x));
  return (re * re) + (im * im);
}

// What passes from one stage of larfg to the next: the norm of x, then the factors that turn x into v.
template <class T>
struct ReflectorScratch {
  RealOf<T> norm;
  Factors<T> x_factors;
};

// The stage between taking the norm of x and scaling it: *alpha becomes beta, and *tau and the factors are
// written. x has count >= 0 entries.
template <class T>
struct Reflection {
  T* alpha;
  T* tau;
  const T* x;
  int64_t count;
  int64_t incx;
  ReflectorScratch<T>* scratch;

  [[nodiscard]] PUMICE_HD RealOf<T> norm() const { return count > 0 ? scratch->norm : 0; }
};

// squares is the sum of tiny_squares over x, and is read only if norm_lost_digits(job.norm()).
template <class T>
PUMICE_HD void write_scalars(const Reflection<T>& job, TinySquares squares) {
  using R = RealOf<T>;
  const T alpha = *job.alpha;
  const R norm = job.norm();
  if (norm == 0 && imag_part(alpha) == 0) {
    *job.tau = T{};
    job.scratch->x_factors = {1, from_real<T>(1)};
    return;
  }

  // Work on values scaled by 2^lift. The largest is then near 1, or as near as a normal 2^lift takes it, and
  // its square is far from both ends of the range.
  constexpr int kMaxLift = Format<R>::kBias - 1;
  const R largest = std::fmax(std::fmax(std::fabs(real_part(alpha)), std::fabs(imag_part(alpha))), norm);
  const int exponent = largest > 0 && largest < infinity<R>() ? std::ilogb(largest) : 0;
  const int lift = greater(-kMaxLift, lesser(-exponent, kMaxLift));
  const R scale = std::scalbn(R{1}, lift);

  const R re = real_part(alpha) * scale;
  const R im = imag_part(alpha) * scale;
  R rest = norm * scale;
  if (norm_lost_digits(norm)) {
    const double sum = (static_cast<double>(static_cast<uint64_t>(squares >> 64U)) * 0x1p64) +
                       static_cast<double>(static_cast<uint64_t>(squares));
    rest = static_cast<R>(std::sqrt(sum)) * std::scalbn(R{1}, Format<R>::kLowestBit + lift);
  }

  const R beta = -std::copysign(std::sqrt((re * re) + (im * im) + (rest * rest)), re);
  const R gap = re - beta;
  *job.alpha = from_real<T>(beta / scale);
  *job.tau = from_parts<T>(-gap / beta, -im / beta);
  // |gap| >= |im|, so this is the safe branch of Smith's formula for 1 / (gap + i im).
  const R ratio = kIsComplex<T> ? im / gap : 0;
  const R denominator = kIsComplex<T> ? gap + (im * ratio) : gap;
  job.scratch->x_factors = {scale, from_parts<T>(1 / denominator, -ratio / denominator)};
}

PUMICE_DECLARE_JOB(Reflection);

}  // namespace pumice::updates
