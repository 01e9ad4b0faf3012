#include <cmath>
#include <functional>

#include "testing/oracle/exact_sum.hpp"
#include "testing/oracle/oracle.hpp"
#include "testing/oracle/parts.hpp"

namespace pumice::oracle {
namespace {

// abs(re) + abs(im) as working precision would round it if its exponent had no upper limit.
template <class R>
long double magnitude(Complex<R> z) {
  const R sum = std::abs(z.re) + std::abs(z.im);
  if (!std::isinf(sum)) return sum;
  const R half_sum = (std::abs(z.re) / 2) + (std::abs(z.im) / 2);
  return 2.0L * half_sum;
}

template <class T, class Beats>
int64_t first_best(int64_t n, const T* x, int64_t incx, Beats beats) {
  if (n <= 0 || incx <= 0) return 0;
  int64_t index = 0;
  long double best = magnitude(parts(x[0]));
  for (int64_t i = 0; i < n; ++i) {
    const long double candidate = magnitude(parts(x[i * incx]));
    if (std::isnan(candidate)) return i + 1;
    if (beats(candidate, best)) {
      best = candidate;
      index = i;
    }
  }
  return index + 1;
}

int64_t position(int64_t i, int64_t n, int64_t inc) { return (inc < 0 ? i - (n - 1) : i) * inc; }

}  // namespace

template <class T>
RealOf<T> nrm2(int64_t n, const T* x, int64_t incx) {
  ExactSum& sum = cleared_sum();
  for (int64_t i = 0; i < n && incx > 0; ++i) {
    const auto [re, im] = parts(x[i * incx]);
    sum.add_product(re, re);
    if (kIsComplex<T>) sum.add_product(im, im);
  }
  return sum.root().rounded<RealOf<T>>();
}

template <class T>
RealOf<T> asum(int64_t n, const T* x, int64_t incx) {
  ExactSum& sum = cleared_sum();
  for (int64_t i = 0; i < n && incx > 0; ++i) {
    const auto [re, im] = parts(x[i * incx]);
    sum.add(std::abs(re));
    if (kIsComplex<T>) sum.add(std::abs(im));
  }
  return sum.value().rounded<RealOf<T>>();
}

template <class T>
T dot(Conjugate conjugate_x, int64_t n, const T* x, int64_t incx, const T* y, int64_t incy) {
  const auto part = [&](bool imaginary) {
    ExactSum& sum = cleared_sum();
    for (int64_t i = 0; i < n; ++i) {
      auto a = parts(x[position(i, n, incx)]);
      const auto b = parts(y[position(i, n, incy)]);
      if (conjugate_x == Conjugate::kYes) a.im = -a.im;
      sum.add_product(a.re, imaginary ? b.im : b.re);
      if (kIsComplex<T>) sum.add_product(a.im, imaginary ? b.re : -b.im);
    }
    return sum.value().rounded<RealOf<T>>();
  };
  if constexpr (kIsComplex<T>) {
    return {part(false), part(true)};
  } else {
    return part(false);
  }
}

template <class T>
int64_t iamax(int64_t n, const T* x, int64_t incx) {
  return first_best(n, x, incx, std::greater<>());
}

template <class T>
int64_t iamin(int64_t n, const T* x, int64_t incx) {
  return first_best(n, x, incx, std::less<>());
}

template float nrm2(int64_t, const float*, int64_t);
template double nrm2(int64_t, const double*, int64_t);
template float nrm2(int64_t, const Complex<float>*, int64_t);
template double nrm2(int64_t, const Complex<double>*, int64_t);
template float asum(int64_t, const float*, int64_t);
template double asum(int64_t, const double*, int64_t);
template float asum(int64_t, const Complex<float>*, int64_t);
template double asum(int64_t, const Complex<double>*, int64_t);
template float dot(Conjugate, int64_t, const float*, int64_t, const float*, int64_t);
template double dot(Conjugate, int64_t, const double*, int64_t, const double*, int64_t);
template Complex<float> dot(Conjugate, int64_t, const Complex<float>*, int64_t, const Complex<float>*,
                            int64_t);
template Complex<double> dot(Conjugate, int64_t, const Complex<double>*, int64_t, const Complex<double>*,
                             int64_t);
template int64_t iamax(int64_t, const float*, int64_t);
template int64_t iamax(int64_t, const double*, int64_t);
template int64_t iamax(int64_t, const Complex<float>*, int64_t);
template int64_t iamax(int64_t, const Complex<double>*, int64_t);
template int64_t iamin(int64_t, const float*, int64_t);
template int64_t iamin(int64_t, const double*, int64_t);
template int64_t iamin(int64_t, const Complex<float>*, int64_t);
template int64_t iamin(int64_t, const Complex<double>*, int64_t);

}  // namespace pumice::oracle
