// Host memory for working copies.
#pragma once

#include <sys/mman.h>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>

#include "python/src/library.hpp"

namespace pumice::python {

// The page faults of a fresh block cost as much as factoring it, so one large block is kept for the next
// call.
class HostBlock {
 public:
  explicit HostBlock(int64_t bytes) {
    const bool is_large = bytes >= kLeastKept;
    if (is_large) header_ = kept().exchange(nullptr);
    if (header_ != nullptr && header_->bytes >= bytes) return;
    std::free(header_);
    void* memory = nullptr;
    if (posix_memalign(&memory, is_large ? kHugePage : alignof(Header), sizeof(Header) + bytes) != 0)
      throw OutOfMemory("no host memory for a working copy");
    if (is_large) madvise(memory, bytes, MADV_HUGEPAGE);
    header_ = new (memory) Header{bytes, {}};
  }
  ~HostBlock() {
    const bool keep = header_->bytes >= kLeastKept && header_->bytes <= kMostKept;
    std::free(keep ? kept().exchange(header_) : header_);
  }
  HostBlock(const HostBlock&) = delete;
  HostBlock& operator=(const HostBlock&) = delete;

  [[nodiscard]] std::byte* get() const { return reinterpret_cast<std::byte*>(header_ + 1); }

 private:
  // One cache line.
  struct alignas(std::max_align_t) Header {
    int64_t bytes;
    std::byte padding[56];
  };

  static constexpr int64_t kHugePage = int64_t{2} << 20;
  static constexpr int64_t kLeastKept = 2 * kHugePage;
  static constexpr int64_t kMostKept = int64_t{256} << 20;  // as the library's own pool

  static std::atomic<Header*>& kept() {
    static std::atomic<Header*> block{nullptr};
    return block;
  }

  Header* header_ = nullptr;
};

}  // namespace pumice::python
