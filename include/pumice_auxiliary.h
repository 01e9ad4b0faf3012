/* More of MAGMA's constants, and printing. */
#ifndef PUMICE_AUXILIARY_H
#define PUMICE_AUXILIARY_H

#include "pumice_runtime.h"
#include "pumice_types.h"

/* What MAGMA's clients size their arrays of devices by. Pumice itself has no such limit. */
#define MagmaMaxGPUs 8

/* Options as Fortran's BLAS and LAPACK take them. */
#define MagmaRowMajorStr "Row"
#define MagmaColMajorStr "Col"
#define MagmaNoTransStr "NoTrans"
#define MagmaTransStr "Trans"
#define MagmaConjTransStr "ConjTrans"
#define Magma_ConjTransStr "ConjTrans"
#define MagmaUpperStr "Upper"
#define MagmaLowerStr "Lower"
#define MagmaFullStr "Full"
#define MagmaNonUnitStr "NonUnit"
#define MagmaUnitStr "Unit"
#define MagmaLeftStr "Left"
#define MagmaRightStr "Right"
#define MagmaBothSidesStr "Both"
#define MagmaOneNormStr "1"
#define MagmaTwoNormStr "2"
#define MagmaFrobeniusNormStr "Fro"
#define MagmaInfNormStr "Inf"
#define MagmaMaxNormStr "Max"
#define MagmaForwardStr "Forward"
#define MagmaBackwardStr "Backward"
#define MagmaColumnwiseStr "Columnwise"
#define MagmaRowwiseStr "Rowwise"
#define MagmaNoVecStr "NoVec"
#define MagmaVecStr "Vec"
#define MagmaIVecStr "IVec"
#define MagmaAllVecStr "All"
#define MagmaSomeVecStr "Some"
#define MagmaOverwriteVecStr "Overwrite"

#ifdef __cplusplus
extern "C" {
#endif

/* From LAPACK's 'N' and 'V', and back, like magma_trans_const and its kin. Another letter is an error, and
 * gives MagmaNoVec. */
magma_vec_t magma_vec_const(char letter);
const char* lapack_vec_const(magma_vec_t value);

/* The characters that LAPACKE takes. An unknown value is an error, and gives '\0'. */
static inline char lapacke_norm_const(magma_norm_t value) { return *lapack_norm_const(value); }
static inline char lapacke_uplo_const(magma_uplo_t value) { return *lapack_uplo_const(value); }
static inline char lapacke_trans_const(magma_trans_t value) { return *lapack_trans_const(value); }
static inline char lapacke_diag_const(magma_diag_t value) { return *lapack_diag_const(value); }
static inline char lapacke_side_const(magma_side_t value) { return *lapack_side_const(value); }
static inline char lapacke_order_const(magma_order_t value) { return *lapack_order_const(value); }
static inline char lapacke_vec_const(magma_vec_t value) { return *lapack_vec_const(value); }

/* Writes an m x n matrix to stdout as MATLAB reads it, to four decimals, after the queue's earlier work. Both
 * forms take memory of any kind; the one without a queue uses the NULL queue. */
void magma_sprint(magma_int_t m, magma_int_t n, const float* A, magma_int_t lda);
void magma_dprint(magma_int_t m, magma_int_t n, const double* A, magma_int_t lda);
void magma_cprint(magma_int_t m, magma_int_t n, const magmaFloatComplex* A, magma_int_t lda);
void magma_zprint(magma_int_t m, magma_int_t n, const magmaDoubleComplex* A, magma_int_t lda);
void magma_sprint_gpu(magma_int_t m, magma_int_t n, magmaFloat_const_ptr A, magma_int_t lda,
                      magma_queue_t queue);
void magma_dprint_gpu(magma_int_t m, magma_int_t n, magmaDouble_const_ptr A, magma_int_t lda,
                      magma_queue_t queue);
void magma_cprint_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr A, magma_int_t lda,
                      magma_queue_t queue);
void magma_zprint_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                      magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif /* PUMICE_AUXILIARY_H */
