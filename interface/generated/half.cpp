// Generated from interface/routines/half.txt by `make generate`. Do not edit.
#include "interface/blas/hgemm.hpp"
#include "interface/edge.hpp"
#include "interface/updates/matrices.hpp"
#include "pumice_half.h"

using namespace pumice;

void magmablas_hlag2s(magma_int_t m, magma_int_t n, magmaHalf_const_ptr src, magma_int_t ldsrc,
                      magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magmablas_hlag2s", queue};
  reporting(caller.routine, [&] {
    updates::convert<Half, float>(caller, std::nullopt, {1, m}, {2, n}, {3, inner(src), ldsrc},
                                  {5, dst, lddst}, {});
  });
}

void magmablas_slag2h(magma_int_t m, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                      magmaHalf_ptr dst, magma_int_t lddst, magma_int_t* info, magma_queue_t queue) {
  const Caller caller{"magmablas_slag2h", queue};
  info_of(caller.routine, info, [&] {
    return updates::convert<float, Half>(caller, std::nullopt, {1, m}, {2, n}, {3, src, ldsrc},
                                         {5, inner(dst), lddst}, {7, info});
  });
}

void magma_hgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
                 magmaHalf alpha, magmaHalf_const_ptr A, magma_int_t lda, magmaHalf_const_ptr B,
                 magma_int_t ldb, magmaHalf beta, magmaHalf_ptr C, magma_int_t ldc, magma_queue_t queue) {
  const Caller caller{"magma_hgemm", queue};
  reporting(caller.routine, [&] {
    blas::hgemm(caller, transA, transB, {3, m}, {4, n}, {5, k}, inner(alpha), {7, inner(A), lda},
                {9, inner(B), ldb}, inner(beta), {12, inner(C), ldc});
  });
}
