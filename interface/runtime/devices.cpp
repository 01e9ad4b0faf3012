// Entry points for devices.
#include <algorithm>
#include <numeric>

#include "control/device.hpp"
#include "control/library.hpp"
#include "control/settings.hpp"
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

magma_int_t magma_is_devptr(const void* ptr) {
  return value_of(__func__, [&] { return locate(ptr).residency == Residency::kDevice ? 1 : 0; });
}
