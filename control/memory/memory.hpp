// Owners of memory of each kind, of CUDA's streams and events, and of cuBLAS's handles; and the pools that
// keep idle ones between calls.
#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <new>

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

// The one T of the process: made on first use without allocating, and never destroyed, since the caller's
// static destructors may still call the library.
template <class T>
T& immortal() {
  alignas(T) static std::array<std::byte, sizeof(T)> storage;
  static T* const instance = new (storage.data()) T;
  return *instance;
}

// Its holder takes no other lock and releases no GPU resource. A forked child finds it unlocked.
inline std::mutex pool_mutex;

// Idle resources of one type. An empty Item stands for none.
template <class Item>
class Pool {
 public:
  Item take() {
    const std::scoped_lock lock(pool_mutex);
    return size_ > 0 ? std::move(items_[--size_]) : Item{};
  }

  // A full pool releases the item.
  void put(Item item) {
    const std::scoped_lock lock(pool_mutex);
    if (size_ < items_.size()) items_[size_++] = std::move(item);
  }

 private:
  std::array<Item, 16> items_;  // two queues each for eight threads
  std::size_t size_ = 0;
};

struct QueueMemory {
  Buffer device;  // kZeroedBytes for counters, then kInitialWorkspaceBytes
  Buffer mapped;  // pinned and mapped
};

// The GPU has finished with everything in them, without a fault. The last magma_finalize empties them.
struct Pools {
  Pool<QueueMemory> queue_memory;
  Pool<Buffer> staging;
  // Destroying a handle waits for the whole device, which invalidates any graph capture on it.
  Pool<OwnedCublas> cublas;
};

inline Pools& pools_of(int device) { return immortal<std::array<Pools, kMaxDevices>>()[device]; }
void empty_pools_of(int device);

}  // namespace pumice
