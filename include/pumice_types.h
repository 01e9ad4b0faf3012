/* Versions and types. Names and values that MAGMA has are MAGMA's. */
#ifndef PUMICE_TYPES_H
#define PUMICE_TYPES_H

#include <stddef.h>
#include <stdint.h>

#include "pumice_constants.h"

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

/* The part of a matrix that lascl scales. */
typedef magma_uplo_t magma_type_t;

#endif /* PUMICE_TYPES_H */
