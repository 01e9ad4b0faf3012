// The rules and the settings that pick a processor, its threads and its instruction set, and the record of
// how a call ran.
#pragma once

#include <atomic>

#include "control/devices/device.hpp"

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

// The size rule sends O(n^3) work on host matrices to the GPU. Each kind has its own threshold.
enum class Dense : std::uint8_t { kProduct, kLu, kCholesky, kQr, kEigen };

// Work on an m x n matrix, with about k operations for each of its entries. No size is 0.
struct DenseWork {
  Dense kind;
  std::int64_t m;
  std::int64_t n;
  std::int64_t k;
  // Any other overrides the queue's, for a routine that one processor lacks.
  magma_route_t route = MagmaRouteAuto;
};

inline std::int64_t work_of(const DenseWork& work, std::size_t entry_bytes) {
  return work_of(work.m, work.k, entry_bytes, work.n);
}

// Described, with their values, in control/routing/thresholds.hpp.
std::int64_t gpu_min_order(Dense kind);

// Whether the work justifies copying its matrices to the GPU and back.
bool worth_offloading(const DenseWork& work, bool is_complex);

// kAvx2 includes FMA; kAvx512 is F, DQ, VL and BW. Off x86-64 there is only kGeneric.
enum class Isa : std::uint8_t { kGeneric, kAvx2, kAvx512 };

// The best that this processor has.
Isa best_isa();
// best_isa() under the cap. One atomic load, so it can index a kernel table on every call.
Isa active_isa();
// The first magma_init sets the cap from MAGMA_ISA; tests set it to visit each kernel.
void cap_isa(Isa cap);

const char* name_of(Isa isa);

// What a new queue starts with, and whether calls are logged.
inline std::atomic<magma_route_t> default_route{MagmaRouteAuto};
inline std::atomic<magma_math_t> default_math{MagmaMathRepeatable};
inline std::atomic<bool> logs_calls{false};
// Reads MAGMA_ROUTE, MAGMA_MATH, MAGMA_LOG and MAGMA_ISA.
void load_settings();
// MAGMA_NUM_GPUS, read on each call.
int requested_gpus();

// The line that MAGMA_LOG=1 prints for each call.
[[gnu::cold]] void log_call(const char* routine, std::int64_t size, Residency residency, Route route);

}  // namespace pumice
