#include "control/memory/host_blocks.hpp"

#include <pthread.h>

#include <mutex>
#include <new>
#include <utility>

#include "control/memory/blocks.hpp"
#include "control/memory/memory.hpp"

namespace pumice {

// The header that precedes a block's usable bytes.
struct HostBlock {
  std::size_t bytes;
  HostBlock* next;
};

namespace {

// On both ends of a block. It keeps the allocation's alignment.
constexpr std::size_t kMargin = 256;
// Idle memory beyond this is freed. A call that needs more runs far longer than its allocation takes.
constexpr std::size_t kMostKeptBytes = std::size_t{256} << 20;

std::mutex pool_mutex;
HostBlock* idle = nullptr;  // the smallest first
std::size_t idle_bytes = 0;

// A child must not inherit the mutex locked. The priority makes a fork lock it after the life cycle's mutex,
// as magma_finalize does.
[[gnu::constructor(101)]] void watch_for_fork() {
  const auto unlock = [] { pool_mutex.unlock(); };
  pthread_atfork([] { pool_mutex.lock(); }, unlock, unlock);
}

void free_list(HostBlock* list) noexcept {
  while (list != nullptr)
    BufferDeleter{MemoryKind::kHost}(reinterpret_cast<std::byte*>(std::exchange(list, list->next)));
}

// The smallest that is large enough, or else the largest, which a new block replaces.
HostBlock* take_idle(std::size_t bytes) {
  const std::scoped_lock lock(pool_mutex);
  if (idle == nullptr) return nullptr;
  HostBlock** link = &idle;
  while ((*link)->bytes < bytes && (*link)->next != nullptr) link = &(*link)->next;
  HostBlock* block = *link;
  *link = std::exchange(block->next, nullptr);
  idle_bytes -= block->bytes;
  return block;
}

bool keep(HostBlock* block) {
  const std::scoped_lock lock(pool_mutex);
  if (idle_bytes + block->bytes > kMostKeptBytes) return false;
  HostBlock** link = &idle;
  while (*link != nullptr && (*link)->bytes < block->bytes) link = &(*link)->next;
  block->next = std::exchange(*link, block);
  idle_bytes += block->bytes;
  return true;
}

HostBlock* allocate_block(std::size_t bytes) {
  block_ledger.allocated_bytes += bytes;
  std::byte* memory = try_allocate(MemoryKind::kHost, bytes + (2 * kMargin));
  if (memory == nullptr) {
    free_idle_host_blocks();
    memory = try_allocate(MemoryKind::kHost, bytes + (2 * kMargin));
  }
  return memory == nullptr ? nullptr : new (memory) HostBlock{bytes, nullptr};
}

}  // namespace

std::byte* borrow_host_block(HostBlock*& held, std::size_t bytes) {
  HostBlock* block = bytes <= kMostKeptBytes ? take_idle(bytes) : nullptr;
  if (block == nullptr || block->bytes < bytes) {
    if (block != nullptr) block_ledger.outgrown_bytes += block->bytes;
    free_list(block);
    block = allocate_block(bytes);
    if (block == nullptr) return nullptr;
  }
  block->next = std::exchange(held, block);
  return reinterpret_cast<std::byte*>(block) + kMargin;
}

void return_host_blocks(HostBlock* held) noexcept {
  while (HostBlock* block = held) {
    held = std::exchange(block->next, nullptr);
    if (!keep(block)) free_list(block);
  }
}

void free_idle_host_blocks() noexcept {
  const std::scoped_lock lock(pool_mutex);
  free_list(std::exchange(idle, nullptr));
  idle_bytes = 0;
}

}  // namespace pumice
