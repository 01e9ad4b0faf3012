/* Private: the unrounded sums behind the reductions, for libpumice_mpi. The version is in each name, so
 * that a library built against another layout fails to link rather than misreads it. */
#ifndef PUMICE_PARTIAL_SUMS_H
#define PUMICE_PARTIAL_SUMS_H

#include "pumice_types.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum PUMICE_ENUM_BASE {
  PumiceNrm2,
  PumiceAsum,
  PumiceDotu,
  PumiceDotc,
  PumiceSum,
  PumiceNrm2Diff
} pumice_sum_kind_t;

typedef struct {
  pumice_sum_kind_t kind;
  magma_element_t type;
} pumice_sum_t;

/* As the routine of that kind takes them. Only a dot and nrm2_diff read y. */
typedef struct {
  int64_t n;
  const void* x;
  int64_t incx;
  const void* y;
  int64_t incy;
} pumice_operands_t;

/* A sum with a bound on its error. All zeros is the empty sum. */
typedef struct {
  double lanes[8];
} pumice_fast_partial_t;

/* An exact sum. Up to 2^30 of them merge by adding slot to slot. All zeros is the empty sum. */
#define PUMICE_EXACT_SLOTS 274
typedef struct {
  int64_t slots[PUMICE_EXACT_SLOTS];
} pumice_exact_partial_t;

/* Both block, take data in any memory, and write a partial in host memory. `routine` is for the log. */
magma_int_t pumice_v1_fast_partial(const char* routine, pumice_sum_t sum, const pumice_operands_t* operands,
                                   pumice_fast_partial_t* partial, magma_queue_t queue);
magma_int_t pumice_v1_exact_partial(const char* routine, pumice_sum_t sum, const pumice_operands_t* operands,
                                    pumice_exact_partial_t* partial, magma_queue_t queue);

/* The same for `count` > 0 dots, whose vectors start stridex and stridey elements apart. */
typedef struct {
  int64_t stridex;
  int64_t stridey;
  int64_t count;
} pumice_batch_t;
magma_int_t pumice_v1_fast_dot_partials(const char* routine, pumice_sum_t sum,
                                        const pumice_operands_t* operands, const pumice_batch_t* batch,
                                        pumice_fast_partial_t* partials, magma_queue_t queue);

/* Any order of merges is valid, but the bits of the partial depend on it. */
magma_int_t pumice_v1_merge_fast(pumice_sum_t sum, pumice_fast_partial_t* into,
                                 const pumice_fast_partial_t* other);

/* These write the correctly rounded result to memory of any residency, and block; or with no queue, to
 * host memory at once. If the fast partial does not settle it, *settled is 0 and nothing else is written. */
magma_int_t pumice_v1_finish_fast(pumice_sum_t sum, const pumice_fast_partial_t* partial, int* settled,
                                  void* result, magma_queue_t queue);
magma_int_t pumice_v1_finish_exact(pumice_sum_t sum, const pumice_exact_partial_t* partial, void* result,
                                   magma_queue_t queue);

/* Copies results from host memory to memory of any residency, and blocks. */
magma_int_t pumice_v1_deliver(void* results, const void* values, size_t bytes, magma_queue_t queue);

/* Returns the code, having made `cause` what magma_get_last_error_message tells the calling thread. */
magma_int_t pumice_v1_fail(magma_int_t code, const char* cause);

#ifdef __cplusplus
}
#endif

#endif
