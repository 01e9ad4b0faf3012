#include "control/queues/queue_memory.hpp"

#include <array>
#include <tuple>

#include "control/devices/device.hpp"
#include "control/memory/pool.hpp"

namespace pumice {
namespace {

struct Pooled {
  std::byte* device;
  std::byte* mapped;
};

std::array<Pool<Pooled>, kMaxDevices> pools;

}  // namespace

std::optional<QueueMemory> take_pooled_memory(int device) {
  const std::optional<Pooled> block = pools[device].take();
  if (!block) return std::nullopt;
  return QueueMemory{Buffer(block->device, {MemoryKind::kDevice}),
                     Buffer(block->mapped, {MemoryKind::kPinned})};
}

void pool_memory(int device, QueueMemory memory) {
  if (!pools[device].put({memory.device.get(), memory.mapped.get()})) return;
  std::ignore = memory.device.release();
  std::ignore = memory.mapped.release();
}

void empty_memory_pool(int device) {
  while (const std::optional<QueueMemory> memory = take_pooled_memory(device)) {
  }
}

}  // namespace pumice
