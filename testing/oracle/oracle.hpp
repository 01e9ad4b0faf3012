// What every reduction must return, bit for bit, worked out exactly and rounded by MPFR.
// T is float, double, Complex<float> or Complex<double>; operands are in host memory; arguments mean what
// they mean in the library, quick returns included. Call these in the default floating-point mode.
#pragma once

#include <cstdint>

#include "magma_v2.h"
#include "magmablas/common/scalar.hpp"

namespace pumice::oracle {

enum class Conjugate : bool { kNo, kYes };

template <class T>
RealOf<T> nrm2(int64_t n, const T* x, int64_t incx);

template <class T>
RealOf<T> asum(int64_t n, const T* x, int64_t incx);

template <class T>
T dot(Conjugate conjugate_x, int64_t n, const T* x, int64_t incx, const T* y, int64_t incy);

template <class T>
int64_t iamax(int64_t n, const T* x, int64_t incx);

template <class T>
int64_t iamin(int64_t n, const T* x, int64_t incx);

template <class T>
RealOf<T> lange(magma_norm_t norm, int64_t m, int64_t n, const T* a, int64_t lda);

template <class T>
RealOf<T> lansy(magma_norm_t norm, magma_uplo_t uplo, int64_t n, const T* a, int64_t lda);

// For a real T this is lansy.
template <class T>
RealOf<T> lanhe(magma_norm_t norm, magma_uplo_t uplo, int64_t n, const T* a, int64_t lda);

template <class T>
RealOf<T> lantr(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m, int64_t n, const T* a,
                int64_t lda);

// Steps between two numbers in their own format. It is 0 only for the same bits or for two NaNs (so -0 is
// one step from +0), and Inf if just one is a NaN.
double ulp_distance(float a, float b);
double ulp_distance(double a, double b);

template <class R>
double ulp_distance(Complex<R> a, Complex<R> b) {
  const double re = ulp_distance(a.re, b.re);
  const double im = ulp_distance(a.im, b.im);
  return re > im ? re : im;
}

}  // namespace pumice::oracle
