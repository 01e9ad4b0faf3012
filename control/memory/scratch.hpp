// Memory that an algorithm borrows on its executor's processor, until the end of a scope.
//
//   Scratch scratch(executor);
//   T* copy = scratch.take<T>(count);
#pragma once

#include <algorithm>
#include <limits>

#include "control/queues/executor.hpp"

namespace pumice {

template <class T, class Index>
struct Matrix;
struct ScratchBlock;

// Scopes nest, and what one has taken stays where it is until it ends. Repeating a call allocates nothing.
//
// On the GPU, small takes come from the queue's own kInitialWorkspaceBytes, and each larger one gets a block
// that the queue keeps. A scope may end before its kernels have run, since the next taker's follow them on
// the stream. On the CPU every take gets a block that all threads share, and a vector load may read past it.
class Scratch : NonCopyable {
 public:
  static constexpr std::size_t kAlignment = 256;

  explicit Scratch(const Executor& executor) : queue_(executor.on_gpu() ? &executor.queue() : nullptr) {}
  // Device memory, for a GPU engine that has only its queue.
  explicit Scratch(Queue& queue) : queue_(&queue) {}
  ~Scratch();

  // Aligned to kAlignment, with any contents. Throws if the memory is lacking, or if the GPU's must grow
  // while the queue is being captured.
  template <class T>
  T* take(std::size_t count) {
    return reinterpret_cast<T*>(take_array(count, sizeof(T), /*required=*/true));
  }

  // The same, but NULL where the memory is lacking.
  template <class T>
  T* try_take(std::size_t count) {
    return reinterpret_cast<T*>(take_array(count, sizeof(T), /*required=*/false));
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
    if (__builtin_mul_overflow(ld, columns, &count)) count = SIZE_MAX;
    return {take<T>(count), rows, columns, 1, ld};
  }

  // A take of this much never allocates or fails, whatever the queue has run before. It is 0 on the CPU.
  [[nodiscard]] std::size_t bytes_left() const {
    return queue_ != nullptr ? kInitialWorkspaceBytes - queue_->lent_bytes_ : 0;
  }

 private:
  std::byte* take_array(std::size_t count, std::size_t entry_bytes, bool required);
  std::byte* take_own(std::size_t bytes);
  std::byte* take_block(std::size_t bytes);

  Queue* queue_;  // NULL on the CPU
  // The latest run of the queue's own bytes that this scope holds.
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  ScratchBlock* blocks_ = nullptr;  // a list that it owns
};

// Those on the current device that no graph points into. Says whether there were any.
bool free_idle_blocks();
// All of a queue's, or for NULL the host's.
void free_idle_blocks_of(const Queue* queue) noexcept;

// Tests read how much has been allocated, on either processor, and simulate a GPU that is short of memory.
struct BlockLedger {
  std::atomic<std::size_t> allocated_bytes{0};
  std::atomic<std::size_t> outgrown_bytes{0};  // of host blocks that were freed to make way for larger ones
  std::atomic<std::size_t> most_device_bytes{SIZE_MAX};  // of one block
};
inline BlockLedger block_ledger;

}  // namespace pumice
