// Owners of memory of each kind, of CUDA's streams and events, and of cuBLAS's handles.
#pragma once

#include <memory>

#include "control/devices/driver.hpp"
#include "control/errors/error.hpp"

namespace pumice {

void deallocate(MemoryKind kind, void* pointer);

// Without a GPU, whether it points into memory that was allocated as kDevice. Callers choose between their
// own host and device code by that.
bool is_device_memory(const void* pointer);

struct BufferDeleter {
  MemoryKind kind = MemoryKind::kHost;

  void operator()(std::byte* pointer) const noexcept {
    cleaning_up([&] { deallocate(kind, pointer); });
  }
};

using Buffer = std::unique_ptr<std::byte, BufferDeleter>;

// Device memory comes from the current device. Never NULL, even for 0 bytes.
Buffer make_buffer(MemoryKind kind, std::size_t bytes);
// The same, but NULL when there is not enough.
Buffer try_buffer(MemoryKind kind, std::size_t bytes);

struct HandleDeleter {
  template <class Handle>
  void operator()(Handle handle) const noexcept {
    if (!gpu_resources_are_gone()) cleaning_up([&] { driver().destroy(handle); });
  }
};

using OwnedStream = std::unique_ptr<CUstream_st, HandleDeleter>;
using OwnedEvent = std::unique_ptr<CUevent_st, HandleDeleter>;
using OwnedCublas = std::unique_ptr<cublasContext, HandleDeleter>;

}  // namespace pumice
