#include "testing/tune/sweep.hpp"

#include <algorithm>
#include <array>
#include <cinttypes>
#include <limits>

#include "testing/support/gpu.hpp"
#include "testing/support/inputs.hpp"
#include "testing/support/library.hpp"
#include "testing/support/progress.hpp"
#include "testing/support/text.hpp"
#include "testing/support/threads.hpp"
#include "testing/support/timing.hpp"

namespace pumice::test {
namespace {

// What a forced CPU route runs under.
constexpr Thresholds kNeverTeam{std::numeric_limits<int64_t>::max(), 1, 0, 0};
constexpr Thresholds kAlwaysTeam{0, 1, 0, 0};

// Moving managed pages to and fro is slow, and no threshold depends on it.
constexpr int64_t kLongestManaged = 1 << 24;

// Densest where the routes cross.
constexpr std::array kPowers{0, 4, 8, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 24, 26, 28};

constexpr double kSampleSeconds = 5e-4;
constexpr int kTurns = 11;

// A call this long needs no warming up and gets fewer turns. If it is also far behind another route, which
// settles that it is not the best, it gets only one.
constexpr double kSlowSeconds = 0.015;
constexpr int kSlowTurns = 5;
constexpr double kFarBehind = 2.5;

std::vector<Way> ways_of(const Point& point) {
  std::vector<Way> ways{Way::kAutomatic, Way::kOneThread};
  // Device data reaches the CPU by a copy, which no team makes up for.
  if (point.threads > 1 && point.bytes() >= kLeastTeamBytes && point.residency != Memory::kDevice) {
    ways.push_back(Way::kTeam);
  }
  if (has_gpu()) ways.push_back(Way::kGpu);
  return ways;
}

}  // namespace

double Point::best() const {
  double least = seconds.at(Way::kOneThread);
  for (const auto& [way, time] : seconds) {
    if (way != Way::kAutomatic) least = std::min(least, time);
  }
  return least;
}

Way Point::way_under(const Thresholds& thresholds) const {
  if (residency >= Memory::kManaged) return Way::kGpu;
  const auto kind = residency == Memory::kHost ? pumice::Residency::kHost : pumice::Residency::kPinned;
  const Route route = choose_route(kind, bytes(), threads, MagmaRouteAuto, thresholds);
  if (route.processor == pumice::Processor::kGpu) return Way::kGpu;
  return route.threads > 1 && bytes() >= kLeastTeamBytes ? Way::kTeam : Way::kOneThread;
}

std::vector<int> thread_counts() {
  std::vector<int> counts{1};
  if (host_threads() > 2) counts.push_back(2);
  if (host_threads() > 1) counts.push_back(host_threads());
  return counts;
}

Sweep::Sweep(int64_t longest) {
  for (const Memory residency : {Memory::kHost, Memory::kPinned, Memory::kManaged, Memory::kDevice}) {
    if (residency != Memory::kHost && !has_gpu()) break;
    const int64_t length = residency == Memory::kManaged ? std::min(longest, kLongestManaged) : longest;
    const Buffer<>& buffer =
        buffers_.try_emplace(residency, preparing_.queue(), residency, Point{residency, length, 1}.bytes())
            .first->second;
    fill(InputFormula(InputKind::kUniform, Role::kX, Precision::kS, {length}, 1), buffer, preparing_.queue());
  }
}

std::vector<Point> Sweep::points() const {
  std::vector<Point> all;
  for (const int threads : thread_counts()) {
    for (const auto& [residency, buffer] : buffers_) {
      // The rule does not look at the thread count for these.
      if (residency >= Memory::kManaged && threads != host_threads()) continue;
      for (const int power : kPowers) {
        const Point point{residency, int64_t{1} << power, threads};
        if (point.bytes() <= buffer.bytes()) all.push_back(point);
      }
    }
  }
  return all;
}

void Sweep::measure(Point& point, const Thresholds& thresholds) const {
  show_progress(
      format("%d threads, %s, n = %" PRId64, point.threads, name(point.residency).c_str(), point.n));
  const ThreadCount count(point.threads);
  std::vector<Way> ways = ways_of(point);
  for (const Way way : ways) point.seconds[way] = sample(point, way, thresholds, 1);
  const auto is_hopeless = [&](Way way) {
    return way != Way::kAutomatic && point.seconds[way] > std::max(kSlowSeconds, kFarBehind * point.best());
  };
  ways.erase(std::remove_if(ways.begin(), ways.end(), is_hopeless), ways.end());

  const bool slow = point.best() > kSlowSeconds;
  std::map<Way, std::vector<double>> samples;
  for (int turn = 0; turn < (slow ? kSlowTurns : kTurns); ++turn) {
    // The warm-up call wakes the team and brings the data back to the caches of this route.
    for (const Way way : ways) samples[way].push_back(sample(point, way, thresholds, slow ? 0 : 1));
    std::reverse(ways.begin(), ways.end());
  }
  for (const auto& [way, times] : samples) point.seconds[way] = median(times);
}

double Sweep::sample(const Point& point, Way way, const Thresholds& thresholds, int warm_ups) const {
  const bool on_cpu = way == Way::kOneThread || way == Way::kTeam;
  const std::byte* data = buffers_.at(point.residency).data();
  if (point.residency == Memory::kManaged) {
    prefetch_managed(data, point.bytes(), on_cpu ? Memory::kHost : Memory::kDevice, preparing_.queue());
  }
  const Thresholds& forcing = way == Way::kTeam ? kAlwaysTeam : kNeverTeam;
  const magma_route_t forced = on_cpu ? MagmaRouteCPU : MagmaRouteGPU;
  thresholds_in_use = way == Way::kAutomatic ? thresholds : forcing;
  magma_queue_t queue = timed_.queue();
  check_status(magma_queue_set_route(queue, way == Way::kAutomatic ? MagmaRouteAuto : forced),
               "forcing a route");
  const auto n = static_cast<magma_int_t>(point.n);
  return median_seconds([&] { magma_snrm2(n, reinterpret_cast<const float*>(data), 1, queue); }, queue,
                        {warm_ups, 1, kSampleSeconds});
}

}  // namespace pumice::test
