#include "testing/routines/reductions/cublas_call.hpp"
#include "testing/support/no_cuda.hpp"

namespace pumice::tester {

Value cublas_blocking(const VectorCall&, cublasContext*) { throw_no_cuda(); }
void cublas_async(const VectorCall&, std::byte*, cublasContext*) { throw_no_cuda(); }

}  // namespace pumice::tester
