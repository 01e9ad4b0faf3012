#include "testing/bench/cuda_copy.hpp"
#include "testing/support/no_cuda.hpp"

namespace pumice::test {

void cuda_copy(void* /*to*/, const void* /*from*/, int64_t /*run_bytes*/, int64_t /*count*/,
               int64_t /*pitch*/) {
  throw_no_cuda();
}

}  // namespace pumice::test
