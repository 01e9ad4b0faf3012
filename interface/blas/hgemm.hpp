// The half-precision product.
#pragma once

#include "interface/blas/operands.hpp"
#include "magmablas/vendor/blas.hpp"

#ifdef PUMICE_CUDA_COMPLEX
#include <cuda_fp16.h>
#endif

namespace pumice {

// Only here is CUDA's type complete.
inline float inner(magmaHalf value) { return to_float(bit_cast<Half>(value)); }

}  // namespace pumice

namespace pumice::blas {

inline void hgemm(Caller caller, magma_trans_t trans_a, magma_trans_t trans_b, Integer m, Integer n,
                  Integer k, float alpha, Input<Half>&& a, Input<Half>&& b, float beta, Output<Half>&& c) {
  require_legal(trans_a, trans_b, m, n, k, a.as_factor(trans_a, m, k), b.as_factor(trans_b, k, n),
                c.sized(m, n));
  if (c.empty()) return;
  if (k > 0 && alpha != 0) {
    call_in_place(caller, m * n, 0, c, a, b).run(vendor::HalfProduct{trans_a, trans_b, alpha, a, b, beta, c});
  } else if (beta != 1) {
    // A product of no terms, in which C stands in for the factors: they may be NULL.
    call_in_place(caller, m * n, 0, c)
        .run(vendor::HalfProduct{MagmaNoTrans, MagmaNoTrans, 0, c.some_columns(0, 0), c.some_rows(0, 0), beta,
                                 c});
  }
}

}  // namespace pumice::blas
