#include "control/memory/memory.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <optional>

#include "control/devices/device.hpp"
#include "control/devices/driver.hpp"
#include "control/errors/error.hpp"
#include "control/memory/blocks.hpp"
#include "control/memory/host_device.hpp"

namespace pumice {
namespace {

// What cudaMalloc gives, so that a program sees the same alignment without a GPU.
constexpr std::size_t kAlignment = 256;
constexpr std::size_t kLargestObject = std::numeric_limits<std::ptrdiff_t>::max();

bool comes_from_cuda(MemoryKind kind) { return kind != MemoryKind::kHost && has_gpu(); }

void* ask_host_for(MemoryKind kind, std::size_t bytes) {
  void* pointer = nullptr;
  if (posix_memalign(&pointer, kAlignment, bytes) != 0) return nullptr;
  Buffer block(static_cast<std::byte*>(pointer), {MemoryKind::kHost});
  if (kind == MemoryKind::kDevice) note_device_block(pointer, bytes);
  return block.release();
}

void* ask_for(MemoryKind kind, std::size_t bytes) {
  if (!comes_from_cuda(kind)) return ask_host_for(kind, bytes);
  const BesideCaptures relaxed;
  void* pointer = driver().allocate(kind, bytes);
  if (pointer == nullptr && kind == MemoryKind::kDevice && free_idle_blocks())
    return driver().allocate(kind, bytes);
  return pointer;
}

void free_with_cuda(MemoryKind kind, void* pointer) {
  // On the memory's own device, so that the current one gets no context.
  std::optional<DeviceGuard> guard;
  const int owner = gpu_count() > 1 ? driver().owner_of(pointer) : kNoDevice;
  if (owner != kNoDevice && driver().has_context(owner)) guard.emplace(owner);
  const BesideCaptures relaxed;
  driver().deallocate(kind, pointer);
}

}  // namespace

std::byte* try_allocate(MemoryKind kind, std::size_t bytes) {
  // Such a block could not be distinguished from the parent's when it is freed.
  if (kind != MemoryKind::kHost && gpu_lost_in_fork()) {
    fail(MAGMA_ERR_NOT_SUPPORTED, "CUDA does not survive fork; use magma_malloc_cpu in the child");
  }
  if (bytes > kLargestObject) return nullptr;
  return static_cast<std::byte*>(ask_for(kind, std::max<std::size_t>(bytes, 1)));
}

std::byte* allocate(MemoryKind kind, std::size_t bytes) {
  if (std::byte* pointer = try_allocate(kind, bytes)) return pointer;
  if (kind == MemoryKind::kDevice)
    fail(MAGMA_ERR_DEVICE_ALLOC, "cannot allocate %zu bytes of device memory", bytes);
  fail(MAGMA_ERR_HOST_ALLOC, "cannot allocate %zu bytes of %s memory", bytes,
       kind == MemoryKind::kPinned ? "pinned" : "host");
}

void deallocate(MemoryKind kind, void* pointer) {
  if (pointer == nullptr || (kind != MemoryKind::kHost && gpu_resources_are_gone())) return;
  if (comes_from_cuda(kind)) {
    free_with_cuda(kind, pointer);
  } else {
    forget_device_block(pointer);
    std::free(pointer);
  }
}

void BufferDeleter::operator()(std::byte* pointer) const noexcept {
  cleaning_up([&] { deallocate(kind, pointer); });
}

}  // namespace pumice
