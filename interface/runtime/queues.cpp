// Entry points for queues and events.
#include "control/queues/call.hpp"
#include "control/queues/library.hpp"
#include "interface/edge.hpp"

using namespace pumice;

namespace {

void create(magma_device_t device, const Queue::Lent* lent, magma_queue_t* queue, int queue_argument) {
  require_pointer(static_cast<const void*>(queue), queue_argument);
  *queue = nullptr;
  const int index = checked_device(device, 1);
  set_current_device(index);
  *queue = new magma_queue(resolve_queue(nullptr, index), lent);
}

// Without a GPU every call has finished when it returns, so an event has nothing to wait for.
void create_event(const char* routine, magma_event_t* event, bool timed) {
  reporting(routine, [&] {
    require_pointer(static_cast<const void*>(event), 1);
    *event = nullptr;
    static char host_event;
    *event = has_gpu() ? driver().create_event(timed) : reinterpret_cast<magma_event_t>(&host_event);
  });
}

}  // namespace

void magma_queue_create_internal(magma_device_t device, magma_queue_t* queue, const char* func,
                                 const char* file, int line) {
  reporting_at("magma_queue_create", {func, file, line}, [&] { create(device, nullptr, queue, 2); });
}

// No routine here is sparse, so the cuSPARSE handle is left alone.
void magma_queue_create_from_cuda_internal(magma_device_t device, CUstream_st* stream, cublasContext* cublas,
                                           cusparseContext* /*cusparse*/, magma_queue_t* queue,
                                           const char* func, const char* file, int line) {
  const Queue::Lent lent{stream, cublas};
  reporting_at("magma_queue_create_from_cuda", {func, file, line}, [&] { create(device, &lent, queue, 5); });
}

void magma_queue_destroy_internal(magma_queue_t queue, const char* func, const char* file, int line) {
  reporting_at("magma_queue_destroy", {func, file, line}, [&] { destroy_queue(queue); });
}

void magma_queue_sync_internal(magma_queue_t queue, const char* func, const char* file, int line) {
  reporting_at("magma_queue_sync", {func, file, line}, [&] { resolve_queue(queue).synchronize(); });
}

magma_queue_t magma_default_queue(magma_device_t device) {
  return value_of(__func__, [&] { return &resolve_queue(nullptr, checked_device(device, 1)); });
}

magma_queue_t magma_host_queue() {
  return value_of(__func__, [] { return &host_queue(); });
}

magma_int_t magma_queue_get_device(magma_queue_t queue) {
  return value_of(__func__, [&] { return queue != nullptr ? queue->device() : current_device(); });
}

CUstream_st* magma_queue_get_cuda_stream(magma_queue_t queue) {
  if (queue == nullptr || !queue->is_on_gpu()) return nullptr;
  queue->mark_shared();
  return queue->stream();
}

cublasContext* magma_queue_get_cublas_handle(magma_queue_t queue) {
  return value_of(__func__, [&]() -> CublasHandle {
    Queue& resolved = resolve_queue(queue);
    if (!resolved.is_on_gpu()) return nullptr;
    const GpuSection section(resolved);
    resolved.mark_shared();
    // Another queue may have borrowed the same handle since.
    driver().share_cublas(resolved.cublas(), resolved.stream());
    return resolved.cublas();
  });
}

magma_int_t magma_queue_set_route(magma_queue_t queue, magma_route_t route) {
  return status_of([&] {
    require(route == MagmaRouteAuto || route == MagmaRouteCPU || route == MagmaRouteGPU, 2, "unknown route");
    Queue& resolved = resolve_queue(queue);
    if (resolved.device() == kNoDevice && route != MagmaRouteCPU)
      fail(MAGMA_ERR_NOT_SUPPORTED, "the host queue has no GPU");
    if (route == MagmaRouteGPU && !has_gpu()) fail(MAGMA_ERR_NOT_SUPPORTED, "there is no GPU");
    resolved.force_route(route);
  });
}

magma_route_t magma_queue_last_route(magma_queue_t queue) {
  return value_of(__func__, [&] { return resolve_queue(queue).last_route(); });
}

magma_int_t magma_queue_set_math(magma_queue_t queue, magma_math_t math) {
  return status_of([&] {
    require(math == MagmaMathRepeatable || math == MagmaMathVendor, 2,
            "it is neither MagmaMathRepeatable nor MagmaMathVendor");
    resolve_queue(queue).set_math(math);
  });
}

magma_math_t magma_queue_get_math(magma_queue_t queue) {
  return value_of(__func__, [&] { return resolve_queue(queue).math(); });
}

void magma_event_create(magma_event_t* event) { create_event(__func__, event, true); }

void magma_event_create_untimed(magma_event_t* event) { create_event(__func__, event, false); }

void magma_event_destroy(magma_event_t event) {
  reporting(__func__, [&] {
    if (has_gpu() && event != nullptr) driver().destroy(event);
  });
}

void magma_event_record(magma_event_t event, magma_queue_t queue) {
  reporting(__func__, [&] {
    require_pointer(event, 1);
    Queue& resolved = resolve_queue(queue);
    if (!has_gpu()) return;
    const GpuSection section(resolved);
    driver().record_event(event, resolved.stream());
  });
}

void magma_event_query(magma_event_t event) {
  reporting(__func__, [&] {
    require_pointer(event, 1);
    if (has_gpu()) driver().has_happened(event);  // throws if the work before it has faulted
  });
}

void magma_event_sync(magma_event_t event) {
  reporting(__func__, [&] {
    require_pointer(event, 1);
    if (has_gpu()) driver().synchronize_event(event);
  });
}

void magma_queue_wait_event(magma_queue_t queue, magma_event_t event) {
  reporting(__func__, [&] {
    require_pointer(event, 2);
    Queue& resolved = resolve_queue(queue);
    if (!has_gpu()) return;
    const GpuSection section(resolved);
    driver().wait_for_event(resolved.stream(), event);
    // An event from a stream that is being captured draws this one into the capture.
    if (!resolved.is_shared() && driver().is_capturing(resolved.stream())) resolved.mark_shared();
  });
}
