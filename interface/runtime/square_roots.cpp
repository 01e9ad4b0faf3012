// The principal square root, on the host.
#include <cmath>
#include <complex>

#include "magma_v2.h"

namespace {

template <class T>
T complex_sqrt(T a) {
  const auto root = std::sqrt(std::complex(a.x, a.y));
  return {root.real(), root.imag()};
}

}  // namespace

float magma_ssqrt(float a) { return std::sqrt(a); }
double magma_dsqrt(double a) { return std::sqrt(a); }
magmaFloatComplex magma_csqrt(magmaFloatComplex a) { return complex_sqrt(a); }
magmaDoubleComplex magma_zsqrt(magmaDoubleComplex a) { return complex_sqrt(a); }
