#include "control/memory/workspace.hpp"

#include "control/errors/error.hpp"
#include "control/memory/blocks.hpp"

namespace pumice {

std::byte* Workspace::take_block(std::size_t bytes) {
  const Borrower borrower{&queue_, this, queue_.enqueued_.load(std::memory_order_relaxed),
                          queue_.is_capturing()};
  holds_blocks_ = true;
  if (std::byte* block = borrow_block(borrower, bytes)) return block;
  if (borrower.capturing) {
    fail(MAGMA_ERR_NOT_SUPPORTED,
         "the workspace must grow by %zu bytes, which it cannot during a graph capture; "
         "make the same call once on this queue before capturing",
         bytes);
  }
  return borrow_new_block(borrower, bytes);
}

void Workspace::return_blocks() noexcept { return_blocks_of(*this); }

void Workspace::fail_to_take(std::size_t bytes) {
  fail(MAGMA_ERR_DEVICE_ALLOC,
       "cannot grow the queue's workspace by %zu bytes; free some device memory and call again", bytes);
}

}  // namespace pumice
