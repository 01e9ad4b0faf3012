#include "testing/routines/reductions/cublas_call.hpp"
#include "testing/support/no_cuda.hpp"

namespace pumice::test {

Value cublas_blocking(const Caller&, Operands, cublasContext*) { throw_no_cuda(); }
void cublas_async(const Caller&, Operands, std::byte*, cublasContext*) { throw_no_cuda(); }

}  // namespace pumice::test
