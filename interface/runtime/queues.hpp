// The routines for queues and events. No routine here is sparse, so a cuSPARSE handle is left alone.
#pragma once

#include "control/queues/call.hpp"
#include "control/queues/queue.hpp"
#include "interface/runtime/devices.hpp"
#include "pumice_runtime.h"

namespace pumice {

inline void create_queue(magma_device_t device, std::optional<Queue::Lent> lent, magma_queue_t* queue,
                         int queue_argument) {
  require_pointer(static_cast<const void*>(queue), queue_argument);
  *queue = nullptr;
  set_device(device);
  *queue = new magma_queue(resolve_queue(nullptr, static_cast<int>(device)), lent ? &*lent : nullptr);
}

inline int device_of(magma_queue_t queue) { return queue != nullptr ? queue->device() : current_device(); }

inline Stream share_stream(Caller caller) {
  if (caller.queue == nullptr || !caller.queue->is_on_gpu()) return nullptr;
  caller.queue->mark_shared();
  return caller.queue->stream();
}

inline CublasHandle share_cublas(Caller caller) {
  Queue& queue = resolve_queue(caller.queue);
  if (!queue.is_on_gpu()) return nullptr;
  const GpuSection section(queue);
  queue.mark_shared();
  // Another queue may have borrowed the same handle since.
  driver().share_cublas(queue.cublas(), queue.stream());
  return queue.cublas();
}

inline void set_route(Caller caller, magma_route_t route) {
  require(route == MagmaRouteAuto || route == MagmaRouteCPU || route == MagmaRouteGPU, 2, "unknown route");
  Queue& queue = resolve_queue(caller.queue);
  if (queue.device() == kNoDevice && route != MagmaRouteCPU)
    fail(MAGMA_ERR_NOT_SUPPORTED, "the host queue has no GPU");
  if (route == MagmaRouteGPU && !has_gpu()) fail(MAGMA_ERR_NOT_SUPPORTED, "there is no GPU");
  queue.force_route(route);
}

inline void set_math(Caller caller, magma_math_t math) {
  require(math == MagmaMathRepeatable || math == MagmaMathVendor, 2,
          "it is neither MagmaMathRepeatable nor MagmaMathVendor");
  resolve_queue(caller.queue).set_math(math);
}

inline double time_when_idle(Caller caller) {
  resolve_queue(caller.queue).synchronize();
  return magma_wtime();
}

// Without a GPU every call has finished when it returns, so an event has nothing to wait for.
inline void create_event(Caller /*caller*/, bool timed, magma_event_t* event) {
  require_pointer(static_cast<const void*>(event), 1);
  *event = nullptr;
  static char host_event;
  *event = has_gpu() ? driver().create_event(timed) : reinterpret_cast<magma_event_t>(&host_event);
}

inline void destroy_event(Caller /*caller*/, magma_event_t event) {
  if (has_gpu() && event != nullptr) driver().destroy(event);
}

inline void record_event(Caller caller, magma_event_t event) {
  require_pointer(event, 1);
  Queue& queue = resolve_queue(caller.queue);
  if (!has_gpu()) return;
  const GpuSection section(queue);
  driver().record_event(event, queue.stream());
}

inline void query_event(Caller /*caller*/, magma_event_t event) {
  require_pointer(event, 1);
  if (has_gpu()) driver().has_happened(event);  // throws if the work before it has faulted
}

inline void synchronize_event(Caller /*caller*/, magma_event_t event) {
  require_pointer(event, 1);
  if (has_gpu()) driver().synchronize_event(event);
}

inline void wait_for_event(Caller caller, magma_event_t event) {
  require_pointer(event, 2);
  Queue& queue = resolve_queue(caller.queue);
  if (!has_gpu()) return;
  const GpuSection section(queue);
  driver().wait_for_event(queue.stream(), event);
  // An event from a stream that is being captured draws this one into the capture.
  if (!queue.is_shared() && driver().is_capturing(queue.stream())) queue.mark_shared();
}

}  // namespace pumice
