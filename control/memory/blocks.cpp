#include "control/memory/blocks.hpp"

#include <algorithm>
#include <list>
#include <mutex>

#include "control/devices/capacity.hpp"
#include "control/devices/device.hpp"
#include "control/memory/immortal.hpp"
#include "control/memory/memory.hpp"
#include "control/queues/queue.hpp"

namespace pumice {
namespace {

// A block is an eighth larger than was asked, up to this, so that a slowly growing problem seldom allocates.
constexpr std::size_t kMostHeadroom = std::size_t{64} << 20;
// Between calls a queue keeps at most one part in this many of its device's memory. The caller's own
// cudaMalloc cannot ask for it back, and a call that needs more runs far longer than its allocation takes.
constexpr std::size_t kKeptShare = 4;

struct Block {
  Buffer memory;
  std::size_t bytes = 0;
  int device = 0;
  Borrower last{};  // its scope is NULL while the block is idle
  bool in_graph = false;
  bool is_kept = true;

  [[nodiscard]] bool is_spare() const { return last.scope == nullptr && !in_graph; }
};

std::mutex blocks_mutex;
std::list<Block>& blocks() { return immortal<std::list<Block>>(); }

// Freeing waits for the kernels that may still use a block, so it happens outside the lock.
template <class Predicate>
bool free_blocks_if(const Predicate& is_doomed) {
  std::list<Block> doomed;
  const std::scoped_lock lock(blocks_mutex);
  for (auto next = blocks().begin(); next != blocks().end();) {
    if (const auto block = next++; is_doomed(*block)) doomed.splice(doomed.end(), blocks(), block);
  }
  return !doomed.empty();
}

}  // namespace

std::byte* borrow_block(const Borrower& borrower, std::size_t bytes) {
  const std::scoped_lock lock(blocks_mutex);
  Block* best = nullptr;
  for (Block& block : blocks()) {
    const bool serves =
        block.last.queue == borrower.queue && block.last.scope == nullptr && block.bytes >= bytes;
    if (serves && (best == nullptr || block.bytes < best->bytes)) best = &block;
  }
  if (best == nullptr) return nullptr;
  best->last = borrower;
  best->in_graph = best->in_graph || borrower.capturing;
  return best->memory.get();
}

std::byte* borrow_new_block(const Borrower& borrower, std::size_t bytes) {
  // What this call has used stays, so that repeating it finds every block again.
  free_blocks_if([&](const Block& block) {
    return block.last.queue == borrower.queue && block.is_spare() && block.last.call != borrower.call;
  });
  const std::size_t most_kept = capacity_of(borrower.queue->device()).total / kKeptShare;
  std::list<Block> fresh(1);
  for (const std::size_t size : {bytes + std::min(bytes / 8, kMostHeadroom), bytes}) {
    std::byte* memory =
        size <= block_ledger.most_device_bytes ? try_allocate(MemoryKind::kDevice, size) : nullptr;
    if (memory == nullptr) continue;
    block_ledger.allocated_bytes += size;
    fresh.front() = {Buffer(memory, {MemoryKind::kDevice}), size, borrower.queue->device(), borrower};
    const std::scoped_lock lock(blocks_mutex);
    std::size_t held = size;
    for (const Block& block : blocks()) held += block.last.queue == borrower.queue ? block.bytes : 0;
    fresh.front().is_kept = held <= most_kept;
    blocks().splice(blocks().end(), fresh);
    return memory;
  }
  return nullptr;
}

void return_blocks_of(const Scratch& scope) noexcept {
  free_blocks_if([&](Block& block) {
    if (block.last.scope != &scope) return false;
    block.last.scope = nullptr;
    return !block.is_kept;
  });
}

bool free_idle_blocks() {
  const int device = current_device();
  return free_blocks_if([&](const Block& block) { return block.device == device && block.is_spare(); });
}

void free_blocks_of(const Queue& queue) noexcept {
  free_blocks_if([&](const Block& block) { return block.last.queue == &queue; });
}

}  // namespace pumice
