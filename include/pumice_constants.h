/* Generated from interface/routines/options.def and statuses.def by `make generate`. Do not edit. */

/* Status codes and options. Names and values that MAGMA has are MAGMA's. */
#ifndef PUMICE_CONSTANTS_H
#define PUMICE_CONSTANTS_H

#define MAGMA_SUCCESS 0
#define MAGMA_ERR (-100)
#define MAGMA_ERR_NOT_INITIALIZED (-101)
#define MAGMA_ERR_NOT_SUPPORTED (-103)
#define MAGMA_ERR_ILLEGAL_VALUE (-104)
#define MAGMA_ERR_HOST_ALLOC (-112)
#define MAGMA_ERR_DEVICE_ALLOC (-113)
#define MAGMA_ERR_INVALID_PTR (-115)
#define MAGMA_ERR_UNKNOWN (-116)
#define MAGMA_ERR_NOT_IMPLEMENTED (-117)
#define MAGMA_ERR_NAN (-118)

/* A caller in C can pass any int for an enum, and the library must be able to look at it and refuse it. */
#ifdef __cplusplus
#define PUMICE_ENUM_BASE : int
#else
#define PUMICE_ENUM_BASE
#endif

typedef enum PUMICE_ENUM_BASE { MagmaRowMajor = 101, MagmaColMajor = 102 } magma_order_t;

/* What a product or a solve does to a matrix first. */
typedef enum PUMICE_ENUM_BASE {
  MagmaNoTrans = 111,
  MagmaTrans = 112,
  MagmaConjTrans = 113,
  Magma_ConjTrans = 113
} magma_trans_t;

typedef enum PUMICE_ENUM_BASE {
  MagmaUpper = 121,
  MagmaLower = 122,
  MagmaFull = 123,
  MagmaHessenberg = 124
} magma_uplo_t;

typedef enum PUMICE_ENUM_BASE { MagmaNonUnit = 131, MagmaUnit = 132 } magma_diag_t;

typedef enum PUMICE_ENUM_BASE { MagmaLeft = 141, MagmaRight = 142, MagmaBothSides = 143 } magma_side_t;

typedef enum PUMICE_ENUM_BASE {
  MagmaOneNorm = 171,
  MagmaTwoNorm = 173,
  MagmaFrobeniusNorm = 174,
  MagmaInfNorm = 175,
  MagmaMaxNorm = 177
} magma_norm_t;

/* Which vectors a routine computes. The Hermitian eigensolvers take the first two. */
typedef enum PUMICE_ENUM_BASE {
  MagmaNoVec = 301,
  MagmaVec = 302,
  MagmaIVec = 303,
  MagmaAllVec = 304,
  MagmaSomeVec = 305,
  MagmaOverwriteVec = 306,
  MagmaBacktransVec = 307
} magma_vec_t;

/* Which eigenvalues a routine finds: all, those in an interval of values, or those in a range of indices. */
typedef enum PUMICE_ENUM_BASE { MagmaRangeAll = 311, MagmaRangeV = 312, MagmaRangeI = 313 } magma_range_t;

/* The processor that runs a call. */
typedef enum PUMICE_ENUM_BASE { MagmaRouteAuto = 0, MagmaRouteCPU = 1, MagmaRouteGPU = 2 } magma_route_t;

/* Whose arithmetic the products, factorisations and eigensolvers use: Pumice's, which has the same bits on
 * every route, or that of cuBLAS, cuSOLVER and the host's libraries. */
typedef enum PUMICE_ENUM_BASE { MagmaMathRepeatable = 0, MagmaMathVendor = 1 } magma_math_t;

/* The element type of a matrix, for magma_lange_ex. */
typedef enum PUMICE_ENUM_BASE {
  MagmaRealFloat = 0,
  MagmaRealDouble = 1,
  MagmaComplexFloat = 2,
  MagmaComplexDouble = 3
} magma_element_t;

#endif /* PUMICE_CONSTANTS_H */
