#include "control/memory/scratch.hpp"

#include "control/errors/error.hpp"
#include "control/memory/blocks.hpp"

namespace pumice {

std::byte* Scratch::take_block(std::size_t bytes) {
  holds_blocks_ = true;
  if (queue_ == nullptr) return borrow_host_block(host_blocks_, bytes);
  const Borrower borrower{queue_, this, queue_->enqueued_.load(std::memory_order_relaxed),
                          queue_->is_capturing()};
  if (std::byte* block = borrow_block(borrower, bytes)) return block;
  if (borrower.capturing) {
    fail(MAGMA_ERR_NOT_SUPPORTED,
         "the workspace must grow by %zu bytes, which it cannot during a graph capture; "
         "make the same call once on this queue before capturing",
         bytes);
  }
  return borrow_new_block(borrower, bytes);
}

void Scratch::return_blocks() noexcept {
  queue_ == nullptr ? return_host_blocks(host_blocks_) : return_blocks_of(*this);
}

void Scratch::fail_to_take(std::size_t bytes) const {
  if (queue_ == nullptr) fail(MAGMA_ERR_HOST_ALLOC, "cannot allocate %zu bytes of host memory", bytes);
  fail(MAGMA_ERR_DEVICE_ALLOC,
       "cannot grow the queue's workspace by %zu bytes; free some device memory and call again", bytes);
}

}  // namespace pumice
