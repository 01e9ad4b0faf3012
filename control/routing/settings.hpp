// The environment variables. A value that is not understood gets one warning, and the default.
#pragma once

#include <atomic>

#include "control/routing/routing.hpp"

namespace pumice {

struct Settings {
  std::atomic<magma_route_t> route{MagmaRouteAuto};
  std::atomic<magma_math_t> math{MagmaMathRepeatable};
  std::atomic<bool> logs{false};
};
inline Settings settings;

// Reads MAGMA_ROUTE, MAGMA_MATH, MAGMA_LOG and MAGMA_ISA.
void load_settings();
// MAGMA_NUM_GPUS, read on each call.
int requested_gpus();

// The line that MAGMA_LOG=1 prints for each call.
[[gnu::cold]] void log_call(const char* routine, std::int64_t size, Residency residency, Route route);

}  // namespace pumice
