/* Generated from interface/routines/half.txt by `make generate`. Do not edit. */

/* Half precision: conversions and a product. Memory, waiting and errors are as in pumice_updates.h. */
#ifndef PUMICE_HALF_H
#define PUMICE_HALF_H

#include "pumice_pointers.h"

#ifdef __cplusplus
extern "C" {
#endif

/* dst = src, exactly. */
void magmablas_hlag2s(magma_int_t m, magma_int_t n, magmaHalf_const_ptr src, magma_int_t ldsrc,
                      magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue);

/* dst = src, rounded to nearest. info is 0, -i for an illegal argument i, or 1 if an entry is beyond 65504,
 * which leaves dst unspecified. Waits for the queue, to give info. */
void magmablas_slag2h(magma_int_t m, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                      magmaHalf_ptr dst, magma_int_t lddst, magma_int_t* info, magma_queue_t queue);

/* C = alpha * op(A) * op(B) + beta * C, summed in float. With beta = 0, C is not read. */
void magma_hgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                 magmaHalf alpha, magmaHalf_const_ptr A, magma_int_t lda, magmaHalf_const_ptr B,
                 magma_int_t ldb, magmaHalf beta, magmaHalf_ptr C, magma_int_t ldc, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif /* PUMICE_HALF_H */
