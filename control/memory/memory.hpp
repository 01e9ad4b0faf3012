// Owned memory of each kind.
#pragma once

#include <memory>

#include "control/errors/error.hpp"
#include "control/memory/residency.hpp"

namespace pumice {

// Device memory comes from the current device. Never returns NULL, even for 0 bytes.
std::byte* allocate(MemoryKind kind, std::size_t bytes);
// The same, but NULL when there is not enough.
std::byte* try_allocate(MemoryKind kind, std::size_t bytes);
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

inline Buffer make_buffer(MemoryKind kind, std::size_t bytes) { return {allocate(kind, bytes), {kind}}; }

}  // namespace pumice
