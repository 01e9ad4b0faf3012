// The routines for devices and their memory.
#pragma once

#include <numeric>

#include "control/memory/memory.hpp"
#include "control/memory/transfer.hpp"
#include "interface/arguments.hpp"

namespace pumice {

inline int checked_device(magma_device_t device) {
  require(device >= 0 && device < device_count(), 1, "there is no such device");
  return static_cast<int>(device);
}

inline void list_devices(Caller /*caller*/, magma_device_t* devices, magma_int_t size, magma_int_t* count) {
  require_size(size, 2);
  if (size > 0) require_pointer(devices, 1);
  require_pointer(count, 3);
  *count = std::min<magma_int_t>(size, device_count());
  std::iota(devices, devices + *count, 0);
}

inline void get_device(Caller /*caller*/, magma_device_t* device) {
  require_pointer(device, 1);
  *device = current_device();
}

inline void set_device(magma_device_t device) {
  const int index = checked_device(device);
  if (has_gpu()) driver().set_device(index);
}

inline void get_capacity(Caller /*caller*/, size_t* free_bytes, size_t* total_bytes) {
  require_pointer(free_bytes, 1);
  require_pointer(total_bytes, 2);
  const Capacity capacity = capacity_of(current_device());
  *free_bytes = capacity.free;
  *total_bytes = capacity.total;
}

// An array of void counts bytes.
template <class T>
void allocate_array(Caller /*caller*/, MemoryKind kind, T** ptr, std::size_t count) {
  using Element = std::conditional_t<std::is_void_v<T>, std::byte, T>;
  require_pointer(static_cast<const void*>(ptr), 1);
  *ptr = nullptr;
  std::size_t bytes = 0;
  if (__builtin_mul_overflow(count, sizeof(Element), &bytes)) bytes = SIZE_MAX;
  *ptr = reinterpret_cast<T*>(make_buffer(kind, bytes).release());
}

inline void* checked_target(void* ptr, size_t bytes) {
  if (bytes > 0) require_pointer(ptr, 1);
  return ptr;
}

}  // namespace pumice
