#include "control/scratch.hpp"

#include <array>
#include <tuple>

#include "control/device.hpp"
#include "control/shelf.hpp"

namespace pumice {
namespace {

struct Pooled {
  std::byte* device;
  std::byte* mailbox;
};

std::array<Shelf<Pooled>, kMaxDevices> pools;

}  // namespace

std::optional<Scratch> take_pooled_scratch(int device) {
  const std::optional<Pooled> block = pools[device].take();
  if (!block) return std::nullopt;
  return Scratch{Buffer(block->device, {MemoryKind::kDevice}), Buffer(block->mailbox, {MemoryKind::kPinned})};
}

void pool_scratch(int device, Scratch scratch) {
  if (!pools[device].put({scratch.device.get(), scratch.mailbox.get()})) return;
  std::ignore = scratch.device.release();
  std::ignore = scratch.mailbox.release();
}

void empty_scratch_pools() {
  for (int device = 0; device < gpu_count(); ++device) {
    while (const std::optional<Scratch> scratch = take_pooled_scratch(device)) {
    }
  }
}

}  // namespace pumice
