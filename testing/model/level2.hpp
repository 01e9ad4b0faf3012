// BLAS 2 in the order of docs/internals/order.md, one number at a time. It shares no code with the library.
#pragma once

#include <cmath>
#include <complex>
#include <cstdint>
#include <limits>
#include <vector>

namespace pumice::model::level2 {

template <class T>
using Vector = std::vector<T>;
template <class T>
using Rows = std::vector<Vector<T>>;

enum class Shape : std::uint8_t { kFull, kUpper, kLower };

inline bool holds(Shape shape, std::size_t i, std::size_t j) {
  return shape == Shape::kFull || (shape == Shape::kLower ? i >= j : i <= j);
}

template <class T>
inline constexpr bool kReal = std::is_floating_point_v<T>;

template <class T>
T conj(T a) {
  if constexpr (kReal<T>) {
    return a;
  } else {
    return std::conj(a);
  }
}

template <class T>
T stored(T a) {
  if constexpr (kReal<T>) {
    if (std::isnan(a)) return std::numeric_limits<T>::quiet_NaN();
    return a == 0 ? 0 : a;
  } else {
    return {stored(a.real()), stored(a.imag())};
  }
}

// c + a b
template <class T>
T fused(T c, T a, T b) {
  if constexpr (kReal<T>) {
    return std::fma(a, b, c);
  } else {
    return {std::fma(-a.imag(), b.imag(), std::fma(a.real(), b.real(), c.real())),
            std::fma(a.real(), b.imag(), std::fma(a.imag(), b.real(), c.imag()))};
  }
}

template <class T>
T scaled(T factor, T a) {
  if (factor == T{}) return {};
  if constexpr (!kReal<T>) {
    if (factor.imag() != 0)
      return {(factor.real() * a.real()) - (factor.imag() * a.imag()), (factor.real() * a.imag()) + (factor.imag() * a.real())};
  }
  return std::real(factor) * a;
}

template <class T>
T plus_scaled(T c, T factor, T a) {
  if constexpr (!kReal<T>) {
    if (factor.imag() == 0) return {std::fma(factor.real(), a.real(), c.real()), std::fma(factor.real(), a.imag(), c.imag())};
  }
  return fused(c, factor, a);
}

template <class T>
T quotient(T a, T divisor) {
  using R = decltype(std::real(a));
  constexpr int kTop = std::numeric_limits<R>::max_exponent - 1;
  const R size = std::max(std::abs(std::real(divisor)), std::abs(std::imag(divisor)));
  const int exponent = std::max(std::ilogb(size), -kTop);
  const bool is_plain = kReal<T> && exponent > 1 - kTop && exponent < kTop - 2;
  const R scale = is_plain ? 1 : std::ldexp(R{1}, std::max(-exponent - 1, 1 - kTop));
  a *= scale;
  divisor *= scale;
  if constexpr (kReal<T>) {
    return a * (1 / divisor);
  } else {
    const T inverse = std::conj(divisor) * (1 / std::fma(divisor.real(), divisor.real(), divisor.imag() * divisor.imag()));
    return {std::fma(a.real(), inverse.real(), -(a.imag() * inverse.imag())), std::fma(a.real(), inverse.imag(), a.imag() * inverse.real())};
  }
}

// gemv; hemv, given all of the matrix; and trmv.
template <class T>
Vector<T> product(T alpha, const Rows<T>& a, const Vector<T>& x, T beta, Vector<T> y, Shape shape = Shape::kFull, bool unit = false) {
  if (alpha == T{} && beta == T{1}) return y;
  for (std::size_t i = 0; i < y.size(); ++i) {
    Vector<T> sums((x.size() + 63) / 64);
    for (std::size_t k = 0; k < x.size() && alpha != T{}; ++k) {
      T& sum = sums[k / 64];
      if (holds(shape, i, k)) sum = unit && i == k ? sum + x[k] : fused(sum, a[i][k], x[k]);
    }
    for (std::size_t apart = 1; apart < sums.size(); apart *= 2) {
      for (std::size_t s = 0; s + apart < sums.size(); s += 2 * apart) sums[s] += sums[s + apart];
    }
    y[i] = stored(plus_scaled(scaled(beta, y[i]), alpha, sums[0]));
  }
  return y;
}

template <class T>
Vector<T> solution(const Rows<T>& a, Shape shape, bool unit, Vector<T> b) {
  for (std::size_t step = 0; step < b.size(); ++step) {
    const std::size_t k = shape == Shape::kLower ? step : b.size() - 1 - step;
    b[k] = stored(unit ? b[k] : quotient(b[k], a[k][k]));
    for (std::size_t i = 0; i < b.size(); ++i) {
      if (i != k && holds(shape, i, k)) b[i] = fused(b[i], -a[i][k], b[k]);
    }
  }
  return b;
}

// A + alpha x y^T, and then its adjoint. A triangle has a real diagonal.
template <class T>
Rows<T> updated(Rows<T> a, Shape shape, T alpha, const Vector<T>& x, const Vector<T>& y, bool with_adjoint) {
  for (std::size_t i = 0; i < x.size() && alpha != T{}; ++i) {
    for (std::size_t j = 0; j < y.size(); ++j) {
      if (!holds(shape, i, j)) continue;
      T entry = fused(a[i][j], x[i], scaled(alpha, y[j]));
      if (with_adjoint) entry = fused(entry, conj(y[i]), conj(scaled(alpha, x[j])));
      a[i][j] = stored(shape != Shape::kFull && i == j ? T(std::real(entry)) : entry);
    }
  }
  return a;
}

}  // namespace pumice::model::level2
