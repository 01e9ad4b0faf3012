// One allocation that supplies an operand to every case.
#pragma once

#include <optional>

#include "testing/support/input_formula.hpp"
#include "testing/support/memory.hpp"

namespace pumice::test {

class Pool {
 public:
  Pool(int64_t bytes, Memory residency, Role role, magma_queue_t queue);

  [[nodiscard]] std::byte* data() const { return buffer_.data(); }
  [[nodiscard]] bool holds(int64_t bytes) const { return bytes <= buffer_.bytes(); }

  // The whole pool, so that any part of it is an operand of any shape.
  void fill_uniform(Precision precision);

  // Only what the layout covers.
  void fill(InputKind kind, Precision precision, const VectorSet& layout);

  // The next operand of that size in the filled part, going round. The position carries over from one case
  // to the next, so that no case finds its data in a cache.
  const std::byte* next(int64_t bytes);

 private:
  Buffer<> buffer_;
  Role role_;
  magma_queue_t queue_;
  std::optional<Precision> uniform_;
  int64_t filled_ = 0;
  int64_t position_ = 0;
};

}  // namespace pumice::test
