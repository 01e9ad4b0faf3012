/* C++ operators on the complex types, and real, imag, conj, fabs and abs1 on all four element types. They
 * work in device code too. In C this is only pumice_scalars.h. */
#ifndef PUMICE_MAGMA_OPERATORS_H
#define PUMICE_MAGMA_OPERATORS_H

#include "pumice_scalars.h"

#ifdef __cplusplus
extern "C++" {

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and operators */

/* A name in parentheses is safe from a client's macro with arguments. */
#define PUMICE_PARTS(T, R, P)                                        \
  PUMICE_INLINE R(real)(const T& a) { return P##_REAL(a); }          \
  PUMICE_INLINE R(imag)(const T& a) { return (void)a, P##_IMAG(a); } \
  PUMICE_INLINE T(conj)(const T& a) { return P##_CONJ(a); }          \
  PUMICE_INLINE R(abs1)(const T& a) { return P##_ABS1(a); }

#define PUMICE_ASSIGNMENTS(T, Other)                               \
  PUMICE_INLINE T& operator+=(T& a, Other b) { return a = a + b; } \
  PUMICE_INLINE T& operator-=(T& a, Other b) { return a = a - b; } \
  PUMICE_INLINE T& operator*=(T& a, Other b) { return a = a * b; } \
  PUMICE_INLINE T& operator/=(T& a, Other b) { return a = a / b; }

/* A real operand has no imaginary part to multiply an infinity by, or to change the sign of a zero. */
#define PUMICE_OPERATORS(T, R, P)                                            \
  PUMICE_INLINE R(fabs)(const T& a) { return P##_ABS(a); }                   \
  PUMICE_INLINE T operator-(T a) { return P##_NEGATE(a); }                   \
  PUMICE_INLINE T operator+(T a, T b) { return P##_ADD(a, b); }              \
  PUMICE_INLINE T operator+(T a, R b) { return P##_MAKE(a.x + b, a.y); }     \
  PUMICE_INLINE T operator+(R a, T b) { return b + a; }                      \
  PUMICE_INLINE T operator-(T a, T b) { return P##_SUB(a, b); }              \
  PUMICE_INLINE T operator-(T a, R b) { return a + -b; }                     \
  PUMICE_INLINE T operator-(R a, T b) { return a + -b; }                     \
  PUMICE_INLINE T operator*(T a, T b) { return P##_MUL(a, b); }              \
  PUMICE_INLINE T operator*(T a, R b) { return P##_MAKE(a.x * b, a.y * b); } \
  PUMICE_INLINE T operator*(R a, T b) { return b * a; }                      \
  PUMICE_INLINE T operator/(T a, T b) { return P##_DIV(a, b); }              \
  PUMICE_INLINE T operator/(T a, R b) { return P##_MAKE(a.x / b, a.y / b); } \
  PUMICE_INLINE T operator/(R a, T b) { return P##_MAKE(a, 0) / b; }         \
  PUMICE_INLINE bool operator==(T a, T b) { return P##_EQUAL(a, b); }        \
  PUMICE_INLINE bool operator==(T a, R b) { return a == P##_MAKE(b, 0); }    \
  PUMICE_INLINE bool operator==(R a, T b) { return b == P##_MAKE(a, 0); }    \
  PUMICE_INLINE bool operator!=(T a, T b) { return !(a == b); }              \
  PUMICE_INLINE bool operator!=(T a, R b) { return !(a == b); }              \
  PUMICE_INLINE bool operator!=(R a, T b) { return !(a == b); }              \
  PUMICE_ASSIGNMENTS(T, T)                                                   \
  PUMICE_ASSIGNMENTS(T, R)

/* NOLINTEND(bugprone-macro-parentheses) */

PUMICE_PARTS(float, float, MAGMA_S)
PUMICE_PARTS(double, double, MAGMA_D)
PUMICE_PARTS(magmaFloatComplex, float, MAGMA_C)
PUMICE_PARTS(magmaDoubleComplex, double, MAGMA_Z)
PUMICE_OPERATORS(magmaFloatComplex, float, MAGMA_C)
PUMICE_OPERATORS(magmaDoubleComplex, double, MAGMA_Z)

#undef PUMICE_PARTS
#undef PUMICE_ASSIGNMENTS
#undef PUMICE_OPERATORS
}
#endif

#endif /* PUMICE_MAGMA_OPERATORS_H */
