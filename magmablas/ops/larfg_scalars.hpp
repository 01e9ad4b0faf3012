// The scalar part of a Householder reflector, with the signs and special cases of LAPACK's larfg.
#pragma once

#include <cfloat>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "magmablas/ops/scalar.hpp"
#include "magmablas/ops/update_arithmetic.hpp"
#include "magmablas/ops/update_ops.hpp"

namespace pumice::layer {

template <class R>
struct Format;

template <>
struct Format<float> {
  using Bits = uint32_t;
  static constexpr int kDigits = FLT_MANT_DIG;
  static constexpr int kMinExponent = FLT_MIN_EXP - 1;
  static constexpr float kMinNormal = FLT_MIN;
  static constexpr float kMax = FLT_MAX;
};

template <>
struct Format<double> {
  using Bits = uint64_t;
  static constexpr int kDigits = DBL_MANT_DIG;
  static constexpr int kMinExponent = DBL_MIN_EXP - 1;
  static constexpr double kMinNormal = DBL_MIN;
  static constexpr double kMax = DBL_MAX;
};

// LAPACK scales a tiny x up and takes its norm again. Scaling by a power of two leaves the digits of a
// correctly rounded norm as they are, so only a subnormal norm has to be taken again.
template <class R>
PUMICE_HD bool norm_lost_digits(R norm) {
  return norm > 0 && norm < Format<R>::kMinNormal;
}

// Every entry is then a multiple of the smallest subnormal. In that unit the squares are integers whose sum
// is below 2^104, so it is exact in any order.
__extension__ using TinySquares = unsigned __int128;

template <class T>
PUMICE_HD TinySquares tiny_squares(T x) {
  if constexpr (kIsComplex<T>) {
    return tiny_squares(x.re) + tiny_squares(x.im);
  } else {
    typename Format<T>::Bits units = 0;
    std::memcpy(&units, &x, sizeof x);
    units = (units << 1U) >> 1U;
    return TinySquares{units} * units;
  }
}

// The step between taking the norm of x and scaling it: *alpha becomes beta, and *tau and *x_factors are
// written. x has count >= 0 entries.
template <class T>
struct Reflection {
  T* alpha;
  T* tau;  // on entry its real part is the norm, unless count is 0
  const T* x;
  int64_t count;
  int64_t incx;
  Factors<T>* x_factors;

  [[nodiscard]] PUMICE_HD RealOf<T> norm() const { return count > 0 ? real_part(*tau) : 0; }
};

template <class T>
struct Reflector {
  T beta;
  T tau;
  Factors<T> x_factors;
};

// squares is the sum of tiny_squares over x, and is read only if norm_lost_digits(norm).
template <class T>
PUMICE_HD Reflector<T> make_reflector(T alpha, RealOf<T> norm, TinySquares squares) {
  using R = RealOf<T>;
  if (norm == 0 && imag_part(alpha) == 0) return {alpha, T{}, {1, from_real<T>(1)}};

  // Work on values scaled by 2^lift. The largest is then near 1, or as near as a normal 2^lift takes it, and
  // its square is far from both ends of the range.
  constexpr int kMaxLift = -Format<R>::kMinExponent;
  const R largest = std::fmax(std::fmax(std::fabs(real_part(alpha)), std::fabs(imag_part(alpha))), norm);
  int lift = largest > 0 && largest <= Format<R>::kMax ? -std::ilogb(largest) : 0;
  lift = lift > kMaxLift ? kMaxLift : lift;
  lift = lift < -kMaxLift ? -kMaxLift : lift;
  const R scale = std::scalbn(R{1}, lift);

  const R re = real_part(alpha) * scale;
  const R im = imag_part(alpha) * scale;
  R rest = norm * scale;
  if (norm_lost_digits(norm)) {
    const double sum = (static_cast<double>(static_cast<uint64_t>(squares >> 64U)) * 0x1p64) +
                       static_cast<double>(static_cast<uint64_t>(squares));
    constexpr int kUnitExponent = Format<R>::kMinExponent - Format<R>::kDigits + 1;
    rest = static_cast<R>(std::sqrt(sum)) * std::scalbn(R{1}, kUnitExponent + lift);
  }

  const R beta = -std::copysign(std::sqrt((re * re) + (im * im) + (rest * rest)), re);
  const R gap = re - beta;
  const T unscaled_beta = from_real<T>(beta / scale);
  if constexpr (kIsComplex<T>) {
    // |gap| >= |im|, so this is the safe branch of Smith's formula for 1 / (gap + i im).
    const R ratio = im / gap;
    const R denominator = gap + (im * ratio);
    return {unscaled_beta, {-gap / beta, -im / beta}, {scale, {1 / denominator, -ratio / denominator}}};
  } else {
    return {unscaled_beta, -gap / beta, {scale, 1 / gap}};
  }
}

template <class T>
PUMICE_HD void write_scalars(const Reflection<T>& job, RealOf<T> norm, TinySquares squares) {
  const Reflector<T> reflector = make_reflector(*job.alpha, norm, squares);
  *job.alpha = reflector.beta;
  *job.tau = reflector.tau;
  *job.x_factors = reflector.x_factors;
}

}  // namespace pumice::layer
