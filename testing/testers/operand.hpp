// Host data placed where the flags ask.
#pragma once

#include "testing/support/memory.hpp"
#include "testing/testers/session.hpp"

namespace pumice::test {

// In device memory it can hold enough copies of the data to overflow the GPU's cache.
class Operand {
 public:
  enum class Copies : bool { kOne, kBeyondCache };

  Operand(const std::byte* host, int64_t bytes, int64_t bytes_per_element, Memory memory, Copies copies,
          const Session& session);

  // The copy for the call that is checked, which download() reads.
  [[nodiscard]] std::byte* first() const { return buffer_.data() + offset_; }

  // Another copy each time, for the calls that are timed.
  std::byte* next() {
    position_ = position_ + spacing_ == buffer_.bytes() ? 0 : position_ + spacing_;
    return first() + position_;
  }

  [[nodiscard]] Bytes download() const;
  // Makes the first copy that of another operand of its size.
  void restore(const Operand& original) const;

 private:
  void prefetch() const;

  magma_queue_t queue_;
  int64_t bytes_;
  int64_t offset_;
  int64_t spacing_;
  int64_t position_ = 0;
  Buffer<> buffer_;
};

}  // namespace pumice::test
