#include "testing/calls/cublas_call.hpp"
#include "testing/harness/no_cuda.hpp"

namespace pumice::tester {

Value cublas_blocking(const VectorCall&, magma_queue_t) { throw_no_cuda(); }
void cublas_async(const VectorCall&, std::byte*, magma_queue_t) { throw_no_cuda(); }

}  // namespace pumice::tester
