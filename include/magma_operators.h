/* Generated from interface/routines/operators.def by `make generate`. Do not edit. */

/* C++ operators on the complex types, and real, imag, conj, fabs and abs1 on all four element types. They
 * work in device code too. In C this is only pumice_scalars.h. */
#ifndef PUMICE_MAGMA_OPERATORS_H
#define PUMICE_MAGMA_OPERATORS_H

#include "pumice_scalars.h"

#ifdef __cplusplus
extern "C++" {

PUMICE_INLINE float(real)(const float& a) { return MAGMA_S_REAL(a); }
PUMICE_INLINE float(imag)(const float& a) { return (void)a, MAGMA_S_IMAG(a); }
PUMICE_INLINE float(conj)(const float& a) { return MAGMA_S_CONJ(a); }
PUMICE_INLINE float(abs1)(const float& a) { return MAGMA_S_ABS1(a); }

PUMICE_INLINE double(real)(const double& a) { return MAGMA_D_REAL(a); }
PUMICE_INLINE double(imag)(const double& a) { return (void)a, MAGMA_D_IMAG(a); }
PUMICE_INLINE double(conj)(const double& a) { return MAGMA_D_CONJ(a); }
PUMICE_INLINE double(abs1)(const double& a) { return MAGMA_D_ABS1(a); }

PUMICE_INLINE float(real)(const magmaFloatComplex& a) { return MAGMA_C_REAL(a); }
PUMICE_INLINE float(imag)(const magmaFloatComplex& a) { return (void)a, MAGMA_C_IMAG(a); }
PUMICE_INLINE magmaFloatComplex(conj)(const magmaFloatComplex& a) { return MAGMA_C_CONJ(a); }
PUMICE_INLINE float(abs1)(const magmaFloatComplex& a) { return MAGMA_C_ABS1(a); }
PUMICE_INLINE float(fabs)(const magmaFloatComplex& a) { return MAGMA_C_ABS(a); }
PUMICE_INLINE magmaFloatComplex operator-(magmaFloatComplex a) { return MAGMA_C_NEGATE(a); }
PUMICE_INLINE magmaFloatComplex operator+(magmaFloatComplex a, magmaFloatComplex b) {
  return MAGMA_C_ADD(a, b);
}
PUMICE_INLINE magmaFloatComplex operator-(magmaFloatComplex a, magmaFloatComplex b) {
  return MAGMA_C_SUB(a, b);
}
PUMICE_INLINE magmaFloatComplex operator*(magmaFloatComplex a, magmaFloatComplex b) {
  return MAGMA_C_MUL(a, b);
}
PUMICE_INLINE magmaFloatComplex operator/(magmaFloatComplex a, magmaFloatComplex b) {
  return MAGMA_C_DIV(a, b);
}
PUMICE_INLINE magmaFloatComplex operator+(magmaFloatComplex a, float b) { return MAGMA_C_MAKE(a.x + b, a.y); }
PUMICE_INLINE magmaFloatComplex operator*(magmaFloatComplex a, float b) {
  return MAGMA_C_MAKE(a.x * b, a.y * b);
}
PUMICE_INLINE magmaFloatComplex operator/(magmaFloatComplex a, float b) {
  return MAGMA_C_MAKE(a.x / b, a.y / b);
}
PUMICE_INLINE magmaFloatComplex operator+(float a, magmaFloatComplex b) { return b + a; }
PUMICE_INLINE magmaFloatComplex operator*(float a, magmaFloatComplex b) { return b * a; }
PUMICE_INLINE magmaFloatComplex operator-(magmaFloatComplex a, float b) { return a + -b; }
PUMICE_INLINE magmaFloatComplex operator-(float a, magmaFloatComplex b) { return a + -b; }
PUMICE_INLINE magmaFloatComplex operator/(float a, magmaFloatComplex b) { return MAGMA_C_MAKE(a, 0) / b; }
PUMICE_INLINE bool operator==(magmaFloatComplex a, magmaFloatComplex b) { return MAGMA_C_EQUAL(a, b); }
PUMICE_INLINE bool operator==(magmaFloatComplex a, float b) { return a == MAGMA_C_MAKE(b, 0); }
PUMICE_INLINE bool operator==(float a, magmaFloatComplex b) { return b == MAGMA_C_MAKE(a, 0); }
PUMICE_INLINE bool operator!=(magmaFloatComplex a, magmaFloatComplex b) { return !(a == b); }
PUMICE_INLINE bool operator!=(magmaFloatComplex a, float b) { return !(a == b); }
PUMICE_INLINE bool operator!=(float a, magmaFloatComplex b) { return !(a == b); }
PUMICE_INLINE magmaFloatComplex& operator+=(magmaFloatComplex& a, magmaFloatComplex b) { return a = a + b; }
PUMICE_INLINE magmaFloatComplex& operator-=(magmaFloatComplex& a, magmaFloatComplex b) { return a = a - b; }
PUMICE_INLINE magmaFloatComplex& operator*=(magmaFloatComplex& a, magmaFloatComplex b) { return a = a * b; }
PUMICE_INLINE magmaFloatComplex& operator/=(magmaFloatComplex& a, magmaFloatComplex b) { return a = a / b; }
PUMICE_INLINE magmaFloatComplex& operator+=(magmaFloatComplex& a, float b) { return a = a + b; }
PUMICE_INLINE magmaFloatComplex& operator-=(magmaFloatComplex& a, float b) { return a = a - b; }
PUMICE_INLINE magmaFloatComplex& operator*=(magmaFloatComplex& a, float b) { return a = a * b; }
PUMICE_INLINE magmaFloatComplex& operator/=(magmaFloatComplex& a, float b) { return a = a / b; }

PUMICE_INLINE double(real)(const magmaDoubleComplex& a) { return MAGMA_Z_REAL(a); }
PUMICE_INLINE double(imag)(const magmaDoubleComplex& a) { return (void)a, MAGMA_Z_IMAG(a); }
PUMICE_INLINE magmaDoubleComplex(conj)(const magmaDoubleComplex& a) { return MAGMA_Z_CONJ(a); }
PUMICE_INLINE double(abs1)(const magmaDoubleComplex& a) { return MAGMA_Z_ABS1(a); }
PUMICE_INLINE double(fabs)(const magmaDoubleComplex& a) { return MAGMA_Z_ABS(a); }
PUMICE_INLINE magmaDoubleComplex operator-(magmaDoubleComplex a) { return MAGMA_Z_NEGATE(a); }
PUMICE_INLINE magmaDoubleComplex operator+(magmaDoubleComplex a, magmaDoubleComplex b) {
  return MAGMA_Z_ADD(a, b);
}
PUMICE_INLINE magmaDoubleComplex operator-(magmaDoubleComplex a, magmaDoubleComplex b) {
  return MAGMA_Z_SUB(a, b);
}
PUMICE_INLINE magmaDoubleComplex operator*(magmaDoubleComplex a, magmaDoubleComplex b) {
  return MAGMA_Z_MUL(a, b);
}
PUMICE_INLINE magmaDoubleComplex operator/(magmaDoubleComplex a, magmaDoubleComplex b) {
  return MAGMA_Z_DIV(a, b);
}
PUMICE_INLINE magmaDoubleComplex operator+(magmaDoubleComplex a, double b) {
  return MAGMA_Z_MAKE(a.x + b, a.y);
}
PUMICE_INLINE magmaDoubleComplex operator*(magmaDoubleComplex a, double b) {
  return MAGMA_Z_MAKE(a.x * b, a.y * b);
}
PUMICE_INLINE magmaDoubleComplex operator/(magmaDoubleComplex a, double b) {
  return MAGMA_Z_MAKE(a.x / b, a.y / b);
}
PUMICE_INLINE magmaDoubleComplex operator+(double a, magmaDoubleComplex b) { return b + a; }
PUMICE_INLINE magmaDoubleComplex operator*(double a, magmaDoubleComplex b) { return b * a; }
PUMICE_INLINE magmaDoubleComplex operator-(magmaDoubleComplex a, double b) { return a + -b; }
PUMICE_INLINE magmaDoubleComplex operator-(double a, magmaDoubleComplex b) { return a + -b; }
PUMICE_INLINE magmaDoubleComplex operator/(double a, magmaDoubleComplex b) { return MAGMA_Z_MAKE(a, 0) / b; }
PUMICE_INLINE bool operator==(magmaDoubleComplex a, magmaDoubleComplex b) { return MAGMA_Z_EQUAL(a, b); }
PUMICE_INLINE bool operator==(magmaDoubleComplex a, double b) { return a == MAGMA_Z_MAKE(b, 0); }
PUMICE_INLINE bool operator==(double a, magmaDoubleComplex b) { return b == MAGMA_Z_MAKE(a, 0); }
PUMICE_INLINE bool operator!=(magmaDoubleComplex a, magmaDoubleComplex b) { return !(a == b); }
PUMICE_INLINE bool operator!=(magmaDoubleComplex a, double b) { return !(a == b); }
PUMICE_INLINE bool operator!=(double a, magmaDoubleComplex b) { return !(a == b); }
PUMICE_INLINE magmaDoubleComplex& operator+=(magmaDoubleComplex& a, magmaDoubleComplex b) {
  return a = a + b;
}
PUMICE_INLINE magmaDoubleComplex& operator-=(magmaDoubleComplex& a, magmaDoubleComplex b) {
  return a = a - b;
}
PUMICE_INLINE magmaDoubleComplex& operator*=(magmaDoubleComplex& a, magmaDoubleComplex b) {
  return a = a * b;
}
PUMICE_INLINE magmaDoubleComplex& operator/=(magmaDoubleComplex& a, magmaDoubleComplex b) {
  return a = a / b;
}
PUMICE_INLINE magmaDoubleComplex& operator+=(magmaDoubleComplex& a, double b) { return a = a + b; }
PUMICE_INLINE magmaDoubleComplex& operator-=(magmaDoubleComplex& a, double b) { return a = a - b; }
PUMICE_INLINE magmaDoubleComplex& operator*=(magmaDoubleComplex& a, double b) { return a = a * b; }
PUMICE_INLINE magmaDoubleComplex& operator/=(magmaDoubleComplex& a, double b) { return a = a / b; }
}
#endif

#endif /* PUMICE_MAGMA_OPERATORS_H */
