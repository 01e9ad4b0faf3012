// A matrix norm with its arguments, and the library's forms of it.
#pragma once

#include <string>

#include "testing/routines/reductions/dispatch.hpp"

namespace pumice::tester {

// For real data, lanhe is lansy.
enum class MatrixOp : std::uint8_t { kLange, kLansy, kLanhe, kLantr };

struct MatrixRoutine {
  MatrixOp op;
  Precision precision;

  [[nodiscard]] bool is_square() const { return op == MatrixOp::kLansy || op == MatrixOp::kLanhe; }
  // "zlange"
  [[nodiscard]] std::string name() const;
};

struct MatrixCall {
  MatrixRoutine routine;
  magma_norm_t norm = MagmaMaxNorm;
  int64_t m = 0;
  int64_t n = 0;
  int64_t lda = 1;
  magma_uplo_t uplo = MagmaLower;
  magma_diag_t diag = MagmaNonUnit;
  const std::byte* a = nullptr;

  // Of the whole matrix for lange, and otherwise of the stored triangle.
  [[nodiscard]] int64_t entries() const;
  [[nodiscard]] int64_t bytes() const { return entries() * element_bytes(routine.precision); }
};

Value pumice_blocking(const MatrixCall& call, magma_queue_t queue);
void pumice_async(const MatrixCall& call, std::byte* result, magma_queue_t queue);

}  // namespace pumice::tester
