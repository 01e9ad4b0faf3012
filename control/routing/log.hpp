// The line that MAGMA_LOG=1 prints for each call.
#pragma once

#include <cstdint>
#include <cstdio>

#include "control/memory/residency.hpp"
#include "control/routing/routing.hpp"

namespace pumice {

// Whether this thread's current call has used a vendor's arithmetic.
inline thread_local bool vendor_has_run = false;

[[gnu::cold]] inline void log_call(const char* routine, std::int64_t size, Residency residency, Route route) {
  std::fprintf(stderr, "pumice: %s size=%lld residency=%s route=%s threads=%d math=%s\n", routine,
               static_cast<long long>(size), name_of(residency),
               route.processor == Processor::kGpu ? "gpu" : "cpu", route.threads,
               vendor_has_run ? "vendor" : "repeatable");
  vendor_has_run = false;
}

}  // namespace pumice
