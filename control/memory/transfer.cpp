#include "control/memory/transfer.hpp"

#include <algorithm>
#include <cstring>

#include "control/memory/staged_copy.hpp"
#include "control/queues/call.hpp"
#include "control/queues/library.hpp"
#include "control/routing/settings.hpp"

namespace pumice {
namespace {

void copy_on_host(Queue& queue, void* to, const void* from, const CopyShape& shape) {
  queue.wait_if_busy();
  for (std::size_t run = 0; run < shape.count; ++run) {
    std::memmove(static_cast<std::byte*>(to) + (run * shape.to_pitch),
                 static_cast<const std::byte*>(from) + (run * shape.from_pitch), shape.run_bytes);
  }
}

// Neither CUDA's copies nor its fills take a range that is registered in parts.
bool only_host_fills(const Location& location) {
  return location.residency == Residency::kHost || location.partly_pinned;
}

// The two ends of a copy that is not empty.
struct Ends {
  Location to;
  Location from;

  Ends(const Queue* queue, const void* target, const void* source, const CopyShape& shape)
      : to(locate_on(queue, target, ((shape.count - 1) * shape.to_pitch) + shape.run_bytes)),
        from(locate_on(queue, source, ((shape.count - 1) * shape.from_pitch) + shape.run_bytes)) {}

  [[nodiscard]] bool partly_pinned() const { return to.partly_pinned || from.partly_pinned; }
  [[nodiscard]] bool pageable() const {
    return to.residency == Residency::kHost || from.residency == Residency::kHost;
  }
  [[nodiscard]] bool on_host() const {
    return to.device == kNoDevice && from.device == kNoDevice && (pageable() || partly_pinned());
  }
};

void copy_now(Queue& queue, void* to, const void* from, const CopyShape& shape, const Ends& ends) {
  const DeviceGuard guard(queue.device());
  queue.ready_stream(/*is_locked=*/false);
  if (ends.partly_pinned() || (ends.pageable() && staging_pays(shape))) {
    if (staged_copy(queue, /*to_device=*/ends.to.device != kNoDevice, to, from, shape)) return;
    if (ends.partly_pinned())
      fail(MAGMA_ERR_HOST_ALLOC, "cannot allocate pinned memory to copy a partly registered array");
  }
  driver().enqueue_copy(to, from, shape, queue.stream());
  queue.synchronize();
}

}  // namespace

void copy(const char* routine, std::int64_t size, void* to, const void* from, CopyShape shape,
          magma_queue_t queue, Completion completion) {
  if (shape.bytes() == 0) {
    Queue& resolved = resolve_queue(queue);
    if (completion == Completion::kFinished) resolved.wait_if_busy();
    return;
  }
  shape = joined(shape);
  const Ends ends(queue, to, from, shape);
  Queue& resolved = resolve_queue(queue, ends.to.device != kNoDevice ? ends.to.device : ends.from.device);
  if (settings.logs) {
    log_call(routine, size, std::max(ends.to.residency, ends.from.residency),
             {ends.on_host() ? Processor::kCpu : Processor::kGpu, 1});
  }
  if (ends.on_host()) return copy_on_host(resolved, to, from, shape);
  const bool waits = completion == Completion::kFinished || ends.partly_pinned();
  if (waits || ends.pageable()) resolved.require_not_capturing();
  if (waits) return copy_now(resolved, to, from, shape, ends);
  const GpuSection section(resolved);
  driver().enqueue_copy(to, from, shape, resolved.stream());
}

void copy_and_wait(Queue& queue, void* to, const void* from, CopyShape shape) {
  if (shape.bytes() == 0) return queue.synchronize();
  shape = joined(shape);
  const Ends ends(nullptr, to, from, shape);
  if (ends.on_host()) {
    queue.synchronize();  // an open Call's work is not counted yet
    return copy_on_host(queue, to, from, shape);
  }
  queue.require_not_capturing();
  copy_now(queue, to, from, shape, ends);
}

void deliver_from_host(magma_queue_t queue, void* result, const void* value, std::size_t bytes) {
  const Location location = locate_on(queue, result, bytes);
  Queue& resolved = resolve_queue(queue, location.device);
  if (location.residency != Residency::kHost) return copy_and_wait(resolved, result, value, bytes);
  resolved.wait_if_busy();
  std::memcpy(result, value, bytes);
}

void fill(void* to, int value, std::size_t bytes, magma_queue_t queue) {
  const Location location = bytes > 0 ? locate_on(queue, to, bytes) : Location{};
  Queue& resolved = resolve_queue(queue, location.device);
  if (bytes == 0) return;
  if (only_host_fills(location)) {
    resolved.wait_if_busy();
    std::memset(to, value, bytes);
  } else {
    const GpuSection section(resolved);
    driver().enqueue_fill(to, value, bytes, resolved.stream());
  }
}

void fill_now(void* to, int value, std::size_t bytes) {
  if (bytes == 0) return;
  const Location location = locate(to, bytes);
  if (only_host_fills(location)) {
    std::memset(to, value, bytes);
    return;
  }
  Queue& queue = default_queue(location.device == kNoDevice ? current_device() : location.device);
  const GpuSection section(queue);
  driver().enqueue_fill(to, value, bytes, queue.stream());
  queue.synchronize();
}

}  // namespace pumice
