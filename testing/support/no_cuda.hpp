// For the files that only a build without CUDA compiles.
#pragma once

#include <stdexcept>

namespace pumice::test {

[[noreturn]] inline void throw_no_cuda() { throw std::runtime_error("this build has no CUDA"); }

}  // namespace pumice::test
