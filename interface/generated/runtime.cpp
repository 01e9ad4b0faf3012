// Generated from interface/routines/runtime.txt by `make generate`. Do not edit.
#include "interface/edge.hpp"
#include "interface/runtime/devices.hpp"
#include "interface/runtime/library.hpp"
#include "interface/runtime/options.hpp"
#include "interface/runtime/print.hpp"
#include "interface/runtime/queues.hpp"
#include "pumice_runtime.h"

using namespace pumice;

magma_int_t magma_init(void) {
  return status_of([&] { return initialize(); });
}

magma_int_t magma_finalize(void) {
  return status_of([&] { return finalize(); });
}

void magma_version(magma_int_t* major, magma_int_t* minor, magma_int_t* micro) {
  const Caller caller{"magma_version", nullptr};
  get_version(caller, major, minor, micro);
}

void magma_print_environment(void) {
  const Caller caller{"magma_print_environment", nullptr};
  reporting(caller.routine, [&] { print_environment(caller); });
}

magma_int_t magma_num_gpus(void) { return std::min(requested_gpus(), device_count()); }

void magma_getdevices(magma_device_t* devices, magma_int_t size, magma_int_t* count) {
  const Caller caller{"magma_getdevices", nullptr};
  reporting(caller.routine, [&] { list_devices(caller, devices, size, count); });
}

void magma_getdevice(magma_device_t* device) {
  const Caller caller{"magma_getdevice", nullptr};
  reporting(caller.routine, [&] { get_device(caller, device); });
}

void magma_setdevice(magma_device_t device) {
  const Caller caller{"magma_setdevice", nullptr};
  reporting(caller.routine, [&] { set_device(device); });
}

magma_int_t magma_getdevice_arch(void) {
  const Caller caller{"magma_getdevice_arch", nullptr};
  return outer(value_of(caller.routine,
                        [&] { return has_gpu() ? driver().properties(current_device()).architecture : 0; }));
}

size_t magma_mem_size(magma_queue_t queue) {
  const Caller caller{"magma_mem_size", queue};
  return outer(value_of(caller.routine, [&] { return capacity_of(device_of(queue)).free; }));
}

magma_int_t magma_mem_info(size_t* free_bytes, size_t* total_bytes) {
  const Caller caller{"magma_mem_info", nullptr};
  return status_of([&] { return get_capacity(caller, free_bytes, total_bytes); });
}

magma_int_t magma_is_devptr(magma_const_ptr ptr) {
  const Caller caller{"magma_is_devptr", nullptr};
  return outer(value_of(caller.routine, [&] { return is_device_memory(ptr) ? 1 : 0; }));
}

magma_int_t magma_get_parallel_numthreads(void) { return available_threads(); }

void magma_queue_create_internal(magma_device_t device, magma_queue_t* queue, const char* func,
                                 const char* file, int line) {
  const Caller caller{"magma_queue_create", nullptr};
  const CallSite site{func, file, line};
  reporting(caller.routine, [&] { create_queue(device, {}, queue, 2); }, &site);
}

void magma_queue_create_from_cuda_internal(magma_device_t device, struct CUstream_st* stream,
                                           struct cublasContext* cublas, struct cusparseContext* /*cusparse*/,
                                           magma_queue_t* queue, const char* func, const char* file,
                                           int line) {
  const Caller caller{"magma_queue_create_from_cuda", nullptr};
  const CallSite site{func, file, line};
  reporting(caller.routine, [&] { create_queue(device, Queue::Lent{stream, cublas}, queue, 5); }, &site);
}

void magma_queue_destroy_internal(magma_queue_t queue, const char* func, const char* file, int line) {
  const Caller caller{"magma_queue_destroy", queue};
  const CallSite site{func, file, line};
  reporting(caller.routine, [&] { destroy_queue(queue); }, &site);
}

void magma_queue_sync_internal(magma_queue_t queue, const char* func, const char* file, int line) {
  const Caller caller{"magma_queue_sync", queue};
  const CallSite site{func, file, line};
  reporting(caller.routine, [&] { resolve_queue(queue).synchronize(); }, &site);
}

magma_queue_t magma_default_queue(magma_device_t device) {
  const Caller caller{"magma_default_queue", nullptr};
  return outer(value_of(caller.routine, [&] { return &resolve_queue(nullptr, checked_device(device)); }));
}

magma_int_t magma_queue_get_device(magma_queue_t queue) {
  const Caller caller{"magma_queue_get_device", queue};
  return outer(value_of(caller.routine, [&] { return device_of(queue); }));
}

magma_queue_t magma_host_queue(void) {
  const Caller caller{"magma_host_queue", nullptr};
  return outer(value_of(caller.routine, [&] { return &host_queue(); }));
}

struct CUstream_st* magma_queue_get_cuda_stream(magma_queue_t queue) {
  const Caller caller{"magma_queue_get_cuda_stream", queue};
  return share_stream(caller);
}

struct cublasContext* magma_queue_get_cublas_handle(magma_queue_t queue) {
  const Caller caller{"magma_queue_get_cublas_handle", queue};
  return outer(value_of(caller.routine, [&] { return share_cublas(caller); }));
}

magma_int_t magma_queue_set_route(magma_queue_t queue, magma_route_t route) {
  const Caller caller{"magma_queue_set_route", queue};
  return status_of([&] { return set_route(caller, route); });
}

magma_route_t magma_queue_last_route(magma_queue_t queue) {
  const Caller caller{"magma_queue_last_route", queue};
  return outer(value_of(caller.routine, [&] { return resolve_queue(queue).last_route(); }));
}

magma_int_t magma_queue_set_math(magma_queue_t queue, magma_math_t math) {
  const Caller caller{"magma_queue_set_math", queue};
  return status_of([&] { return set_math(caller, math); });
}

magma_math_t magma_queue_get_math(magma_queue_t queue) {
  const Caller caller{"magma_queue_get_math", queue};
  return outer(value_of(caller.routine, [&] { return resolve_queue(queue).math(); }));
}

void magma_event_create(magma_event_t* event) {
  const Caller caller{"magma_event_create", nullptr};
  reporting(caller.routine, [&] { create_event(caller, /*timed=*/true, event); });
}

void magma_event_create_untimed(magma_event_t* event) {
  const Caller caller{"magma_event_create_untimed", nullptr};
  reporting(caller.routine, [&] { create_event(caller, /*timed=*/false, event); });
}

void magma_event_destroy(magma_event_t event) {
  const Caller caller{"magma_event_destroy", nullptr};
  reporting(caller.routine, [&] { destroy_event(caller, event); });
}

void magma_event_sync(magma_event_t event) {
  const Caller caller{"magma_event_sync", nullptr};
  reporting(caller.routine, [&] { synchronize_event(caller, event); });
}

void magma_event_record(magma_event_t event, magma_queue_t queue) {
  const Caller caller{"magma_event_record", queue};
  reporting(caller.routine, [&] { record_event(caller, event); });
}

void magma_event_query(magma_event_t event) {
  const Caller caller{"magma_event_query", nullptr};
  reporting(caller.routine, [&] { query_event(caller, event); });
}

void magma_queue_wait_event(magma_queue_t queue, magma_event_t event) {
  const Caller caller{"magma_queue_wait_event", queue};
  reporting(caller.routine, [&] { wait_for_event(caller, event); });
}

magma_int_t magma_malloc(void** ptr, size_t bytes) {
  const Caller caller{"magma_malloc", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kDevice, ptr, bytes); });
}

magma_int_t magma_malloc_cpu(void** ptr, size_t bytes) {
  const Caller caller{"magma_malloc_cpu", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kHost, ptr, bytes); });
}

magma_int_t magma_malloc_pinned(void** ptr, size_t bytes) {
  const Caller caller{"magma_malloc_pinned", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kPinned, ptr, bytes); });
}

magma_int_t magma_imalloc(magma_int_t** ptr, size_t count) {
  const Caller caller{"magma_imalloc", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kDevice, ptr, count); });
}

magma_int_t magma_smalloc(float** ptr, size_t count) {
  const Caller caller{"magma_smalloc", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kDevice, ptr, count); });
}

magma_int_t magma_dmalloc(double** ptr, size_t count) {
  const Caller caller{"magma_dmalloc", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kDevice, ptr, count); });
}

magma_int_t magma_cmalloc(magmaFloatComplex** ptr, size_t count) {
  const Caller caller{"magma_cmalloc", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kDevice, inner(ptr), count); });
}

magma_int_t magma_zmalloc(magmaDoubleComplex** ptr, size_t count) {
  const Caller caller{"magma_zmalloc", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kDevice, inner(ptr), count); });
}

magma_int_t magma_imalloc_cpu(magma_int_t** ptr, size_t count) {
  const Caller caller{"magma_imalloc_cpu", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kHost, ptr, count); });
}

magma_int_t magma_smalloc_cpu(float** ptr, size_t count) {
  const Caller caller{"magma_smalloc_cpu", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kHost, ptr, count); });
}

magma_int_t magma_dmalloc_cpu(double** ptr, size_t count) {
  const Caller caller{"magma_dmalloc_cpu", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kHost, ptr, count); });
}

magma_int_t magma_cmalloc_cpu(magmaFloatComplex** ptr, size_t count) {
  const Caller caller{"magma_cmalloc_cpu", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kHost, inner(ptr), count); });
}

magma_int_t magma_zmalloc_cpu(magmaDoubleComplex** ptr, size_t count) {
  const Caller caller{"magma_zmalloc_cpu", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kHost, inner(ptr), count); });
}

magma_int_t magma_imalloc_pinned(magma_int_t** ptr, size_t count) {
  const Caller caller{"magma_imalloc_pinned", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kPinned, ptr, count); });
}

magma_int_t magma_smalloc_pinned(float** ptr, size_t count) {
  const Caller caller{"magma_smalloc_pinned", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kPinned, ptr, count); });
}

magma_int_t magma_dmalloc_pinned(double** ptr, size_t count) {
  const Caller caller{"magma_dmalloc_pinned", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kPinned, ptr, count); });
}

magma_int_t magma_cmalloc_pinned(magmaFloatComplex** ptr, size_t count) {
  const Caller caller{"magma_cmalloc_pinned", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kPinned, inner(ptr), count); });
}

magma_int_t magma_zmalloc_pinned(magmaDoubleComplex** ptr, size_t count) {
  const Caller caller{"magma_zmalloc_pinned", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kPinned, inner(ptr), count); });
}

magma_int_t magma_free_internal(void* ptr, const char* /*func*/, const char* /*file*/, int /*line*/) {
  return status_of([&] { return deallocate(MemoryKind::kDevice, ptr); });
}

magma_int_t magma_free_cpu(void* ptr) {
  return status_of([&] { return deallocate(MemoryKind::kHost, ptr); });
}

magma_int_t magma_free_pinned_internal(void* ptr, const char* /*func*/, const char* /*file*/, int /*line*/) {
  return status_of([&] { return deallocate(MemoryKind::kPinned, ptr); });
}

magma_int_t magma_memset(magma_ptr ptr, int value, size_t bytes) {
  return status_of([&] { return fill_now(checked_target(ptr, bytes), value, bytes); });
}

magma_int_t magma_memset_async(magma_ptr ptr, int value, size_t bytes, magma_queue_t queue) {
  return status_of([&] { return fill(checked_target(ptr, bytes), value, bytes, queue); });
}

real_Double_t magma_wtime(void) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

real_Double_t magma_sync_wtime(magma_queue_t queue) {
  const Caller caller{"magma_sync_wtime", queue};
  return outer(value_of(caller.routine, [&] { return time_when_idle(caller); }));
}

magma_norm_t magma_norm_const(char letter) {
  const Caller caller{"magma_norm_const", nullptr};
  return enum_of<magma_norm_t>(caller, letter);
}

magma_uplo_t magma_uplo_const(char letter) {
  const Caller caller{"magma_uplo_const", nullptr};
  return enum_of<magma_uplo_t>(caller, letter);
}

magma_trans_t magma_trans_const(char letter) {
  const Caller caller{"magma_trans_const", nullptr};
  return enum_of<magma_trans_t>(caller, letter);
}

magma_diag_t magma_diag_const(char letter) {
  const Caller caller{"magma_diag_const", nullptr};
  return enum_of<magma_diag_t>(caller, letter);
}

magma_side_t magma_side_const(char letter) {
  const Caller caller{"magma_side_const", nullptr};
  return enum_of<magma_side_t>(caller, letter);
}

magma_order_t magma_order_const(char letter) {
  const Caller caller{"magma_order_const", nullptr};
  return enum_of<magma_order_t>(caller, letter);
}

magma_vec_t magma_vec_const(char letter) {
  const Caller caller{"magma_vec_const", nullptr};
  return enum_of<magma_vec_t>(caller, letter);
}

magma_range_t magma_range_const(char letter) {
  const Caller caller{"magma_range_const", nullptr};
  return enum_of<magma_range_t>(caller, letter);
}

const char* lapack_norm_const(magma_norm_t value) {
  const Caller caller{"lapack_norm_const", nullptr};
  return word_of(caller, value);
}

const char* lapack_uplo_const(magma_uplo_t value) {
  const Caller caller{"lapack_uplo_const", nullptr};
  return word_of(caller, value);
}

const char* lapack_trans_const(magma_trans_t value) {
  const Caller caller{"lapack_trans_const", nullptr};
  return word_of(caller, value);
}

const char* lapack_diag_const(magma_diag_t value) {
  const Caller caller{"lapack_diag_const", nullptr};
  return word_of(caller, value);
}

const char* lapack_side_const(magma_side_t value) {
  const Caller caller{"lapack_side_const", nullptr};
  return word_of(caller, value);
}

const char* lapack_order_const(magma_order_t value) {
  const Caller caller{"lapack_order_const", nullptr};
  return word_of(caller, value);
}

const char* lapack_vec_const(magma_vec_t value) {
  const Caller caller{"lapack_vec_const", nullptr};
  return word_of(caller, value);
}

const char* lapack_range_const(magma_range_t value) {
  const Caller caller{"lapack_range_const", nullptr};
  return word_of(caller, value);
}

float magma_ssqrt(float a) { return std::sqrt(a); }

double magma_dsqrt(double a) { return std::sqrt(a); }

magmaFloatComplex magma_csqrt(magmaFloatComplex a) { return principal_root(a); }

magmaDoubleComplex magma_zsqrt(magmaDoubleComplex a) { return principal_root(a); }

void magma_sprint(magma_int_t m, magma_int_t n, magmaFloat_const_ptr A, magma_int_t lda) {
  const Caller caller{"magma_sprint", nullptr};
  reporting(caller.routine, [&] { print(caller, m, n, A, lda); });
}

void magma_dprint(magma_int_t m, magma_int_t n, magmaDouble_const_ptr A, magma_int_t lda) {
  const Caller caller{"magma_dprint", nullptr};
  reporting(caller.routine, [&] { print(caller, m, n, A, lda); });
}

void magma_cprint(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr A, magma_int_t lda) {
  const Caller caller{"magma_cprint", nullptr};
  reporting(caller.routine, [&] { print(caller, m, n, inner(A), lda); });
}

void magma_zprint(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr A, magma_int_t lda) {
  const Caller caller{"magma_zprint", nullptr};
  reporting(caller.routine, [&] { print(caller, m, n, inner(A), lda); });
}

void magma_sprint_gpu(magma_int_t m, magma_int_t n, magmaFloat_const_ptr A, magma_int_t lda,
                      magma_queue_t queue) {
  const Caller caller{"magma_sprint_gpu", queue};
  reporting(caller.routine, [&] { print(caller, m, n, A, lda); });
}

void magma_dprint_gpu(magma_int_t m, magma_int_t n, magmaDouble_const_ptr A, magma_int_t lda,
                      magma_queue_t queue) {
  const Caller caller{"magma_dprint_gpu", queue};
  reporting(caller.routine, [&] { print(caller, m, n, A, lda); });
}

void magma_cprint_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr A, magma_int_t lda,
                      magma_queue_t queue) {
  const Caller caller{"magma_cprint_gpu", queue};
  reporting(caller.routine, [&] { print(caller, m, n, inner(A), lda); });
}

void magma_zprint_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                      magma_queue_t queue) {
  const Caller caller{"magma_zprint_gpu", queue};
  reporting(caller.routine, [&] { print(caller, m, n, inner(A), lda); });
}
