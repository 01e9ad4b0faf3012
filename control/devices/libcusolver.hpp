// cuSOLVER, loaded on first use. Only for files that are compiled with CUDA.
#pragma once

#include "control/devices/shared_library.hpp"

namespace pumice {

// Throws if it cannot be loaded; the next call then tries again.
const SharedLibrary& libcusolver();

}  // namespace pumice
