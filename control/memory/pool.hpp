// What the library keeps between calls: idle memory and handles, and the lock that guards them.
#pragma once

#include <array>
#include <mutex>
#include <new>

#include "control/memory/memory.hpp"

namespace pumice {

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
