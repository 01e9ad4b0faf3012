// Generated from interface/routines/vbatched.txt by `make generate`. Do not edit.
#include "interface/batched/vbatched.hpp"
#include "interface/edge.hpp"
#include "pumice_vbatched.h"

using namespace pumice;

void magmablas_sgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                              magmaInt_ptr k, float alpha, const float* const* dA_array, magmaInt_ptr ldda,
                              const float* const* dB_array, magmaInt_ptr lddb, float beta, float** dC_array,
                              magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_sgemm_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::gemm_unequal(caller, batched::Form::kPlain, transA, transB, m, n, k, alpha, dA_array, ldda,
                          dB_array, lddb, beta, dC_array, lddc, batchCount);
  });
}

void magmablas_dgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                              magmaInt_ptr k, double alpha, const double* const* dA_array, magmaInt_ptr ldda,
                              const double* const* dB_array, magmaInt_ptr lddb, double beta,
                              double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                              magma_queue_t queue) {
  const Caller caller{"magmablas_dgemm_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::gemm_unequal(caller, batched::Form::kPlain, transA, transB, m, n, k, alpha, dA_array, ldda,
                          dB_array, lddb, beta, dC_array, lddc, batchCount);
  });
}

void magmablas_cgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                              magmaInt_ptr k, magmaFloatComplex alpha,
                              const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                              const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                              magmaFloatComplex beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                              magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cgemm_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::gemm_unequal(caller, batched::Form::kPlain, transA, transB, m, n, k, inner(alpha),
                          inner(dA_array), ldda, inner(dB_array), lddb, inner(beta), inner(dC_array), lddc,
                          batchCount);
  });
}

void magmablas_zgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                              magmaInt_ptr k, magmaDoubleComplex alpha,
                              const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                              const magmaDoubleComplex* const* dB_array, magmaInt_ptr lddb,
                              magmaDoubleComplex beta, magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                              magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zgemm_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::gemm_unequal(caller, batched::Form::kPlain, transA, transB, m, n, k, inner(alpha),
                          inner(dA_array), ldda, inner(dB_array), lddb, inner(beta), inner(dC_array), lddc,
                          batchCount);
  });
}

void magmablas_sgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m,
                                      magmaInt_ptr n, magmaInt_ptr k, float alpha,
                                      const float* const* dA_array, magmaInt_ptr ldda,
                                      const float* const* dB_array, magmaInt_ptr lddb, float beta,
                                      float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                      magma_queue_t queue) {
  const Caller caller{"magmablas_sgemm_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemm_unequal(caller, batched::Form::kNoCheck, transA, transB, m, n, k, alpha, dA_array, ldda,
                          dB_array, lddb, beta, dC_array, lddc, batchCount);
  });
}

void magmablas_dgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m,
                                      magmaInt_ptr n, magmaInt_ptr k, double alpha,
                                      const double* const* dA_array, magmaInt_ptr ldda,
                                      const double* const* dB_array, magmaInt_ptr lddb, double beta,
                                      double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                      magma_queue_t queue) {
  const Caller caller{"magmablas_dgemm_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemm_unequal(caller, batched::Form::kNoCheck, transA, transB, m, n, k, alpha, dA_array, ldda,
                          dB_array, lddb, beta, dC_array, lddc, batchCount);
  });
}

void magmablas_cgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m,
                                      magmaInt_ptr n, magmaInt_ptr k, magmaFloatComplex alpha,
                                      const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                      const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                                      magmaFloatComplex beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                                      magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cgemm_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemm_unequal(caller, batched::Form::kNoCheck, transA, transB, m, n, k, inner(alpha),
                          inner(dA_array), ldda, inner(dB_array), lddb, inner(beta), inner(dC_array), lddc,
                          batchCount);
  });
}

void magmablas_zgemm_vbatched_nocheck(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m,
                                      magmaInt_ptr n, magmaInt_ptr k, magmaDoubleComplex alpha,
                                      const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                      const magmaDoubleComplex* const* dB_array, magmaInt_ptr lddb,
                                      magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                                      magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zgemm_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemm_unequal(caller, batched::Form::kNoCheck, transA, transB, m, n, k, inner(alpha),
                          inner(dA_array), ldda, inner(dB_array), lddb, inner(beta), inner(dC_array), lddc,
                          batchCount);
  });
}

void magmablas_sgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                                  magmaInt_ptr k, float alpha, const float* const* dA_array,
                                  magmaInt_ptr ldda, const float* const* dB_array, magmaInt_ptr lddb,
                                  float beta, float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                  magma_int_t max_m, magma_int_t max_n, magma_int_t max_k,
                                  magma_queue_t queue) {
  const Caller caller{"magmablas_sgemm_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::gemm_unequal(caller, batched::Form::kMax, transA, transB, m, n, k, alpha, dA_array, ldda,
                          dB_array, lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k);
  });
}

void magmablas_dgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                                  magmaInt_ptr k, double alpha, const double* const* dA_array,
                                  magmaInt_ptr ldda, const double* const* dB_array, magmaInt_ptr lddb,
                                  double beta, double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                  magma_int_t max_m, magma_int_t max_n, magma_int_t max_k,
                                  magma_queue_t queue) {
  const Caller caller{"magmablas_dgemm_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::gemm_unequal(caller, batched::Form::kMax, transA, transB, m, n, k, alpha, dA_array, ldda,
                          dB_array, lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k);
  });
}

void magmablas_cgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                                  magmaInt_ptr k, magmaFloatComplex alpha,
                                  const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                  const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                                  magmaFloatComplex beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                                  magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
                                  magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_cgemm_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::gemm_unequal(caller, batched::Form::kMax, transA, transB, m, n, k, inner(alpha), inner(dA_array),
                          ldda, inner(dB_array), lddb, inner(beta), inner(dC_array), lddc, batchCount, max_m,
                          max_n, max_k);
  });
}

void magmablas_zgemm_vbatched_max(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                                  magmaInt_ptr k, magmaDoubleComplex alpha,
                                  const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                  const magmaDoubleComplex* const* dB_array, magmaInt_ptr lddb,
                                  magmaDoubleComplex beta, magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                                  magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
                                  magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_zgemm_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::gemm_unequal(caller, batched::Form::kMax, transA, transB, m, n, k, inner(alpha), inner(dA_array),
                          ldda, inner(dB_array), lddb, inner(beta), inner(dC_array), lddc, batchCount, max_m,
                          max_n, max_k);
  });
}

void magmablas_sgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m,
                                          magmaInt_ptr n, magmaInt_ptr k, float alpha,
                                          const float* const* dA_array, magmaInt_ptr ldda,
                                          const float* const* dB_array, magmaInt_ptr lddb, float beta,
                                          float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                          magma_int_t max_m, magma_int_t max_n, magma_int_t max_k,
                                          magma_queue_t queue) {
  const Caller caller{"magmablas_sgemm_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemm_unequal(caller, batched::Form::kMaxNoCheck, transA, transB, m, n, k, alpha, dA_array, ldda,
                          dB_array, lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k);
  });
}

void magmablas_dgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m,
                                          magmaInt_ptr n, magmaInt_ptr k, double alpha,
                                          const double* const* dA_array, magmaInt_ptr ldda,
                                          const double* const* dB_array, magmaInt_ptr lddb, double beta,
                                          double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                          magma_int_t max_m, magma_int_t max_n, magma_int_t max_k,
                                          magma_queue_t queue) {
  const Caller caller{"magmablas_dgemm_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemm_unequal(caller, batched::Form::kMaxNoCheck, transA, transB, m, n, k, alpha, dA_array, ldda,
                          dB_array, lddb, beta, dC_array, lddc, batchCount, max_m, max_n, max_k);
  });
}

void magmablas_cgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m,
                                          magmaInt_ptr n, magmaInt_ptr k, magmaFloatComplex alpha,
                                          const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                          const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                                          magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                          magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_m,
                                          magma_int_t max_n, magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_cgemm_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemm_unequal(caller, batched::Form::kMaxNoCheck, transA, transB, m, n, k, inner(alpha),
                          inner(dA_array), ldda, inner(dB_array), lddb, inner(beta), inner(dC_array), lddc,
                          batchCount, max_m, max_n, max_k);
  });
}

void magmablas_zgemm_vbatched_max_nocheck(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m,
                                          magmaInt_ptr n, magmaInt_ptr k, magmaDoubleComplex alpha,
                                          const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                          const magmaDoubleComplex* const* dB_array, magmaInt_ptr lddb,
                                          magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                                          magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_m,
                                          magma_int_t max_n, magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_zgemm_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemm_unequal(caller, batched::Form::kMaxNoCheck, transA, transB, m, n, k, inner(alpha),
                          inner(dA_array), ldda, inner(dB_array), lddb, inner(beta), inner(dC_array), lddc,
                          batchCount, max_m, max_n, max_k);
  });
}

void magmablas_sgemv_vbatched(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, float alpha,
                              float** dA_array, magmaInt_ptr ldda, float** dx_array, magmaInt_ptr incx,
                              float beta, float** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                              magma_queue_t queue) {
  const Caller caller{"magmablas_sgemv_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::gemv_unequal(caller, batched::Form::kPlain, trans, m, n, alpha, dA_array, ldda, dx_array, incx,
                          beta, dy_array, incy, batchCount);
  });
}

void magmablas_dgemv_vbatched(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, double alpha,
                              double** dA_array, magmaInt_ptr ldda, double** dx_array, magmaInt_ptr incx,
                              double beta, double** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                              magma_queue_t queue) {
  const Caller caller{"magmablas_dgemv_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::gemv_unequal(caller, batched::Form::kPlain, trans, m, n, alpha, dA_array, ldda, dx_array, incx,
                          beta, dy_array, incy, batchCount);
  });
}

void magmablas_cgemv_vbatched(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex alpha,
                              magmaFloatComplex** dA_array, magmaInt_ptr ldda, magmaFloatComplex** dx_array,
                              magmaInt_ptr incx, magmaFloatComplex beta, magmaFloatComplex** dy_array,
                              magmaInt_ptr incy, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cgemv_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::gemv_unequal(caller, batched::Form::kPlain, trans, m, n, inner(alpha), inner(dA_array), ldda,
                          inner(dx_array), incx, inner(beta), inner(dy_array), incy, batchCount);
  });
}

void magmablas_zgemv_vbatched(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex alpha,
                              magmaDoubleComplex** dA_array, magmaInt_ptr ldda, magmaDoubleComplex** dx_array,
                              magmaInt_ptr incx, magmaDoubleComplex beta, magmaDoubleComplex** dy_array,
                              magmaInt_ptr incy, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zgemv_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::gemv_unequal(caller, batched::Form::kPlain, trans, m, n, inner(alpha), inner(dA_array), ldda,
                          inner(dx_array), incx, inner(beta), inner(dy_array), incy, batchCount);
  });
}

void magmablas_sgemv_vbatched_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, float alpha,
                                      float** dA_array, magmaInt_ptr ldda, float** dx_array,
                                      magmaInt_ptr incx, float beta, float** dy_array, magmaInt_ptr incy,
                                      magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_sgemv_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemv_unequal(caller, batched::Form::kNoCheck, trans, m, n, alpha, dA_array, ldda, dx_array, incx,
                          beta, dy_array, incy, batchCount);
  });
}

void magmablas_dgemv_vbatched_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, double alpha,
                                      double** dA_array, magmaInt_ptr ldda, double** dx_array,
                                      magmaInt_ptr incx, double beta, double** dy_array, magmaInt_ptr incy,
                                      magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_dgemv_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemv_unequal(caller, batched::Form::kNoCheck, trans, m, n, alpha, dA_array, ldda, dx_array, incx,
                          beta, dy_array, incy, batchCount);
  });
}

void magmablas_cgemv_vbatched_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n,
                                      magmaFloatComplex alpha, magmaFloatComplex** dA_array,
                                      magmaInt_ptr ldda, magmaFloatComplex** dx_array, magmaInt_ptr incx,
                                      magmaFloatComplex beta, magmaFloatComplex** dy_array, magmaInt_ptr incy,
                                      magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cgemv_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemv_unequal(caller, batched::Form::kNoCheck, trans, m, n, inner(alpha), inner(dA_array), ldda,
                          inner(dx_array), incx, inner(beta), inner(dy_array), incy, batchCount);
  });
}

void magmablas_zgemv_vbatched_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n,
                                      magmaDoubleComplex alpha, magmaDoubleComplex** dA_array,
                                      magmaInt_ptr ldda, magmaDoubleComplex** dx_array, magmaInt_ptr incx,
                                      magmaDoubleComplex beta, magmaDoubleComplex** dy_array,
                                      magmaInt_ptr incy, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zgemv_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemv_unequal(caller, batched::Form::kNoCheck, trans, m, n, inner(alpha), inner(dA_array), ldda,
                          inner(dx_array), incx, inner(beta), inner(dy_array), incy, batchCount);
  });
}

void magmablas_sgemv_vbatched_max(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, float alpha,
                                  float** dA_array, magmaInt_ptr ldda, float** dx_array, magmaInt_ptr incx,
                                  float beta, float** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                                  magma_int_t max_m, magma_int_t max_n, magma_queue_t queue) {
  const Caller caller{"magmablas_sgemv_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::gemv_unequal(caller, batched::Form::kMax, trans, m, n, alpha, dA_array, ldda, dx_array, incx,
                          beta, dy_array, incy, batchCount, max_m, max_n);
  });
}

void magmablas_dgemv_vbatched_max(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, double alpha,
                                  double** dA_array, magmaInt_ptr ldda, double** dx_array, magmaInt_ptr incx,
                                  double beta, double** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                                  magma_int_t max_m, magma_int_t max_n, magma_queue_t queue) {
  const Caller caller{"magmablas_dgemv_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::gemv_unequal(caller, batched::Form::kMax, trans, m, n, alpha, dA_array, ldda, dx_array, incx,
                          beta, dy_array, incy, batchCount, max_m, max_n);
  });
}

void magmablas_cgemv_vbatched_max(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n,
                                  magmaFloatComplex alpha, magmaFloatComplex** dA_array, magmaInt_ptr ldda,
                                  magmaFloatComplex** dx_array, magmaInt_ptr incx, magmaFloatComplex beta,
                                  magmaFloatComplex** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                                  magma_int_t max_m, magma_int_t max_n, magma_queue_t queue) {
  const Caller caller{"magmablas_cgemv_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::gemv_unequal(caller, batched::Form::kMax, trans, m, n, inner(alpha), inner(dA_array), ldda,
                          inner(dx_array), incx, inner(beta), inner(dy_array), incy, batchCount, max_m,
                          max_n);
  });
}

void magmablas_zgemv_vbatched_max(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n,
                                  magmaDoubleComplex alpha, magmaDoubleComplex** dA_array, magmaInt_ptr ldda,
                                  magmaDoubleComplex** dx_array, magmaInt_ptr incx, magmaDoubleComplex beta,
                                  magmaDoubleComplex** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                                  magma_int_t max_m, magma_int_t max_n, magma_queue_t queue) {
  const Caller caller{"magmablas_zgemv_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::gemv_unequal(caller, batched::Form::kMax, trans, m, n, inner(alpha), inner(dA_array), ldda,
                          inner(dx_array), incx, inner(beta), inner(dy_array), incy, batchCount, max_m,
                          max_n);
  });
}

void magmablas_sgemv_vbatched_max_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, float alpha,
                                          float** dA_array, magmaInt_ptr ldda, float** dx_array,
                                          magmaInt_ptr incx, float beta, float** dy_array, magmaInt_ptr incy,
                                          magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
                                          magma_queue_t queue) {
  const Caller caller{"magmablas_sgemv_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemv_unequal(caller, batched::Form::kMaxNoCheck, trans, m, n, alpha, dA_array, ldda, dx_array,
                          incx, beta, dy_array, incy, batchCount, max_m, max_n);
  });
}

void magmablas_dgemv_vbatched_max_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, double alpha,
                                          double** dA_array, magmaInt_ptr ldda, double** dx_array,
                                          magmaInt_ptr incx, double beta, double** dy_array,
                                          magmaInt_ptr incy, magma_int_t batchCount, magma_int_t max_m,
                                          magma_int_t max_n, magma_queue_t queue) {
  const Caller caller{"magmablas_dgemv_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemv_unequal(caller, batched::Form::kMaxNoCheck, trans, m, n, alpha, dA_array, ldda, dx_array,
                          incx, beta, dy_array, incy, batchCount, max_m, max_n);
  });
}

void magmablas_cgemv_vbatched_max_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n,
                                          magmaFloatComplex alpha, magmaFloatComplex** dA_array,
                                          magmaInt_ptr ldda, magmaFloatComplex** dx_array, magmaInt_ptr incx,
                                          magmaFloatComplex beta, magmaFloatComplex** dy_array,
                                          magmaInt_ptr incy, magma_int_t batchCount, magma_int_t max_m,
                                          magma_int_t max_n, magma_queue_t queue) {
  const Caller caller{"magmablas_cgemv_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemv_unequal(caller, batched::Form::kMaxNoCheck, trans, m, n, inner(alpha), inner(dA_array),
                          ldda, inner(dx_array), incx, inner(beta), inner(dy_array), incy, batchCount, max_m,
                          max_n);
  });
}

void magmablas_zgemv_vbatched_max_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n,
                                          magmaDoubleComplex alpha, magmaDoubleComplex** dA_array,
                                          magmaInt_ptr ldda, magmaDoubleComplex** dx_array, magmaInt_ptr incx,
                                          magmaDoubleComplex beta, magmaDoubleComplex** dy_array,
                                          magmaInt_ptr incy, magma_int_t batchCount, magma_int_t max_m,
                                          magma_int_t max_n, magma_queue_t queue) {
  const Caller caller{"magmablas_zgemv_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemv_unequal(caller, batched::Form::kMaxNoCheck, trans, m, n, inner(alpha), inner(dA_array),
                          ldda, inner(dx_array), incx, inner(beta), inner(dy_array), incy, batchCount, max_m,
                          max_n);
  });
}

void magmablas_strsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                              magmaInt_ptr m, magmaInt_ptr n, float alpha, float** dA_array,
                              magmaInt_ptr ldda, float** dB_array, magmaInt_ptr lddb, magma_int_t batchCount,
                              magma_queue_t queue) {
  const Caller caller{"magmablas_strsm_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::trsm_unequal(caller, batched::Form::kPlain, side, uplo, transA, diag, m, n, alpha, dA_array,
                          ldda, dB_array, lddb, batchCount);
  });
}

void magmablas_dtrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                              magmaInt_ptr m, magmaInt_ptr n, double alpha, double** dA_array,
                              magmaInt_ptr ldda, double** dB_array, magmaInt_ptr lddb, magma_int_t batchCount,
                              magma_queue_t queue) {
  const Caller caller{"magmablas_dtrsm_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::trsm_unequal(caller, batched::Form::kPlain, side, uplo, transA, diag, m, n, alpha, dA_array,
                          ldda, dB_array, lddb, batchCount);
  });
}

void magmablas_ctrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                              magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex alpha,
                              magmaFloatComplex** dA_array, magmaInt_ptr ldda, magmaFloatComplex** dB_array,
                              magmaInt_ptr lddb, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ctrsm_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::trsm_unequal(caller, batched::Form::kPlain, side, uplo, transA, diag, m, n, inner(alpha),
                          inner(dA_array), ldda, inner(dB_array), lddb, batchCount);
  });
}

void magmablas_ztrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                              magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex alpha,
                              magmaDoubleComplex** dA_array, magmaInt_ptr ldda, magmaDoubleComplex** dB_array,
                              magmaInt_ptr lddb, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ztrsm_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::trsm_unequal(caller, batched::Form::kPlain, side, uplo, transA, diag, m, n, inner(alpha),
                          inner(dA_array), ldda, inner(dB_array), lddb, batchCount);
  });
}

void magmablas_strsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                      magma_diag_t diag, magmaInt_ptr m, magmaInt_ptr n, float alpha,
                                      float** dA_array, magmaInt_ptr ldda, float** dB_array,
                                      magmaInt_ptr lddb, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_strsm_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::trsm_unequal(caller, batched::Form::kNoCheck, side, uplo, transA, diag, m, n, alpha, dA_array,
                          ldda, dB_array, lddb, batchCount);
  });
}

void magmablas_dtrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                      magma_diag_t diag, magmaInt_ptr m, magmaInt_ptr n, double alpha,
                                      double** dA_array, magmaInt_ptr ldda, double** dB_array,
                                      magmaInt_ptr lddb, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_dtrsm_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::trsm_unequal(caller, batched::Form::kNoCheck, side, uplo, transA, diag, m, n, alpha, dA_array,
                          ldda, dB_array, lddb, batchCount);
  });
}

void magmablas_ctrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                      magma_diag_t diag, magmaInt_ptr m, magmaInt_ptr n,
                                      magmaFloatComplex alpha, magmaFloatComplex** dA_array,
                                      magmaInt_ptr ldda, magmaFloatComplex** dB_array, magmaInt_ptr lddb,
                                      magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ctrsm_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::trsm_unequal(caller, batched::Form::kNoCheck, side, uplo, transA, diag, m, n, inner(alpha),
                          inner(dA_array), ldda, inner(dB_array), lddb, batchCount);
  });
}

void magmablas_ztrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                      magma_diag_t diag, magmaInt_ptr m, magmaInt_ptr n,
                                      magmaDoubleComplex alpha, magmaDoubleComplex** dA_array,
                                      magmaInt_ptr ldda, magmaDoubleComplex** dB_array, magmaInt_ptr lddb,
                                      magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ztrsm_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::trsm_unequal(caller, batched::Form::kNoCheck, side, uplo, transA, diag, m, n, inner(alpha),
                          inner(dA_array), ldda, inner(dB_array), lddb, batchCount);
  });
}

void magmablas_strsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                  magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magmaInt_ptr m,
                                  magmaInt_ptr n, float alpha, float** dA_array, magmaInt_ptr ldda,
                                  float** dB_array, magmaInt_ptr lddb, magma_int_t batchCount,
                                  magma_queue_t queue) {
  const Caller caller{"magmablas_strsm_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::trsm_unequal(caller, batched::Form::kMax, side, uplo, transA, diag, max_m, max_n, m, n, alpha,
                          dA_array, ldda, dB_array, lddb, batchCount);
  });
}

void magmablas_dtrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                  magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magmaInt_ptr m,
                                  magmaInt_ptr n, double alpha, double** dA_array, magmaInt_ptr ldda,
                                  double** dB_array, magmaInt_ptr lddb, magma_int_t batchCount,
                                  magma_queue_t queue) {
  const Caller caller{"magmablas_dtrsm_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::trsm_unequal(caller, batched::Form::kMax, side, uplo, transA, diag, max_m, max_n, m, n, alpha,
                          dA_array, ldda, dB_array, lddb, batchCount);
  });
}

void magmablas_ctrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                  magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magmaInt_ptr m,
                                  magmaInt_ptr n, magmaFloatComplex alpha, magmaFloatComplex** dA_array,
                                  magmaInt_ptr ldda, magmaFloatComplex** dB_array, magmaInt_ptr lddb,
                                  magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ctrsm_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::trsm_unequal(caller, batched::Form::kMax, side, uplo, transA, diag, max_m, max_n, m, n,
                          inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, batchCount);
  });
}

void magmablas_ztrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                  magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magmaInt_ptr m,
                                  magmaInt_ptr n, magmaDoubleComplex alpha, magmaDoubleComplex** dA_array,
                                  magmaInt_ptr ldda, magmaDoubleComplex** dB_array, magmaInt_ptr lddb,
                                  magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ztrsm_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::trsm_unequal(caller, batched::Form::kMax, side, uplo, transA, diag, max_m, max_n, m, n,
                          inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, batchCount);
  });
}

void magmablas_strsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                          magma_diag_t diag, magma_int_t max_m, magma_int_t max_n,
                                          magmaInt_ptr m, magmaInt_ptr n, float alpha, float** dA_array,
                                          magmaInt_ptr ldda, float** dB_array, magmaInt_ptr lddb,
                                          magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_strsm_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::trsm_unequal(caller, batched::Form::kMaxNoCheck, side, uplo, transA, diag, max_m, max_n, m, n,
                          alpha, dA_array, ldda, dB_array, lddb, batchCount);
  });
}

void magmablas_dtrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                          magma_diag_t diag, magma_int_t max_m, magma_int_t max_n,
                                          magmaInt_ptr m, magmaInt_ptr n, double alpha, double** dA_array,
                                          magmaInt_ptr ldda, double** dB_array, magmaInt_ptr lddb,
                                          magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_dtrsm_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::trsm_unequal(caller, batched::Form::kMaxNoCheck, side, uplo, transA, diag, max_m, max_n, m, n,
                          alpha, dA_array, ldda, dB_array, lddb, batchCount);
  });
}

void magmablas_ctrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                          magma_diag_t diag, magma_int_t max_m, magma_int_t max_n,
                                          magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex alpha,
                                          magmaFloatComplex** dA_array, magmaInt_ptr ldda,
                                          magmaFloatComplex** dB_array, magmaInt_ptr lddb,
                                          magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ctrsm_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::trsm_unequal(caller, batched::Form::kMaxNoCheck, side, uplo, transA, diag, max_m, max_n, m, n,
                          inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, batchCount);
  });
}

void magmablas_ztrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                          magma_diag_t diag, magma_int_t max_m, magma_int_t max_n,
                                          magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex alpha,
                                          magmaDoubleComplex** dA_array, magmaInt_ptr ldda,
                                          magmaDoubleComplex** dB_array, magmaInt_ptr lddb,
                                          magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ztrsm_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::trsm_unequal(caller, batched::Form::kMaxNoCheck, side, uplo, transA, diag, max_m, max_n, m, n,
                          inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, batchCount);
  });
}

void magmablas_ssyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              float alpha, const float* const* dA_array, magmaInt_ptr ldda, float beta,
                              float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                              magma_queue_t queue) {
  const Caller caller{"magmablas_ssyrk_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kPlain, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                            alpha, dA_array, ldda, beta, dC_array, lddc, batchCount);
  });
}

void magmablas_dsyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              double alpha, const double* const* dA_array, magmaInt_ptr ldda, double beta,
                              double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                              magma_queue_t queue) {
  const Caller caller{"magmablas_dsyrk_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kPlain, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                            alpha, dA_array, ldda, beta, dC_array, lddc, batchCount);
  });
}

void magmablas_csyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                              magmaInt_ptr ldda, magmaFloatComplex beta, magmaFloatComplex** dC_array,
                              magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_csyrk_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kPlain, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                            inner(alpha), inner(dA_array), ldda, inner(beta), inner(dC_array), lddc,
                            batchCount);
  });
}

void magmablas_zsyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                              magmaInt_ptr ldda, magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                              magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zsyrk_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kPlain, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                            inner(alpha), inner(dA_array), ldda, inner(beta), inner(dC_array), lddc,
                            batchCount);
  });
}

void magmablas_ssyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      float alpha, const float* const* dA_array, magmaInt_ptr ldda,
                                      float beta, float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                      magma_queue_t queue) {
  const Caller caller{"magmablas_ssyrk_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kNoCheck, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                            alpha, dA_array, ldda, beta, dC_array, lddc, batchCount);
  });
}

void magmablas_dsyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      double alpha, const double* const* dA_array, magmaInt_ptr ldda,
                                      double beta, double** dC_array, magmaInt_ptr lddc,
                                      magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_dsyrk_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kNoCheck, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                            alpha, dA_array, ldda, beta, dC_array, lddc, batchCount);
  });
}

void magmablas_csyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                                      magmaInt_ptr ldda, magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                      magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_csyrk_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kNoCheck, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                            inner(alpha), inner(dA_array), ldda, inner(beta), inner(dC_array), lddc,
                            batchCount);
  });
}

void magmablas_zsyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                                      magmaInt_ptr ldda, magmaDoubleComplex beta,
                                      magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                                      magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zsyrk_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kNoCheck, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                            inner(alpha), inner(dA_array), ldda, inner(beta), inner(dC_array), lddc,
                            batchCount);
  });
}

void magmablas_ssyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  float alpha, const float* const* dA_array, magmaInt_ptr ldda, float beta,
                                  float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                  magma_int_t max_n, magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_ssyrk_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kMax, blas::Symmetry::kSymmetric, uplo, trans, n, k, alpha,
                            dA_array, ldda, beta, dC_array, lddc, batchCount, max_n, max_k);
  });
}

void magmablas_dsyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  double alpha, const double* const* dA_array, magmaInt_ptr ldda, double beta,
                                  double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                  magma_int_t max_n, magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_dsyrk_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kMax, blas::Symmetry::kSymmetric, uplo, trans, n, k, alpha,
                            dA_array, ldda, beta, dC_array, lddc, batchCount, max_n, max_k);
  });
}

void magmablas_csyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                                  magmaInt_ptr ldda, magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                  magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                  magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_csyrk_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kMax, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                            inner(alpha), inner(dA_array), ldda, inner(beta), inner(dC_array), lddc,
                            batchCount, max_n, max_k);
  });
}

void magmablas_zsyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                                  magmaInt_ptr ldda, magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                                  magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                  magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_zsyrk_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kMax, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                            inner(alpha), inner(dA_array), ldda, inner(beta), inner(dC_array), lddc,
                            batchCount, max_n, max_k);
  });
}

void magmablas_ssyrk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                          magmaInt_ptr k, float alpha, const float* const* dA_array,
                                          magmaInt_ptr ldda, float beta, float** dC_array, magmaInt_ptr lddc,
                                          magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                          magma_queue_t queue) {
  const Caller caller{"magmablas_ssyrk_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                            alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, max_n, max_k);
  });
}

void magmablas_dsyrk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                          magmaInt_ptr k, double alpha, const double* const* dA_array,
                                          magmaInt_ptr ldda, double beta, double** dC_array,
                                          magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                          magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_dsyrk_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                            alpha, dA_array, ldda, beta, dC_array, lddc, batchCount, max_n, max_k);
  });
}

void magmablas_csyrk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                          magmaInt_ptr k, magmaFloatComplex alpha,
                                          const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                          magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                          magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                          magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_csyrk_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                            inner(alpha), inner(dA_array), ldda, inner(beta), inner(dC_array), lddc,
                            batchCount, max_n, max_k);
  });
}

void magmablas_zsyrk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                          magmaInt_ptr k, magmaDoubleComplex alpha,
                                          const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                          magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                                          magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                          magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_zsyrk_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                            inner(alpha), inner(dA_array), ldda, inner(beta), inner(dC_array), lddc,
                            batchCount, max_n, max_k);
  });
}

void magmablas_cherk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              float alpha, const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                              float beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                              magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cherk_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kPlain, blas::Symmetry::kHermitian, uplo, trans, n, k,
                            alpha, inner(dA_array), ldda, beta, inner(dC_array), lddc, batchCount);
  });
}

void magmablas_zherk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              double alpha, const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                              double beta, magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                              magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zherk_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kPlain, blas::Symmetry::kHermitian, uplo, trans, n, k,
                            alpha, inner(dA_array), ldda, beta, inner(dC_array), lddc, batchCount);
  });
}

void magmablas_cherk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      float alpha, const magmaFloatComplex* const* dA_array,
                                      magmaInt_ptr ldda, float beta, magmaFloatComplex** dC_array,
                                      magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cherk_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kNoCheck, blas::Symmetry::kHermitian, uplo, trans, n, k,
                            alpha, inner(dA_array), ldda, beta, inner(dC_array), lddc, batchCount);
  });
}

void magmablas_zherk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      double alpha, const magmaDoubleComplex* const* dA_array,
                                      magmaInt_ptr ldda, double beta, magmaDoubleComplex** dC_array,
                                      magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zherk_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kNoCheck, blas::Symmetry::kHermitian, uplo, trans, n, k,
                            alpha, inner(dA_array), ldda, beta, inner(dC_array), lddc, batchCount);
  });
}

void magmablas_cherk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  float alpha, const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                  float beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                                  magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                  magma_queue_t queue) {
  const Caller caller{"magmablas_cherk_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kMax, blas::Symmetry::kHermitian, uplo, trans, n, k, alpha,
                            inner(dA_array), ldda, beta, inner(dC_array), lddc, batchCount, max_n, max_k);
  });
}

void magmablas_zherk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  double alpha, const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                  double beta, magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                                  magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                  magma_queue_t queue) {
  const Caller caller{"magmablas_zherk_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kMax, blas::Symmetry::kHermitian, uplo, trans, n, k, alpha,
                            inner(dA_array), ldda, beta, inner(dC_array), lddc, batchCount, max_n, max_k);
  });
}

void magmablas_cherk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                          magmaInt_ptr k, float alpha,
                                          const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                          float beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                                          magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                          magma_queue_t queue) {
  const Caller caller{"magmablas_cherk_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kHermitian, uplo, trans, n, k,
                            alpha, inner(dA_array), ldda, beta, inner(dC_array), lddc, batchCount, max_n,
                            max_k);
  });
}

void magmablas_zherk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                          magmaInt_ptr k, double alpha,
                                          const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                          double beta, magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                                          magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                          magma_queue_t queue) {
  const Caller caller{"magmablas_zherk_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_k_unequal(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kHermitian, uplo, trans, n, k,
                            alpha, inner(dA_array), ldda, beta, inner(dC_array), lddc, batchCount, max_n,
                            max_k);
  });
}

void magmablas_ssyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               float alpha, const float* const* dA_array, magmaInt_ptr ldda,
                               const float* const* dB_array, magmaInt_ptr lddb, float beta, float** dC_array,
                               magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ssyr2k_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kPlain, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                             alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount);
  });
}

void magmablas_dsyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               double alpha, const double* const* dA_array, magmaInt_ptr ldda,
                               const double* const* dB_array, magmaInt_ptr lddb, double beta,
                               double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                               magma_queue_t queue) {
  const Caller caller{"magmablas_dsyr2k_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kPlain, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                             alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount);
  });
}

void magmablas_csyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                               magmaInt_ptr ldda, const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                               magmaFloatComplex beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                               magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_csyr2k_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kPlain, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                             inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, inner(beta),
                             inner(dC_array), lddc, batchCount);
  });
}

void magmablas_zsyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                               magmaInt_ptr ldda, const magmaDoubleComplex* const* dB_array,
                               magmaInt_ptr lddb, magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                               magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zsyr2k_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kPlain, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                             inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, inner(beta),
                             inner(dC_array), lddc, batchCount);
  });
}

void magmablas_ssyr2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                       float alpha, const float* const* dA_array, magmaInt_ptr ldda,
                                       const float* const* dB_array, magmaInt_ptr lddb, float beta,
                                       float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                       magma_queue_t queue) {
  const Caller caller{"magmablas_ssyr2k_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kNoCheck, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                             alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount);
  });
}

void magmablas_dsyr2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                       double alpha, const double* const* dA_array, magmaInt_ptr ldda,
                                       const double* const* dB_array, magmaInt_ptr lddb, double beta,
                                       double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                       magma_queue_t queue) {
  const Caller caller{"magmablas_dsyr2k_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kNoCheck, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                             alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount);
  });
}

void magmablas_csyr2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                       magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                                       magmaInt_ptr ldda, const magmaFloatComplex* const* dB_array,
                                       magmaInt_ptr lddb, magmaFloatComplex beta,
                                       magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                                       magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_csyr2k_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kNoCheck, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                             inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, inner(beta),
                             inner(dC_array), lddc, batchCount);
  });
}

void magmablas_zsyr2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                       magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                                       magmaInt_ptr ldda, const magmaDoubleComplex* const* dB_array,
                                       magmaInt_ptr lddb, magmaDoubleComplex beta,
                                       magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                                       magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zsyr2k_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kNoCheck, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                             inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, inner(beta),
                             inner(dC_array), lddc, batchCount);
  });
}

void magmablas_ssyr2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                   float alpha, const float* const* dA_array, magmaInt_ptr ldda,
                                   const float* const* dB_array, magmaInt_ptr lddb, float beta,
                                   float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                   magma_int_t max_n, magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_ssyr2k_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kMax, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                             alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount, max_n,
                             max_k);
  });
}

void magmablas_dsyr2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                   double alpha, const double* const* dA_array, magmaInt_ptr ldda,
                                   const double* const* dB_array, magmaInt_ptr lddb, double beta,
                                   double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                   magma_int_t max_n, magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_dsyr2k_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kMax, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                             alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount, max_n,
                             max_k);
  });
}

void magmablas_csyr2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                   magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                                   magmaInt_ptr ldda, const magmaFloatComplex* const* dB_array,
                                   magmaInt_ptr lddb, magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                   magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                   magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_csyr2k_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kMax, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                             inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, inner(beta),
                             inner(dC_array), lddc, batchCount, max_n, max_k);
  });
}

void magmablas_zsyr2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                   magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                                   magmaInt_ptr ldda, const magmaDoubleComplex* const* dB_array,
                                   magmaInt_ptr lddb, magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                                   magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                   magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_zsyr2k_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kMax, blas::Symmetry::kSymmetric, uplo, trans, n, k,
                             inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, inner(beta),
                             inner(dC_array), lddc, batchCount, max_n, max_k);
  });
}

void magmablas_ssyr2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                           magmaInt_ptr k, float alpha, const float* const* dA_array,
                                           magmaInt_ptr ldda, const float* const* dB_array, magmaInt_ptr lddb,
                                           float beta, float** dC_array, magmaInt_ptr lddc,
                                           magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                           magma_queue_t queue) {
  const Caller caller{"magmablas_ssyr2k_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kSymmetric, uplo, trans, n,
                             k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
                             max_n, max_k);
  });
}

void magmablas_dsyr2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                           magmaInt_ptr k, double alpha, const double* const* dA_array,
                                           magmaInt_ptr ldda, const double* const* dB_array,
                                           magmaInt_ptr lddb, double beta, double** dC_array,
                                           magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                           magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_dsyr2k_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kSymmetric, uplo, trans, n,
                             k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount,
                             max_n, max_k);
  });
}

void magmablas_csyr2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                           magmaInt_ptr k, magmaFloatComplex alpha,
                                           const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                           const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                                           magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                           magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                           magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_csyr2k_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kSymmetric, uplo, trans, n,
                             k, inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, inner(beta),
                             inner(dC_array), lddc, batchCount, max_n, max_k);
  });
}

void magmablas_zsyr2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                           magmaInt_ptr k, magmaDoubleComplex alpha,
                                           const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                           const magmaDoubleComplex* const* dB_array, magmaInt_ptr lddb,
                                           magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                                           magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                           magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_zsyr2k_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kSymmetric, uplo, trans, n,
                             k, inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, inner(beta),
                             inner(dC_array), lddc, batchCount, max_n, max_k);
  });
}

void magmablas_cher2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                               magmaInt_ptr ldda, const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                               float beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                               magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cher2k_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kPlain, blas::Symmetry::kHermitian, uplo, trans, n, k,
                             inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, beta,
                             inner(dC_array), lddc, batchCount);
  });
}

void magmablas_zher2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                               magmaInt_ptr ldda, const magmaDoubleComplex* const* dB_array,
                               magmaInt_ptr lddb, double beta, magmaDoubleComplex** dC_array,
                               magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zher2k_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kPlain, blas::Symmetry::kHermitian, uplo, trans, n, k,
                             inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, beta,
                             inner(dC_array), lddc, batchCount);
  });
}

void magmablas_cher2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                       magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                                       magmaInt_ptr ldda, const magmaFloatComplex* const* dB_array,
                                       magmaInt_ptr lddb, float beta, magmaFloatComplex** dC_array,
                                       magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cher2k_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kNoCheck, blas::Symmetry::kHermitian, uplo, trans, n, k,
                             inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, beta,
                             inner(dC_array), lddc, batchCount);
  });
}

void magmablas_zher2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                       magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                                       magmaInt_ptr ldda, const magmaDoubleComplex* const* dB_array,
                                       magmaInt_ptr lddb, double beta, magmaDoubleComplex** dC_array,
                                       magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zher2k_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kNoCheck, blas::Symmetry::kHermitian, uplo, trans, n, k,
                             inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, beta,
                             inner(dC_array), lddc, batchCount);
  });
}

void magmablas_cher2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                   magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                                   magmaInt_ptr ldda, const magmaFloatComplex* const* dB_array,
                                   magmaInt_ptr lddb, float beta, magmaFloatComplex** dC_array,
                                   magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                   magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_cher2k_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kMax, blas::Symmetry::kHermitian, uplo, trans, n, k,
                             inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, beta,
                             inner(dC_array), lddc, batchCount, max_n, max_k);
  });
}

void magmablas_zher2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                   magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                                   magmaInt_ptr ldda, const magmaDoubleComplex* const* dB_array,
                                   magmaInt_ptr lddb, double beta, magmaDoubleComplex** dC_array,
                                   magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                   magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_zher2k_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kMax, blas::Symmetry::kHermitian, uplo, trans, n, k,
                             inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, beta,
                             inner(dC_array), lddc, batchCount, max_n, max_k);
  });
}

void magmablas_cher2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                           magmaInt_ptr k, magmaFloatComplex alpha,
                                           const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                           const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                                           float beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                                           magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                           magma_queue_t queue) {
  const Caller caller{"magmablas_cher2k_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kHermitian, uplo, trans, n,
                             k, inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, beta,
                             inner(dC_array), lddc, batchCount, max_n, max_k);
  });
}

void magmablas_zher2k_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                           magmaInt_ptr k, magmaDoubleComplex alpha,
                                           const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                           const magmaDoubleComplex* const* dB_array, magmaInt_ptr lddb,
                                           double beta, magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                                           magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                           magma_queue_t queue) {
  const Caller caller{"magmablas_zher2k_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_2k_unequal(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kHermitian, uplo, trans, n,
                             k, inner(alpha), inner(dA_array), ldda, inner(dB_array), lddb, beta,
                             inner(dC_array), lddc, batchCount, max_n, max_k);
  });
}

magma_int_t magma_sgetrf_vbatched(magmaInt_ptr m, magmaInt_ptr n, float** dA_array, magmaInt_ptr ldda,
                                  magma_int_t** dipiv_array, magma_int_t* dinfo_array, magma_int_t batchCount,
                                  magma_queue_t queue) {
  const Caller caller{"magma_sgetrf_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::getrf_unequal(caller, m, n, dA_array, ldda, dipiv_array, dinfo_array, batchCount);
  });
}

magma_int_t magma_dgetrf_vbatched(magmaInt_ptr m, magmaInt_ptr n, double** dA_array, magmaInt_ptr ldda,
                                  magma_int_t** dipiv_array, magma_int_t* dinfo_array, magma_int_t batchCount,
                                  magma_queue_t queue) {
  const Caller caller{"magma_dgetrf_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::getrf_unequal(caller, m, n, dA_array, ldda, dipiv_array, dinfo_array, batchCount);
  });
}

magma_int_t magma_cgetrf_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex** dA_array,
                                  magmaInt_ptr ldda, magma_int_t** dipiv_array, magma_int_t* dinfo_array,
                                  magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_cgetrf_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::getrf_unequal(caller, m, n, inner(dA_array), ldda, dipiv_array, dinfo_array, batchCount);
  });
}

magma_int_t magma_zgetrf_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex** dA_array,
                                  magmaInt_ptr ldda, magma_int_t** dipiv_array, magma_int_t* dinfo_array,
                                  magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_zgetrf_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::getrf_unequal(caller, m, n, inner(dA_array), ldda, dipiv_array, dinfo_array, batchCount);
  });
}

magma_int_t magma_sgetrf_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* minmn,
                                              magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn,
                                              magma_int_t max_mxn, magma_int_t nb, magma_int_t recnb,
                                              float** dA_array, magmaInt_ptr ldda, magma_int_t** dipiv_array,
                                              magma_int_t** pivinfo_array, magma_int_t* dinfo_array,
                                              magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_sgetrf_vbatched_max_nocheck", queue};
  return reporting(caller.routine, [&] {
    batched::getrf_trusting(caller, m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, dA_array, ldda,
                            dipiv_array, pivinfo_array, dinfo_array, batchCount);
  });
}

magma_int_t magma_dgetrf_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* minmn,
                                              magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn,
                                              magma_int_t max_mxn, magma_int_t nb, magma_int_t recnb,
                                              double** dA_array, magmaInt_ptr ldda, magma_int_t** dipiv_array,
                                              magma_int_t** pivinfo_array, magma_int_t* dinfo_array,
                                              magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_dgetrf_vbatched_max_nocheck", queue};
  return reporting(caller.routine, [&] {
    batched::getrf_trusting(caller, m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, dA_array, ldda,
                            dipiv_array, pivinfo_array, dinfo_array, batchCount);
  });
}

magma_int_t magma_cgetrf_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* minmn,
                                              magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn,
                                              magma_int_t max_mxn, magma_int_t nb, magma_int_t recnb,
                                              magmaFloatComplex** dA_array, magmaInt_ptr ldda,
                                              magma_int_t** dipiv_array, magma_int_t** pivinfo_array,
                                              magma_int_t* dinfo_array, magma_int_t batchCount,
                                              magma_queue_t queue) {
  const Caller caller{"magma_cgetrf_vbatched_max_nocheck", queue};
  return reporting(caller.routine, [&] {
    batched::getrf_trusting(caller, m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, inner(dA_array),
                            ldda, dipiv_array, pivinfo_array, dinfo_array, batchCount);
  });
}

magma_int_t magma_zgetrf_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* minmn,
                                              magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn,
                                              magma_int_t max_mxn, magma_int_t nb, magma_int_t recnb,
                                              magmaDoubleComplex** dA_array, magmaInt_ptr ldda,
                                              magma_int_t** dipiv_array, magma_int_t** pivinfo_array,
                                              magma_int_t* dinfo_array, magma_int_t batchCount,
                                              magma_queue_t queue) {
  const Caller caller{"magma_zgetrf_vbatched_max_nocheck", queue};
  return reporting(caller.routine, [&] {
    batched::getrf_trusting(caller, m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, inner(dA_array),
                            ldda, dipiv_array, pivinfo_array, dinfo_array, batchCount);
  });
}

magma_int_t magma_sgetrf_vbatched_max_nocheck_work(magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m,
                                                   magma_int_t max_n, magma_int_t max_minmn,
                                                   magma_int_t max_mxn, float** dA_array, magmaInt_ptr ldda,
                                                   magma_int_t** dipiv_array, magma_int_t* dinfo_array,
                                                   void* work, magma_int_t* lwork, magma_int_t batchCount,
                                                   magma_queue_t queue) {
  const Caller caller{"magma_sgetrf_vbatched_max_nocheck_work", queue};
  return reporting(caller.routine, [&] {
    batched::getrf_with_work(caller, m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, dipiv_array,
                             dinfo_array, work, lwork, batchCount);
  });
}

magma_int_t magma_dgetrf_vbatched_max_nocheck_work(magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m,
                                                   magma_int_t max_n, magma_int_t max_minmn,
                                                   magma_int_t max_mxn, double** dA_array, magmaInt_ptr ldda,
                                                   magma_int_t** dipiv_array, magma_int_t* dinfo_array,
                                                   void* work, magma_int_t* lwork, magma_int_t batchCount,
                                                   magma_queue_t queue) {
  const Caller caller{"magma_dgetrf_vbatched_max_nocheck_work", queue};
  return reporting(caller.routine, [&] {
    batched::getrf_with_work(caller, m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, dipiv_array,
                             dinfo_array, work, lwork, batchCount);
  });
}

magma_int_t magma_cgetrf_vbatched_max_nocheck_work(magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m,
                                                   magma_int_t max_n, magma_int_t max_minmn,
                                                   magma_int_t max_mxn, magmaFloatComplex** dA_array,
                                                   magmaInt_ptr ldda, magma_int_t** dipiv_array,
                                                   magma_int_t* dinfo_array, void* work, magma_int_t* lwork,
                                                   magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_cgetrf_vbatched_max_nocheck_work", queue};
  return reporting(caller.routine, [&] {
    batched::getrf_with_work(caller, m, n, max_m, max_n, max_minmn, max_mxn, inner(dA_array), ldda,
                             dipiv_array, dinfo_array, work, lwork, batchCount);
  });
}

magma_int_t magma_zgetrf_vbatched_max_nocheck_work(magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m,
                                                   magma_int_t max_n, magma_int_t max_minmn,
                                                   magma_int_t max_mxn, magmaDoubleComplex** dA_array,
                                                   magmaInt_ptr ldda, magma_int_t** dipiv_array,
                                                   magma_int_t* dinfo_array, void* work, magma_int_t* lwork,
                                                   magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_zgetrf_vbatched_max_nocheck_work", queue};
  return reporting(caller.routine, [&] {
    batched::getrf_with_work(caller, m, n, max_m, max_n, max_minmn, max_mxn, inner(dA_array), ldda,
                             dipiv_array, dinfo_array, work, lwork, batchCount);
  });
}

magma_int_t magma_sgetrf_nopiv_vbatched(magmaInt_ptr m, magmaInt_ptr n, float** dA_array, magmaInt_ptr ldda,
                                        magma_int_t* dinfo_array, magma_int_t batchCount,
                                        magma_queue_t queue) {
  const Caller caller{"magma_sgetrf_nopiv_vbatched", queue};
  return reporting(caller.routine,
                   [&] { batched::nopiv_unequal(caller, m, n, dA_array, ldda, dinfo_array, batchCount); });
}

magma_int_t magma_dgetrf_nopiv_vbatched(magmaInt_ptr m, magmaInt_ptr n, double** dA_array, magmaInt_ptr ldda,
                                        magma_int_t* dinfo_array, magma_int_t batchCount,
                                        magma_queue_t queue) {
  const Caller caller{"magma_dgetrf_nopiv_vbatched", queue};
  return reporting(caller.routine,
                   [&] { batched::nopiv_unequal(caller, m, n, dA_array, ldda, dinfo_array, batchCount); });
}

magma_int_t magma_cgetrf_nopiv_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex** dA_array,
                                        magmaInt_ptr ldda, magma_int_t* dinfo_array, magma_int_t batchCount,
                                        magma_queue_t queue) {
  const Caller caller{"magma_cgetrf_nopiv_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::nopiv_unequal(caller, m, n, inner(dA_array), ldda, dinfo_array, batchCount);
  });
}

magma_int_t magma_zgetrf_nopiv_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex** dA_array,
                                        magmaInt_ptr ldda, magma_int_t* dinfo_array, magma_int_t batchCount,
                                        magma_queue_t queue) {
  const Caller caller{"magma_zgetrf_nopiv_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::nopiv_unequal(caller, m, n, inner(dA_array), ldda, dinfo_array, batchCount);
  });
}

magma_int_t magma_sgetrf_nopiv_expert_vbatched(magmaInt_ptr m, magmaInt_ptr n, float** dA_array,
                                               magmaInt_ptr ldda, float* dtol_array, float eps,
                                               magma_int_t* dinfo_array, magma_int_t batchCount,
                                               magma_queue_t queue) {
  const Caller caller{"magma_sgetrf_nopiv_expert_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::nopiv_expert(caller, m, n, dA_array, ldda, dtol_array, eps, dinfo_array, batchCount);
  });
}

magma_int_t magma_dgetrf_nopiv_expert_vbatched(magmaInt_ptr m, magmaInt_ptr n, double** dA_array,
                                               magmaInt_ptr ldda, double* dtol_array, double eps,
                                               magma_int_t* dinfo_array, magma_int_t batchCount,
                                               magma_queue_t queue) {
  const Caller caller{"magma_dgetrf_nopiv_expert_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::nopiv_expert(caller, m, n, dA_array, ldda, dtol_array, eps, dinfo_array, batchCount);
  });
}

magma_int_t magma_cgetrf_nopiv_expert_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex** dA_array,
                                               magmaInt_ptr ldda, float* dtol_array, float eps,
                                               magma_int_t* dinfo_array, magma_int_t batchCount,
                                               magma_queue_t queue) {
  const Caller caller{"magma_cgetrf_nopiv_expert_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::nopiv_expert(caller, m, n, inner(dA_array), ldda, dtol_array, eps, dinfo_array, batchCount);
  });
}

magma_int_t magma_zgetrf_nopiv_expert_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex** dA_array,
                                               magmaInt_ptr ldda, double* dtol_array, double eps,
                                               magma_int_t* dinfo_array, magma_int_t batchCount,
                                               magma_queue_t queue) {
  const Caller caller{"magma_zgetrf_nopiv_expert_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::nopiv_expert(caller, m, n, inner(dA_array), ldda, dtol_array, eps, dinfo_array, batchCount);
  });
}

magma_int_t magma_sgetrf_nopiv_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* minmn,
                                                    magma_int_t max_m, magma_int_t max_n,
                                                    magma_int_t max_minmn, magma_int_t max_mxn,
                                                    magma_int_t nb, magma_int_t recnb, float** dA_array,
                                                    magmaInt_ptr ldda, float* dtol_array, float eps,
                                                    magma_int_t* dinfo_array, magma_int_t batchCount,
                                                    magma_queue_t queue) {
  const Caller caller{"magma_sgetrf_nopiv_vbatched_max_nocheck", queue};
  return reporting(caller.routine, [&] {
    batched::nopiv_trusting(caller, m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, dA_array, ldda,
                            dtol_array, eps, dinfo_array, batchCount);
  });
}

magma_int_t magma_dgetrf_nopiv_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* minmn,
                                                    magma_int_t max_m, magma_int_t max_n,
                                                    magma_int_t max_minmn, magma_int_t max_mxn,
                                                    magma_int_t nb, magma_int_t recnb, double** dA_array,
                                                    magmaInt_ptr ldda, double* dtol_array, double eps,
                                                    magma_int_t* dinfo_array, magma_int_t batchCount,
                                                    magma_queue_t queue) {
  const Caller caller{"magma_dgetrf_nopiv_vbatched_max_nocheck", queue};
  return reporting(caller.routine, [&] {
    batched::nopiv_trusting(caller, m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, dA_array, ldda,
                            dtol_array, eps, dinfo_array, batchCount);
  });
}

magma_int_t magma_cgetrf_nopiv_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* minmn,
                                                    magma_int_t max_m, magma_int_t max_n,
                                                    magma_int_t max_minmn, magma_int_t max_mxn,
                                                    magma_int_t nb, magma_int_t recnb,
                                                    magmaFloatComplex** dA_array, magmaInt_ptr ldda,
                                                    float* dtol_array, float eps, magma_int_t* dinfo_array,
                                                    magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_cgetrf_nopiv_vbatched_max_nocheck", queue};
  return reporting(caller.routine, [&] {
    batched::nopiv_trusting(caller, m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, inner(dA_array),
                            ldda, dtol_array, eps, dinfo_array, batchCount);
  });
}

magma_int_t magma_zgetrf_nopiv_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* minmn,
                                                    magma_int_t max_m, magma_int_t max_n,
                                                    magma_int_t max_minmn, magma_int_t max_mxn,
                                                    magma_int_t nb, magma_int_t recnb,
                                                    magmaDoubleComplex** dA_array, magmaInt_ptr ldda,
                                                    double* dtol_array, double eps, magma_int_t* dinfo_array,
                                                    magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_zgetrf_nopiv_vbatched_max_nocheck", queue};
  return reporting(caller.routine, [&] {
    batched::nopiv_trusting(caller, m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb, inner(dA_array),
                            ldda, dtol_array, eps, dinfo_array, batchCount);
  });
}

magma_int_t magma_sgetrf_nopiv_vbatched_max_nocheck_work(
    magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn,
    magma_int_t max_mxn, float** dA_array, magmaInt_ptr ldda, float* dtol_array, float eps,
    magma_int_t* dinfo_array, void* work, magma_int_t* lwork, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_sgetrf_nopiv_vbatched_max_nocheck_work", queue};
  return reporting(caller.routine, [&] {
    batched::nopiv_with_work(caller, m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, dtol_array, eps,
                             dinfo_array, work, lwork, batchCount);
  });
}

magma_int_t magma_dgetrf_nopiv_vbatched_max_nocheck_work(
    magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn,
    magma_int_t max_mxn, double** dA_array, magmaInt_ptr ldda, double* dtol_array, double eps,
    magma_int_t* dinfo_array, void* work, magma_int_t* lwork, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_dgetrf_nopiv_vbatched_max_nocheck_work", queue};
  return reporting(caller.routine, [&] {
    batched::nopiv_with_work(caller, m, n, max_m, max_n, max_minmn, max_mxn, dA_array, ldda, dtol_array, eps,
                             dinfo_array, work, lwork, batchCount);
  });
}

magma_int_t magma_cgetrf_nopiv_vbatched_max_nocheck_work(
    magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn,
    magma_int_t max_mxn, magmaFloatComplex** dA_array, magmaInt_ptr ldda, float* dtol_array, float eps,
    magma_int_t* dinfo_array, void* work, magma_int_t* lwork, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_cgetrf_nopiv_vbatched_max_nocheck_work", queue};
  return reporting(caller.routine, [&] {
    batched::nopiv_with_work(caller, m, n, max_m, max_n, max_minmn, max_mxn, inner(dA_array), ldda,
                             dtol_array, eps, dinfo_array, work, lwork, batchCount);
  });
}

magma_int_t magma_zgetrf_nopiv_vbatched_max_nocheck_work(
    magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn,
    magma_int_t max_mxn, magmaDoubleComplex** dA_array, magmaInt_ptr ldda, double* dtol_array, double eps,
    magma_int_t* dinfo_array, void* work, magma_int_t* lwork, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_zgetrf_nopiv_vbatched_max_nocheck_work", queue};
  return reporting(caller.routine, [&] {
    batched::nopiv_with_work(caller, m, n, max_m, max_n, max_minmn, max_mxn, inner(dA_array), ldda,
                             dtol_array, eps, dinfo_array, work, lwork, batchCount);
  });
}
