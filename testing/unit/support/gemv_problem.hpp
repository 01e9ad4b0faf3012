// Inputs for the exact gemv, laid out in memory, with the right answer.
#pragma once

#include <cstdint>
#include <string>

#include "testing/oracle/gemv.hpp"
#include "testing/routines/arguments.hpp"
#include "testing/unit/support/problem.hpp"

namespace pumice::test {

// What alpha and beta are, and how y stands to the product.
enum class Scaling : uint8_t {
  kPlain,       // 1 and 0
  kResidual,    // -1 and 1, and y is the rounded product
  kFewBits,     // small integers times powers of two, which let a row reach a midpoint exactly
  kFullBits,    // near 1, with every bit in use
  kCancelling,  // the same, and beta * y nearly cancels the rest
  kWholeRange,  // of any size, so that the sum alone often overflows or underflows
};
inline constexpr std::array kScalings{Scaling::kPlain,    Scaling::kResidual,   Scaling::kFewBits,
                                      Scaling::kFullBits, Scaling::kCancelling, Scaling::kWholeRange};

// The numbers of alpha * op(A) * x + beta * y. The rows of op(A) and the entries of y repeat as often as a
// problem needs, so that a large one costs the oracle little.
struct GemvNumbers {
  Precision precision;
  std::string label;
  Value alpha;
  Value beta;
  Reals rows;
  Reals x;
  Reals y;

  [[nodiscard]] int64_t length() const { return static_cast<int64_t>(x.size()) / precision.parts; }
  [[nodiscard]] int64_t distinct_rows() const { return static_cast<int64_t>(y.size()) / precision.parts; }
  [[nodiscard]] oracle::GemvEntry entry(int64_t row) const;
};

// The kind gives the terms' pattern, the results' scale, and the goal that each row is steered to.
GemvNumbers draw_gemv(const Precision& precision, const Kind& kind, Scaling scaling, int64_t rows,
                      int64_t length, Random& random);

struct GemvLayout {
  magma_trans_t trans = MagmaNoTrans;
  int64_t pad = 0;
  int64_t incx = 1;
  int64_t incy = 1;
  std::array<int, 3> misalignment{};  // of A, x and y, in reals

  static GemvLayout drawn(magma_trans_t trans, Layout layout, Random& random);
};

// Everything in a and x that the call must not read is NaN.
class GemvProblem {
 public:
  // `count` is the length of y.
  GemvProblem(const GemvNumbers& numbers, int64_t count, const GemvLayout& layout);

  // On copies of a, x and y.
  magma_int_t run(const std::byte* a_copy, const std::byte* x_copy, std::byte* y_copy,
                  magma_queue_t queue) const;
  // The call and its first wrong entry, or nothing if `got` has the bits of `wanted`.
  [[nodiscard]] std::string fault_in(const Bytes& got) const;

  Bytes a;
  Bytes x;
  Bytes y;
  Bytes wanted;

 private:
  Precision precision_;
  std::string label_;
  Scalar alpha_;
  Scalar beta_;
  GemvLayout layout_;
  int64_t m_;
  int64_t n_;
  int64_t lda_;
  std::array<int64_t, 3> origins_{};  // of the caller's pointers, in bytes
};

}  // namespace pumice::test
