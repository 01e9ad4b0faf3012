#include "testing/unit/support/routes.hpp"

#include <omp.h>

#include <algorithm>

#include "control/routing/routing.hpp"

namespace pumice::test {
namespace {

std::vector<Route> cpu_routes() {
  std::vector<Route> all;
  for (const Isa isa : {Isa::kGeneric, Isa::kAvx2, Isa::kAvx512}) {
    if (isa > best_isa()) break;
    const std::string name = pumice::name_of(isa);
    all.push_back({name, Memory::kHost, MagmaRouteAuto, isa, 1});
    all.push_back({name + "-threads", Memory::kHost, MagmaRouteAuto, isa, kSeveralThreads});
  }
  return all;
}

std::vector<Route> gpu_routes() {
  const auto route = [](const char* name, Memory memory, magma_route_t forced) {
    return Route{name, memory, forced, best_isa(), kSeveralThreads};
  };
  return {route("device", Memory::kDevice, MagmaRouteAuto),
          route("pinned", Memory::kPinned, MagmaRouteAuto),
          route("managed", Memory::kManaged, MagmaRouteAuto),
          route("host-forced-gpu", Memory::kHost, MagmaRouteGPU),
          route("pinned-forced-gpu", Memory::kPinned, MagmaRouteGPU),
          route("managed-forced-cpu", Memory::kManaged, MagmaRouteCPU),
          route("device-forced-cpu", Memory::kDevice, MagmaRouteCPU)};
}

}  // namespace

std::vector<Route> routes(Side side) { return side == Side::kCpu ? cpu_routes() : gpu_routes(); }

int64_t threaded_elements(const Precision& precision) {
  const Thresholds& built = kBuiltThresholds;
  const int64_t bytes = std::max(built.openmp_min_bytes, kSeveralThreads * built.bytes_per_thread);
  return ((bytes + (bytes / 14)) / precision.element_bytes()) | 1;
}

ScopedRoute::ScopedRoute(const Route& route, magma_queue_t queue)
    : queue_(queue), threads_before_(omp_get_max_threads()) {
  cap_isa(route.isa);
  omp_set_num_threads(route.threads);
  magma_queue_set_route(queue_, route.forced);
  magma_queue_set_route(magma_default_queue(0), route.forced);
}

ScopedRoute::~ScopedRoute() {
  magma_queue_set_route(queue_, MagmaRouteAuto);
  magma_queue_set_route(magma_default_queue(0), MagmaRouteAuto);
  omp_set_num_threads(threads_before_);
  cap_isa(Isa::kAvx512);
}

void RouteTest::SetUp() {
  magma_get_last_error();
  if (side() == Side::kGpu && !has_gpu()) GTEST_SKIP() << "no GPU";
}

}  // namespace pumice::test
