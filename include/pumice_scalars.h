/* MAGMA's arithmetic on sizes and on the four element types. It works in device code too. */
#ifndef PUMICE_SCALARS_H
#define PUMICE_SCALARS_H

#include <float.h>
#include <math.h>

#include "pumice_runtime.h"
#include "pumice_scalar_macros.h"

/* For x >= 0 and y > 0. */
PUMICE_INLINE magma_int_t magma_ceildiv(magma_int_t x, magma_int_t y) {
  return (x / y) + (x % y > 0 ? 1 : 0);
}
PUMICE_INLINE magma_int_t magma_roundup(magma_int_t x, magma_int_t y) { return magma_ceildiv(x, y) * y; }

/* One part of Smith's quotient: (p + q * smaller / larger) / (larger + smaller^2 / larger), for |smaller| <=
 * |larger|. Where a step would underflow, the steps are taken in another order. */
PUMICE_INLINE double pumice_quotient_part(double p, double q, double larger, double smaller) {
  if (smaller == 0) return p / larger;
  const double ratio =
      fabs(smaller) > DBL_MAX ? copysign(1.0, smaller) * copysign(1.0, larger) : smaller / larger;
  const double scale = larger + (smaller * ratio);
  if (fabs(ratio) < DBL_MIN) return (p + (smaller * (q / larger))) / scale;
  if (fabs(q * ratio) < DBL_MIN) return (p / scale) + (q / scale * ratio);
  return (p + (q * ratio)) / scale;
}
/* A power of two that takes a away from the ends of the range: its parts can then be added, and the larger is
 * far from subnormal. */
PUMICE_INLINE double pumice_safe_scale(magmaDoubleComplex a) {
  const double top = fmax(fabs(a.x), fabs(a.y));
  if (top > DBL_MAX / 2) return 0.5;
  return top < DBL_MIN / DBL_EPSILON ? 1 / (DBL_EPSILON * DBL_EPSILON) : 1;
}
/* Overflows or underflows only where the quotient does. */
PUMICE_INLINE magmaDoubleComplex pumice_zdiv(magmaDoubleComplex a, magmaDoubleComplex b) {
  const double a_scale = pumice_safe_scale(a);
  const double b_scale = pumice_safe_scale(b);
  const double back = b_scale / a_scale;
  a = pumice_zmake(a.x * a_scale, a.y * a_scale);
  b = pumice_zmake(b.x * b_scale, b.y * b_scale);
  if (fabs(b.x) < fabs(b.y)) {
    a = pumice_zmake(a.y, -a.x);
    b = pumice_zmake(b.y, -b.x);
  }
  return pumice_zmake(pumice_quotient_part(a.x, a.y, b.x, b.y) * back,
                      pumice_quotient_part(a.y, -a.x, b.x, b.y) * back);
}
/* In double, where no square of a float leaves the range unless the divisor is 0 or infinite. */
PUMICE_INLINE magmaFloatComplex pumice_cdiv(magmaFloatComplex a, magmaFloatComplex b) {
  const magmaDoubleComplex wide_a = pumice_zmake(a.x, a.y);
  const magmaDoubleComplex wide_b = pumice_zmake(b.x, b.y);
  const magmaDoubleComplex product = pumice_zmul(wide_a, pumice_zconj(wide_b));
  const double square = (wide_b.x * wide_b.x) + (wide_b.y * wide_b.y);
  const magmaDoubleComplex quotient = square > 0 && square <= DBL_MAX
                                          ? pumice_zmake(product.x / square, product.y / square)
                                          : pumice_zdiv(wide_a, wide_b);
  return pumice_cmake((float)quotient.x, (float)quotient.y);
}

/* Objects, since clients take their addresses. Each file has its own, so that they stay constant expressions.
 */
#if defined(__cplusplus) && __cplusplus >= 201103L
#define PUMICE_CONSTANT __attribute__((unused)) static constexpr
#else
#define PUMICE_CONSTANT __attribute__((unused)) static const
#endif
#ifdef __clang__
/* A client that builds with -ffast-math is not to be warned of constants that it does not use. */
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wnan-infinity-disabled"
#endif
PUMICE_CONSTANT float pumice_snan = NAN;
PUMICE_CONSTANT float pumice_sinf = INFINITY;
PUMICE_CONSTANT double pumice_dnan = NAN;
PUMICE_CONSTANT double pumice_dinf = INFINITY;
PUMICE_CONSTANT magmaFloatComplex pumice_cnan = {NAN, NAN};
PUMICE_CONSTANT magmaFloatComplex pumice_cinf = {INFINITY, INFINITY};
PUMICE_CONSTANT magmaDoubleComplex pumice_znan = {NAN, NAN};
PUMICE_CONSTANT magmaDoubleComplex pumice_zinf = {INFINITY, INFINITY};
#ifdef __clang__
#pragma clang diagnostic pop
#endif

/* Device code cannot reach the host's objects, so it gets a temporary. */
#ifdef __CUDA_ARCH__
#define PUMICE_OBJECT(object, ...) (static_cast<decltype(object)&>(decltype(object){__VA_ARGS__}))
#else
#define PUMICE_OBJECT(object, ...) object
#endif

#endif /* PUMICE_SCALARS_H */
