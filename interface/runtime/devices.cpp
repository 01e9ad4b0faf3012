// Entry points for devices.
#include <algorithm>
#include <numeric>

#include "control/devices/capacity.hpp"
#include "control/devices/device.hpp"
#include "control/memory/host_device.hpp"
#include "control/queues/library.hpp"
#include "control/routing/settings.hpp"
#include "control/threads/threads.hpp"
#include "interface/edge.hpp"

using namespace pumice;

magma_int_t magma_num_gpus() { return std::min(requested_gpus(), device_count()); }

magma_int_t magma_get_parallel_numthreads() { return available_threads(); }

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
  reporting(__func__, [&] {
    require_device(device, 1);
    set_current_device(static_cast<int>(device));
  });
}

magma_int_t magma_getdevice_arch() { return value_of(__func__, current_architecture); }

size_t magma_mem_size(magma_queue_t queue) {
  return value_of(__func__,
                  [&] { return free_bytes(queue != nullptr ? queue->device() : current_device()); });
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
  return value_of(__func__, [&] {
    return (has_gpu() ? locate(ptr).residency == Residency::kDevice : is_in_device_block(ptr)) ? 1 : 0;
  });
}
