// Times snrm2 on every route, for each residency, size and thread count.
#pragma once

#include <map>
#include <vector>

#include "control/routing/routing.hpp"
#include "testing/support/library.hpp"
#include "testing/support/memory.hpp"

namespace pumice::test {

// Teams are not tried on less, so no threshold may start one there.
inline constexpr int64_t kLeastTeamBytes = 4096;

// The three forced routes, and the library's own choice.
enum class Way : uint8_t { kOneThread, kTeam, kGpu, kAutomatic };

// One vector, for a caller with that many threads.
struct Point {
  Memory residency;
  int64_t n;
  int threads;
  std::map<Way, double> seconds{};

  [[nodiscard]] int64_t bytes() const { return n * static_cast<int64_t>(sizeof(float)); }
  // The seconds of the fastest forced route.
  [[nodiscard]] double best() const;
  // The forced route that the library picks under these thresholds.
  [[nodiscard]] Way way_under(const Thresholds& thresholds) const;
};

// 1, 2 and all the host's threads.
std::vector<int> thread_counts();

class Sweep {
 public:
  explicit Sweep(int64_t longest);

  // Every point, ordered by thread count, so that OpenMP's pool changes size only between the series.
  [[nodiscard]] std::vector<Point> points() const;

  // Times the routes in turns, because a machine's speed can drift by more than they differ.
  void measure(Point& point, const Thresholds& thresholds) const;

 private:
  [[nodiscard]] double sample(const Point& point, Way way, const Thresholds& thresholds, int warm_ups) const;

  // Once a queue has lent its stream for filling or prefetching, its host calls must ask if it is idle.
  Library preparing_;
  Library timed_;
  std::map<Memory, Buffer<>> buffers_;
};

}  // namespace pumice::test
