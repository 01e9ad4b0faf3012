#include "testing/support/timing.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "testing/support/library.hpp"
#include "testing/support/threads.hpp"

namespace pumice::test {
namespace {

double back_to_back(int64_t calls, const std::function<void()>& call, magma_queue_t queue) {
  const auto start = std::chrono::steady_clock::now();
  for (int64_t i = 0; i < calls; ++i) call();
  magma_queue_sync(queue);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  check_last_error();
  return elapsed.count();
}

double seconds_of(int64_t calls, const Contender& contender, magma_queue_t queue) {
  if (!contender.reset) return back_to_back(calls, contender.call, queue);
  double seconds = 0;
  for (int64_t i = 0; i < calls; ++i) {
    back_to_back(1, contender.reset, queue);
    seconds += back_to_back(1, contender.call, queue);
  }
  return seconds;
}

// The samples of one call.
struct Series {
  int64_t calls = 1;  // in a sample
  double spent = 0;
  std::vector<double> samples;  // seconds per call

  void take(const Contender& contender, magma_queue_t queue, double sample_seconds) {
    // A run that is too short is repeated with more calls. Later ones can be too, after a stall in the first.
    constexpr double kMostGrowth = 16;
    constexpr double kOvershoot = 1.2;
    const double enough = samples.empty() ? sample_seconds : sample_seconds / 2;
    double seconds = seconds_of(calls, contender, queue);
    while (seconds < enough) {
      const double growth = std::min(kMostGrowth, kOvershoot * sample_seconds / seconds);
      calls = static_cast<int64_t>(std::ceil(static_cast<double>(calls) * growth));
      seconds = seconds_of(calls, contender, queue);
    }
    spent += seconds;
    samples.push_back(seconds / static_cast<double>(calls));
  }
};

}  // namespace

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[(values.size() - 1) / 2];
}

double median_seconds(const std::function<void()>& call, magma_queue_t queue, const Effort& effort) {
  return medians_in_turns({{call}}, queue, effort).front().value();
}

std::vector<std::optional<double>> medians_in_turns(const std::vector<Contender>& contenders,
                                                    magma_queue_t queue, const Effort& effort) {
  // Waking a team is under a percent of a call this long.
  constexpr double kNeedsNoWaking = 0.02;
  const bool naps = std::any_of(contenders.begin(), contenders.end(), [](const Contender& contender) {
    return contender.call && contender.has_own_threads;
  });
  back_to_back(0, {}, queue);  // earlier work is not theirs
  std::vector<Series> all(contenders.size());
  for (int turn = 0; turn < effort.samples; ++turn) {
    for (size_t i = 0; i < all.size(); ++i) {
      const Contender& contender = contenders[i];
      Series& series = all[i];
      if (!contender.call || (turn > 0 && series.spent >= effort.most_seconds)) continue;
      if (contender.has_own_threads) let_workers_sleep();
      const bool wake = turn > 0 && naps && series.samples.back() < kNeedsNoWaking;
      for (int left = turn == 0 ? effort.warm_ups : int{wake}; left > 0; --left)
        seconds_of(1, contender, queue);
      series.take(contender, queue, effort.sample_seconds);
      if (contender.has_own_threads) let_workers_sleep();
    }
  }
  std::vector<std::optional<double>> medians(all.size());
  for (size_t i = 0; i < all.size(); ++i) {
    if (!all[i].samples.empty()) medians[i] = median(all[i].samples);
  }
  return medians;
}

}  // namespace pumice::test
