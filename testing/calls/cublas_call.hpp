// The same reductions from cuBLAS, on the queue's handle and stream. Without CUDA these throw.
#pragma once

#include "testing/calls/vector_call.hpp"

namespace pumice::tester {

Value cublas_blocking(const VectorCall& call, magma_queue_t queue);

// Leaves the result in device memory; an index is an int there.
void cublas_async(const VectorCall& call, std::byte* result, magma_queue_t queue);

}  // namespace pumice::tester
