// The same reductions from cuBLAS, on a handle from magma_queue_get_cublas_handle. Without CUDA these throw.
#pragma once

#include "testing/routines/reductions/reduction.hpp"

namespace pumice::test {

inline bool cublas_has(Op op) {
  return op == kNrm2 || op == kAsum || op == kDotu || op == kDotc || is_index(op);
}

Value cublas_blocking(const Caller& caller, Operands operands, cublasContext* handle);

// Leaves the result in device memory; an index is an int there.
void cublas_async(const Caller& caller, Operands operands, std::byte* result, cublasContext* handle);

}  // namespace pumice::test
