// The same reductions from cuBLAS, on a handle from magma_queue_get_cublas_handle. Without CUDA these throw.
#pragma once

#include "testing/routines/reductions/vector_call.hpp"

namespace pumice::tester {

Value cublas_blocking(const VectorCall& call, cublasContext* handle);

// Leaves the result in device memory; an index is an int there.
void cublas_async(const VectorCall& call, std::byte* result, cublasContext* handle);

}  // namespace pumice::tester
