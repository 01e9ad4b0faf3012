// Host memory for working copies and for large results.
#pragma once

#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <new>

#include "python/src/library.hpp"

namespace pumice::python {

// The page faults of a fresh block cost as much as factoring it, so the last few large blocks are reused.
// The lock is only ever tried, since a forked child may inherit it held.
class BlockPool {
 public:
  static constexpr size_t kLeastKept = size_t{1} << 20;

  static BlockPool& shared() {
    static BlockPool pool;
    return pool;
  }

  static size_t size_of(void* block) { return header_of(block)->bytes; }

  // Null if there is no memory.
  void* take(size_t bytes) noexcept {
    if (Header* kept = bytes >= kLeastKept ? reuse(bytes) : nullptr) return kept + 1;
    const bool is_huge = bytes >= 2 * kHugePage;
    void* memory = nullptr;
    if (posix_memalign(&memory, is_huge ? kHugePage : alignof(Header), sizeof(Header) + bytes) != 0)
      return nullptr;
    if (is_huge) madvise(memory, bytes, MADV_HUGEPAGE);
    return new (memory) Header{bytes, {}} + 1;
  }

  void give_back(void* block) noexcept {
    if (block == nullptr) return;
    Header* header = header_of(block);
    if (header->bytes < kLeastKept || header->bytes > kMostKept || !keep(header)) std::free(header);
  }

 private:
  // One cache line.
  struct alignas(std::max_align_t) Header {
    size_t bytes;
    std::byte padding[56];
  };

  static constexpr size_t kHugePage = size_t{2} << 20;
  static constexpr size_t kMostKept = size_t{256} << 20;  // in all, as in the library's own pool

  static Header* header_of(void* block) { return static_cast<Header*>(block) - 1; }

  // A result may live long, so it gets no block that is much larger than itself.
  Header* reuse(size_t bytes) {
    const std::unique_lock lock(mutex_, std::try_to_lock);
    for (size_t i = lock ? count_ : 0; i-- > 0;) {
      if (kept_[i]->bytes >= bytes && kept_[i]->bytes - bytes <= bytes / 4) return remove(i);
    }
    return nullptr;
  }

  bool keep(Header* header) {
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock) return false;
    while (count_ == kept_.size() || kept_bytes_ + header->bytes > kMostKept) std::free(remove(0));
    kept_[count_++] = header;
    kept_bytes_ += header->bytes;
    return true;
  }

  Header* remove(size_t index) {
    Header* header = kept_[index];
    std::copy(kept_.begin() + index + 1, kept_.begin() + count_--, kept_.begin() + index);
    kept_bytes_ -= header->bytes;
    return header;
  }

  std::mutex mutex_;
  std::array<Header*, 8> kept_{};  // oldest first
  size_t count_ = 0;
  size_t kept_bytes_ = 0;
};

struct GiveBack {
  void operator()(std::byte* block) const { BlockPool::shared().give_back(block); }
};
using HostBlock = std::unique_ptr<std::byte, GiveBack>;

inline HostBlock working_copy(size_t bytes) {
  HostBlock block(static_cast<std::byte*>(BlockPool::shared().take(bytes)));
  if (!block) throw OutOfMemory("no host memory for a working copy");
  return block;
}

}  // namespace pumice::python
