/* Generated from interface/routines/scalars.def by `make generate`. Do not edit. */

/* The macros of pumice_scalars.h. */
#ifndef PUMICE_SCALAR_MACROS_H
#define PUMICE_SCALAR_MACROS_H

#include <math.h>

#include "pumice_types.h"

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
#define MAGMA_S_NAN PUMICE_OBJECT(pumice_snan, NAN)
#define MAGMA_S_INF PUMICE_OBJECT(pumice_sinf, INFINITY)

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
#define MAGMA_D_NAN PUMICE_OBJECT(pumice_dnan, NAN)
#define MAGMA_D_INF PUMICE_OBJECT(pumice_dinf, INFINITY)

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
#define MAGMA_C_NAN PUMICE_OBJECT(pumice_cnan, NAN, NAN)
#define MAGMA_C_INF PUMICE_OBJECT(pumice_cinf, INFINITY, INFINITY)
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
#define MAGMA_Z_NAN PUMICE_OBJECT(pumice_znan, NAN, NAN)
#define MAGMA_Z_INF PUMICE_OBJECT(pumice_zinf, INFINITY, INFINITY)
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

#endif /* PUMICE_SCALAR_MACROS_H */
