#include "testing/harness/timing.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "testing/harness/library.hpp"

namespace pumice::tester {
namespace {

double seconds_of(int64_t calls, const std::function<void()>& call, magma_queue_t queue) {
  const auto start = std::chrono::steady_clock::now();
  for (int64_t i = 0; i < calls; ++i) call();
  magma_queue_sync(queue);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  check_last_error();
  return elapsed.count();
}

}  // namespace

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[(values.size() - 1) / 2];
}

double median_seconds(const std::function<void()>& call, magma_queue_t queue, const Effort& effort) {
  seconds_of(0, call, queue);  // earlier work is not this call's
  for (int i = 0; i < effort.warm_ups; ++i) seconds_of(1, call, queue);

  // The first run that is long enough fixes the calls per sample, and is the first sample.
  constexpr double kMostGrowth = 16;
  constexpr double kOvershoot = 1.2;
  int64_t calls = 1;
  double spent = seconds_of(calls, call, queue);
  while (spent < effort.sample_seconds) {
    const double growth = std::min(kMostGrowth, kOvershoot * effort.sample_seconds / spent);
    calls = static_cast<int64_t>(std::ceil(static_cast<double>(calls) * growth));
    spent = seconds_of(calls, call, queue);
  }

  std::vector<double> samples{spent};
  while (static_cast<int>(samples.size()) < effort.samples && spent < effort.most_seconds) {
    samples.push_back(seconds_of(calls, call, queue));
    spent += samples.back();
  }
  return median(samples) / static_cast<double>(calls);
}

}  // namespace pumice::tester
