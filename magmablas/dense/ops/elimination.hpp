// The order of operations of every factorisation and solve, for both processors.
//
// An engine may walk a matrix as it likes, provided that each entry goes through these functions, with k
// rising in a factorisation or a forward substitution and falling in a backward one:
//
//   LU            the pivot p is the first entry with the largest pivot_key in column k, from row k down
//                 l(i,k) = Divisor::of(nonzero(p)).divide(a(i,k))
//                 a(i,j) = minus_product(a(i,j), l(i,k), a(k,j))
//   Cholesky      of A = U^H U:  u(k,k) = cholesky_root(the real part of a(k,k))
//                 u(k,j) = Divisor::from(Divisor::of(u(k,k))).divide(a(k,j))
//                 a(i,j) = minus_product(a(i,j), conjugate(u(k,i)), u(k,j))
//   LDL^H         of A = U^H D U:  d(k) = the real part of a(k,k)
//                 u(k,j) = pivot_divisor(d(k)).divide(a(k,j))
//                 a(i,j) = minus_product(a(i,j), conjugate(times(d(k), u(k,i))), u(k,j))
//   substitution  x(k) = Divisor::of(t(k,k)).divide(b(k)), or b(k) where the diagonal is of ones;
//                 Cholesky's diagonal is real, and goes through Divisor::from
//                 b(i) = minus_product(b(i), t(i,k), x(k))
//
// Every result is stored through canonical(). In place of a real number, the type may be a SIMD vector.
#pragma once

#include "magmablas/common/matrix.hpp"

namespace pumice {

// Operations that are rounded once. A SIMD vector type specialises this.
template <class R>
struct Rounded {
  static PUMICE_HD float square_root(float a) { return __builtin_sqrtf(a); }
  static PUMICE_HD double square_root(double a) { return __builtin_sqrt(a); }
  static PUMICE_HD float multiply_add(float a, float b, float c) { return __builtin_fmaf(a, b, c); }
  static PUMICE_HD double multiply_add(double a, double b, double c) { return __builtin_fma(a, b, c); }
};

// c - a * b.
template <class T>
PUMICE_HD T minus_product(T c, T a, T b) {
  using F = Rounded<RealOf<T>>;
  if constexpr (kIsComplex<T>) {
    return {F::multiply_add(a.im, b.im, F::multiply_add(-a.re, b.re, c.re)),
            F::multiply_add(-a.re, b.im, F::multiply_add(-a.im, b.re, c.im))};
  } else {
    return F::multiply_add(-a, b, c);
  }
}

// c + a * b.
template <class T>
PUMICE_HD T plus_product(T c, T a, T b) {
  if constexpr (kIsComplex<T>) {
    return minus_product(c, T{-a.re, -a.im}, b);
  } else {
    return Rounded<T>::multiply_add(a, b, c);
  }
}

template <class T>
PUMICE_HD bool equals_zero(T a) {
  return real_part(a) == 0 && imag_part(a) == 0;
}

// One NaN, since processors disagree about its sign and payload. And one zero, +0: an engine may then pad a
// sum with zeros, or negate a whole chain.
template <class T>
PUMICE_HD T canonical(T a) {
  if constexpr (kIsComplex<T>) {
    return {canonical(a.re), canonical(a.im)};
  } else {
    return is_nan(a) ? quiet_nan<T>() : a + T{0};
  }
}

// LAPACK's measure of a pivot.
template <class T>
PUMICE_HD RealOf<T> pivot_size(T a) {
  if constexpr (kIsComplex<T>) {
    return magnitude(a.re) + magnitude(a.im);
  } else {
    return magnitude(a);
  }
}

// Ordered as the sizes are, with quiet NaNs equal and above all.
template <class T>
PUMICE_HD BitsOf<RealOf<T>> pivot_key(T a) {
  using R = RealOf<T>;
  return lesser(magnitude_bits(pivot_size(a)), BitsOf<R>{Format<R>::kNan});
}

// The power of two that brings a divisor near 1, so that a subnormal one has a reciprocal and a complex one a
// squared modulus. It depends only on the high 32 bits of each part, and has no others.
template <class T>
struct Scale {
  using R = RealOf<T>;
  static constexpr int kLowBits = 8 * (sizeof(R) - sizeof(std::int32_t));

  // The scale is 1 for a real divisor with such an exponent field, so an engine may leave it out.
  static constexpr PUMICE_HD Range plain_exponents() { return {2, Format<R>::kNonFiniteExponent - 3}; }

  // Words is a signed integer, or a SIMD vector of them.
  template <class Words>
  static PUMICE_HD Words high_word(Words of_real, Words of_imaginary) {
    constexpr auto kUnit = static_cast<std::int32_t>(Format<R>::kHiddenBit >> kLowBits);
    constexpr std::int32_t kInfinite = Format<R>::kNonFiniteExponent * kUnit;
    constexpr auto kFirstPlain = static_cast<std::int32_t>(plain_exponents().begin * kUnit);
    constexpr auto kPastPlain = static_cast<std::int32_t>(plain_exponents().end * kUnit);
    const Words exponent = greater(of_real & kInfinite, of_imaginary & kInfinite);
    const Words opposite = greater(kInfinite - (2 * kUnit) - exponent, Words{} + kUnit);
    if constexpr (kIsComplex<T>) return opposite;
    return exponent >= kFirstPlain && exponent < kPastPlain ? Words{} + (Format<R>::kBias * kUnit) : opposite;
  }

  static PUMICE_HD R of(T divisor) {
    const auto high = [](R part) { return static_cast<std::int32_t>(bit_cast<BitsOf<R>>(part) >> kLowBits); };
    return bit_cast<R>(static_cast<BitsOf<R>>(high_word(high(real_part(divisor)), high(imag_part(divisor))))
                       << kLowBits);
  }
};

// Division as a product with the reciprocal, after both sides are scaled.
template <class T>
struct Divisor {
  using R = RealOf<T>;

  R scale;
  T reciprocal;

  static PUMICE_HD Divisor of(T divisor) { return scaled_by(Scale<T>::of(divisor), divisor); }

  // A real divisor of complex numbers has a reciprocal with one rounding, where a complex one has three.
  static PUMICE_HD Divisor from(Divisor<R> real) {
    if constexpr (kIsComplex<T>) {
      return {real.scale, {real.reciprocal, R{}}};
    } else {
      return real;
    }
  }

  static PUMICE_HD Divisor scaled_by(R scale, T divisor) {
    const T near_one = times(scale, divisor);
    if constexpr (kIsComplex<T>) {
      const R square = Rounded<R>::multiply_add(near_one.re, near_one.re, near_one.im * near_one.im);
      return {scale, times(1 / square, conjugate(near_one))};
    } else {
      return {scale, 1 / near_one};
    }
  }

  template <class U>
  [[nodiscard]] PUMICE_HD U divide(U dividend) const {
    const U scaled = times(scale, dividend);
    if constexpr (kIsComplex<T>) {
      using F = Rounded<R>;
      return {F::multiply_add(scaled.re, reciprocal.re, -(scaled.im * reciprocal.im)),
              F::multiply_add(scaled.re, reciprocal.im, scaled.im * reciprocal.re)};
    } else {
      return times(reciprocal, scaled);
    }
  }
};

// Below a zero pivot there are only zeros, which stay.
template <class T>
PUMICE_HD T nonzero(T pivot) {
  return equals_zero(pivot) ? from_real<T>(1) : pivot;
}

template <class T>
PUMICE_HD Divisor<T> pivot_divisor(RealOf<T> pivot) {
  return Divisor<T>::from(Divisor<RealOf<T>>::of(nonzero(pivot)));
}

// NaN for a pivot that is not positive, so the factorisation can run on to its end with no test.
template <class R>
PUMICE_HD R cholesky_root(R pivot) {
  return pivot > 0 ? Rounded<R>::square_root(pivot) : quiet_nan<R>();
}

// Divisor::from(Divisor::of(root)). A root is never so near the ends of the range that a scale would matter.
template <class T>
PUMICE_HD Divisor<T> root_divisor(RealOf<T> root) {
  return Divisor<T>::from(Divisor<RealOf<T>>::scaled_by(RealOf<T>{} + 1, root));
}

}  // namespace pumice
