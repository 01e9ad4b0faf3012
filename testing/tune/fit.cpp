#include "testing/tune/fit.hpp"

#include <algorithm>
#include <cmath>

namespace pumice::test {
namespace {

using Field = int64_t Thresholds::*;

// Squared logarithms, so that one route that is far off counts for more than many within the noise.
double loss(const std::vector<Point>& points, const Thresholds& thresholds) {
  double sum = 0;
  for (const Point& point : points) {
    sum += std::pow(std::log(point.seconds.at(point.way_under(thresholds)) / point.best()), 2);
  }
  return sum;
}

// Largest first, so that among equally good thresholds the most cautious wins.
std::vector<int64_t> halvings(int64_t first, int64_t last) {
  std::vector<int64_t> values;
  for (int64_t value = first; value >= last; value /= 2) values.push_back(value);
  return values;
}

}  // namespace

Thresholds fit_thresholds(const std::vector<Point>& points, const Thresholds& start) {
  const std::vector<int> counts = thread_counts();
  // Nothing is known past the longest vector, so no threshold goes further than just beyond it.
  int64_t largest = 0;
  for (const Point& point : points) largest = std::max(largest, point.bytes());
  const std::vector<int64_t> sizes = halvings(2 * largest, kLeastTeamBytes);
  std::vector<int64_t> thread_limits(counts.begin(), counts.end());
  thread_limits.push_back(0);

  Thresholds best = start;
  const auto fit_pair = [&](Field first, Field second, const std::vector<int64_t>& second_values) {
    double least = loss(points, best);
    Thresholds trial = best;
    for (const int64_t first_value : sizes) {
      for (const int64_t second_value : second_values) {
        trial.*first = first_value;
        trial.*second = second_value;
        const double trial_loss = loss(points, trial);
        if (trial_loss >= least) continue;
        least = trial_loss;
        best = trial;
      }
    }
  };
  // Whether the GPU wins on pinned data depends on how well the CPU does, so the CPU's pair comes first.
  fit_pair(&Thresholds::openmp_min_bytes, &Thresholds::bytes_per_thread, sizes);
  fit_pair(&Thresholds::pinned_gpu_min_bytes, &Thresholds::pinned_gpu_max_threads, thread_limits);
  return best;
}

}  // namespace pumice::test
