#include "testing/bench/groups.hpp"

namespace pumice::test {

// Without CUDA no group on device memory is run.
void bench_unequal(Rig& /*rig*/) {}

}  // namespace pumice::test
