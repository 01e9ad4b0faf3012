#include "testing/tune/sweep.hpp"

#include <algorithm>
#include <cinttypes>

#include "testing/harness/gpu.hpp"
#include "testing/harness/inputs.hpp"
#include "testing/harness/library.hpp"
#include "testing/harness/progress.hpp"
#include "testing/harness/text.hpp"
#include "testing/harness/threads.hpp"
#include "testing/harness/timing.hpp"

namespace pumice::tester {
namespace {

// Under these a CPU route uses every thread that it is given.
constexpr Thresholds kWholeTeam{0, 1, 0, 0};

// Moving managed pages to and fro is slow, and no threshold depends on it.
constexpr int64_t kLongestManaged = 1 << 24;

// Densest where the routes cross.
constexpr std::array kPowers{0, 4, 8, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 24, 26, 28};

}  // namespace

double Point::best(int threads) const {
  double least = gpu.value_or(cpu.at(1));
  for (const auto& [team, seconds] : cpu) {
    if (team <= threads) least = std::min(least, seconds);
  }
  return least;
}

double Point::seconds_of(const Route& route) const {
  return route.side == pumice::Side::kGpu ? gpu.value() : std::prev(cpu.upper_bound(route.threads))->second;
}

std::vector<int> team_sizes() {
  std::vector<int> teams;
  for (int team = 1; team < host_threads(); team *= 2) teams.push_back(team);
  teams.push_back(host_threads());
  return teams;
}

Sweep::Sweep(int64_t longest) {
  for (const Residency residency :
       {Residency::kHost, Residency::kPinned, Residency::kManaged, Residency::kDevice}) {
    if (residency != Residency::kHost && !has_gpu()) break;
    const int64_t length = residency == Residency::kManaged ? std::min(longest, kLongestManaged) : longest;
    const Buffer& buffer =
        buffers_.try_emplace(residency, Point{residency, length}.bytes(), residency).first->second;
    fill(InputFormula(InputKind::kUniform, Role::kX, Precision::kS, {length}, 1), buffer, preparing_.queue());
    for (const int power : kPowers) {
      if (int64_t{1} << power <= length) points_.push_back(measure(residency, int64_t{1} << power));
    }
  }
}

Point Sweep::measure(Residency residency, int64_t n) const {
  Point point{residency, n};
  set_thresholds(kWholeTeam);
  for (const int team : team_sizes()) {
    // Device data reaches the CPU by a copy, which no team makes up for.
    if (team > 1 && (point.bytes() < kLeastTeamBytes || residency == Residency::kDevice)) break;
    point.cpu[team] = time(point, MagmaRouteCPU, team);
  }
  if (has_gpu()) point.gpu = time(point, MagmaRouteGPU, 1);
  return point;
}

double Sweep::time_automatic(const Point& point, int threads, const Thresholds& thresholds) const {
  set_thresholds(thresholds);
  return time(point, MagmaRouteAuto, threads);
}

double Sweep::time(const Point& point, magma_route_t route, int threads) const {
  constexpr Effort kEffort{1, 7, 1e-3, 0.04};
  show_progress(format("%s, n = %" PRId64 ", %d threads", name(point.residency).c_str(), point.n, threads));
  const std::byte* data = buffers_.at(point.residency).data();
  if (point.residency == Residency::kManaged) {
    prefetch_managed(data, point.bytes(), route == MagmaRouteCPU ? Side::kHost : Side::kGpu,
                     preparing_.queue());
  }
  magma_queue_t queue = timed_.queue();
  const ThreadCount count(threads);
  check_status(magma_queue_set_route(queue, route), "forcing a route");
  const auto n = static_cast<magma_int_t>(point.n);
  return median_seconds([&] { magma_snrm2(n, reinterpret_cast<const float*>(data), 1, queue); }, queue,
                        kEffort);
}

}  // namespace pumice::tester
