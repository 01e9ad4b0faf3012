#include "testing/bench/cub_call.hpp"
#include "testing/support/no_cuda.hpp"

namespace pumice::tester {

void cub_async(const VectorCall&, const Buffer&, magma_queue_t) { throw_no_cuda(); }

}  // namespace pumice::tester
