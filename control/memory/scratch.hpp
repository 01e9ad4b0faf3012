// Memory that an algorithm borrows on its executor's processor, until the end of a scope.
//
//   Scratch scratch(executor);
//   T* copy = scratch.take<T>(count);
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "control/memory/host_blocks.hpp"
#include "control/queues/executor.hpp"

namespace pumice {

template <class T, class Index>
struct Matrix;

// Scopes nest, and what one has taken stays where it is until it ends. Repeating a call allocates nothing.
//
// On the GPU, small takes come from the queue's own kInitialWorkspaceBytes, and each larger one gets a block
// that the queue keeps. A scope may end before its kernels have run, since the next taker's follow them on
// the stream. On the CPU every take gets a block from one pool, which all threads share.
class Scratch {
 public:
  static constexpr std::size_t kAlignment = 256;

  explicit Scratch(const Executor& executor) : queue_(executor.on_gpu() ? &executor.queue() : nullptr) {}
  // Device memory, for a GPU engine that has only its queue.
  explicit Scratch(Queue& queue) : queue_(&queue) {}
  ~Scratch() {
    if (end_ != 0) queue_->loans_.end(begin_, end_);
    if (holds_blocks_) return_blocks();
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  // Aligned to kAlignment, with any contents. Throws if the memory is lacking, or if the GPU's must grow
  // while the queue is being captured.
  template <class T>
  T* take(std::size_t count) {
    T* taken = try_take<T>(count);
    if (taken == nullptr) fail_to_take(bytes_of<T>(count));
    return taken;
  }

  // The same, but NULL where the memory is lacking.
  template <class T>
  T* try_take(std::size_t count) {
    const std::size_t bytes = bytes_of<T>(count);
    return reinterpret_cast<T*>(bytes <= bytes_left() ? take_own(bytes) : take_block(bytes));
  }

  // Long columns start on cache lines.
  static std::int64_t leading_dimension(std::int64_t rows) {
    constexpr std::int64_t kStep = 32;
    const bool padded = rows > 8 * kStep && rows < std::numeric_limits<int>::max() - kStep;
    return padded ? (rows + kStep - 1) / kStep * kStep : std::max<std::int64_t>(rows, 1);
  }

  // Column-major.
  template <class T>
  Matrix<T, std::int64_t> take_matrix(std::int64_t rows, std::int64_t columns) {
    const std::int64_t ld = leading_dimension(rows);
    std::size_t count = 0;
    if (__builtin_mul_overflow(ld, columns, &count)) count = std::numeric_limits<std::size_t>::max();
    return {take<T>(count), rows, columns, 1, ld};
  }

  // A take of this much never allocates or fails, whatever the queue has run before. It is 0 on the CPU.
  [[nodiscard]] std::size_t bytes_left() const {
    return queue_ != nullptr ? kInitialWorkspaceBytes - queue_->loans_.bytes : 0;
  }

 private:
  template <class T>
  static std::size_t bytes_of(std::size_t count) {
    constexpr std::size_t kMost = std::numeric_limits<std::ptrdiff_t>::max();
    if (count > kMost / sizeof(T)) return kMost;
    return count == 0 ? kAlignment : ((count * sizeof(T)) + kAlignment - 1) / kAlignment * kAlignment;
  }

  std::byte* take_own(std::size_t bytes) {
    Queue::Loans& loans = queue_->loans_;
    const std::size_t offset = loans.bytes;
    if (end_ == 0) ++loans.scopes;
    if (end_ != offset) begin_ = offset;
    end_ = loans.bytes = offset + bytes;
    return queue_->zeroed() + kZeroedBytes + offset;
  }

  std::byte* take_block(std::size_t bytes);
  void return_blocks() noexcept;
  [[noreturn]] void fail_to_take(std::size_t bytes) const;

  Queue* queue_;  // NULL on the CPU
  // The latest run of the queue's own bytes that this scope holds.
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool holds_blocks_ = false;
  HostBlock* host_blocks_ = nullptr;
};

}  // namespace pumice
