// Device memory that a call borrows from its queue.
//
//   Workspace scope(call.queue());
//   T* copy = scope.take<T>(count);
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

#include "control/queues/queue.hpp"

namespace pumice {

// Scopes nest, and what one has taken stays where it is until it ends. It may end before its kernels have
// run, since the next taker's follow them on the stream.
//
// Small takes come from the queue's own kInitialWorkspaceBytes. Each larger one gets a block, which the queue
// keeps for later calls. A block that no graph points into is freed once it is outgrown, or when another
// allocation needs the room.
class Workspace {
 public:
  static constexpr std::size_t kAlignment = 256;

  // Touches nothing, so it may also stand in a Call on the CPU. Taking needs a Call on the GPU.
  explicit Workspace(Queue& queue) : queue_(queue) {}
  ~Workspace() {
    if (end_ != 0) queue_.loans_.end(begin_, end_);
    if (holds_blocks_) return_blocks();
  }
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  // Aligned to kAlignment, with any contents. Throws if the device lacks the memory, or if it must allocate
  // while the queue is being captured.
  template <class T>
  T* take(std::size_t count) {
    T* taken = try_take<T>(count);
    if (taken == nullptr) fail_to_take(bytes_of<T>(count));
    return taken;
  }

  // The same, but NULL where the device lacks the memory.
  template <class T>
  T* try_take(std::size_t count) {
    const std::size_t bytes = bytes_of<T>(count);
    return reinterpret_cast<T*>(bytes <= bytes_left() ? take_own(bytes) : take_block(bytes));
  }

  // A take of this much never allocates or fails, whatever the queue has run before.
  [[nodiscard]] std::size_t bytes_left() const { return kInitialWorkspaceBytes - queue_.loans_.bytes; }

 private:
  template <class T>
  static std::size_t bytes_of(std::size_t count) {
    constexpr std::size_t kMost = std::numeric_limits<std::ptrdiff_t>::max();
    if (count > kMost / sizeof(T)) return kMost;
    return count == 0 ? kAlignment : ((count * sizeof(T)) + kAlignment - 1) / kAlignment * kAlignment;
  }

  std::byte* take_own(std::size_t bytes) {
    Queue::Loans& loans = queue_.loans_;
    const std::size_t offset = loans.bytes;
    if (end_ == 0) ++loans.scopes;
    if (end_ != offset) begin_ = offset;
    end_ = loans.bytes = offset + bytes;
    return queue_.zeroed() + kZeroedBytes + offset;
  }

  std::byte* take_block(std::size_t bytes);
  void return_blocks() noexcept;
  [[noreturn]] static void fail_to_take(std::size_t bytes);

  Queue& queue_;
  // The latest run of the queue's own bytes that this scope holds.
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool holds_blocks_ = false;
};

}  // namespace pumice
