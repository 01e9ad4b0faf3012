/* Generated from interface/routines/options.def by `make generate`. Do not edit. */

/* MAGMA's inline helpers, and the options as Fortran's BLAS and LAPACK take them. */
#ifndef PUMICE_AUXILIARY_H
#define PUMICE_AUXILIARY_H

#include "pumice_scalars.h"

#define MagmaRowMajorStr "Row"
#define MagmaColMajorStr "Col"
#define MagmaNoTransStr "NoTrans"
#define MagmaTransStr "Trans"
#define MagmaConjTransStr "ConjTrans"
#define Magma_ConjTransStr "ConjTrans"
#define MagmaLowerStr "Lower"
#define MagmaUpperStr "Upper"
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
#define MagmaNoVecStr "NoVec"
#define MagmaVecStr "Vec"
#define MagmaIVecStr "IVec"
#define MagmaAllVecStr "All"
#define MagmaSomeVecStr "Some"
#define MagmaOverwriteVecStr "Overwrite"
#define MagmaForwardStr "Forward"
#define MagmaBackwardStr "Backward"
#define MagmaColumnwiseStr "Columnwise"
#define MagmaRowwiseStr "Rowwise"

/* The characters that LAPACKE takes. An unknown value is an error, and gives '\0'. */
static inline char lapacke_order_const(magma_order_t value) { return *lapack_order_const(value); }
static inline char lapacke_trans_const(magma_trans_t value) { return *lapack_trans_const(value); }
static inline char lapacke_uplo_const(magma_uplo_t value) { return *lapack_uplo_const(value); }
static inline char lapacke_diag_const(magma_diag_t value) { return *lapack_diag_const(value); }
static inline char lapacke_side_const(magma_side_t value) { return *lapack_side_const(value); }
static inline char lapacke_norm_const(magma_norm_t value) { return *lapack_norm_const(value); }
static inline char lapacke_vec_const(magma_vec_t value) { return *lapack_vec_const(value); }
static inline char lapacke_range_const(magma_range_t value) { return *lapack_range_const(value); }

#endif /* PUMICE_AUXILIARY_H */
