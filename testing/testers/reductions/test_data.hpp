// The operands of the reduction testers.
#pragma once

#include <cstddef>
#include <vector>

#include "testing/routines/reductions/dispatch.hpp"
#include "testing/testers/operand.hpp"

namespace pumice::tester {

// Data of the session's input kind, with NaN in every gap, and a copy where the flags ask for it.
// As in BLAS, a vector with a negative stride starts at the far end.
class TestData {
 public:
  TestData(Role role, Precision precision, const Layout& layout, const Session& session);

  [[nodiscard]] const std::byte* host() const { return host_.data(); }
  Operand& placed() { return placed_; }

  // LAPACK's float routines lose too much on long input to be a reference, so it gets doubles. Only for
  // a session that checks against LAPACK.
  [[nodiscard]] const std::byte* widened() const { return is_single(precision_) ? wide_.data() : host(); }

 private:
  Precision precision_;
  std::vector<std::byte> host_;
  std::vector<std::byte> wide_;
  Operand placed_;
};

constexpr Precision widened(Precision p) { return is_complex(p) ? Precision::kZ : Precision::kD; }

// The elements from the first of a vector to its last.
int64_t span(int64_t n, int64_t inc);

// Room for results beside the session's data, which starts as NaN so that a missing store shows.
class Results {
 public:
  Results(int64_t bytes, const Session& session);

  [[nodiscard]] std::byte* data() const { return buffer_.data(); }
  [[nodiscard]] std::vector<std::byte> download() const;

 private:
  Buffer buffer_;
  magma_queue_t queue_;
};

}  // namespace pumice::tester
