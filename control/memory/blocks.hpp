// The blocks of device memory that queues keep for large workspaces. One list holds them all, so that an
// allocation which fails can get back the idle ones without taking any queue's lock.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

namespace pumice {

class Queue;
class Scratch;

// Tests read how much workspace has been allocated, on either processor, and simulate a GPU that is short of
// it.
struct BlockLedger {
  std::atomic<std::size_t> allocated_bytes{0};
  std::atomic<std::size_t> outgrown_bytes{0};  // of host blocks that were freed to make way for larger ones
  std::atomic<std::size_t> most_device_bytes{SIZE_MAX};  // of one block
};
inline BlockLedger block_ledger;

struct Borrower {
  const Queue* queue;
  const Scratch* scope;
  std::uint64_t call;  // tells the queue's calls apart
  bool capturing;
};

// The queue's smallest idle block of `bytes` or more, or NULL.
std::byte* borrow_block(const Borrower& borrower, std::size_t bytes);
// A new block on the current device, or NULL. It replaces the idle ones that this call has not used.
std::byte* borrow_new_block(const Borrower& borrower, std::size_t bytes);
void return_blocks_of(const Scratch& scope) noexcept;

// Those on the current device that no scope holds and no graph points into. Says whether there were any.
bool free_idle_blocks();
void free_blocks_of(const Queue& queue) noexcept;

}  // namespace pumice
