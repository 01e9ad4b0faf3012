// A vector reduction with its arguments, and the library's forms of it.
#pragma once

#include <string>

#include "testing/routines/reductions/dispatch.hpp"

namespace pumice::tester {

// For real data, both dots are the plain one.
enum class VectorOp : std::uint8_t { kNrm2, kAsum, kDotc, kDotu, kIamax, kIamin };

struct VectorRoutine {
  VectorOp op;
  Precision precision;

  [[nodiscard]] bool is_dot() const { return op == VectorOp::kDotc || op == VectorOp::kDotu; }
  [[nodiscard]] bool is_index() const { return op == VectorOp::kIamax || op == VectorOp::kIamin; }
  [[nodiscard]] int operands() const { return is_dot() ? 2 : 1; }
  [[nodiscard]] Precision result_precision() const { return is_dot() ? precision : real_of(precision); }
  [[nodiscard]] int64_t result_bytes() const { return is_index() ? 8 : element_bytes(result_precision()); }
  // For vectors of n elements.
  [[nodiscard]] int64_t bytes(int64_t n) const { return n * operands() * element_bytes(precision); }
  [[nodiscard]] int64_t flops(int64_t n) const;
  // Result i of a status form, from host memory.
  [[nodiscard]] Value load_result(const std::byte* results, int64_t i = 0) const;
  // "dznrm2"
  [[nodiscard]] std::string name() const;
};

struct VectorCall {
  VectorRoutine routine;
  int64_t n = 0;
  const std::byte* x = nullptr;
  const std::byte* y = nullptr;
  int64_t incx = 1;
  int64_t incy = 1;
};

Value pumice_blocking(const VectorCall& call, magma_queue_t queue);
void pumice_async(const VectorCall& call, std::byte* result, magma_queue_t queue);

// Vector k starts k * stride elements after the call's.
struct Batch {
  int64_t count;
  int64_t stride;
};

enum class BatchForm : std::uint8_t { kStrided, kColumns };  // NAME_batched_strided and nrm2_cols

std::string name(const VectorRoutine& routine, BatchForm form);
void pumice_batched(const VectorCall& call, BatchForm form, const Batch& batch, std::byte* results,
                    magma_queue_t queue);

}  // namespace pumice::tester
