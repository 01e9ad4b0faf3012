// A call of any reduction as a value, so that one checker can make it in each form and ask the oracle too.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "magma_v2.h"
#include "testing/unit/support/precision.hpp"
#include "testing/unit/support/steering.hpp"

namespace pumice::test {

// In a real precision kDotc is dot and kLanhe is lansy.
enum class Op : uint8_t { kNrm2, kAsum, kIamax, kIamin, kDotu, kDotc, kLange, kLansy, kLanhe, kLantr };

inline constexpr std::array kVectorOps{Op::kNrm2, Op::kAsum, Op::kIamax, Op::kIamin, Op::kDotu, Op::kDotc};
inline constexpr std::array kSumOps{Op::kNrm2, Op::kAsum, Op::kDotu, Op::kDotc};
inline constexpr std::array kMatrixOps{Op::kLange, Op::kLansy, Op::kLanhe, Op::kLantr};
inline constexpr std::array kNorms{MagmaMaxNorm, MagmaOneNorm, MagmaInfNorm, MagmaFrobeniusNorm};

constexpr bool is_dot(Op op) { return op == Op::kDotu || op == Op::kDotc; }
constexpr bool is_index(Op op) { return op == Op::kIamax || op == Op::kIamin; }
constexpr bool is_matrix(Op op) { return op >= Op::kLange; }
constexpr bool is_mirrored(Op op) { return op == Op::kLansy || op == Op::kLanhe; }

constexpr Term term_of(Op op) {
  if (is_dot(op)) return Term::kProduct;
  return op == Op::kNrm2 ? Term::kSquare : Term::kAbsolute;
}

struct Batch {
  int64_t count;
  int64_t stridex;
  int64_t stridey;
};

struct Reduction {
  Op op;
  int64_t n;
  // Vectors
  int64_t incx = 1;
  int64_t incy = 1;
  std::optional<Batch> batch = std::nullopt;
  // Matrices
  int64_t m = 0;
  int64_t lda = 1;
  magma_norm_t norm = MagmaFrobeniusNorm;
  magma_uplo_t uplo = MagmaFull;
  magma_diag_t diag = MagmaNonUnit;

  [[nodiscard]] int64_t results() const { return batch ? batch->count : 1; }
};

Reduction matrix_norm(Op op, magma_norm_t norm, int64_t m, int64_t n, int64_t lda,
                      magma_uplo_t uplo = MagmaLower, magma_diag_t diag = MagmaNonUnit);

// A norm, an index or a dot, widened.
struct Value {
  double re;
  double im = 0;
};

// The same bits, or both NaN.
bool same(Value a, Value b);

struct Operands {
  const std::byte* x;
  const std::byte* y = nullptr;
};

// A precision and a call, with the means to make it.
class Caller {
 public:
  Caller(const Precision& precision, const Reduction& call) : precision_(precision), call_(call) {}

  // The form that returns its value.
  Value blocking(Operands operands, magma_queue_t queue) const;
  // The _async form, or the _batched_strided form of a batch.
  magma_int_t status_form(Operands operands, std::byte* results, magma_queue_t queue) const;
  // A batch of nrm2 as nrm2_cols.
  void columns(Operands operands, std::byte* results, magma_queue_t queue) const;
  // What the oracle makes of vector k of the batch, in host memory.
  [[nodiscard]] Value expected(Operands operands, int64_t k = 0) const;

  [[nodiscard]] int64_t result_bytes() const;
  [[nodiscard]] int64_t result_alignment() const {
    return is_index(call_.op) ? result_bytes() : precision_.real_bytes;
  }
  [[nodiscard]] Value decode(const std::byte* result) const;
  // The routine and its arguments.
  [[nodiscard]] std::string describe() const;

 private:
  Precision precision_;
  Reduction call_;
};

// Equal text means the same bits, or two NaNs.
std::string hex(Value value);

}  // namespace pumice::test
