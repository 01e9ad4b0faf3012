/* Generated from interface/routines/runtime.txt by `make generate`. Do not edit. */

/* The run time: life cycle, errors, devices, queues, events and memory.
 *
 * A routine that returns a status prints nothing. Any other reports an error to the error handler. Both set
 * the calling thread's last error. A NULL queue is the default queue. Every routine may be called from
 * several threads at once. */
#ifndef PUMICE_RUNTIME_H
#define PUMICE_RUNTIME_H

#include "pumice_pointers.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Life cycle ---- */

/* Counted: each magma_init needs its own magma_finalize. Succeeds without a GPU. A queue or a call before
 * magma_init starts the library by itself, and is not counted. */
magma_int_t magma_init(void);
magma_int_t magma_finalize(void);
void magma_version(magma_int_t* major, magma_int_t* minor, magma_int_t* micro);
void magma_print_environment(void);

/* ---- Errors ---- */

/* Returns the handler it replaces. NULL is the default, which prints to stderr. */
magma_error_handler_t magma_set_error_handler(magma_error_handler_t handler);

/* Returns and clears the code of the calling thread's latest failure, a returned status included. */
magma_int_t magma_get_last_error(void);

/* Sets that code, returns the one before, and calls no handler. For a wrapper that looks at the errors of its
 * own calls, and keeps its caller's. */
magma_int_t pumice_exchange_last_error(magma_int_t code);

/* The cause of the calling thread's latest failure. Valid until its next one. */
const char* magma_get_last_error_message(void);
const char* magma_strerror(magma_int_t code);

/* Reports that argument i is illegal; or, from 100 up, the error code -i. */
void magma_xerbla(const char* routine, magma_int_t i);

/* ---- Devices. Without a GPU there is one, the host ---- */

/* MAGMA_NUM_GPUS (default 1), capped by the number of devices. */
magma_int_t magma_num_gpus(void);
void magma_getdevices(magma_device_t* devices, magma_int_t size, magma_int_t* count);
void magma_getdevice(magma_device_t* device);
void magma_setdevice(magma_device_t device);

/* 900 for sm_90; 0 for the host. */
magma_int_t magma_getdevice_arch(void);

/* Free bytes on the queue's device. */
size_t magma_mem_size(magma_queue_t queue);

/* Of the current device. */
magma_int_t magma_mem_info(size_t* free_bytes, size_t* total_bytes);

/* 1 for device memory, else 0. Without a GPU, 1 inside memory from magma_malloc. */
magma_int_t magma_is_devptr(magma_const_ptr ptr);

/* The host threads that a call from this thread may use. */
magma_int_t magma_get_parallel_numthreads(void);

/* ---- Queues ---- */

/* Makes `device` current. On an error *queue is NULL. */
void magma_queue_create_internal(magma_device_t device, magma_queue_t* queue, const char* func,
                                 const char* file, int line);
#define magma_queue_create(device, queue) \
  magma_queue_create_internal(device, queue, __func__, __FILE__, __LINE__)

/* Any of the three may be NULL; a NULL stream is CUDA's default stream. They stay the caller's, and must
 * outlive the queue. */
void magma_queue_create_from_cuda_internal(magma_device_t device, struct CUstream_st* stream,
                                           struct cublasContext* cublas, struct cusparseContext* cusparse,
                                           magma_queue_t* queue, const char* func, const char* file,
                                           int line);
#define magma_queue_create_from_cuda(device, stream, cublas, cusparse, queue) \
  magma_queue_create_from_cuda_internal(device, stream, cublas, cusparse, queue, __func__, __FILE__, __LINE__)

/* Waits for the queue's work. NULL and default queues are left alone. */
void magma_queue_destroy_internal(magma_queue_t queue, const char* func, const char* file, int line);
#define magma_queue_destroy(queue) magma_queue_destroy_internal(queue, __func__, __FILE__, __LINE__)

void magma_queue_sync_internal(magma_queue_t queue, const char* func, const char* file, int line);
#define magma_queue_sync(queue) magma_queue_sync_internal(queue, __func__, __FILE__, __LINE__)

/* The queue on CUDA's default stream that NULL stands for. */
magma_queue_t magma_default_queue(magma_device_t device);
magma_int_t magma_queue_get_device(magma_queue_t queue);

/* A queue for operands that are all in memory that the CPU reaches. Its calls run there at once and never use
 * CUDA, so they save its queries, and do not wait for any GPU work. Its device is -1. */
magma_queue_t magma_host_queue(void);

/* Both are NULL without a GPU. */
struct CUstream_st* magma_queue_get_cuda_stream(magma_queue_t queue);
struct cublasContext* magma_queue_get_cublas_handle(magma_queue_t queue);

/* Forces the processor that reductions, products and factorisations run on.
 * MAGMA_ERR_NOT_SUPPORTED for MagmaRouteGPU without a GPU. */
magma_int_t magma_queue_set_route(magma_queue_t queue, magma_route_t route);

/* The processor that ran the queue's latest computation; MagmaRouteAuto before the first. */
magma_route_t magma_queue_last_route(magma_queue_t queue);

/* Chooses the arithmetic of the queue's later calls. Routines that take no queue follow the NULL queue. */
magma_int_t magma_queue_set_math(magma_queue_t queue, magma_math_t math);
magma_math_t magma_queue_get_math(magma_queue_t queue);

/* ---- Events ---- */

void magma_event_create(magma_event_t* event);
void magma_event_create_untimed(magma_event_t* event);
void magma_event_destroy(magma_event_t event);
void magma_event_sync(magma_event_t event);
void magma_event_record(magma_event_t event, magma_queue_t queue);

/* Does not wait, and as in MAGMA gives no answer. It reports a fault in the work before the event. */
void magma_event_query(magma_event_t event);

/* An event that was never recorded is no wait. */
void magma_queue_wait_event(magma_queue_t queue, magma_event_t event);

/* ---- Memory ---- */

/* A size of 0 succeeds; on an error *ptr is NULL. Without a GPU all three kinds are host memory. */
magma_int_t magma_malloc(void** ptr, size_t bytes);
magma_int_t magma_malloc_cpu(void** ptr, size_t bytes);
magma_int_t magma_malloc_pinned(void** ptr, size_t bytes);
magma_int_t magma_imalloc(magma_int_t** ptr, size_t count);
magma_int_t magma_smalloc(float** ptr, size_t count);
magma_int_t magma_dmalloc(double** ptr, size_t count);
magma_int_t magma_cmalloc(magmaFloatComplex** ptr, size_t count);
magma_int_t magma_zmalloc(magmaDoubleComplex** ptr, size_t count);
magma_int_t magma_imalloc_cpu(magma_int_t** ptr, size_t count);
magma_int_t magma_smalloc_cpu(float** ptr, size_t count);
magma_int_t magma_dmalloc_cpu(double** ptr, size_t count);
magma_int_t magma_cmalloc_cpu(magmaFloatComplex** ptr, size_t count);
magma_int_t magma_zmalloc_cpu(magmaDoubleComplex** ptr, size_t count);
magma_int_t magma_imalloc_pinned(magma_int_t** ptr, size_t count);
magma_int_t magma_smalloc_pinned(float** ptr, size_t count);
magma_int_t magma_dmalloc_pinned(double** ptr, size_t count);
magma_int_t magma_cmalloc_pinned(magmaFloatComplex** ptr, size_t count);
magma_int_t magma_zmalloc_pinned(magmaDoubleComplex** ptr, size_t count);

magma_int_t magma_free_internal(void* ptr, const char* func, const char* file, int line);
#define magma_free(ptr) magma_free_internal(ptr, __func__, __FILE__, __LINE__)
magma_int_t magma_free_cpu(void* ptr);
magma_int_t magma_free_pinned_internal(void* ptr, const char* func, const char* file, int line);
#define magma_free_pinned(ptr) magma_free_pinned_internal(ptr, __func__, __FILE__, __LINE__)

magma_int_t magma_memset(magma_ptr ptr, int value, size_t bytes);
magma_int_t magma_memset_async(magma_ptr ptr, int value, size_t bytes, magma_queue_t queue);

/* ---- Small helpers ---- */

/* Seconds on a clock that never steps back. */
real_Double_t magma_wtime(void);
real_Double_t magma_sync_wtime(magma_queue_t queue);

/* From LAPACK's characters, in either case. An unknown one is an error, and gives 0, or MagmaNoVec in
 * magma_vec_const. But magma_uplo_const gives MagmaFull for any letter other than U and L. */
magma_norm_t magma_norm_const(char letter);
magma_uplo_t magma_uplo_const(char letter);
magma_trans_t magma_trans_const(char letter);
magma_diag_t magma_diag_const(char letter);
magma_side_t magma_side_const(char letter);
magma_order_t magma_order_const(char letter);
magma_vec_t magma_vec_const(char letter);
magma_range_t magma_range_const(char letter);

/* To LAPACK's words. An unknown value is an error, and gives "". */
const char* lapack_norm_const(magma_norm_t value);
const char* lapack_uplo_const(magma_uplo_t value);
const char* lapack_trans_const(magma_trans_t value);
const char* lapack_diag_const(magma_diag_t value);
const char* lapack_side_const(magma_side_t value);
const char* lapack_order_const(magma_order_t value);
const char* lapack_vec_const(magma_vec_t value);
const char* lapack_range_const(magma_range_t value);

/* The principal square root, on the host. */
float magma_ssqrt(float a);
double magma_dsqrt(double a);
magmaFloatComplex magma_csqrt(magmaFloatComplex a);
magmaDoubleComplex magma_zsqrt(magmaDoubleComplex a);

/* Writes an m x n matrix to stdout as MATLAB reads it, to four decimals, after the queue's earlier work. Both
 * forms take memory of any kind; the one without a queue uses the NULL queue. */
void magma_sprint(magma_int_t m, magma_int_t n, magmaFloat_const_ptr A, magma_int_t lda);
void magma_dprint(magma_int_t m, magma_int_t n, magmaDouble_const_ptr A, magma_int_t lda);
void magma_cprint(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr A, magma_int_t lda);
void magma_zprint(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr A, magma_int_t lda);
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

#endif /* PUMICE_RUNTIME_H */
