// The orders from which host matrices are faster on the GPU, copies included.
#pragma once

#include <string>

namespace pumice::test {

// Prints both sides' times, and returns the lines for make.inc. Needs a GPU.
std::string tune_orders();

}  // namespace pumice::test
