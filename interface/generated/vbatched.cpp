// Generated from interface/routines/vbatched.txt by `make generate`. Do not edit.
#include "interface/batched/dense.hpp"
#include "interface/edge.hpp"
#include "pumice_vbatched.h"

using namespace pumice;

void magmablas_sgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                              magmaInt_ptr k, float alpha, const float* const* dA_array, magmaInt_ptr ldda,
                              const float* const* dB_array, magmaInt_ptr lddb, float beta, float** dC_array,
                              magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_sgemm_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::gemm<float>(caller, batched::Form::kPlain, transA, transB, {3, m}, {4, n}, {5, k}, alpha,
                         {7, dA_array, ldda}, {9, dB_array, lddb}, beta, {12, dC_array, lddc},
                         {14, batchCount});
  });
}

void magmablas_dgemm_vbatched(magma_trans_t transA, magma_trans_t transB, magmaInt_ptr m, magmaInt_ptr n,
                              magmaInt_ptr k, double alpha, const double* const* dA_array, magmaInt_ptr ldda,
                              const double* const* dB_array, magmaInt_ptr lddb, double beta,
                              double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                              magma_queue_t queue) {
  const Caller caller{"magmablas_dgemm_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::gemm<double>(caller, batched::Form::kPlain, transA, transB, {3, m}, {4, n}, {5, k}, alpha,
                          {7, dA_array, ldda}, {9, dB_array, lddb}, beta, {12, dC_array, lddc},
                          {14, batchCount});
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
    batched::gemm<Complex<float>>(caller, batched::Form::kPlain, transA, transB, {3, m}, {4, n}, {5, k},
                                  inner(alpha), {7, inner(dA_array), ldda}, {9, inner(dB_array), lddb},
                                  inner(beta), {12, inner(dC_array), lddc}, {14, batchCount});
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
    batched::gemm<Complex<double>>(caller, batched::Form::kPlain, transA, transB, {3, m}, {4, n}, {5, k},
                                   inner(alpha), {7, inner(dA_array), ldda}, {9, inner(dB_array), lddb},
                                   inner(beta), {12, inner(dC_array), lddc}, {14, batchCount});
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
    batched::gemm<float>(caller, batched::Form::kNoCheck, transA, transB, {3, m}, {4, n}, {5, k}, alpha,
                         {7, dA_array, ldda}, {9, dB_array, lddb}, beta, {12, dC_array, lddc},
                         {14, batchCount});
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
    batched::gemm<double>(caller, batched::Form::kNoCheck, transA, transB, {3, m}, {4, n}, {5, k}, alpha,
                          {7, dA_array, ldda}, {9, dB_array, lddb}, beta, {12, dC_array, lddc},
                          {14, batchCount});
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
    batched::gemm<Complex<float>>(caller, batched::Form::kNoCheck, transA, transB, {3, m}, {4, n}, {5, k},
                                  inner(alpha), {7, inner(dA_array), ldda}, {9, inner(dB_array), lddb},
                                  inner(beta), {12, inner(dC_array), lddc}, {14, batchCount});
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
    batched::gemm<Complex<double>>(caller, batched::Form::kNoCheck, transA, transB, {3, m}, {4, n}, {5, k},
                                   inner(alpha), {7, inner(dA_array), ldda}, {9, inner(dB_array), lddb},
                                   inner(beta), {12, inner(dC_array), lddc}, {14, batchCount});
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
    batched::gemm<float>(caller, batched::Form::kMax, transA, transB, {3, m, max_m}, {4, n, max_n},
                         {5, k, max_k}, alpha, {7, dA_array, ldda}, {9, dB_array, lddb}, beta,
                         {12, dC_array, lddc}, {14, batchCount});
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
    batched::gemm<double>(caller, batched::Form::kMax, transA, transB, {3, m, max_m}, {4, n, max_n},
                          {5, k, max_k}, alpha, {7, dA_array, ldda}, {9, dB_array, lddb}, beta,
                          {12, dC_array, lddc}, {14, batchCount});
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
    batched::gemm<Complex<float>>(caller, batched::Form::kMax, transA, transB, {3, m, max_m}, {4, n, max_n},
                                  {5, k, max_k}, inner(alpha), {7, inner(dA_array), ldda},
                                  {9, inner(dB_array), lddb}, inner(beta), {12, inner(dC_array), lddc},
                                  {14, batchCount});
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
    batched::gemm<Complex<double>>(caller, batched::Form::kMax, transA, transB, {3, m, max_m}, {4, n, max_n},
                                   {5, k, max_k}, inner(alpha), {7, inner(dA_array), ldda},
                                   {9, inner(dB_array), lddb}, inner(beta), {12, inner(dC_array), lddc},
                                   {14, batchCount});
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
    batched::gemm<float>(caller, batched::Form::kMaxNoCheck, transA, transB, {3, m, max_m}, {4, n, max_n},
                         {5, k, max_k}, alpha, {7, dA_array, ldda}, {9, dB_array, lddb}, beta,
                         {12, dC_array, lddc}, {14, batchCount});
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
    batched::gemm<double>(caller, batched::Form::kMaxNoCheck, transA, transB, {3, m, max_m}, {4, n, max_n},
                          {5, k, max_k}, alpha, {7, dA_array, ldda}, {9, dB_array, lddb}, beta,
                          {12, dC_array, lddc}, {14, batchCount});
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
    batched::gemm<Complex<float>>(caller, batched::Form::kMaxNoCheck, transA, transB, {3, m, max_m},
                                  {4, n, max_n}, {5, k, max_k}, inner(alpha), {7, inner(dA_array), ldda},
                                  {9, inner(dB_array), lddb}, inner(beta), {12, inner(dC_array), lddc},
                                  {14, batchCount});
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
    batched::gemm<Complex<double>>(caller, batched::Form::kMaxNoCheck, transA, transB, {3, m, max_m},
                                   {4, n, max_n}, {5, k, max_k}, inner(alpha), {7, inner(dA_array), ldda},
                                   {9, inner(dB_array), lddb}, inner(beta), {12, inner(dC_array), lddc},
                                   {14, batchCount});
  });
}

void magmablas_sgemv_vbatched(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, float alpha,
                              float** dA_array, magmaInt_ptr ldda, float** dx_array, magmaInt_ptr incx,
                              float beta, float** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                              magma_queue_t queue) {
  const Caller caller{"magmablas_sgemv_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::gemv<float>(caller, batched::Form::kPlain, trans, {2, m}, {3, n}, alpha, {5, dA_array, ldda},
                         {7, dx_array, incx}, beta, {10, dy_array, incy}, {12, batchCount});
  });
}

void magmablas_dgemv_vbatched(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, double alpha,
                              double** dA_array, magmaInt_ptr ldda, double** dx_array, magmaInt_ptr incx,
                              double beta, double** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                              magma_queue_t queue) {
  const Caller caller{"magmablas_dgemv_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::gemv<double>(caller, batched::Form::kPlain, trans, {2, m}, {3, n}, alpha, {5, dA_array, ldda},
                          {7, dx_array, incx}, beta, {10, dy_array, incy}, {12, batchCount});
  });
}

void magmablas_cgemv_vbatched(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex alpha,
                              magmaFloatComplex** dA_array, magmaInt_ptr ldda, magmaFloatComplex** dx_array,
                              magmaInt_ptr incx, magmaFloatComplex beta, magmaFloatComplex** dy_array,
                              magmaInt_ptr incy, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cgemv_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::gemv<Complex<float>>(caller, batched::Form::kPlain, trans, {2, m}, {3, n}, inner(alpha),
                                  {5, inner(dA_array), ldda}, {7, inner(dx_array), incx}, inner(beta),
                                  {10, inner(dy_array), incy}, {12, batchCount});
  });
}

void magmablas_zgemv_vbatched(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex alpha,
                              magmaDoubleComplex** dA_array, magmaInt_ptr ldda, magmaDoubleComplex** dx_array,
                              magmaInt_ptr incx, magmaDoubleComplex beta, magmaDoubleComplex** dy_array,
                              magmaInt_ptr incy, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zgemv_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::gemv<Complex<double>>(caller, batched::Form::kPlain, trans, {2, m}, {3, n}, inner(alpha),
                                   {5, inner(dA_array), ldda}, {7, inner(dx_array), incx}, inner(beta),
                                   {10, inner(dy_array), incy}, {12, batchCount});
  });
}

void magmablas_sgemv_vbatched_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, float alpha,
                                      float** dA_array, magmaInt_ptr ldda, float** dx_array,
                                      magmaInt_ptr incx, float beta, float** dy_array, magmaInt_ptr incy,
                                      magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_sgemv_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemv<float>(caller, batched::Form::kNoCheck, trans, {2, m}, {3, n}, alpha, {5, dA_array, ldda},
                         {7, dx_array, incx}, beta, {10, dy_array, incy}, {12, batchCount});
  });
}

void magmablas_dgemv_vbatched_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, double alpha,
                                      double** dA_array, magmaInt_ptr ldda, double** dx_array,
                                      magmaInt_ptr incx, double beta, double** dy_array, magmaInt_ptr incy,
                                      magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_dgemv_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemv<double>(caller, batched::Form::kNoCheck, trans, {2, m}, {3, n}, alpha, {5, dA_array, ldda},
                          {7, dx_array, incx}, beta, {10, dy_array, incy}, {12, batchCount});
  });
}

void magmablas_cgemv_vbatched_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n,
                                      magmaFloatComplex alpha, magmaFloatComplex** dA_array,
                                      magmaInt_ptr ldda, magmaFloatComplex** dx_array, magmaInt_ptr incx,
                                      magmaFloatComplex beta, magmaFloatComplex** dy_array, magmaInt_ptr incy,
                                      magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cgemv_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemv<Complex<float>>(caller, batched::Form::kNoCheck, trans, {2, m}, {3, n}, inner(alpha),
                                  {5, inner(dA_array), ldda}, {7, inner(dx_array), incx}, inner(beta),
                                  {10, inner(dy_array), incy}, {12, batchCount});
  });
}

void magmablas_zgemv_vbatched_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n,
                                      magmaDoubleComplex alpha, magmaDoubleComplex** dA_array,
                                      magmaInt_ptr ldda, magmaDoubleComplex** dx_array, magmaInt_ptr incx,
                                      magmaDoubleComplex beta, magmaDoubleComplex** dy_array,
                                      magmaInt_ptr incy, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zgemv_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemv<Complex<double>>(caller, batched::Form::kNoCheck, trans, {2, m}, {3, n}, inner(alpha),
                                   {5, inner(dA_array), ldda}, {7, inner(dx_array), incx}, inner(beta),
                                   {10, inner(dy_array), incy}, {12, batchCount});
  });
}

void magmablas_sgemv_vbatched_max(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, float alpha,
                                  float** dA_array, magmaInt_ptr ldda, float** dx_array, magmaInt_ptr incx,
                                  float beta, float** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                                  magma_int_t max_m, magma_int_t max_n, magma_queue_t queue) {
  const Caller caller{"magmablas_sgemv_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::gemv<float>(caller, batched::Form::kMax, trans, {2, m, max_m}, {3, n, max_n}, alpha,
                         {5, dA_array, ldda}, {7, dx_array, incx}, beta, {10, dy_array, incy},
                         {12, batchCount});
  });
}

void magmablas_dgemv_vbatched_max(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, double alpha,
                                  double** dA_array, magmaInt_ptr ldda, double** dx_array, magmaInt_ptr incx,
                                  double beta, double** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                                  magma_int_t max_m, magma_int_t max_n, magma_queue_t queue) {
  const Caller caller{"magmablas_dgemv_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::gemv<double>(caller, batched::Form::kMax, trans, {2, m, max_m}, {3, n, max_n}, alpha,
                          {5, dA_array, ldda}, {7, dx_array, incx}, beta, {10, dy_array, incy},
                          {12, batchCount});
  });
}

void magmablas_cgemv_vbatched_max(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n,
                                  magmaFloatComplex alpha, magmaFloatComplex** dA_array, magmaInt_ptr ldda,
                                  magmaFloatComplex** dx_array, magmaInt_ptr incx, magmaFloatComplex beta,
                                  magmaFloatComplex** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                                  magma_int_t max_m, magma_int_t max_n, magma_queue_t queue) {
  const Caller caller{"magmablas_cgemv_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::gemv<Complex<float>>(caller, batched::Form::kMax, trans, {2, m, max_m}, {3, n, max_n},
                                  inner(alpha), {5, inner(dA_array), ldda}, {7, inner(dx_array), incx},
                                  inner(beta), {10, inner(dy_array), incy}, {12, batchCount});
  });
}

void magmablas_zgemv_vbatched_max(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n,
                                  magmaDoubleComplex alpha, magmaDoubleComplex** dA_array, magmaInt_ptr ldda,
                                  magmaDoubleComplex** dx_array, magmaInt_ptr incx, magmaDoubleComplex beta,
                                  magmaDoubleComplex** dy_array, magmaInt_ptr incy, magma_int_t batchCount,
                                  magma_int_t max_m, magma_int_t max_n, magma_queue_t queue) {
  const Caller caller{"magmablas_zgemv_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::gemv<Complex<double>>(caller, batched::Form::kMax, trans, {2, m, max_m}, {3, n, max_n},
                                   inner(alpha), {5, inner(dA_array), ldda}, {7, inner(dx_array), incx},
                                   inner(beta), {10, inner(dy_array), incy}, {12, batchCount});
  });
}

void magmablas_sgemv_vbatched_max_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, float alpha,
                                          float** dA_array, magmaInt_ptr ldda, float** dx_array,
                                          magmaInt_ptr incx, float beta, float** dy_array, magmaInt_ptr incy,
                                          magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
                                          magma_queue_t queue) {
  const Caller caller{"magmablas_sgemv_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemv<float>(caller, batched::Form::kMaxNoCheck, trans, {2, m, max_m}, {3, n, max_n}, alpha,
                         {5, dA_array, ldda}, {7, dx_array, incx}, beta, {10, dy_array, incy},
                         {12, batchCount});
  });
}

void magmablas_dgemv_vbatched_max_nocheck(magma_trans_t trans, magmaInt_ptr m, magmaInt_ptr n, double alpha,
                                          double** dA_array, magmaInt_ptr ldda, double** dx_array,
                                          magmaInt_ptr incx, double beta, double** dy_array,
                                          magmaInt_ptr incy, magma_int_t batchCount, magma_int_t max_m,
                                          magma_int_t max_n, magma_queue_t queue) {
  const Caller caller{"magmablas_dgemv_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::gemv<double>(caller, batched::Form::kMaxNoCheck, trans, {2, m, max_m}, {3, n, max_n}, alpha,
                          {5, dA_array, ldda}, {7, dx_array, incx}, beta, {10, dy_array, incy},
                          {12, batchCount});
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
    batched::gemv<Complex<float>>(caller, batched::Form::kMaxNoCheck, trans, {2, m, max_m}, {3, n, max_n},
                                  inner(alpha), {5, inner(dA_array), ldda}, {7, inner(dx_array), incx},
                                  inner(beta), {10, inner(dy_array), incy}, {12, batchCount});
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
    batched::gemv<Complex<double>>(caller, batched::Form::kMaxNoCheck, trans, {2, m, max_m}, {3, n, max_n},
                                   inner(alpha), {5, inner(dA_array), ldda}, {7, inner(dx_array), incx},
                                   inner(beta), {10, inner(dy_array), incy}, {12, batchCount});
  });
}

void magmablas_strsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                              magmaInt_ptr m, magmaInt_ptr n, float alpha, float** dA_array,
                              magmaInt_ptr ldda, float** dB_array, magmaInt_ptr lddb, magma_int_t batchCount,
                              magma_queue_t queue) {
  const Caller caller{"magmablas_strsm_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::trsm<float>(caller, batched::Form::kPlain, side, uplo, transA, diag, {5, m}, {6, n}, alpha,
                         {8, dA_array, ldda}, {10, dB_array, lddb}, {12, batchCount});
  });
}

void magmablas_dtrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                              magmaInt_ptr m, magmaInt_ptr n, double alpha, double** dA_array,
                              magmaInt_ptr ldda, double** dB_array, magmaInt_ptr lddb, magma_int_t batchCount,
                              magma_queue_t queue) {
  const Caller caller{"magmablas_dtrsm_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::trsm<double>(caller, batched::Form::kPlain, side, uplo, transA, diag, {5, m}, {6, n}, alpha,
                          {8, dA_array, ldda}, {10, dB_array, lddb}, {12, batchCount});
  });
}

void magmablas_ctrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                              magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex alpha,
                              magmaFloatComplex** dA_array, magmaInt_ptr ldda, magmaFloatComplex** dB_array,
                              magmaInt_ptr lddb, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ctrsm_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::trsm<Complex<float>>(caller, batched::Form::kPlain, side, uplo, transA, diag, {5, m}, {6, n},
                                  inner(alpha), {8, inner(dA_array), ldda}, {10, inner(dB_array), lddb},
                                  {12, batchCount});
  });
}

void magmablas_ztrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                              magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex alpha,
                              magmaDoubleComplex** dA_array, magmaInt_ptr ldda, magmaDoubleComplex** dB_array,
                              magmaInt_ptr lddb, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ztrsm_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::trsm<Complex<double>>(caller, batched::Form::kPlain, side, uplo, transA, diag, {5, m}, {6, n},
                                   inner(alpha), {8, inner(dA_array), ldda}, {10, inner(dB_array), lddb},
                                   {12, batchCount});
  });
}

void magmablas_strsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                      magma_diag_t diag, magmaInt_ptr m, magmaInt_ptr n, float alpha,
                                      float** dA_array, magmaInt_ptr ldda, float** dB_array,
                                      magmaInt_ptr lddb, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_strsm_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::trsm<float>(caller, batched::Form::kNoCheck, side, uplo, transA, diag, {5, m}, {6, n}, alpha,
                         {8, dA_array, ldda}, {10, dB_array, lddb}, {12, batchCount});
  });
}

void magmablas_dtrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                      magma_diag_t diag, magmaInt_ptr m, magmaInt_ptr n, double alpha,
                                      double** dA_array, magmaInt_ptr ldda, double** dB_array,
                                      magmaInt_ptr lddb, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_dtrsm_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::trsm<double>(caller, batched::Form::kNoCheck, side, uplo, transA, diag, {5, m}, {6, n}, alpha,
                          {8, dA_array, ldda}, {10, dB_array, lddb}, {12, batchCount});
  });
}

void magmablas_ctrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                      magma_diag_t diag, magmaInt_ptr m, magmaInt_ptr n,
                                      magmaFloatComplex alpha, magmaFloatComplex** dA_array,
                                      magmaInt_ptr ldda, magmaFloatComplex** dB_array, magmaInt_ptr lddb,
                                      magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ctrsm_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::trsm<Complex<float>>(caller, batched::Form::kNoCheck, side, uplo, transA, diag, {5, m}, {6, n},
                                  inner(alpha), {8, inner(dA_array), ldda}, {10, inner(dB_array), lddb},
                                  {12, batchCount});
  });
}

void magmablas_ztrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                      magma_diag_t diag, magmaInt_ptr m, magmaInt_ptr n,
                                      magmaDoubleComplex alpha, magmaDoubleComplex** dA_array,
                                      magmaInt_ptr ldda, magmaDoubleComplex** dB_array, magmaInt_ptr lddb,
                                      magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ztrsm_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::trsm<Complex<double>>(caller, batched::Form::kNoCheck, side, uplo, transA, diag, {5, m}, {6, n},
                                   inner(alpha), {8, inner(dA_array), ldda}, {10, inner(dB_array), lddb},
                                   {12, batchCount});
  });
}

void magmablas_strsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                  magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magmaInt_ptr m,
                                  magmaInt_ptr n, float alpha, float** dA_array, magmaInt_ptr ldda,
                                  float** dB_array, magmaInt_ptr lddb, magma_int_t batchCount,
                                  magma_queue_t queue) {
  const Caller caller{"magmablas_strsm_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::trsm<float>(caller, batched::Form::kMax, side, uplo, transA, diag, {7, m, max_m}, {8, n, max_n},
                         alpha, {10, dA_array, ldda}, {12, dB_array, lddb}, {14, batchCount});
  });
}

void magmablas_dtrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                  magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magmaInt_ptr m,
                                  magmaInt_ptr n, double alpha, double** dA_array, magmaInt_ptr ldda,
                                  double** dB_array, magmaInt_ptr lddb, magma_int_t batchCount,
                                  magma_queue_t queue) {
  const Caller caller{"magmablas_dtrsm_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::trsm<double>(caller, batched::Form::kMax, side, uplo, transA, diag, {7, m, max_m}, {8, n, max_n},
                          alpha, {10, dA_array, ldda}, {12, dB_array, lddb}, {14, batchCount});
  });
}

void magmablas_ctrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                  magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magmaInt_ptr m,
                                  magmaInt_ptr n, magmaFloatComplex alpha, magmaFloatComplex** dA_array,
                                  magmaInt_ptr ldda, magmaFloatComplex** dB_array, magmaInt_ptr lddb,
                                  magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ctrsm_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::trsm<Complex<float>>(caller, batched::Form::kMax, side, uplo, transA, diag, {7, m, max_m},
                                  {8, n, max_n}, inner(alpha), {10, inner(dA_array), ldda},
                                  {12, inner(dB_array), lddb}, {14, batchCount});
  });
}

void magmablas_ztrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                  magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magmaInt_ptr m,
                                  magmaInt_ptr n, magmaDoubleComplex alpha, magmaDoubleComplex** dA_array,
                                  magmaInt_ptr ldda, magmaDoubleComplex** dB_array, magmaInt_ptr lddb,
                                  magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ztrsm_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::trsm<Complex<double>>(caller, batched::Form::kMax, side, uplo, transA, diag, {7, m, max_m},
                                   {8, n, max_n}, inner(alpha), {10, inner(dA_array), ldda},
                                   {12, inner(dB_array), lddb}, {14, batchCount});
  });
}

void magmablas_strsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                          magma_diag_t diag, magma_int_t max_m, magma_int_t max_n,
                                          magmaInt_ptr m, magmaInt_ptr n, float alpha, float** dA_array,
                                          magmaInt_ptr ldda, float** dB_array, magmaInt_ptr lddb,
                                          magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_strsm_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::trsm<float>(caller, batched::Form::kMaxNoCheck, side, uplo, transA, diag, {7, m, max_m},
                         {8, n, max_n}, alpha, {10, dA_array, ldda}, {12, dB_array, lddb}, {14, batchCount});
  });
}

void magmablas_dtrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                          magma_diag_t diag, magma_int_t max_m, magma_int_t max_n,
                                          magmaInt_ptr m, magmaInt_ptr n, double alpha, double** dA_array,
                                          magmaInt_ptr ldda, double** dB_array, magmaInt_ptr lddb,
                                          magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_dtrsm_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::trsm<double>(caller, batched::Form::kMaxNoCheck, side, uplo, transA, diag, {7, m, max_m},
                          {8, n, max_n}, alpha, {10, dA_array, ldda}, {12, dB_array, lddb}, {14, batchCount});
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
    batched::trsm<Complex<float>>(caller, batched::Form::kMaxNoCheck, side, uplo, transA, diag, {7, m, max_m},
                                  {8, n, max_n}, inner(alpha), {10, inner(dA_array), ldda},
                                  {12, inner(dB_array), lddb}, {14, batchCount});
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
    batched::trsm<Complex<double>>(caller, batched::Form::kMaxNoCheck, side, uplo, transA, diag,
                                   {7, m, max_m}, {8, n, max_n}, inner(alpha), {10, inner(dA_array), ldda},
                                   {12, inner(dB_array), lddb}, {14, batchCount});
  });
}

void magmablas_ssyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              float alpha, const float* const* dA_array, magmaInt_ptr ldda, float beta,
                              float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                              magma_queue_t queue) {
  const Caller caller{"magmablas_ssyrk_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<float>(caller, batched::Form::kPlain, blas::Symmetry::kSymmetric, uplo, trans,
                                {3, n}, {4, k}, alpha, {6, dA_array, ldda}, {}, beta, {9, dC_array, lddc},
                                {11, batchCount});
  });
}

void magmablas_dsyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              double alpha, const double* const* dA_array, magmaInt_ptr ldda, double beta,
                              double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                              magma_queue_t queue) {
  const Caller caller{"magmablas_dsyrk_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<double>(caller, batched::Form::kPlain, blas::Symmetry::kSymmetric, uplo, trans,
                                 {3, n}, {4, k}, alpha, {6, dA_array, ldda}, {}, beta, {9, dC_array, lddc},
                                 {11, batchCount});
  });
}

void magmablas_csyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                              magmaInt_ptr ldda, magmaFloatComplex beta, magmaFloatComplex** dC_array,
                              magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_csyrk_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<float>>(caller, batched::Form::kPlain, blas::Symmetry::kSymmetric, uplo,
                                         trans, {3, n}, {4, k}, inner(alpha), {6, inner(dA_array), ldda}, {},
                                         inner(beta), {9, inner(dC_array), lddc}, {11, batchCount});
  });
}

void magmablas_zsyrk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                              magmaInt_ptr ldda, magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                              magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zsyrk_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<double>>(caller, batched::Form::kPlain, blas::Symmetry::kSymmetric, uplo,
                                          trans, {3, n}, {4, k}, inner(alpha), {6, inner(dA_array), ldda}, {},
                                          inner(beta), {9, inner(dC_array), lddc}, {11, batchCount});
  });
}

void magmablas_ssyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      float alpha, const float* const* dA_array, magmaInt_ptr ldda,
                                      float beta, float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                      magma_queue_t queue) {
  const Caller caller{"magmablas_ssyrk_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<float>(caller, batched::Form::kNoCheck, blas::Symmetry::kSymmetric, uplo, trans,
                                {3, n}, {4, k}, alpha, {6, dA_array, ldda}, {}, beta, {9, dC_array, lddc},
                                {11, batchCount});
  });
}

void magmablas_dsyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      double alpha, const double* const* dA_array, magmaInt_ptr ldda,
                                      double beta, double** dC_array, magmaInt_ptr lddc,
                                      magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_dsyrk_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<double>(caller, batched::Form::kNoCheck, blas::Symmetry::kSymmetric, uplo, trans,
                                 {3, n}, {4, k}, alpha, {6, dA_array, ldda}, {}, beta, {9, dC_array, lddc},
                                 {11, batchCount});
  });
}

void magmablas_csyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                                      magmaInt_ptr ldda, magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                      magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_csyrk_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<float>>(caller, batched::Form::kNoCheck, blas::Symmetry::kSymmetric, uplo,
                                         trans, {3, n}, {4, k}, inner(alpha), {6, inner(dA_array), ldda}, {},
                                         inner(beta), {9, inner(dC_array), lddc}, {11, batchCount});
  });
}

void magmablas_zsyrk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                                      magmaInt_ptr ldda, magmaDoubleComplex beta,
                                      magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                                      magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zsyrk_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<double>>(caller, batched::Form::kNoCheck, blas::Symmetry::kSymmetric, uplo,
                                          trans, {3, n}, {4, k}, inner(alpha), {6, inner(dA_array), ldda}, {},
                                          inner(beta), {9, inner(dC_array), lddc}, {11, batchCount});
  });
}

void magmablas_ssyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  float alpha, const float* const* dA_array, magmaInt_ptr ldda, float beta,
                                  float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                  magma_int_t max_n, magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_ssyrk_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<float>(caller, batched::Form::kMax, blas::Symmetry::kSymmetric, uplo, trans,
                                {3, n, max_n}, {4, k, max_k}, alpha, {6, dA_array, ldda}, {}, beta,
                                {9, dC_array, lddc}, {11, batchCount});
  });
}

void magmablas_dsyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  double alpha, const double* const* dA_array, magmaInt_ptr ldda, double beta,
                                  double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                  magma_int_t max_n, magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_dsyrk_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<double>(caller, batched::Form::kMax, blas::Symmetry::kSymmetric, uplo, trans,
                                 {3, n, max_n}, {4, k, max_k}, alpha, {6, dA_array, ldda}, {}, beta,
                                 {9, dC_array, lddc}, {11, batchCount});
  });
}

void magmablas_csyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                                  magmaInt_ptr ldda, magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                  magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                  magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_csyrk_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<float>>(caller, batched::Form::kMax, blas::Symmetry::kSymmetric, uplo, trans,
                                         {3, n, max_n}, {4, k, max_k}, inner(alpha),
                                         {6, inner(dA_array), ldda}, {}, inner(beta),
                                         {9, inner(dC_array), lddc}, {11, batchCount});
  });
}

void magmablas_zsyrk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                                  magmaInt_ptr ldda, magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                                  magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                  magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_zsyrk_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<double>>(caller, batched::Form::kMax, blas::Symmetry::kSymmetric, uplo,
                                          trans, {3, n, max_n}, {4, k, max_k}, inner(alpha),
                                          {6, inner(dA_array), ldda}, {}, inner(beta),
                                          {9, inner(dC_array), lddc}, {11, batchCount});
  });
}

void magmablas_ssyrk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                          magmaInt_ptr k, float alpha, const float* const* dA_array,
                                          magmaInt_ptr ldda, float beta, float** dC_array, magmaInt_ptr lddc,
                                          magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                          magma_queue_t queue) {
  const Caller caller{"magmablas_ssyrk_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<float>(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kSymmetric, uplo, trans,
                                {3, n, max_n}, {4, k, max_k}, alpha, {6, dA_array, ldda}, {}, beta,
                                {9, dC_array, lddc}, {11, batchCount});
  });
}

void magmablas_dsyrk_vbatched_max_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n,
                                          magmaInt_ptr k, double alpha, const double* const* dA_array,
                                          magmaInt_ptr ldda, double beta, double** dC_array,
                                          magmaInt_ptr lddc, magma_int_t batchCount, magma_int_t max_n,
                                          magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_dsyrk_vbatched_max_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<double>(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kSymmetric, uplo, trans,
                                 {3, n, max_n}, {4, k, max_k}, alpha, {6, dA_array, ldda}, {}, beta,
                                 {9, dC_array, lddc}, {11, batchCount});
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
    batched::rank_update<Complex<float>>(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kSymmetric, uplo,
                                         trans, {3, n, max_n}, {4, k, max_k}, inner(alpha),
                                         {6, inner(dA_array), ldda}, {}, inner(beta),
                                         {9, inner(dC_array), lddc}, {11, batchCount});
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
    batched::rank_update<Complex<double>>(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kSymmetric,
                                          uplo, trans, {3, n, max_n}, {4, k, max_k}, inner(alpha),
                                          {6, inner(dA_array), ldda}, {}, inner(beta),
                                          {9, inner(dC_array), lddc}, {11, batchCount});
  });
}

void magmablas_cherk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              float alpha, const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                              float beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                              magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cherk_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<float>>(caller, batched::Form::kPlain, blas::Symmetry::kHermitian, uplo,
                                         trans, {3, n}, {4, k}, alpha, {6, inner(dA_array), ldda}, {}, beta,
                                         {9, inner(dC_array), lddc}, {11, batchCount});
  });
}

void magmablas_zherk_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                              double alpha, const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                              double beta, magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                              magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zherk_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<double>>(caller, batched::Form::kPlain, blas::Symmetry::kHermitian, uplo,
                                          trans, {3, n}, {4, k}, alpha, {6, inner(dA_array), ldda}, {}, beta,
                                          {9, inner(dC_array), lddc}, {11, batchCount});
  });
}

void magmablas_cherk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      float alpha, const magmaFloatComplex* const* dA_array,
                                      magmaInt_ptr ldda, float beta, magmaFloatComplex** dC_array,
                                      magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cherk_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<float>>(caller, batched::Form::kNoCheck, blas::Symmetry::kHermitian, uplo,
                                         trans, {3, n}, {4, k}, alpha, {6, inner(dA_array), ldda}, {}, beta,
                                         {9, inner(dC_array), lddc}, {11, batchCount});
  });
}

void magmablas_zherk_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                      double alpha, const magmaDoubleComplex* const* dA_array,
                                      magmaInt_ptr ldda, double beta, magmaDoubleComplex** dC_array,
                                      magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zherk_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<double>>(caller, batched::Form::kNoCheck, blas::Symmetry::kHermitian, uplo,
                                          trans, {3, n}, {4, k}, alpha, {6, inner(dA_array), ldda}, {}, beta,
                                          {9, inner(dC_array), lddc}, {11, batchCount});
  });
}

void magmablas_cherk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  float alpha, const magmaFloatComplex* const* dA_array, magmaInt_ptr ldda,
                                  float beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                                  magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                  magma_queue_t queue) {
  const Caller caller{"magmablas_cherk_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<float>>(caller, batched::Form::kMax, blas::Symmetry::kHermitian, uplo, trans,
                                         {3, n, max_n}, {4, k, max_k}, alpha, {6, inner(dA_array), ldda}, {},
                                         beta, {9, inner(dC_array), lddc}, {11, batchCount});
  });
}

void magmablas_zherk_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                  double alpha, const magmaDoubleComplex* const* dA_array, magmaInt_ptr ldda,
                                  double beta, magmaDoubleComplex** dC_array, magmaInt_ptr lddc,
                                  magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
                                  magma_queue_t queue) {
  const Caller caller{"magmablas_zherk_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<double>>(
        caller, batched::Form::kMax, blas::Symmetry::kHermitian, uplo, trans, {3, n, max_n}, {4, k, max_k},
        alpha, {6, inner(dA_array), ldda}, {}, beta, {9, inner(dC_array), lddc}, {11, batchCount});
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
    batched::rank_update<Complex<float>>(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kHermitian, uplo,
                                         trans, {3, n, max_n}, {4, k, max_k}, alpha,
                                         {6, inner(dA_array), ldda}, {}, beta, {9, inner(dC_array), lddc},
                                         {11, batchCount});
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
    batched::rank_update<Complex<double>>(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kHermitian,
                                          uplo, trans, {3, n, max_n}, {4, k, max_k}, alpha,
                                          {6, inner(dA_array), ldda}, {}, beta, {9, inner(dC_array), lddc},
                                          {11, batchCount});
  });
}

void magmablas_ssyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               float alpha, const float* const* dA_array, magmaInt_ptr ldda,
                               const float* const* dB_array, magmaInt_ptr lddb, float beta, float** dC_array,
                               magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ssyr2k_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<float>(caller, batched::Form::kPlain, blas::Symmetry::kSymmetric, uplo, trans,
                                {3, n}, {4, k}, alpha, {6, dA_array, ldda}, {8, dB_array, lddb}, beta,
                                {11, dC_array, lddc}, {13, batchCount});
  });
}

void magmablas_dsyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               double alpha, const double* const* dA_array, magmaInt_ptr ldda,
                               const double* const* dB_array, magmaInt_ptr lddb, double beta,
                               double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                               magma_queue_t queue) {
  const Caller caller{"magmablas_dsyr2k_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<double>(caller, batched::Form::kPlain, blas::Symmetry::kSymmetric, uplo, trans,
                                 {3, n}, {4, k}, alpha, {6, dA_array, ldda}, {8, dB_array, lddb}, beta,
                                 {11, dC_array, lddc}, {13, batchCount});
  });
}

void magmablas_csyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                               magmaInt_ptr ldda, const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                               magmaFloatComplex beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                               magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_csyr2k_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<float>>(caller, batched::Form::kPlain, blas::Symmetry::kSymmetric, uplo,
                                         trans, {3, n}, {4, k}, inner(alpha), {6, inner(dA_array), ldda},
                                         {8, inner(dB_array), lddb}, inner(beta), {11, inner(dC_array), lddc},
                                         {13, batchCount});
  });
}

void magmablas_zsyr2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                               magmaInt_ptr ldda, const magmaDoubleComplex* const* dB_array,
                               magmaInt_ptr lddb, magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                               magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zsyr2k_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<double>>(caller, batched::Form::kPlain, blas::Symmetry::kSymmetric, uplo,
                                          trans, {3, n}, {4, k}, inner(alpha), {6, inner(dA_array), ldda},
                                          {8, inner(dB_array), lddb}, inner(beta),
                                          {11, inner(dC_array), lddc}, {13, batchCount});
  });
}

void magmablas_ssyr2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                       float alpha, const float* const* dA_array, magmaInt_ptr ldda,
                                       const float* const* dB_array, magmaInt_ptr lddb, float beta,
                                       float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                       magma_queue_t queue) {
  const Caller caller{"magmablas_ssyr2k_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<float>(caller, batched::Form::kNoCheck, blas::Symmetry::kSymmetric, uplo, trans,
                                {3, n}, {4, k}, alpha, {6, dA_array, ldda}, {8, dB_array, lddb}, beta,
                                {11, dC_array, lddc}, {13, batchCount});
  });
}

void magmablas_dsyr2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                       double alpha, const double* const* dA_array, magmaInt_ptr ldda,
                                       const double* const* dB_array, magmaInt_ptr lddb, double beta,
                                       double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                       magma_queue_t queue) {
  const Caller caller{"magmablas_dsyr2k_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<double>(caller, batched::Form::kNoCheck, blas::Symmetry::kSymmetric, uplo, trans,
                                 {3, n}, {4, k}, alpha, {6, dA_array, ldda}, {8, dB_array, lddb}, beta,
                                 {11, dC_array, lddc}, {13, batchCount});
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
    batched::rank_update<Complex<float>>(caller, batched::Form::kNoCheck, blas::Symmetry::kSymmetric, uplo,
                                         trans, {3, n}, {4, k}, inner(alpha), {6, inner(dA_array), ldda},
                                         {8, inner(dB_array), lddb}, inner(beta), {11, inner(dC_array), lddc},
                                         {13, batchCount});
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
    batched::rank_update<Complex<double>>(caller, batched::Form::kNoCheck, blas::Symmetry::kSymmetric, uplo,
                                          trans, {3, n}, {4, k}, inner(alpha), {6, inner(dA_array), ldda},
                                          {8, inner(dB_array), lddb}, inner(beta),
                                          {11, inner(dC_array), lddc}, {13, batchCount});
  });
}

void magmablas_ssyr2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                   float alpha, const float* const* dA_array, magmaInt_ptr ldda,
                                   const float* const* dB_array, magmaInt_ptr lddb, float beta,
                                   float** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                   magma_int_t max_n, magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_ssyr2k_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<float>(caller, batched::Form::kMax, blas::Symmetry::kSymmetric, uplo, trans,
                                {3, n, max_n}, {4, k, max_k}, alpha, {6, dA_array, ldda}, {8, dB_array, lddb},
                                beta, {11, dC_array, lddc}, {13, batchCount});
  });
}

void magmablas_dsyr2k_vbatched_max(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                   double alpha, const double* const* dA_array, magmaInt_ptr ldda,
                                   const double* const* dB_array, magmaInt_ptr lddb, double beta,
                                   double** dC_array, magmaInt_ptr lddc, magma_int_t batchCount,
                                   magma_int_t max_n, magma_int_t max_k, magma_queue_t queue) {
  const Caller caller{"magmablas_dsyr2k_vbatched_max", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<double>(caller, batched::Form::kMax, blas::Symmetry::kSymmetric, uplo, trans,
                                 {3, n, max_n}, {4, k, max_k}, alpha, {6, dA_array, ldda},
                                 {8, dB_array, lddb}, beta, {11, dC_array, lddc}, {13, batchCount});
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
    batched::rank_update<Complex<float>>(caller, batched::Form::kMax, blas::Symmetry::kSymmetric, uplo, trans,
                                         {3, n, max_n}, {4, k, max_k}, inner(alpha),
                                         {6, inner(dA_array), ldda}, {8, inner(dB_array), lddb}, inner(beta),
                                         {11, inner(dC_array), lddc}, {13, batchCount});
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
    batched::rank_update<Complex<double>>(caller, batched::Form::kMax, blas::Symmetry::kSymmetric, uplo,
                                          trans, {3, n, max_n}, {4, k, max_k}, inner(alpha),
                                          {6, inner(dA_array), ldda}, {8, inner(dB_array), lddb}, inner(beta),
                                          {11, inner(dC_array), lddc}, {13, batchCount});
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
    batched::rank_update<float>(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kSymmetric, uplo, trans,
                                {3, n, max_n}, {4, k, max_k}, alpha, {6, dA_array, ldda}, {8, dB_array, lddb},
                                beta, {11, dC_array, lddc}, {13, batchCount});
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
    batched::rank_update<double>(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kSymmetric, uplo, trans,
                                 {3, n, max_n}, {4, k, max_k}, alpha, {6, dA_array, ldda},
                                 {8, dB_array, lddb}, beta, {11, dC_array, lddc}, {13, batchCount});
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
    batched::rank_update<Complex<float>>(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kSymmetric, uplo,
                                         trans, {3, n, max_n}, {4, k, max_k}, inner(alpha),
                                         {6, inner(dA_array), ldda}, {8, inner(dB_array), lddb}, inner(beta),
                                         {11, inner(dC_array), lddc}, {13, batchCount});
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
    batched::rank_update<Complex<double>>(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kSymmetric,
                                          uplo, trans, {3, n, max_n}, {4, k, max_k}, inner(alpha),
                                          {6, inner(dA_array), ldda}, {8, inner(dB_array), lddb}, inner(beta),
                                          {11, inner(dC_array), lddc}, {13, batchCount});
  });
}

void magmablas_cher2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                               magmaInt_ptr ldda, const magmaFloatComplex* const* dB_array, magmaInt_ptr lddb,
                               float beta, magmaFloatComplex** dC_array, magmaInt_ptr lddc,
                               magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cher2k_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<float>>(caller, batched::Form::kPlain, blas::Symmetry::kHermitian, uplo,
                                         trans, {3, n}, {4, k}, inner(alpha), {6, inner(dA_array), ldda},
                                         {8, inner(dB_array), lddb}, beta, {11, inner(dC_array), lddc},
                                         {13, batchCount});
  });
}

void magmablas_zher2k_vbatched(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                               magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                               magmaInt_ptr ldda, const magmaDoubleComplex* const* dB_array,
                               magmaInt_ptr lddb, double beta, magmaDoubleComplex** dC_array,
                               magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zher2k_vbatched", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<double>>(caller, batched::Form::kPlain, blas::Symmetry::kHermitian, uplo,
                                          trans, {3, n}, {4, k}, inner(alpha), {6, inner(dA_array), ldda},
                                          {8, inner(dB_array), lddb}, beta, {11, inner(dC_array), lddc},
                                          {13, batchCount});
  });
}

void magmablas_cher2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                       magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                                       magmaInt_ptr ldda, const magmaFloatComplex* const* dB_array,
                                       magmaInt_ptr lddb, float beta, magmaFloatComplex** dC_array,
                                       magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cher2k_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<float>>(caller, batched::Form::kNoCheck, blas::Symmetry::kHermitian, uplo,
                                         trans, {3, n}, {4, k}, inner(alpha), {6, inner(dA_array), ldda},
                                         {8, inner(dB_array), lddb}, beta, {11, inner(dC_array), lddc},
                                         {13, batchCount});
  });
}

void magmablas_zher2k_vbatched_nocheck(magma_uplo_t uplo, magma_trans_t trans, magmaInt_ptr n, magmaInt_ptr k,
                                       magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                                       magmaInt_ptr ldda, const magmaDoubleComplex* const* dB_array,
                                       magmaInt_ptr lddb, double beta, magmaDoubleComplex** dC_array,
                                       magmaInt_ptr lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zher2k_vbatched_nocheck", queue};
  reporting(caller.routine, [&] {
    batched::rank_update<Complex<double>>(caller, batched::Form::kNoCheck, blas::Symmetry::kHermitian, uplo,
                                          trans, {3, n}, {4, k}, inner(alpha), {6, inner(dA_array), ldda},
                                          {8, inner(dB_array), lddb}, beta, {11, inner(dC_array), lddc},
                                          {13, batchCount});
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
    batched::rank_update<Complex<float>>(caller, batched::Form::kMax, blas::Symmetry::kHermitian, uplo, trans,
                                         {3, n, max_n}, {4, k, max_k}, inner(alpha),
                                         {6, inner(dA_array), ldda}, {8, inner(dB_array), lddb}, beta,
                                         {11, inner(dC_array), lddc}, {13, batchCount});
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
    batched::rank_update<Complex<double>>(caller, batched::Form::kMax, blas::Symmetry::kHermitian, uplo,
                                          trans, {3, n, max_n}, {4, k, max_k}, inner(alpha),
                                          {6, inner(dA_array), ldda}, {8, inner(dB_array), lddb}, beta,
                                          {11, inner(dC_array), lddc}, {13, batchCount});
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
    batched::rank_update<Complex<float>>(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kHermitian, uplo,
                                         trans, {3, n, max_n}, {4, k, max_k}, inner(alpha),
                                         {6, inner(dA_array), ldda}, {8, inner(dB_array), lddb}, beta,
                                         {11, inner(dC_array), lddc}, {13, batchCount});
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
    batched::rank_update<Complex<double>>(caller, batched::Form::kMaxNoCheck, blas::Symmetry::kHermitian,
                                          uplo, trans, {3, n, max_n}, {4, k, max_k}, inner(alpha),
                                          {6, inner(dA_array), ldda}, {8, inner(dB_array), lddb}, beta,
                                          {11, inner(dC_array), lddc}, {13, batchCount});
  });
}

magma_int_t magma_sgetrf_vbatched(magmaInt_ptr m, magmaInt_ptr n, float** dA_array, magmaInt_ptr ldda,
                                  magma_int_t** dipiv_array, magma_int_t* dinfo_array, magma_int_t batchCount,
                                  magma_queue_t queue) {
  const Caller caller{"magma_sgetrf_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::lu<float>(caller, batched::Form::kMax, {1, m}, {2, n}, {3, dA_array, ldda}, {5, dipiv_array},
                       {{}, {}}, {6, dinfo_array}, {7, batchCount}, {});
  });
}

magma_int_t magma_dgetrf_vbatched(magmaInt_ptr m, magmaInt_ptr n, double** dA_array, magmaInt_ptr ldda,
                                  magma_int_t** dipiv_array, magma_int_t* dinfo_array, magma_int_t batchCount,
                                  magma_queue_t queue) {
  const Caller caller{"magma_dgetrf_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::lu<double>(caller, batched::Form::kMax, {1, m}, {2, n}, {3, dA_array, ldda}, {5, dipiv_array},
                        {{}, {}}, {6, dinfo_array}, {7, batchCount}, {});
  });
}

magma_int_t magma_cgetrf_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex** dA_array,
                                  magmaInt_ptr ldda, magma_int_t** dipiv_array, magma_int_t* dinfo_array,
                                  magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_cgetrf_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::lu<Complex<float>>(caller, batched::Form::kMax, {1, m}, {2, n}, {3, inner(dA_array), ldda},
                                {5, dipiv_array}, {{}, {}}, {6, dinfo_array}, {7, batchCount}, {});
  });
}

magma_int_t magma_zgetrf_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex** dA_array,
                                  magmaInt_ptr ldda, magma_int_t** dipiv_array, magma_int_t* dinfo_array,
                                  magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_zgetrf_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::lu<Complex<double>>(caller, batched::Form::kMax, {1, m}, {2, n}, {3, inner(dA_array), ldda},
                                 {5, dipiv_array}, {{}, {}}, {6, dinfo_array}, {7, batchCount}, {});
  });
}

magma_int_t magma_sgetrf_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* /*minmn*/,
                                              magma_int_t max_m, magma_int_t max_n, magma_int_t /*max_minmn*/,
                                              magma_int_t /*max_mxn*/, magma_int_t /*nb*/,
                                              magma_int_t /*recnb*/, float** dA_array, magmaInt_ptr ldda,
                                              magma_int_t** dipiv_array, magma_int_t** /*pivinfo_array*/,
                                              magma_int_t* dinfo_array, magma_int_t batchCount,
                                              magma_queue_t queue) {
  const Caller caller{"magma_sgetrf_vbatched_max_nocheck", queue};
  return reporting(caller.routine, [&] {
    batched::lu<float>(caller, batched::Form::kMaxNoCheck, {1, m, max_m}, {2, n, max_n}, {10, dA_array, ldda},
                       {12, dipiv_array}, {{}, {}}, {14, dinfo_array}, {15, batchCount}, {});
  });
}

magma_int_t magma_dgetrf_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* /*minmn*/,
                                              magma_int_t max_m, magma_int_t max_n, magma_int_t /*max_minmn*/,
                                              magma_int_t /*max_mxn*/, magma_int_t /*nb*/,
                                              magma_int_t /*recnb*/, double** dA_array, magmaInt_ptr ldda,
                                              magma_int_t** dipiv_array, magma_int_t** /*pivinfo_array*/,
                                              magma_int_t* dinfo_array, magma_int_t batchCount,
                                              magma_queue_t queue) {
  const Caller caller{"magma_dgetrf_vbatched_max_nocheck", queue};
  return reporting(caller.routine, [&] {
    batched::lu<double>(caller, batched::Form::kMaxNoCheck, {1, m, max_m}, {2, n, max_n},
                        {10, dA_array, ldda}, {12, dipiv_array}, {{}, {}}, {14, dinfo_array},
                        {15, batchCount}, {});
  });
}

magma_int_t magma_cgetrf_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* /*minmn*/,
                                              magma_int_t max_m, magma_int_t max_n, magma_int_t /*max_minmn*/,
                                              magma_int_t /*max_mxn*/, magma_int_t /*nb*/,
                                              magma_int_t /*recnb*/, magmaFloatComplex** dA_array,
                                              magmaInt_ptr ldda, magma_int_t** dipiv_array,
                                              magma_int_t** /*pivinfo_array*/, magma_int_t* dinfo_array,
                                              magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_cgetrf_vbatched_max_nocheck", queue};
  return reporting(caller.routine, [&] {
    batched::lu<Complex<float>>(caller, batched::Form::kMaxNoCheck, {1, m, max_m}, {2, n, max_n},
                                {10, inner(dA_array), ldda}, {12, dipiv_array}, {{}, {}}, {14, dinfo_array},
                                {15, batchCount}, {});
  });
}

magma_int_t magma_zgetrf_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* /*minmn*/,
                                              magma_int_t max_m, magma_int_t max_n, magma_int_t /*max_minmn*/,
                                              magma_int_t /*max_mxn*/, magma_int_t /*nb*/,
                                              magma_int_t /*recnb*/, magmaDoubleComplex** dA_array,
                                              magmaInt_ptr ldda, magma_int_t** dipiv_array,
                                              magma_int_t** /*pivinfo_array*/, magma_int_t* dinfo_array,
                                              magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_zgetrf_vbatched_max_nocheck", queue};
  return reporting(caller.routine, [&] {
    batched::lu<Complex<double>>(caller, batched::Form::kMaxNoCheck, {1, m, max_m}, {2, n, max_n},
                                 {10, inner(dA_array), ldda}, {12, dipiv_array}, {{}, {}}, {14, dinfo_array},
                                 {15, batchCount}, {});
  });
}

magma_int_t magma_sgetrf_vbatched_max_nocheck_work(magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m,
                                                   magma_int_t max_n, magma_int_t /*max_minmn*/,
                                                   magma_int_t /*max_mxn*/, float** dA_array,
                                                   magmaInt_ptr ldda, magma_int_t** dipiv_array,
                                                   magma_int_t* dinfo_array, void* /*work*/,
                                                   magma_int_t* lwork, magma_int_t batchCount,
                                                   magma_queue_t queue) {
  const Caller caller{"magma_sgetrf_vbatched_max_nocheck_work", queue};
  return reporting(caller.routine, [&] {
    batched::lu<float>(caller, batched::Form::kMaxNoCheck, {1, m, max_m}, {2, n, max_n}, {7, dA_array, ldda},
                       {9, dipiv_array}, {{}, {}}, {10, dinfo_array}, {13, batchCount}, {12, lwork});
  });
}

magma_int_t magma_dgetrf_vbatched_max_nocheck_work(magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m,
                                                   magma_int_t max_n, magma_int_t /*max_minmn*/,
                                                   magma_int_t /*max_mxn*/, double** dA_array,
                                                   magmaInt_ptr ldda, magma_int_t** dipiv_array,
                                                   magma_int_t* dinfo_array, void* /*work*/,
                                                   magma_int_t* lwork, magma_int_t batchCount,
                                                   magma_queue_t queue) {
  const Caller caller{"magma_dgetrf_vbatched_max_nocheck_work", queue};
  return reporting(caller.routine, [&] {
    batched::lu<double>(caller, batched::Form::kMaxNoCheck, {1, m, max_m}, {2, n, max_n}, {7, dA_array, ldda},
                        {9, dipiv_array}, {{}, {}}, {10, dinfo_array}, {13, batchCount}, {12, lwork});
  });
}

magma_int_t magma_cgetrf_vbatched_max_nocheck_work(magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m,
                                                   magma_int_t max_n, magma_int_t /*max_minmn*/,
                                                   magma_int_t /*max_mxn*/, magmaFloatComplex** dA_array,
                                                   magmaInt_ptr ldda, magma_int_t** dipiv_array,
                                                   magma_int_t* dinfo_array, void* /*work*/,
                                                   magma_int_t* lwork, magma_int_t batchCount,
                                                   magma_queue_t queue) {
  const Caller caller{"magma_cgetrf_vbatched_max_nocheck_work", queue};
  return reporting(caller.routine, [&] {
    batched::lu<Complex<float>>(caller, batched::Form::kMaxNoCheck, {1, m, max_m}, {2, n, max_n},
                                {7, inner(dA_array), ldda}, {9, dipiv_array}, {{}, {}}, {10, dinfo_array},
                                {13, batchCount}, {12, lwork});
  });
}

magma_int_t magma_zgetrf_vbatched_max_nocheck_work(magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m,
                                                   magma_int_t max_n, magma_int_t /*max_minmn*/,
                                                   magma_int_t /*max_mxn*/, magmaDoubleComplex** dA_array,
                                                   magmaInt_ptr ldda, magma_int_t** dipiv_array,
                                                   magma_int_t* dinfo_array, void* /*work*/,
                                                   magma_int_t* lwork, magma_int_t batchCount,
                                                   magma_queue_t queue) {
  const Caller caller{"magma_zgetrf_vbatched_max_nocheck_work", queue};
  return reporting(caller.routine, [&] {
    batched::lu<Complex<double>>(caller, batched::Form::kMaxNoCheck, {1, m, max_m}, {2, n, max_n},
                                 {7, inner(dA_array), ldda}, {9, dipiv_array}, {{}, {}}, {10, dinfo_array},
                                 {13, batchCount}, {12, lwork});
  });
}

magma_int_t magma_sgetrf_nopiv_vbatched(magmaInt_ptr m, magmaInt_ptr n, float** dA_array, magmaInt_ptr ldda,
                                        magma_int_t* dinfo_array, magma_int_t batchCount,
                                        magma_queue_t queue) {
  const Caller caller{"magma_sgetrf_nopiv_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::lu<float>(caller, batched::Form::kMax, {1, m}, {2, n}, {3, dA_array, ldda}, {}, {{}, {}},
                       {5, dinfo_array}, {6, batchCount}, {});
  });
}

magma_int_t magma_dgetrf_nopiv_vbatched(magmaInt_ptr m, magmaInt_ptr n, double** dA_array, magmaInt_ptr ldda,
                                        magma_int_t* dinfo_array, magma_int_t batchCount,
                                        magma_queue_t queue) {
  const Caller caller{"magma_dgetrf_nopiv_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::lu<double>(caller, batched::Form::kMax, {1, m}, {2, n}, {3, dA_array, ldda}, {}, {{}, {}},
                        {5, dinfo_array}, {6, batchCount}, {});
  });
}

magma_int_t magma_cgetrf_nopiv_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex** dA_array,
                                        magmaInt_ptr ldda, magma_int_t* dinfo_array, magma_int_t batchCount,
                                        magma_queue_t queue) {
  const Caller caller{"magma_cgetrf_nopiv_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::lu<Complex<float>>(caller, batched::Form::kMax, {1, m}, {2, n}, {3, inner(dA_array), ldda}, {},
                                {{}, {}}, {5, dinfo_array}, {6, batchCount}, {});
  });
}

magma_int_t magma_zgetrf_nopiv_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex** dA_array,
                                        magmaInt_ptr ldda, magma_int_t* dinfo_array, magma_int_t batchCount,
                                        magma_queue_t queue) {
  const Caller caller{"magma_zgetrf_nopiv_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::lu<Complex<double>>(caller, batched::Form::kMax, {1, m}, {2, n}, {3, inner(dA_array), ldda}, {},
                                 {{}, {}}, {5, dinfo_array}, {6, batchCount}, {});
  });
}

magma_int_t magma_sgetrf_nopiv_expert_vbatched(magmaInt_ptr m, magmaInt_ptr n, float** dA_array,
                                               magmaInt_ptr ldda, float* dtol_array, float eps,
                                               magma_int_t* dinfo_array, magma_int_t batchCount,
                                               magma_queue_t queue) {
  const Caller caller{"magma_sgetrf_nopiv_expert_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::lu<float>(caller, batched::Form::kMax, {1, m}, {2, n}, {3, dA_array, ldda}, {},
                       {eps, dtol_array}, {7, dinfo_array}, {8, batchCount}, {});
  });
}

magma_int_t magma_dgetrf_nopiv_expert_vbatched(magmaInt_ptr m, magmaInt_ptr n, double** dA_array,
                                               magmaInt_ptr ldda, double* dtol_array, double eps,
                                               magma_int_t* dinfo_array, magma_int_t batchCount,
                                               magma_queue_t queue) {
  const Caller caller{"magma_dgetrf_nopiv_expert_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::lu<double>(caller, batched::Form::kMax, {1, m}, {2, n}, {3, dA_array, ldda}, {},
                        {eps, dtol_array}, {7, dinfo_array}, {8, batchCount}, {});
  });
}

magma_int_t magma_cgetrf_nopiv_expert_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaFloatComplex** dA_array,
                                               magmaInt_ptr ldda, float* dtol_array, float eps,
                                               magma_int_t* dinfo_array, magma_int_t batchCount,
                                               magma_queue_t queue) {
  const Caller caller{"magma_cgetrf_nopiv_expert_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::lu<Complex<float>>(caller, batched::Form::kMax, {1, m}, {2, n}, {3, inner(dA_array), ldda}, {},
                                {eps, dtol_array}, {7, dinfo_array}, {8, batchCount}, {});
  });
}

magma_int_t magma_zgetrf_nopiv_expert_vbatched(magmaInt_ptr m, magmaInt_ptr n, magmaDoubleComplex** dA_array,
                                               magmaInt_ptr ldda, double* dtol_array, double eps,
                                               magma_int_t* dinfo_array, magma_int_t batchCount,
                                               magma_queue_t queue) {
  const Caller caller{"magma_zgetrf_nopiv_expert_vbatched", queue};
  return reporting(caller.routine, [&] {
    batched::lu<Complex<double>>(caller, batched::Form::kMax, {1, m}, {2, n}, {3, inner(dA_array), ldda}, {},
                                 {eps, dtol_array}, {7, dinfo_array}, {8, batchCount}, {});
  });
}

magma_int_t magma_sgetrf_nopiv_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* /*minmn*/,
                                                    magma_int_t max_m, magma_int_t max_n,
                                                    magma_int_t /*max_minmn*/, magma_int_t /*max_mxn*/,
                                                    magma_int_t /*nb*/, magma_int_t /*recnb*/,
                                                    float** dA_array, magmaInt_ptr ldda, float* dtol_array,
                                                    float eps, magma_int_t* dinfo_array,
                                                    magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_sgetrf_nopiv_vbatched_max_nocheck", queue};
  return reporting(caller.routine, [&] {
    batched::lu<float>(caller, batched::Form::kMaxNoCheck, {1, m, max_m}, {2, n, max_n}, {10, dA_array, ldda},
                       {}, {eps, dtol_array}, {14, dinfo_array}, {15, batchCount}, {});
  });
}

magma_int_t magma_dgetrf_nopiv_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* /*minmn*/,
                                                    magma_int_t max_m, magma_int_t max_n,
                                                    magma_int_t /*max_minmn*/, magma_int_t /*max_mxn*/,
                                                    magma_int_t /*nb*/, magma_int_t /*recnb*/,
                                                    double** dA_array, magmaInt_ptr ldda, double* dtol_array,
                                                    double eps, magma_int_t* dinfo_array,
                                                    magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_dgetrf_nopiv_vbatched_max_nocheck", queue};
  return reporting(caller.routine, [&] {
    batched::lu<double>(caller, batched::Form::kMaxNoCheck, {1, m, max_m}, {2, n, max_n},
                        {10, dA_array, ldda}, {}, {eps, dtol_array}, {14, dinfo_array}, {15, batchCount}, {});
  });
}

magma_int_t magma_cgetrf_nopiv_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* /*minmn*/,
                                                    magma_int_t max_m, magma_int_t max_n,
                                                    magma_int_t /*max_minmn*/, magma_int_t /*max_mxn*/,
                                                    magma_int_t /*nb*/, magma_int_t /*recnb*/,
                                                    magmaFloatComplex** dA_array, magmaInt_ptr ldda,
                                                    float* dtol_array, float eps, magma_int_t* dinfo_array,
                                                    magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_cgetrf_nopiv_vbatched_max_nocheck", queue};
  return reporting(caller.routine, [&] {
    batched::lu<Complex<float>>(caller, batched::Form::kMaxNoCheck, {1, m, max_m}, {2, n, max_n},
                                {10, inner(dA_array), ldda}, {}, {eps, dtol_array}, {14, dinfo_array},
                                {15, batchCount}, {});
  });
}

magma_int_t magma_zgetrf_nopiv_vbatched_max_nocheck(magmaInt_ptr m, magmaInt_ptr n, magma_int_t* /*minmn*/,
                                                    magma_int_t max_m, magma_int_t max_n,
                                                    magma_int_t /*max_minmn*/, magma_int_t /*max_mxn*/,
                                                    magma_int_t /*nb*/, magma_int_t /*recnb*/,
                                                    magmaDoubleComplex** dA_array, magmaInt_ptr ldda,
                                                    double* dtol_array, double eps, magma_int_t* dinfo_array,
                                                    magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_zgetrf_nopiv_vbatched_max_nocheck", queue};
  return reporting(caller.routine, [&] {
    batched::lu<Complex<double>>(caller, batched::Form::kMaxNoCheck, {1, m, max_m}, {2, n, max_n},
                                 {10, inner(dA_array), ldda}, {}, {eps, dtol_array}, {14, dinfo_array},
                                 {15, batchCount}, {});
  });
}

magma_int_t magma_sgetrf_nopiv_vbatched_max_nocheck_work(magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m,
                                                         magma_int_t max_n, magma_int_t /*max_minmn*/,
                                                         magma_int_t /*max_mxn*/, float** dA_array,
                                                         magmaInt_ptr ldda, float* dtol_array, float eps,
                                                         magma_int_t* dinfo_array, void* /*work*/,
                                                         magma_int_t* lwork, magma_int_t batchCount,
                                                         magma_queue_t queue) {
  const Caller caller{"magma_sgetrf_nopiv_vbatched_max_nocheck_work", queue};
  return reporting(caller.routine, [&] {
    batched::lu<float>(caller, batched::Form::kMaxNoCheck, {1, m, max_m}, {2, n, max_n}, {7, dA_array, ldda},
                       {}, {eps, dtol_array}, {11, dinfo_array}, {14, batchCount}, {13, lwork});
  });
}

magma_int_t magma_dgetrf_nopiv_vbatched_max_nocheck_work(magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m,
                                                         magma_int_t max_n, magma_int_t /*max_minmn*/,
                                                         magma_int_t /*max_mxn*/, double** dA_array,
                                                         magmaInt_ptr ldda, double* dtol_array, double eps,
                                                         magma_int_t* dinfo_array, void* /*work*/,
                                                         magma_int_t* lwork, magma_int_t batchCount,
                                                         magma_queue_t queue) {
  const Caller caller{"magma_dgetrf_nopiv_vbatched_max_nocheck_work", queue};
  return reporting(caller.routine, [&] {
    batched::lu<double>(caller, batched::Form::kMaxNoCheck, {1, m, max_m}, {2, n, max_n}, {7, dA_array, ldda},
                        {}, {eps, dtol_array}, {11, dinfo_array}, {14, batchCount}, {13, lwork});
  });
}

magma_int_t magma_cgetrf_nopiv_vbatched_max_nocheck_work(
    magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m, magma_int_t max_n, magma_int_t /*max_minmn*/,
    magma_int_t /*max_mxn*/, magmaFloatComplex** dA_array, magmaInt_ptr ldda, float* dtol_array, float eps,
    magma_int_t* dinfo_array, void* /*work*/, magma_int_t* lwork, magma_int_t batchCount,
    magma_queue_t queue) {
  const Caller caller{"magma_cgetrf_nopiv_vbatched_max_nocheck_work", queue};
  return reporting(caller.routine, [&] {
    batched::lu<Complex<float>>(caller, batched::Form::kMaxNoCheck, {1, m, max_m}, {2, n, max_n},
                                {7, inner(dA_array), ldda}, {}, {eps, dtol_array}, {11, dinfo_array},
                                {14, batchCount}, {13, lwork});
  });
}

magma_int_t magma_zgetrf_nopiv_vbatched_max_nocheck_work(
    magmaInt_ptr m, magmaInt_ptr n, magma_int_t max_m, magma_int_t max_n, magma_int_t /*max_minmn*/,
    magma_int_t /*max_mxn*/, magmaDoubleComplex** dA_array, magmaInt_ptr ldda, double* dtol_array, double eps,
    magma_int_t* dinfo_array, void* /*work*/, magma_int_t* lwork, magma_int_t batchCount,
    magma_queue_t queue) {
  const Caller caller{"magma_zgetrf_nopiv_vbatched_max_nocheck_work", queue};
  return reporting(caller.routine, [&] {
    batched::lu<Complex<double>>(caller, batched::Form::kMaxNoCheck, {1, m, max_m}, {2, n, max_n},
                                 {7, inner(dA_array), ldda}, {}, {eps, dtol_array}, {11, dinfo_array},
                                 {14, batchCount}, {13, lwork});
  });
}
