// The environment variables. A value that is not understood gets one warning, and the default.
#pragma once

#include "pumice_types.h"

namespace pumice {

// Reads MAGMA_ROUTE, MAGMA_MATH, MAGMA_LOG and MAGMA_ISA.
void load_settings();

magma_route_t environment_route();
magma_math_t environment_math();
bool logging();
// MAGMA_NUM_GPUS, read on each call.
int requested_gpus();

}  // namespace pumice
