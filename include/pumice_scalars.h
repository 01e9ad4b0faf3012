/* Arithmetic on the four element types, by MAGMA's macros. They work in device code too. */
#ifndef PUMICE_SCALARS_H
#define PUMICE_SCALARS_H

#include <math.h>

#include "pumice_types.h"

PUMICE_INLINE magmaFloatComplex pumice_cmake(float re, float im) {
  const magmaFloatComplex z = {re, im};
  return z;
}
PUMICE_INLINE magmaFloatComplex pumice_cadd(magmaFloatComplex a, magmaFloatComplex b) {
  return pumice_cmake(a.x + b.x, a.y + b.y);
}
PUMICE_INLINE magmaFloatComplex pumice_cnegate(magmaFloatComplex a) { return pumice_cmake(-a.x, -a.y); }
PUMICE_INLINE magmaFloatComplex pumice_cconj(magmaFloatComplex a) { return pumice_cmake(a.x, -a.y); }
PUMICE_INLINE magmaFloatComplex pumice_cmul(magmaFloatComplex a, magmaFloatComplex b) {
  return pumice_cmake((a.x * b.x) - (a.y * b.y), (a.x * b.y) + (a.y * b.x));
}
PUMICE_INLINE float pumice_cabs(magmaFloatComplex a) { return hypotf(a.x, a.y); }
PUMICE_INLINE float pumice_cabs1(magmaFloatComplex a) { return fabsf(a.x) + fabsf(a.y); }
PUMICE_INLINE int pumice_cequal(magmaFloatComplex a, magmaFloatComplex b) { return a.x == b.x && a.y == b.y; }
/* In double, where no square of a float leaves the range. */
PUMICE_INLINE magmaFloatComplex pumice_cdiv(magmaFloatComplex a, magmaFloatComplex b) {
  const double re = b.x;
  const double im = b.y;
  const double square = (re * re) + (im * im);
  return pumice_cmake((float)(((a.x * re) + (a.y * im)) / square),
                      (float)(((a.y * re) - (a.x * im)) / square));
}

PUMICE_INLINE magmaDoubleComplex pumice_zmake(double re, double im) {
  const magmaDoubleComplex z = {re, im};
  return z;
}
PUMICE_INLINE magmaDoubleComplex pumice_zadd(magmaDoubleComplex a, magmaDoubleComplex b) {
  return pumice_zmake(a.x + b.x, a.y + b.y);
}
PUMICE_INLINE magmaDoubleComplex pumice_znegate(magmaDoubleComplex a) { return pumice_zmake(-a.x, -a.y); }
PUMICE_INLINE magmaDoubleComplex pumice_zconj(magmaDoubleComplex a) { return pumice_zmake(a.x, -a.y); }
PUMICE_INLINE magmaDoubleComplex pumice_zmul(magmaDoubleComplex a, magmaDoubleComplex b) {
  return pumice_zmake((a.x * b.x) - (a.y * b.y), (a.x * b.y) + (a.y * b.x));
}
PUMICE_INLINE double pumice_zabs(magmaDoubleComplex a) { return hypot(a.x, a.y); }
PUMICE_INLINE double pumice_zabs1(magmaDoubleComplex a) { return fabs(a.x) + fabs(a.y); }
PUMICE_INLINE int pumice_zequal(magmaDoubleComplex a, magmaDoubleComplex b) {
  return a.x == b.x && a.y == b.y;
}
/* Smith's quotient, which does not square the divisor. */
PUMICE_INLINE magmaDoubleComplex pumice_zdiv(magmaDoubleComplex a, magmaDoubleComplex b) {
  const int wide = fabs(b.x) >= fabs(b.y);
  const double ratio = wide ? b.y / b.x : b.x / b.y;
  const double scale = wide ? b.x + (b.y * ratio) : b.y + (b.x * ratio);
  return wide ? pumice_zmake((a.x + (a.y * ratio)) / scale, (a.y - (a.x * ratio)) / scale)
              : pumice_zmake(((a.x * ratio) + a.y) / scale, ((a.y * ratio) - a.x) / scale);
}

#define MAGMA_S_MAKE(re, im) ((float)(re))
#define MAGMA_S_REAL(a) (a)
#define MAGMA_S_IMAG(a) (0.0f)
#define MAGMA_S_ADD(a, b) ((a) + (b))
#define MAGMA_S_SUB(a, b) ((a) - (b))
#define MAGMA_S_MUL(a, b) ((a) * (b))
#define MAGMA_S_DIV(a, b) ((a) / (b))
#define MAGMA_S_ABS(a) fabsf(a)
#define MAGMA_S_ABS1(a) fabsf(a)
#define MAGMA_S_CONJ(a) (a)
#define MAGMA_S_NEGATE(a) (-(a))
#define MAGMA_S_EQUAL(a, b) ((a) == (b))
#define MAGMA_S_ZERO (0.0f)
#define MAGMA_S_ONE (1.0f)
#define MAGMA_S_HALF (0.5f)
#define MAGMA_S_NEG_ONE (-1.0f)
#define MAGMA_S_NEG_HALF (-0.5f)
#define MAGMA_S_NAN ((float)NAN)
#define MAGMA_S_INF ((float)INFINITY)

#define MAGMA_D_MAKE(re, im) ((double)(re))
#define MAGMA_D_REAL(a) (a)
#define MAGMA_D_IMAG(a) (0.0)
#define MAGMA_D_ADD(a, b) ((a) + (b))
#define MAGMA_D_SUB(a, b) ((a) - (b))
#define MAGMA_D_MUL(a, b) ((a) * (b))
#define MAGMA_D_DIV(a, b) ((a) / (b))
#define MAGMA_D_ABS(a) fabs(a)
#define MAGMA_D_ABS1(a) fabs(a)
#define MAGMA_D_CONJ(a) (a)
#define MAGMA_D_NEGATE(a) (-(a))
#define MAGMA_D_EQUAL(a, b) ((a) == (b))
#define MAGMA_D_ZERO (0.0)
#define MAGMA_D_ONE (1.0)
#define MAGMA_D_HALF (0.5)
#define MAGMA_D_NEG_ONE (-1.0)
#define MAGMA_D_NEG_HALF (-0.5)
#define MAGMA_D_NAN ((double)NAN)
#define MAGMA_D_INF ((double)INFINITY)

#define MAGMA_C_MAKE(re, im) pumice_cmake((float)(re), (float)(im))
#define MAGMA_C_REAL(a) ((a).x)
#define MAGMA_C_IMAG(a) ((a).y)
#define MAGMA_C_ADD(a, b) pumice_cadd(a, b)
#define MAGMA_C_SUB(a, b) pumice_cadd(a, pumice_cnegate(b))
#define MAGMA_C_MUL(a, b) pumice_cmul(a, b)
#define MAGMA_C_DIV(a, b) pumice_cdiv(a, b)
#define MAGMA_C_ABS(a) pumice_cabs(a)
#define MAGMA_C_ABS1(a) pumice_cabs1(a)
#define MAGMA_C_CONJ(a) pumice_cconj(a)
#define MAGMA_C_NEGATE(a) pumice_cnegate(a)
#define MAGMA_C_EQUAL(a, b) pumice_cequal(a, b)
#define MAGMA_C_ZERO pumice_cmake(0.0f, 0.0f)
#define MAGMA_C_ONE pumice_cmake(1.0f, 0.0f)
#define MAGMA_C_HALF pumice_cmake(0.5f, 0.0f)
#define MAGMA_C_NEG_ONE pumice_cmake(-1.0f, 0.0f)
#define MAGMA_C_NEG_HALF pumice_cmake(-0.5f, 0.0f)
#define MAGMA_C_NAN pumice_cmake(MAGMA_S_NAN, MAGMA_S_NAN)
#define MAGMA_C_INF pumice_cmake(MAGMA_S_INF, MAGMA_S_INF)

#define MAGMA_Z_MAKE(re, im) pumice_zmake((double)(re), (double)(im))
#define MAGMA_Z_REAL(a) ((a).x)
#define MAGMA_Z_IMAG(a) ((a).y)
#define MAGMA_Z_ADD(a, b) pumice_zadd(a, b)
#define MAGMA_Z_SUB(a, b) pumice_zadd(a, pumice_znegate(b))
#define MAGMA_Z_MUL(a, b) pumice_zmul(a, b)
#define MAGMA_Z_DIV(a, b) pumice_zdiv(a, b)
#define MAGMA_Z_ABS(a) pumice_zabs(a)
#define MAGMA_Z_ABS1(a) pumice_zabs1(a)
#define MAGMA_Z_CONJ(a) pumice_zconj(a)
#define MAGMA_Z_NEGATE(a) pumice_znegate(a)
#define MAGMA_Z_EQUAL(a, b) pumice_zequal(a, b)
#define MAGMA_Z_ZERO pumice_zmake(0.0, 0.0)
#define MAGMA_Z_ONE pumice_zmake(1.0, 0.0)
#define MAGMA_Z_HALF pumice_zmake(0.5, 0.0)
#define MAGMA_Z_NEG_ONE pumice_zmake(-1.0, 0.0)
#define MAGMA_Z_NEG_HALF pumice_zmake(-0.5, 0.0)
#define MAGMA_Z_NAN pumice_zmake(MAGMA_D_NAN, MAGMA_D_NAN)
#define MAGMA_Z_INF pumice_zmake(MAGMA_D_INF, MAGMA_D_INF)

#endif /* PUMICE_SCALARS_H */
