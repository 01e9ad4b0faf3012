// For the files that only a CUDA build compiles.
#pragma once

#include <cublas_v2.h>
#include <cuda_runtime_api.h>

#include <stdexcept>
#include <string>

#include "pumice_types.h"

namespace pumice::test {

inline void check_cuda(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(std::string("CUDA: ") + cudaGetErrorString(status));
}

inline void check_cublas(cublasStatus_t status) {
  if (status != CUBLAS_STATUS_SUCCESS) {
    throw std::runtime_error(std::string("cuBLAS: ") + cublasGetStatusString(status));
  }
}

inline cublasFillMode_t cublas(magma_uplo_t uplo) {
  return uplo == MagmaUpper ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER;
}
inline cublasSideMode_t cublas(magma_side_t side) {
  return side == MagmaLeft ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT;
}
inline cublasDiagType_t cublas(magma_diag_t diag) {
  return diag == MagmaUnit ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT;
}
inline cublasOperation_t cublas(magma_trans_t trans) {
  if (trans == MagmaNoTrans) return CUBLAS_OP_N;
  return trans == MagmaTrans ? CUBLAS_OP_T : CUBLAS_OP_C;
}

}  // namespace pumice::test
