/* Generated from interface/routines/ by `make generate`. Do not edit. */

/* magma_v2.h, plus the vector reductions without their last argument: magma_snrm2(n, x, incx) is
 * magma_snrm2(n, x, incx, NULL). Both forms can be used in one file. */
#ifndef PUMICE_MAGMA_H
#define PUMICE_MAGMA_H

#include "magma_v2.h"

#ifdef __cplusplus
extern "C++" {

inline float magma_snrm2(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx) {
  return magma_snrm2(n, x, incx, nullptr);
}
inline double magma_dnrm2(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx) {
  return magma_dnrm2(n, x, incx, nullptr);
}
inline float magma_scnrm2(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx) {
  return magma_scnrm2(n, x, incx, nullptr);
}
inline double magma_dznrm2(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx) {
  return magma_dznrm2(n, x, incx, nullptr);
}
inline float magma_sasum(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx) {
  return magma_sasum(n, x, incx, nullptr);
}
inline double magma_dasum(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx) {
  return magma_dasum(n, x, incx, nullptr);
}
inline float magma_scasum(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx) {
  return magma_scasum(n, x, incx, nullptr);
}
inline double magma_dzasum(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx) {
  return magma_dzasum(n, x, incx, nullptr);
}
inline magma_int_t magma_isamax(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx) {
  return magma_isamax(n, x, incx, nullptr);
}
inline magma_int_t magma_idamax(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx) {
  return magma_idamax(n, x, incx, nullptr);
}
inline magma_int_t magma_icamax(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx) {
  return magma_icamax(n, x, incx, nullptr);
}
inline magma_int_t magma_izamax(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx) {
  return magma_izamax(n, x, incx, nullptr);
}
inline magma_int_t magma_isamin(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx) {
  return magma_isamin(n, x, incx, nullptr);
}
inline magma_int_t magma_idamin(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx) {
  return magma_idamin(n, x, incx, nullptr);
}
inline magma_int_t magma_icamin(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx) {
  return magma_icamin(n, x, incx, nullptr);
}
inline magma_int_t magma_izamin(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx) {
  return magma_izamin(n, x, incx, nullptr);
}
inline float magma_sdot(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magmaFloat_const_ptr y,
                        magma_int_t incy) {
  return magma_sdot(n, x, incx, y, incy, nullptr);
}
inline double magma_ddot(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magmaDouble_const_ptr y,
                         magma_int_t incy) {
  return magma_ddot(n, x, incx, y, incy, nullptr);
}
inline magmaFloatComplex magma_cdotu(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx,
                                     magmaFloatComplex_const_ptr y, magma_int_t incy) {
  return magma_cdotu(n, x, incx, y, incy, nullptr);
}
inline magmaDoubleComplex magma_zdotu(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx,
                                      magmaDoubleComplex_const_ptr y, magma_int_t incy) {
  return magma_zdotu(n, x, incx, y, incy, nullptr);
}
inline magmaFloatComplex magma_cdotc(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx,
                                     magmaFloatComplex_const_ptr y, magma_int_t incy) {
  return magma_cdotc(n, x, incx, y, incy, nullptr);
}
inline magmaDoubleComplex magma_zdotc(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx,
                                      magmaDoubleComplex_const_ptr y, magma_int_t incy) {
  return magma_zdotc(n, x, incx, y, incy, nullptr);
}
}
#else

/* C has no overloads, so count the arguments and append a NULL queue if it is missing. */
#define PUMICE_NULL_QUEUE , (magma_queue_t)0
#define PUMICE_AFTER_4(a0, a1, a2, a3, next, ...) next
#define PUMICE_UP_TO_4(...) (__VA_ARGS__ PUMICE_AFTER_4(__VA_ARGS__, , PUMICE_NULL_QUEUE, ))
#define PUMICE_AFTER_6(a0, a1, a2, a3, a4, a5, next, ...) next
#define PUMICE_UP_TO_6(...) (__VA_ARGS__ PUMICE_AFTER_6(__VA_ARGS__, , PUMICE_NULL_QUEUE, ))

#define magma_snrm2(...) (magma_snrm2) PUMICE_UP_TO_4(__VA_ARGS__)
#define magma_dnrm2(...) (magma_dnrm2) PUMICE_UP_TO_4(__VA_ARGS__)
#define magma_scnrm2(...) (magma_scnrm2) PUMICE_UP_TO_4(__VA_ARGS__)
#define magma_dznrm2(...) (magma_dznrm2) PUMICE_UP_TO_4(__VA_ARGS__)
#define magma_sasum(...) (magma_sasum) PUMICE_UP_TO_4(__VA_ARGS__)
#define magma_dasum(...) (magma_dasum) PUMICE_UP_TO_4(__VA_ARGS__)
#define magma_scasum(...) (magma_scasum) PUMICE_UP_TO_4(__VA_ARGS__)
#define magma_dzasum(...) (magma_dzasum) PUMICE_UP_TO_4(__VA_ARGS__)
#define magma_isamax(...) (magma_isamax) PUMICE_UP_TO_4(__VA_ARGS__)
#define magma_idamax(...) (magma_idamax) PUMICE_UP_TO_4(__VA_ARGS__)
#define magma_icamax(...) (magma_icamax) PUMICE_UP_TO_4(__VA_ARGS__)
#define magma_izamax(...) (magma_izamax) PUMICE_UP_TO_4(__VA_ARGS__)
#define magma_isamin(...) (magma_isamin) PUMICE_UP_TO_4(__VA_ARGS__)
#define magma_idamin(...) (magma_idamin) PUMICE_UP_TO_4(__VA_ARGS__)
#define magma_icamin(...) (magma_icamin) PUMICE_UP_TO_4(__VA_ARGS__)
#define magma_izamin(...) (magma_izamin) PUMICE_UP_TO_4(__VA_ARGS__)
#define magma_sdot(...) (magma_sdot) PUMICE_UP_TO_6(__VA_ARGS__)
#define magma_ddot(...) (magma_ddot) PUMICE_UP_TO_6(__VA_ARGS__)
#define magma_cdotu(...) (magma_cdotu) PUMICE_UP_TO_6(__VA_ARGS__)
#define magma_zdotu(...) (magma_zdotu) PUMICE_UP_TO_6(__VA_ARGS__)
#define magma_cdotc(...) (magma_cdotc) PUMICE_UP_TO_6(__VA_ARGS__)
#define magma_zdotc(...) (magma_zdotc) PUMICE_UP_TO_6(__VA_ARGS__)

#endif

#endif /* PUMICE_MAGMA_H */
