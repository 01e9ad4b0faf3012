#include "control/scratch.hpp"

#include <array>
#include <mutex>
#include <utility>

#include "control/device.hpp"

namespace pumice {
namespace {

// Two queues each for eight threads. Beyond that, scratch is freed, so a burst of queues does not keep its
// memory.
constexpr std::size_t kPoolCapacity = 16;

// Plain pointers, so that no destructor calls CUDA while the process exits.
struct Pooled {
  std::byte* device;
  std::byte* mailbox;
};

struct Pool {
  std::array<Pooled, kPoolCapacity> blocks;
  std::size_t size;
};

std::mutex pools_mutex;
std::array<Pool, kMaxDevices> pools;

}  // namespace

std::optional<Scratch> take_pooled_scratch(int device) {
  const std::scoped_lock lock(pools_mutex);
  Pool& pool = pools[device];
  if (pool.size == 0) return std::nullopt;
  const Pooled block = pool.blocks[--pool.size];
  return Scratch{Buffer(block.device, {MemoryKind::kDevice}), Buffer(block.mailbox, {MemoryKind::kPinned})};
}

void pool_scratch(int device, Scratch scratch) {
  const std::scoped_lock lock(pools_mutex);
  Pool& pool = pools[device];
  if (pool.size < kPoolCapacity)
    pool.blocks[pool.size++] = {scratch.device.release(), scratch.mailbox.release()};
}

void empty_scratch_pools() {
  for (int device = 0; device < gpu_count(); ++device) {
    while (const std::optional<Scratch> scratch = take_pooled_scratch(device)) {
    }
  }
}

}  // namespace pumice
