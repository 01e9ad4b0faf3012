/* Generated from interface/routines/options.def by `make generate`. Do not edit. */

/* From MAGMA's enums to cuBLAS's. They are declared only after a header of cuBLAS's, which this one does not
 * include. An unknown value is an error, and gives 0. */
#if defined(CUBLAS_API_H_) && !defined(PUMICE_CUBLAS_H)
#define PUMICE_CUBLAS_H

#include "pumice_runtime.h"

static inline cublasOperation_t cublas_trans_const(magma_trans_t value) {
  if (value == MagmaTrans) return CUBLAS_OP_T;
  if (value == MagmaConjTrans) return CUBLAS_OP_C;
  if (value != MagmaNoTrans) magma_xerbla(__func__, 1);
  return CUBLAS_OP_N;
}

static inline cublasFillMode_t cublas_uplo_const(magma_uplo_t value) {
  if (value == MagmaUpper) return CUBLAS_FILL_MODE_UPPER;
  if (value == MagmaFull) return CUBLAS_FILL_MODE_FULL;
  if (value != MagmaLower) magma_xerbla(__func__, 1);
  return CUBLAS_FILL_MODE_LOWER;
}

static inline cublasDiagType_t cublas_diag_const(magma_diag_t value) {
  if (value == MagmaUnit) return CUBLAS_DIAG_UNIT;
  if (value != MagmaNonUnit) magma_xerbla(__func__, 1);
  return CUBLAS_DIAG_NON_UNIT;
}

static inline cublasSideMode_t cublas_side_const(magma_side_t value) {
  if (value == MagmaRight) return CUBLAS_SIDE_RIGHT;
  if (value != MagmaLeft) magma_xerbla(__func__, 1);
  return CUBLAS_SIDE_LEFT;
}

#endif /* PUMICE_CUBLAS_H */
