// The rule that picks a processor and a number of host threads, and the record of how a call ran.
#pragma once

#include "control/memory/residency.hpp"

namespace pumice {

enum class Processor : std::uint8_t { kCpu, kGpu };

struct Route {
  Processor processor;
  int threads;  // on the CPU; 1 on the GPU
};

// Whether this thread's current call has used a vendor's arithmetic, for the log.
inline thread_local bool vendor_has_run = false;

enum class Pass : std::uint8_t { kFast, kExact };
// Which pass settled the thread's last blocking nrm2, asum, dot or Frobenius norm. Tests use it to prove that
// their input reaches the pass they mean to test.
inline thread_local Pass last_pass = Pass::kFast;

// Described, with their values, in control/routing/thresholds.hpp.
struct Thresholds {
  std::int64_t openmp_min_bytes;
  std::int64_t bytes_per_thread;
  std::int64_t pinned_gpu_min_bytes;
  std::int64_t pinned_gpu_max_threads;
};

// The values this library was built with.
extern const Thresholds kBuiltThresholds;
// Those, unless the tuner has set others, which it does while no call is running.
extern Thresholds thresholds_in_use;

// Host threads are chosen by work, counted as the bytes that one thread would stream in the same time. This
// is the work of computing `entries` entries, each from `terms` terms.
std::int64_t work_of(std::int64_t entries, std::int64_t terms, std::size_t entry_bytes,
                     std::int64_t repeats = 1);

// All of the host's `threads`, or one.
int threads_for(std::int64_t work, int threads, const Thresholds& thresholds = thresholds_in_use);

// A pure function. `threads` is how many the host could use.
Route choose_route(Residency residency, std::int64_t bytes, int threads, magma_route_t forced,
                   const Thresholds& thresholds = thresholds_in_use);

}  // namespace pumice
