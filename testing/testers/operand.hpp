// Host data placed where the flags ask.
#pragma once

#include <cstddef>
#include <vector>

#include "testing/support/memory.hpp"
#include "testing/support/precision.hpp"
#include "testing/testers/session.hpp"

namespace pumice::tester {

// In device memory it holds enough copies of the data to overflow the GPU's cache.
class Operand {
 public:
  Operand(const std::byte* host, int64_t bytes, int64_t bytes_per_element, const Session& session);

  // The copy for the call that is checked, which download() reads.
  [[nodiscard]] std::byte* first() const { return copies_.first(); }

  // Another copy each time, for the calls that are timed.
  std::byte* next() { return copies_.next(); }

  [[nodiscard]] std::vector<std::byte> download() const {
    std::vector<std::byte> host(bytes_);
    copy_bytes(first(), host.data(), bytes_, queue_);
    return host;
  }

 private:
  magma_queue_t queue_;
  int64_t bytes_;
  int64_t spacing_;
  Buffer buffer_;
  Rotation copies_;
};

}  // namespace pumice::tester
