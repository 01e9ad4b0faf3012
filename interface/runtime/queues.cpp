// Entry points for queues.
#include "control/devices/driver.hpp"
#include "control/queues/library.hpp"
#include "control/queues/queue.hpp"
#include "interface/edge.hpp"
#include "interface/runtime/call_site.hpp"

using namespace pumice;

namespace {

void create(magma_device_t device, Queue::Origin origin, Stream stream, CublasHandle cublas,
            magma_queue_t* queue, int queue_argument) {
  require_pointer(static_cast<const void*>(queue), queue_argument);
  *queue = nullptr;
  require_device(device, 1);
  *queue = create_queue(static_cast<int>(device), origin, stream, cublas);
}

}  // namespace

void magma_queue_create_internal(magma_device_t device, magma_queue_t* queue, const char* func,
                                 const char* file, int line) {
  reporting_at("magma_queue_create", {func, file, line},
               [&] { create(device, Queue::Origin::kOwnStream, nullptr, nullptr, queue, 2); });
}

// No routine here is sparse, so the cuSPARSE handle is left alone.
void magma_queue_create_from_cuda_internal(magma_device_t device, CUstream_st* stream, cublasContext* cublas,
                                           cusparseContext* /*cusparse*/, magma_queue_t* queue,
                                           const char* func, const char* file, int line) {
  reporting_at("magma_queue_create_from_cuda", {func, file, line},
               [&] { create(device, Queue::Origin::kLentStream, stream, cublas, queue, 5); });
}

void magma_queue_destroy_internal(magma_queue_t queue, const char* func, const char* file, int line) {
  reporting_at("magma_queue_destroy", {func, file, line}, [&] { destroy_queue(queue); });
}

void magma_queue_sync_internal(magma_queue_t queue, const char* func, const char* file, int line) {
  reporting_at("magma_queue_sync", {func, file, line}, [&] { resolve_queue(queue).synchronize(); });
}

magma_queue_t magma_default_queue(magma_device_t device) {
  return value_or<magma_queue_t>(__func__, nullptr, [&] {
    require_device(device, 1);
    ensure_started();
    return &default_queue(static_cast<int>(device));
  });
}

magma_queue_t magma_host_queue() {
  return value_or<magma_queue_t>(__func__, nullptr, [] {
    ensure_started();
    static auto* const queue = new magma_queue(kNoDevice, Queue::Origin::kDefault, nullptr, nullptr);
    return queue;
  });
}

magma_int_t magma_queue_get_device(magma_queue_t queue) {
  return value_of(__func__, [&] { return queue != nullptr ? queue->device() : current_device(); });
}

CUstream_st* magma_queue_get_cuda_stream(magma_queue_t queue) {
  if (queue == nullptr || queue->device() == kNoDevice || !has_gpu()) return nullptr;
  queue->mark_shared();
  return queue->stream();
}

cublasContext* magma_queue_get_cublas_handle(magma_queue_t queue) {
  return value_or<CublasHandle>(__func__, nullptr, [&]() -> CublasHandle {
    Queue& resolved = resolve_queue(queue);
    if (resolved.device() == kNoDevice || !has_gpu()) return nullptr;
    const GpuSection section(resolved);
    resolved.mark_shared();
    // Another queue may have borrowed the same handle since.
    CublasHandle handle = resolved.cublas();
    bind_shared(handle, resolved.stream());
    return handle;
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
  return value_or(__func__, MagmaRouteAuto, [&] { return resolve_queue(queue).last_route(); });
}

magma_int_t magma_queue_set_math(magma_queue_t queue, magma_math_t math) {
  return status_of([&] {
    require(math == MagmaMathRepeatable || math == MagmaMathVendor, 2,
            "it is neither MagmaMathRepeatable nor MagmaMathVendor");
    resolve_queue(queue).set_math(math);
  });
}

magma_math_t magma_queue_get_math(magma_queue_t queue) {
  return value_or(__func__, MagmaMathRepeatable, [&] { return resolve_queue(queue).math(); });
}
