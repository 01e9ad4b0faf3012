// Times snrm2 on every route, for each residency, size and thread count.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "control/routing.hpp"
#include "testing/harness/library.hpp"
#include "testing/harness/memory.hpp"

namespace pumice::tester {

// Teams are not tried on less, so no threshold may start one there.
inline constexpr int64_t kLeastTeamBytes = 4096;

// The seconds of each forced route, for one vector.
struct Point {
  Residency residency;
  int64_t n;
  std::map<int, double> cpu{};  // by the size of the team
  std::optional<double> gpu{};

  [[nodiscard]] int64_t bytes() const { return n * static_cast<int64_t>(sizeof(float)); }
  // Of the routes open to a caller with that many threads.
  [[nodiscard]] double best(int threads) const;
  // A team that was not measured counts as the next smaller one.
  [[nodiscard]] double seconds_of(const Route& route) const;
};

// 1, 2, 4 and so on, ending with all the host's threads.
std::vector<int> team_sizes();

class Sweep {
 public:
  explicit Sweep(int64_t longest);

  [[nodiscard]] const std::vector<Point>& points() const { return points_; }

  // The seconds of the route that the library picks under these thresholds.
  [[nodiscard]] double time_automatic(const Point& point, int threads, const Thresholds& thresholds) const;

 private:
  [[nodiscard]] Point measure(Residency residency, int64_t n) const;
  [[nodiscard]] double time(const Point& point, magma_route_t route, int threads) const;

  // Once a queue has lent its stream for filling or prefetching, its host calls must ask if it is idle.
  Library preparing_;
  Library timed_;
  std::map<Residency, Buffer> buffers_;
  std::vector<Point> points_;
};

}  // namespace pumice::tester
