// Owned memory of each kind. Without a GPU every kind is host memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace pumice {

enum class MemoryKind : std::uint8_t { kHost, kPinned, kDevice };

// Device memory comes from the current device. Never returns NULL, even for 0 bytes.
std::byte* allocate(MemoryKind kind, std::size_t bytes);
// The same, but NULL when there is not enough.
std::byte* try_allocate(MemoryKind kind, std::size_t bytes);
void deallocate(MemoryKind kind, void* pointer);

struct BufferDeleter {
  MemoryKind kind = MemoryKind::kHost;
  void operator()(std::byte* pointer) const noexcept;
};

using Buffer = std::unique_ptr<std::byte, BufferDeleter>;

inline Buffer make_buffer(MemoryKind kind, std::size_t bytes) { return {allocate(kind, bytes), {kind}}; }

}  // namespace pumice
