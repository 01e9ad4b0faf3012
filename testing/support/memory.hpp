// Test data in each kind of memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "magma_v2.h"

namespace pumice::test {

inline constexpr int64_t kMiB = int64_t{1} << 20;
inline constexpr int64_t kGiB = int64_t{1} << 30;

enum class Memory : std::uint8_t { kHost, kPinned, kManaged, kDevice };
inline constexpr std::string_view kMemoryNames = "host|pinned|managed|device";

std::string name(Memory memory);

// The spacing at which copies of that size keep the alignment of an allocation.
constexpr int64_t aligned_spacing(int64_t bytes) {
  constexpr int64_t kAlignment = 256;
  return bytes <= 0 ? kAlignment : (bytes + kAlignment - 1) / kAlignment * kAlignment;
}

struct Release {
  Memory memory;
  int64_t kept_bytes;  // if not 0, the block is kept for the next allocation of this size
  void operator()(std::byte* data) const;
};

// Throws on failure.
std::unique_ptr<std::byte, Release> allocate(Memory memory, int64_t bytes);

// Copies after the queue's earlier work, and waits. The host copies unless `memory` is the device's.
void copy_bytes(const void* from, void* to, int64_t bytes, Memory memory, magma_queue_t queue);

// An array aligned to 256 bytes. It is read and written in the order of its queue.
template <class T = std::byte>
class Buffer {
 public:
  // A copy of `values`.
  Buffer(Memory memory, const std::vector<T>& values, magma_queue_t queue)
      : Buffer(queue, memory, static_cast<int64_t>(values.size())) {
    write(values.data());
  }
  // Uninitialised.
  Buffer(magma_queue_t queue, Memory memory, int64_t size)
      : queue_(queue), size_(size), block_(allocate(memory, bytes())) {}

  [[nodiscard]] T* data() const { return reinterpret_cast<T*>(block_.get()); }
  [[nodiscard]] int64_t bytes() const { return size_ * static_cast<int64_t>(sizeof(T)); }
  [[nodiscard]] Memory memory() const { return block_.get_deleter().memory; }

  void write(const T* values) const {
    copy_bytes(static_cast<const void*>(values), block_.get(), bytes(), memory(), queue_);
  }

  [[nodiscard]] std::vector<T> read() const {
    std::vector<T> values(size_);
    copy_bytes(block_.get(), values.data(), bytes(), memory(), queue_);
    return values;
  }

 private:
  magma_queue_t queue_;
  int64_t size_;
  std::unique_ptr<std::byte, Release> block_;
};

}  // namespace pumice::test
