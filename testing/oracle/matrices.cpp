#include <algorithm>
#include <cmath>
#include <limits>

#include "magmablas/rounding/modulus.hpp"
#include "testing/oracle/exact_sum.hpp"
#include "testing/oracle/oracle.hpp"
#include "testing/oracle/parts.hpp"

namespace pumice::oracle {
namespace {

// The library's formula is part of the norms' definition, and has tests of its own.
template <class R>
R absolute(Complex<R> z) {
  if (std::isnan(z.re) || std::isnan(z.im)) return std::numeric_limits<R>::quiet_NaN();
  if (z.re == 0 || z.im == 0 || std::isinf(z.re) || std::isinf(z.im)) return std::abs(z.re) + std::abs(z.im);
  return modulus(z);
}

template <class R>
R larger_or_nan(R a, R b) {
  return std::isnan(a) || a > b ? a : b;
}

// The norm of the m by n matrix whose entry (i, j) is entry(i, j).
template <class R, class Entry>
R norm_of(magma_norm_t norm, int64_t m, int64_t n, Entry entry) {
  if (norm == MagmaFrobeniusNorm) {
    ExactSum& sum = cleared_sum();
    for (int64_t j = 0; j < n; ++j) {
      for (int64_t i = 0; i < m; ++i) {
        const auto [re, im] = entry(i, j);
        sum.add_product(re, re);
        if (im != 0) sum.add_product(im, im);
      }
    }
    return sum.root().rounded<R>();
  }
  const bool by_rows = norm == MagmaInfNorm;
  R largest = 0;
  for (int64_t line = 0; line < (by_rows ? m : n); ++line) {
    ExactSum& sum = cleared_sum();
    for (int64_t k = 0; k < (by_rows ? n : m); ++k) {
      const R term = absolute(by_rows ? entry(line, k) : entry(k, line));
      if (norm == MagmaMaxNorm) {
        largest = larger_or_nan(largest, term);
      } else {
        sum.add(term);
      }
    }
    largest = larger_or_nan(largest, sum.value().rounded<R>());
  }
  return largest;
}

template <class T>
RealOf<T> mirrored_norm(magma_norm_t norm, magma_uplo_t uplo, bool hermitian, int64_t n, const T* a,
                        int64_t lda) {
  return norm_of<RealOf<T>>(norm, n, n, [=](int64_t i, int64_t j) {
    if (uplo == MagmaUpper ? i > j : i < j) std::swap(i, j);
    auto z = parts(a[i + (j * lda)]);
    if (hermitian && i == j) z.im = 0;
    return z;
  });
}

}  // namespace

template <class T>
RealOf<T> lange(magma_norm_t norm, int64_t m, int64_t n, const T* a, int64_t lda) {
  return norm_of<RealOf<T>>(norm, m, n, [=](int64_t i, int64_t j) { return parts(a[i + (j * lda)]); });
}

template <class T>
RealOf<T> lansy(magma_norm_t norm, magma_uplo_t uplo, int64_t n, const T* a, int64_t lda) {
  return mirrored_norm(norm, uplo, /*hermitian=*/false, n, a, lda);
}

template <class T>
RealOf<T> lanhe(magma_norm_t norm, magma_uplo_t uplo, int64_t n, const T* a, int64_t lda) {
  return mirrored_norm(norm, uplo, /*hermitian=*/true, n, a, lda);
}

template <class T>
RealOf<T> lantr(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m, int64_t n, const T* a,
                int64_t lda) {
  return norm_of<RealOf<T>>(norm, m, n, [=](int64_t i, int64_t j) -> Complex<RealOf<T>> {
    if (uplo == MagmaUpper ? i > j : i < j) return {0, 0};
    if (i == j && diag == MagmaUnit) return {1, 0};
    return parts(a[i + (j * lda)]);
  });
}

template float lange(magma_norm_t, int64_t, int64_t, const float*, int64_t);
template double lange(magma_norm_t, int64_t, int64_t, const double*, int64_t);
template float lange(magma_norm_t, int64_t, int64_t, const Complex<float>*, int64_t);
template double lange(magma_norm_t, int64_t, int64_t, const Complex<double>*, int64_t);
template float lansy(magma_norm_t, magma_uplo_t, int64_t, const float*, int64_t);
template double lansy(magma_norm_t, magma_uplo_t, int64_t, const double*, int64_t);
template float lansy(magma_norm_t, magma_uplo_t, int64_t, const Complex<float>*, int64_t);
template double lansy(magma_norm_t, magma_uplo_t, int64_t, const Complex<double>*, int64_t);
template float lanhe(magma_norm_t, magma_uplo_t, int64_t, const float*, int64_t);
template double lanhe(magma_norm_t, magma_uplo_t, int64_t, const double*, int64_t);
template float lanhe(magma_norm_t, magma_uplo_t, int64_t, const Complex<float>*, int64_t);
template double lanhe(magma_norm_t, magma_uplo_t, int64_t, const Complex<double>*, int64_t);
template float lantr(magma_norm_t, magma_uplo_t, magma_diag_t, int64_t, int64_t, const float*, int64_t);
template double lantr(magma_norm_t, magma_uplo_t, magma_diag_t, int64_t, int64_t, const double*, int64_t);
template float lantr(magma_norm_t, magma_uplo_t, magma_diag_t, int64_t, int64_t, const Complex<float>*,
                     int64_t);
template double lantr(magma_norm_t, magma_uplo_t, magma_diag_t, int64_t, int64_t, const Complex<double>*,
                      int64_t);

}  // namespace pumice::oracle
