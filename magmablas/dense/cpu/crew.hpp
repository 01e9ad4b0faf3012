// How many threads one job of a dense algorithm should use.
#pragma once

#include <algorithm>

#include "magmablas/common/team.hpp"
#include "magmablas/dense/blocking.hpp"

namespace pumice::dense {

// A job with any threads starts all of the executor's, and leaves some idle. libgomp would end the threads
// that a smaller team does not need, and create them again for the next job.
class Crew {
 public:
  // From the job's multiply-adds, and the entries that it reads or writes.
  template <class T>
  static Crew of(const Executor& executor, double terms, double entries) {
    // In the time that a core moves a byte between caches, it does about four multiply-adds of doubles.
    constexpr double kBytesPerTerm = sizeof(T) * kParts<T> / (4.0 * sizeof(double));
    const double bytes = (terms * kBytesPerTerm) + (entries * sizeof(T));
    const auto each = static_cast<double>(cpu_blocking.bytes_per_thread);
    if (executor.threads() == 1 || bytes < kLeastWorkers * each) return {1, 1};
    return {{executor.threads(), static_cast<std::int64_t>(bytes)},
            static_cast<int>(std::min<double>(bytes / each, executor.threads()))};
  }

  [[nodiscard]] int workers() const { return workers_; }

  // Runs body(worker) on each worker, of which there may be fewer, in the default floating-point mode.
  template <class Body>
  void run(const Body& body) const {
    cpu::on_team(team_, [&](const cpu::Worker& worker) {
      if (worker.rank < workers_)
        body(cpu::Worker{worker.rank, std::min(worker.size, workers_), worker.shared});
    });
  }

  // Calls body(range) for each worker's share of 0 ... count - 1, unless it is empty. Shares are cut at
  // multiples of `unit`.
  template <class Body>
  void share_out(std::int64_t count, std::int64_t unit, const Body& body) const {
    (count > unit ? *this : Crew{1, 1}).run([&](const cpu::Worker& worker) {
      const Range share = worker.share_of({0, ceil_div(count, unit)});
      if (share.size() > 0) body(Range{share.begin * unit, std::min(count, share.end * unit)});
    });
  }

 private:
  // With fewer workers, the gain is less than the cost of starting the parallel region.
  static constexpr int kLeastWorkers = 3;

  Crew(Team team, int workers) : team_(team), workers_(workers) {}

  Team team_;
  int workers_;
};

}  // namespace pumice::dense
