#include "testing/bench/cub_call.hpp"
#include "testing/support/no_cuda.hpp"

namespace pumice::test {

void cub_async(const Caller&, Operands, const Buffer<>&, magma_queue_t) { throw_no_cuda(); }

}  // namespace pumice::test
