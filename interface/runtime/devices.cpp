// Entry points for devices, and those that free and fill their memory.
#include <algorithm>
#include <numeric>

#include "control/memory/memory.hpp"
#include "control/memory/transfer.hpp"
#include "control/queues/library.hpp"
#include "interface/edge.hpp"

using namespace pumice;

magma_int_t magma_num_gpus() { return std::min(requested_gpus(), device_count()); }

void magma_getdevices(magma_device_t* devices, magma_int_t size, magma_int_t* count) {
  reporting(__func__, [&] {
    require(size >= 0, 2, "the size is negative");
    if (size > 0) require_pointer(devices, 1);
    require_pointer(count, 3);
    *count = std::min<magma_int_t>(size, device_count());
    std::iota(devices, devices + *count, 0);
  });
}

void magma_getdevice(magma_device_t* device) {
  reporting(__func__, [&] {
    require_pointer(device, 1);
    *device = current_device();
  });
}

void magma_setdevice(magma_device_t device) {
  reporting(__func__, [&] { set_current_device(checked_device(device, 1)); });
}

magma_int_t magma_getdevice_arch() {
  return value_of(__func__,
                  [] { return has_gpu() ? driver().properties(current_device()).architecture : 0; });
}

size_t magma_mem_size(magma_queue_t queue) {
  return value_of(__func__,
                  [&] { return capacity_of(queue != nullptr ? queue->device() : current_device()).free; });
}

magma_int_t magma_mem_info(size_t* free_bytes, size_t* total_bytes) {
  return status_of([&] {
    require_pointer(free_bytes, 1);
    require_pointer(total_bytes, 2);
    const Capacity capacity = capacity_of(current_device());
    *free_bytes = capacity.free;
    *total_bytes = capacity.total;
  });
}

magma_int_t magma_is_devptr(const void* ptr) {
  return value_of(__func__, [&] { return is_device_memory(ptr) ? 1 : 0; });
}

// These return a status and print nothing, so they have no use for the call site.
magma_int_t magma_free_internal(magma_ptr ptr, const char* /*func*/, const char* /*file*/, int /*line*/) {
  return status_of([&] { deallocate(MemoryKind::kDevice, ptr); });
}

magma_int_t magma_free_pinned_internal(void* ptr, const char* /*func*/, const char* /*file*/, int /*line*/) {
  return status_of([&] { deallocate(MemoryKind::kPinned, ptr); });
}

magma_int_t magma_free_cpu(void* ptr) {
  return status_of([&] { deallocate(MemoryKind::kHost, ptr); });
}

magma_int_t magma_memset(void* ptr, int value, size_t bytes) {
  return status_of([&] {
    if (bytes > 0) require_pointer(ptr, 1);
    fill_now(ptr, value, bytes);
  });
}

magma_int_t magma_memset_async(void* ptr, int value, size_t bytes, magma_queue_t queue) {
  return status_of([&] {
    if (bytes > 0) require_pointer(ptr, 1);
    fill(ptr, value, bytes, queue);
  });
}
