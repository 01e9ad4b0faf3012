// The line that MAGMA_LOG=1 prints for each call.
#pragma once

#include <cstdint>
#include <cstdio>

#include "control/memory/residency.hpp"
#include "control/routing/routing.hpp"

namespace pumice {

[[gnu::cold]] inline void log_call(const char* routine, std::int64_t size, Residency residency, Route route) {
  std::fprintf(stderr, "pumice: %s size=%lld residency=%s route=%s threads=%d\n", routine,
               static_cast<long long>(size), name_of(residency),
               route.processor == Processor::kGpu ? "gpu" : "cpu", route.threads);
}

}  // namespace pumice
