/* Generated from interface/routines/copies.txt by `make generate`. Do not edit. */

/* Copies of vectors and matrices. MAGMA names them by direction (set: host to device, get: device to host,
 * copy: device to device); here each takes any memory on either side. Strides are positive, and the sides
 * may overlap. A form without _async returns when the queue has finished the copy. */
#ifndef PUMICE_COPIES_H
#define PUMICE_COPIES_H

#include "pumice_pointers.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Vectors ---- */

void magma_isetvector(magma_int_t n, magmaInt_const_ptr src, magma_int_t incsrc, magmaInt_ptr dst,
                      magma_int_t incdst, magma_queue_t queue);
void magma_ssetvector(magma_int_t n, magmaFloat_const_ptr src, magma_int_t incsrc, magmaFloat_ptr dst,
                      magma_int_t incdst, magma_queue_t queue);
void magma_dsetvector(magma_int_t n, magmaDouble_const_ptr src, magma_int_t incsrc, magmaDouble_ptr dst,
                      magma_int_t incdst, magma_queue_t queue);
void magma_csetvector(magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t incsrc,
                      magmaFloatComplex_ptr dst, magma_int_t incdst, magma_queue_t queue);
void magma_zsetvector(magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t incsrc,
                      magmaDoubleComplex_ptr dst, magma_int_t incdst, magma_queue_t queue);
void magma_igetvector(magma_int_t n, magmaInt_const_ptr src, magma_int_t incsrc, magmaInt_ptr dst,
                      magma_int_t incdst, magma_queue_t queue);
void magma_sgetvector(magma_int_t n, magmaFloat_const_ptr src, magma_int_t incsrc, magmaFloat_ptr dst,
                      magma_int_t incdst, magma_queue_t queue);
void magma_dgetvector(magma_int_t n, magmaDouble_const_ptr src, magma_int_t incsrc, magmaDouble_ptr dst,
                      magma_int_t incdst, magma_queue_t queue);
void magma_cgetvector(magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t incsrc,
                      magmaFloatComplex_ptr dst, magma_int_t incdst, magma_queue_t queue);
void magma_zgetvector(magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t incsrc,
                      magmaDoubleComplex_ptr dst, magma_int_t incdst, magma_queue_t queue);
void magma_icopyvector(magma_int_t n, magmaInt_const_ptr src, magma_int_t incsrc, magmaInt_ptr dst,
                       magma_int_t incdst, magma_queue_t queue);
void magma_scopyvector(magma_int_t n, magmaFloat_const_ptr src, magma_int_t incsrc, magmaFloat_ptr dst,
                       magma_int_t incdst, magma_queue_t queue);
void magma_dcopyvector(magma_int_t n, magmaDouble_const_ptr src, magma_int_t incsrc, magmaDouble_ptr dst,
                       magma_int_t incdst, magma_queue_t queue);
void magma_ccopyvector(magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t incsrc,
                       magmaFloatComplex_ptr dst, magma_int_t incdst, magma_queue_t queue);
void magma_zcopyvector(magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t incsrc,
                       magmaDoubleComplex_ptr dst, magma_int_t incdst, magma_queue_t queue);
void magma_isetvector_async(magma_int_t n, magmaInt_const_ptr src, magma_int_t incsrc, magmaInt_ptr dst,
                            magma_int_t incdst, magma_queue_t queue);
void magma_ssetvector_async(magma_int_t n, magmaFloat_const_ptr src, magma_int_t incsrc, magmaFloat_ptr dst,
                            magma_int_t incdst, magma_queue_t queue);
void magma_dsetvector_async(magma_int_t n, magmaDouble_const_ptr src, magma_int_t incsrc, magmaDouble_ptr dst,
                            magma_int_t incdst, magma_queue_t queue);
void magma_csetvector_async(magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t incsrc,
                            magmaFloatComplex_ptr dst, magma_int_t incdst, magma_queue_t queue);
void magma_zsetvector_async(magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t incsrc,
                            magmaDoubleComplex_ptr dst, magma_int_t incdst, magma_queue_t queue);
void magma_igetvector_async(magma_int_t n, magmaInt_const_ptr src, magma_int_t incsrc, magmaInt_ptr dst,
                            magma_int_t incdst, magma_queue_t queue);
void magma_sgetvector_async(magma_int_t n, magmaFloat_const_ptr src, magma_int_t incsrc, magmaFloat_ptr dst,
                            magma_int_t incdst, magma_queue_t queue);
void magma_dgetvector_async(magma_int_t n, magmaDouble_const_ptr src, magma_int_t incsrc, magmaDouble_ptr dst,
                            magma_int_t incdst, magma_queue_t queue);
void magma_cgetvector_async(magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t incsrc,
                            magmaFloatComplex_ptr dst, magma_int_t incdst, magma_queue_t queue);
void magma_zgetvector_async(magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t incsrc,
                            magmaDoubleComplex_ptr dst, magma_int_t incdst, magma_queue_t queue);
void magma_icopyvector_async(magma_int_t n, magmaInt_const_ptr src, magma_int_t incsrc, magmaInt_ptr dst,
                             magma_int_t incdst, magma_queue_t queue);
void magma_scopyvector_async(magma_int_t n, magmaFloat_const_ptr src, magma_int_t incsrc, magmaFloat_ptr dst,
                             magma_int_t incdst, magma_queue_t queue);
void magma_dcopyvector_async(magma_int_t n, magmaDouble_const_ptr src, magma_int_t incsrc,
                             magmaDouble_ptr dst, magma_int_t incdst, magma_queue_t queue);
void magma_ccopyvector_async(magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t incsrc,
                             magmaFloatComplex_ptr dst, magma_int_t incdst, magma_queue_t queue);
void magma_zcopyvector_async(magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t incsrc,
                             magmaDoubleComplex_ptr dst, magma_int_t incdst, magma_queue_t queue);

/* The same for elements of elem_size bytes. */
void magma_setvector_internal(magma_int_t n, magma_int_t elem_size, magma_const_ptr src, magma_int_t incsrc,
                              magma_ptr dst, magma_int_t incdst, magma_queue_t queue, const char* func,
                              const char* file, int line);
#define magma_setvector(n, elem_size, src, incsrc, dst, incdst, queue) \
  magma_setvector_internal(n, elem_size, src, incsrc, dst, incdst, queue, __func__, __FILE__, __LINE__)
void magma_getvector_internal(magma_int_t n, magma_int_t elem_size, magma_const_ptr src, magma_int_t incsrc,
                              magma_ptr dst, magma_int_t incdst, magma_queue_t queue, const char* func,
                              const char* file, int line);
#define magma_getvector(n, elem_size, src, incsrc, dst, incdst, queue) \
  magma_getvector_internal(n, elem_size, src, incsrc, dst, incdst, queue, __func__, __FILE__, __LINE__)
void magma_copyvector_internal(magma_int_t n, magma_int_t elem_size, magma_const_ptr src, magma_int_t incsrc,
                               magma_ptr dst, magma_int_t incdst, magma_queue_t queue, const char* func,
                               const char* file, int line);
#define magma_copyvector(n, elem_size, src, incsrc, dst, incdst, queue) \
  magma_copyvector_internal(n, elem_size, src, incsrc, dst, incdst, queue, __func__, __FILE__, __LINE__)
void magma_setvector_async_internal(magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                                    magma_int_t incsrc, magma_ptr dst, magma_int_t incdst,
                                    magma_queue_t queue, const char* func, const char* file, int line);
#define magma_setvector_async(n, elem_size, src, incsrc, dst, incdst, queue) \
  magma_setvector_async_internal(n, elem_size, src, incsrc, dst, incdst, queue, __func__, __FILE__, __LINE__)
void magma_getvector_async_internal(magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                                    magma_int_t incsrc, magma_ptr dst, magma_int_t incdst,
                                    magma_queue_t queue, const char* func, const char* file, int line);
#define magma_getvector_async(n, elem_size, src, incsrc, dst, incdst, queue) \
  magma_getvector_async_internal(n, elem_size, src, incsrc, dst, incdst, queue, __func__, __FILE__, __LINE__)
void magma_copyvector_async_internal(magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                                     magma_int_t incsrc, magma_ptr dst, magma_int_t incdst,
                                     magma_queue_t queue, const char* func, const char* file, int line);
#define magma_copyvector_async(n, elem_size, src, incsrc, dst, incdst, queue) \
  magma_copyvector_async_internal(n, elem_size, src, incsrc, dst, incdst, queue, __func__, __FILE__, __LINE__)

/* ---- Matrices ---- */

void magma_isetmatrix(magma_int_t m, magma_int_t n, magmaInt_const_ptr src, magma_int_t ldsrc,
                      magmaInt_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_ssetmatrix(magma_int_t m, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                      magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_dsetmatrix(magma_int_t m, magma_int_t n, magmaDouble_const_ptr src, magma_int_t ldsrc,
                      magmaDouble_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_csetmatrix(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t ldsrc,
                      magmaFloatComplex_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_zsetmatrix(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t ldsrc,
                      magmaDoubleComplex_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_igetmatrix(magma_int_t m, magma_int_t n, magmaInt_const_ptr src, magma_int_t ldsrc,
                      magmaInt_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_sgetmatrix(magma_int_t m, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                      magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_dgetmatrix(magma_int_t m, magma_int_t n, magmaDouble_const_ptr src, magma_int_t ldsrc,
                      magmaDouble_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_cgetmatrix(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t ldsrc,
                      magmaFloatComplex_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_zgetmatrix(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t ldsrc,
                      magmaDoubleComplex_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_icopymatrix(magma_int_t m, magma_int_t n, magmaInt_const_ptr src, magma_int_t ldsrc,
                       magmaInt_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_scopymatrix(magma_int_t m, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                       magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_dcopymatrix(magma_int_t m, magma_int_t n, magmaDouble_const_ptr src, magma_int_t ldsrc,
                       magmaDouble_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_ccopymatrix(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t ldsrc,
                       magmaFloatComplex_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_zcopymatrix(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t ldsrc,
                       magmaDoubleComplex_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_isetmatrix_async(magma_int_t m, magma_int_t n, magmaInt_const_ptr src, magma_int_t ldsrc,
                            magmaInt_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_ssetmatrix_async(magma_int_t m, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                            magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_dsetmatrix_async(magma_int_t m, magma_int_t n, magmaDouble_const_ptr src, magma_int_t ldsrc,
                            magmaDouble_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_csetmatrix_async(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t ldsrc,
                            magmaFloatComplex_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_zsetmatrix_async(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t ldsrc,
                            magmaDoubleComplex_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_igetmatrix_async(magma_int_t m, magma_int_t n, magmaInt_const_ptr src, magma_int_t ldsrc,
                            magmaInt_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_sgetmatrix_async(magma_int_t m, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                            magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_dgetmatrix_async(magma_int_t m, magma_int_t n, magmaDouble_const_ptr src, magma_int_t ldsrc,
                            magmaDouble_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_cgetmatrix_async(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t ldsrc,
                            magmaFloatComplex_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_zgetmatrix_async(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t ldsrc,
                            magmaDoubleComplex_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_icopymatrix_async(magma_int_t m, magma_int_t n, magmaInt_const_ptr src, magma_int_t ldsrc,
                             magmaInt_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_scopymatrix_async(magma_int_t m, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                             magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_dcopymatrix_async(magma_int_t m, magma_int_t n, magmaDouble_const_ptr src, magma_int_t ldsrc,
                             magmaDouble_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_ccopymatrix_async(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t ldsrc,
                             magmaFloatComplex_ptr dst, magma_int_t lddst, magma_queue_t queue);
void magma_zcopymatrix_async(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr src,
                             magma_int_t ldsrc, magmaDoubleComplex_ptr dst, magma_int_t lddst,
                             magma_queue_t queue);

/* The same for elements of elem_size bytes. */
void magma_setmatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                              magma_int_t ldsrc, magma_ptr dst, magma_int_t lddst, magma_queue_t queue,
                              const char* func, const char* file, int line);
#define magma_setmatrix(m, n, elem_size, src, ldsrc, dst, lddst, queue) \
  magma_setmatrix_internal(m, n, elem_size, src, ldsrc, dst, lddst, queue, __func__, __FILE__, __LINE__)
void magma_getmatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                              magma_int_t ldsrc, magma_ptr dst, magma_int_t lddst, magma_queue_t queue,
                              const char* func, const char* file, int line);
#define magma_getmatrix(m, n, elem_size, src, ldsrc, dst, lddst, queue) \
  magma_getmatrix_internal(m, n, elem_size, src, ldsrc, dst, lddst, queue, __func__, __FILE__, __LINE__)
void magma_copymatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                               magma_int_t ldsrc, magma_ptr dst, magma_int_t lddst, magma_queue_t queue,
                               const char* func, const char* file, int line);
#define magma_copymatrix(m, n, elem_size, src, ldsrc, dst, lddst, queue) \
  magma_copymatrix_internal(m, n, elem_size, src, ldsrc, dst, lddst, queue, __func__, __FILE__, __LINE__)
void magma_setmatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                                    magma_int_t ldsrc, magma_ptr dst, magma_int_t lddst, magma_queue_t queue,
                                    const char* func, const char* file, int line);
#define magma_setmatrix_async(m, n, elem_size, src, ldsrc, dst, lddst, queue) \
  magma_setmatrix_async_internal(m, n, elem_size, src, ldsrc, dst, lddst, queue, __func__, __FILE__, __LINE__)
void magma_getmatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                                    magma_int_t ldsrc, magma_ptr dst, magma_int_t lddst, magma_queue_t queue,
                                    const char* func, const char* file, int line);
#define magma_getmatrix_async(m, n, elem_size, src, ldsrc, dst, lddst, queue) \
  magma_getmatrix_async_internal(m, n, elem_size, src, ldsrc, dst, lddst, queue, __func__, __FILE__, __LINE__)
void magma_copymatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                                     magma_int_t ldsrc, magma_ptr dst, magma_int_t lddst, magma_queue_t queue,
                                     const char* func, const char* file, int line);
#define magma_copymatrix_async(m, n, elem_size, src, ldsrc, dst, lddst, queue)                        \
  magma_copymatrix_async_internal(m, n, elem_size, src, ldsrc, dst, lddst, queue, __func__, __FILE__, \
                                  __LINE__)

#ifdef __cplusplus
}
#endif

#endif /* PUMICE_COPIES_H */
