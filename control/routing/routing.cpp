#include "control/routing/routing.hpp"

#include <array>
#include <cstddef>

#include "control/routing/thresholds.hpp"

namespace pumice {

constexpr Thresholds kBuiltThresholds{PUMICE_OPENMP_MIN_BYTES, PUMICE_BYTES_PER_THREAD,
                                      PUMICE_PINNED_GPU_MIN_BYTES, PUMICE_PINNED_GPU_MAX_THREADS};
static_assert(kBuiltThresholds.bytes_per_thread > 0, "PUMICE_BYTES_PER_THREAD must be positive");

Thresholds thresholds_in_use = kBuiltThresholds;

std::int64_t work_of(std::int64_t entries, std::int64_t terms, std::size_t entry_bytes,
                     std::int64_t repeats) {
  constexpr double kMost = 1e18;
  const std::int64_t passes = 4 + (terms / 4);
  const double work = static_cast<double>(repeats) * entries * entry_bytes * passes;
  return static_cast<std::int64_t>(work < kMost ? work : kMost);
}

// libgomp ends and restarts threads of the caller's pool whenever a region asks for another team size than
// the last, which takes milliseconds.
int threads_for(std::int64_t work, int threads, const Thresholds& thresholds) {
  return work >= thresholds.openmp_min_bytes && work / threads >= thresholds.bytes_per_thread ? threads : 1;
}

Route choose_route(Residency residency, std::int64_t bytes, int threads, magma_route_t forced,
                   const Thresholds& thresholds) {
  // More threads are faster, and also keep more of the data in their caches.
  const bool prefers_gpu = is_on_gpu(residency) ||
                           (residency == Residency::kPinned && threads <= thresholds.pinned_gpu_max_threads &&
                            bytes / threads / threads >= thresholds.pinned_gpu_min_bytes);
  if (forced == MagmaRouteGPU || (forced == MagmaRouteAuto && prefers_gpu)) return {Processor::kGpu, 1};
  return {Processor::kCpu, threads_for(bytes, threads, thresholds)};
}

std::int64_t gpu_min_order(Dense kind) {
  constexpr std::array<std::int64_t, 5> kOrders{PUMICE_PRODUCT_GPU_MIN_ORDER, PUMICE_LU_GPU_MIN_ORDER,
                                                PUMICE_CHOLESKY_GPU_MIN_ORDER, PUMICE_QR_GPU_MIN_ORDER,
                                                PUMICE_EIGEN_GPU_MIN_ORDER};
  return kOrders[static_cast<std::size_t>(kind)];
}

bool worth_offloading(const DenseWork& work, bool is_complex) {
  // The cube root of 4: a real problem this much larger takes as many operations as a complex one.
  constexpr double kComplexWeight = 1.587;
  const auto m = static_cast<double>(work.m);
  const auto n = static_cast<double>(work.n);
  const auto k = static_cast<double>(work.k);
  // A square problem whose order is the sizes' harmonic mean does as much work for each entry that it copies.
  const double least = static_cast<double>(gpu_min_order(work.kind)) * ((m * n) + (m * k) + (n * k));
  return 3 * m * n * k * (is_complex ? kComplexWeight : 1) >= least;
}

}  // namespace pumice
