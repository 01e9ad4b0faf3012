// Host data placed where the flags ask.
#pragma once

#include <cstddef>
#include <vector>

#include "testing/harness/memory.hpp"
#include "testing/harness/precision.hpp"
#include "testing/harness/session.hpp"

namespace pumice::tester {

// In device memory it holds enough copies of the data to overflow the GPU's cache.
class Operand {
 public:
  Operand(const std::byte* host, int64_t bytes, int64_t bytes_per_element, const Session& session);

  template <class T>
  Operand(const std::vector<T>& host, const Session& session)
      : Operand(reinterpret_cast<const std::byte*>(host.data()),
                static_cast<int64_t>(host.size() * sizeof(T)), sizeof(T), session) {}

  // The copy for the call that is checked, which download() reads.
  template <class T = std::byte>
  [[nodiscard]] T* first() const {
    return reinterpret_cast<T*>(copies_.first());
  }

  // Another copy each time, for the calls that are timed.
  template <class T = std::byte>
  T* next() {
    return reinterpret_cast<T*>(copies_.next());
  }

  template <class T>
  [[nodiscard]] std::vector<T> download() const {
    std::vector<T> host(bytes_ / sizeof(T));
    copy_bytes(first(), reinterpret_cast<std::byte*>(host.data()), bytes_, queue_);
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
