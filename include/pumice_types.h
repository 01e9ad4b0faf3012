/* Versions, types, enums and status codes. Names and values that MAGMA has are MAGMA's. */
#ifndef PUMICE_TYPES_H
#define PUMICE_TYPES_H

#include <stddef.h>
#include <stdint.h>

/* PUMICE_OWN_TYPES makes the complex and half types Pumice's own structs, which no name of CUDA's touches.
 * An installed copy that was built without CUDA defines it here. */
#if defined(__has_include) && !defined(PUMICE_OWN_TYPES)
#if __has_include(<cuComplex.h>)
#include <cuComplex.h>
#define PUMICE_CUDA_COMPLEX 1
#endif
#endif

#ifdef __CUDACC__
#define PUMICE_INLINE static inline __host__ __device__
#else
#define PUMICE_INLINE static inline
#endif

#define PUMICE_VERSION_MAJOR 0
#define PUMICE_VERSION_MINOR 3
#define PUMICE_VERSION_PATCH 0

/* The level of MAGMA's interface that Pumice follows. */
#define MAGMA_VERSION_MAJOR 2
#define MAGMA_VERSION_MINOR 9
#define MAGMA_VERSION_MICRO 0

/* What MAGMA's clients size their arrays of devices by. Pumice itself has no such limit. */
#define MagmaMaxGPUs 8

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

/* An installed copy of this header fixes MAGMA_ILP64 here. */
#ifdef MAGMA_ILP64
typedef long long magma_int_t;
#else
typedef int magma_int_t;
#endif
typedef int magma_index_t;
typedef magma_int_t magma_device_t;
typedef double real_Double_t;

#ifdef PUMICE_CUDA_COMPLEX
typedef cuFloatComplex magmaFloatComplex;
typedef cuDoubleComplex magmaDoubleComplex;
#elif defined(__cplusplus) && !defined(PUMICE_OWN_TYPES)
/* A struct's name is part of a C++ function's symbol, so a file compiled without CUDA's headers must use
 * CUDA's names to link with one compiled with them. */
#ifndef __VECTOR_TYPES_H__
struct __attribute__((aligned(8))) float2 {
  float x, y;
};
struct __attribute__((aligned(16))) double2 {
  double x, y;
};
#endif
typedef float2 magmaFloatComplex;
typedef double2 magmaDoubleComplex;
#else
/* Laid out and aligned like CUDA's, so that files compiled with and without its headers agree. */
typedef struct __attribute__((aligned(8))) magmaFloatComplex {
  float x, y;
} magmaFloatComplex;
typedef struct __attribute__((aligned(16))) magmaDoubleComplex {
  double x, y;
} magmaDoubleComplex;
#endif

/* IEEE binary16. C sees only its bits. C++ has CUDA's type, which cuda_fp16.h completes; without CUDA's
 * headers it too is only bits. */
#ifndef __cplusplus
typedef short magmaHalf;
#elif defined(PUMICE_OWN_TYPES)
struct magmaHalf {
  unsigned short bits;
};
#else
#if defined(PUMICE_CUDA_COMPLEX) || defined(__VECTOR_TYPES_H__)
struct __half;
#else
struct __half {
  unsigned short bits;
};
#endif
typedef __half magmaHalf;
#endif

typedef void* magma_ptr;
typedef const void* magma_const_ptr;
typedef magma_int_t* magmaInt_ptr;
typedef const magma_int_t* magmaInt_const_ptr;
typedef magma_index_t* magmaIndex_ptr;
typedef const magma_index_t* magmaIndex_const_ptr;
typedef magmaHalf* magmaHalf_ptr;
typedef const magmaHalf* magmaHalf_const_ptr;
typedef float* magmaFloat_ptr;
typedef const float* magmaFloat_const_ptr;
typedef double* magmaDouble_ptr;
typedef const double* magmaDouble_const_ptr;
typedef magmaFloatComplex* magmaFloatComplex_ptr;
typedef const magmaFloatComplex* magmaFloatComplex_const_ptr;
typedef magmaDoubleComplex* magmaDoubleComplex_ptr;
typedef const magmaDoubleComplex* magmaDoubleComplex_const_ptr;

/* What cudaStream_t, cudaEvent_t, cublasHandle_t and cusparseHandle_t point to. */
struct CUstream_st;
struct CUevent_st;
struct cublasContext;
struct cusparseContext;

typedef struct magma_queue* magma_queue_t;
typedef struct CUevent_st* magma_event_t;

/* `argument` counts from 1, and is 0 when no one argument is at fault. */
typedef void (*magma_error_handler_t)(const char* routine, magma_int_t argument, magma_int_t code,
                                      const char* cause);

/* A caller in C can pass any int for an enum, and the library must be able to look at it and refuse it. */
#ifdef __cplusplus
#define PUMICE_ENUM_BASE : int
#else
#define PUMICE_ENUM_BASE
#endif

typedef enum PUMICE_ENUM_BASE { MagmaRowMajor = 101, MagmaColMajor = 102 } magma_order_t;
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

/* The part of a matrix that lascl scales. */
typedef magma_uplo_t magma_type_t;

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

#endif /* PUMICE_TYPES_H */
