// The half-precision product.
#pragma once

#include <cstdint>

#include "interface/arguments.hpp"
#include "interface/updates/dispatch.hpp"
#include "magmablas/vendor/half_gemm.hpp"

#ifdef PUMICE_CUDA_COMPLEX
#include <cuda_fp16.h>
#endif

namespace pumice {

// Only here is CUDA's type complete.
inline float inner(magmaHalf value) { return to_float(bit_cast<Half>(value)); }

}  // namespace pumice

namespace pumice::blas {

using vendor::HalfProduct;
using vendor::Matrix;

// A matrix whose op() is m x n.
template <class T>
Matrix<T> stored(T* data, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t ld) {
  return trans == MagmaNoTrans ? Matrix<T>{data, m, n, ld} : Matrix<T>{data, n, m, ld};
}

inline Operand operand_of(Matrix<const Half> a, int argument) {
  require_pointer(a.data, argument);
  return updates::matrix_operand(a.data, a.rows, a.columns, a.ld, argument);
}

inline void run(const Call& call, const HalfProduct& product) {
  (call.on_gpu() ? vendor::half_gemm_on_gpu : vendor::half_gemm_on_host)(call, product);
}

inline void hgemm(Caller caller, magma_trans_t trans_a, magma_trans_t trans_b, magma_int_t m, magma_int_t n,
                  magma_int_t k, float alpha, const Half* a, magma_int_t lda, const Half* b, magma_int_t ldb,
                  float beta, Half* c, magma_int_t ldc) {
  require_trans(trans_a, 1);
  require_trans(trans_b, 2);
  require_size(m, 3);
  require_size(n, 4);
  require_size(k, 5);
  const auto left = stored(a, trans_a, m, k, lda);
  const auto right = stored(b, trans_b, k, n, ldb);
  const Matrix<Half> out{c, m, n, ldc};
  require_ld(lda, left.rows, 8);
  require_ld(ldb, right.rows, 10);
  require_ld(ldc, m, 13);
  if (m == 0 || n == 0) return;
  const std::int64_t size = std::int64_t{m} * n;
  if (k > 0 && alpha != 0) {
    run({caller.routine,
         caller.queue,
         Work::kBlas,
         {operand_of(left, 7), operand_of(right, 9), operand_of(out, 12)},
         size,
         0},
        {trans_a, trans_b, alpha, left, right, beta, out});
  } else if (beta != 1) {
    // A product of no terms, in which C stands in for the factors: they may be NULL.
    run({caller.routine, caller.queue, Work::kBlas, {operand_of(out, 12)}, size, 0},
        {MagmaNoTrans, MagmaNoTrans, 0, {c, m, 0, ldc}, {c, 0, n, 1}, beta, out});
  }
}

}  // namespace pumice::blas
