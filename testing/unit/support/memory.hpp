// Test data in each kind of memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "magma_v2.h"
#include "testing/support/memory.hpp"

namespace pumice::test {

using Memory = tester::Residency;

// Uninitialised bytes, aligned to 256. All but ordinary host memory need a GPU, and come from a pool,
// because allocating them takes far longer than a test case does.
class Block {
 public:
  Block(Memory memory, size_t bytes, magma_queue_t queue);
  ~Block();
  Block(const Block&) = delete;
  Block& operator=(const Block&) = delete;
  Block(Block&&) = delete;
  Block& operator=(Block&&) = delete;

  [[nodiscard]] std::byte* data() const { return data_; }

  // Each copies the whole block, after the queue's earlier work.
  void write(const std::byte* source) const;
  void read(std::byte* destination) const;

 private:
  Memory memory_;
  size_t bytes_;
  magma_queue_t queue_;
  std::byte* data_;
};

// A copy of `values` in the given kind of memory.
template <class T>
class Buffer {
 public:
  Buffer(Memory memory, const std::vector<T>& values, magma_queue_t queue)
      : size_(values.size()), block_(memory, size_ * sizeof(T), queue) {
    block_.write(reinterpret_cast<const std::byte*>(values.data()));
  }

  [[nodiscard]] T* data() const { return reinterpret_cast<T*>(block_.data()); }

  // The contents once the queue's work is done.
  [[nodiscard]] std::vector<T> read() const {
    std::vector<T> values(size_);
    block_.read(reinterpret_cast<std::byte*>(values.data()));
    return values;
  }

 private:
  size_t size_;
  Block block_;
};

}  // namespace pumice::test
