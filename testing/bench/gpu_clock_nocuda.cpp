#include "testing/bench/gpu_clock.hpp"
#include "testing/support/no_cuda.hpp"

namespace pumice::test {

double gpu_seconds(const std::function<void()>& /*call*/, magma_queue_t /*queue*/) { throw_no_cuda(); }

}  // namespace pumice::test
