// The half-precision product.
#pragma once

#include <cstdint>

#include "interface/blas/operands.hpp"
#include "magmablas/vendor/half_gemm.hpp"

#ifdef PUMICE_CUDA_COMPLEX
#include <cuda_fp16.h>
#endif

namespace pumice {

// Only here is CUDA's type complete.
inline float inner(magmaHalf value) { return to_float(bit_cast<Half>(value)); }

}  // namespace pumice

namespace pumice::blas {

inline void hgemm(Caller caller, magma_trans_t trans_a, magma_trans_t trans_b, magma_int_t m, magma_int_t n,
                  magma_int_t k, float alpha, const Half* a, magma_int_t lda, const Half* b, magma_int_t ldb,
                  float beta, Half* c, magma_int_t ldc) {
  require_first(trans_a, trans_b, m, n, k);
  const auto left = checked_factor(a, trans_a, m, k, lda, 7);
  const auto right = checked_factor(b, trans_b, k, n, ldb, 9);
  const auto out = checked_matrix(c, m, n, ldc, 12);
  if (m == 0 || n == 0) return;
  const auto run = [&](std::initializer_list<Operand> operands, const vendor::HalfProduct& product) {
    Call(caller.routine, caller.queue, Work::kBlas, operands, out.rows * out.columns, 0).run(product);
  };
  if (k > 0 && alpha != 0) {
    for (const auto& factor : {left, right}) require_apart(factor.footprint(), out.footprint(), out.argument);
    run({left.operand(), right.operand(), out.operand()}, {trans_a, trans_b, alpha, left, right, beta, out});
  } else if (beta != 1) {
    // A product of no terms, in which C stands in for the factors: they may be NULL.
    run({out.operand()},
        {MagmaNoTrans, MagmaNoTrans, 0, out.some_columns(0, 0), out.some_rows(0, 0), beta, out});
  }
}

}  // namespace pumice::blas
