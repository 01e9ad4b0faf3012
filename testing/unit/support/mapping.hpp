// Host memory straight from the kernel.
#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <new>

namespace pumice::test {

// Zeros that take up memory only where they are written, between pages that fault when touched. The far
// guard starts right at the end if the size is a multiple of the page size.
class Mapping {
 public:
  explicit Mapping(size_t bytes)
      : bytes_(bytes + (2 * kGuardBytes)),
        start_(mmap(nullptr, bytes_, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)) {
    if (start_ == MAP_FAILED) throw std::bad_alloc();
    if (mprotect(data(), bytes, PROT_READ | PROT_WRITE) != 0) {
      munmap(start_, bytes_);
      throw std::bad_alloc();
    }
    // Only a hint: gigabytes of zeros then take thousands of page faults to read, not millions.
    madvise(data(), bytes, MADV_HUGEPAGE);
  }
  ~Mapping() { munmap(start_, bytes_); }
  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;

  [[nodiscard]] std::byte* data() const { return static_cast<std::byte*>(start_) + kGuardBytes; }

 private:
  static constexpr size_t kGuardBytes = size_t{1} << 16;  // a whole number of pages everywhere

  size_t bytes_;
  void* start_;
};

}  // namespace pumice::test
