#include "control/transfer.hpp"

#include <algorithm>
#include <cstring>

#include "control/driver.hpp"
#include "control/library.hpp"
#include "control/log.hpp"
#include "control/settings.hpp"

namespace pumice {
namespace {

void copy_on_host(std::byte* to, const std::byte* from, const CopyShape& shape) {
  for (std::size_t run = 0; run < shape.count; ++run) {
    std::memmove(to + (run * shape.to_pitch), from + (run * shape.from_pitch), shape.run_bytes);
  }
}

}  // namespace

void copy(const char* routine, std::int64_t size, void* to, const void* from, CopyShape shape,
          magma_queue_t queue, Completion completion) {
  if (shape.run_bytes == 0 || shape.count == 0) {
    Queue& resolved = resolve_queue(queue);
    if (completion == Completion::kFinished) resolved.wait_if_busy();
    return;
  }
  if (shape.to_pitch == shape.run_bytes && shape.from_pitch == shape.run_bytes)
    shape = {shape.run_bytes * shape.count};

  const Location target = locate(to);
  const Location source = locate(from);
  Queue& resolved = resolve_queue(queue, target.device != kNoDevice ? target.device : source.device);
  const Residency residency = std::max(target.residency, source.residency);
  const Side side = residency == Residency::kHost && target.device == source.device ? Side::kCpu : Side::kGpu;
  if (logging()) log_call(routine, size, residency, {side, 1});

  if (side == Side::kCpu) {
    resolved.wait_if_busy();
    copy_on_host(static_cast<std::byte*>(to), static_cast<const std::byte*>(from), shape);
    return;
  }
  const bool pageable = target.residency == Residency::kHost || source.residency == Residency::kHost;
  if (completion == Completion::kFinished || pageable) resolved.require_not_capturing();
  {
    const GpuSection section(resolved);
    driver().enqueue_copy(to, from, shape, resolved.stream());
  }
  if (completion == Completion::kFinished) resolved.synchronize();
}

void copy_and_wait(Queue& queue, void* to, const void* from, CopyShape shape) {
  queue.require_not_capturing();
  const DeviceGuard guard(queue.device());
  if (shape.run_bytes > 0 && shape.count > 0) driver().enqueue_copy(to, from, shape, queue.stream());
  queue.synchronize();
}

void deliver_from_host(magma_queue_t queue, void* result, const void* value, std::size_t bytes) {
  const Location location = locate(result);
  Queue& resolved = resolve_queue(queue, location.device);
  if (location.residency != Residency::kHost) return copy_and_wait(resolved, result, value, bytes);
  resolved.wait_if_busy();
  std::memcpy(result, value, bytes);
}

void fill(void* to, int value, std::size_t bytes, magma_queue_t queue) {
  const Location location = bytes > 0 ? locate(to) : Location{};
  Queue& resolved = resolve_queue(queue, location.device);
  if (bytes == 0) return;
  if (location.residency == Residency::kHost) {
    resolved.wait_if_busy();
    std::memset(to, value, bytes);
  } else {
    const GpuSection section(resolved);
    driver().enqueue_fill(to, value, bytes, resolved.stream());
  }
}

void fill_now(void* to, int value, std::size_t bytes) {
  if (bytes == 0) return;
  const Location location = locate(to);
  if (location.residency == Residency::kHost) {
    std::memset(to, value, bytes);
    return;
  }
  Queue& queue = default_queue(location.device == kNoDevice ? current_device() : location.device);
  const GpuSection section(queue);
  driver().enqueue_fill(to, value, bytes, queue.stream());
  queue.synchronize();
}

}  // namespace pumice
