// Medians of the host's wall time.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "magma_v2.h"

namespace pumice::test {

struct Effort {
  int warm_ups = 2;
  int samples = 7;
  double sample_seconds = 2e-3;  // a sample is the mean of as many calls as fit in this time
  double most_seconds = 0.25;    // slow calls get fewer samples
};

inline constexpr Effort kOneCall{0, 1, 0, 0};

// The lower one, of an even number.
double median(std::vector<double> values);

// Seconds per call, with the queue synchronised after each sample: calls that do not block overlap as they
// would in a program. Throws if a call reports an error.
double median_seconds(const std::function<void()>& call, magma_queue_t queue, const Effort& effort);

struct Contender {
  std::function<void()> call;  // may be empty, for a peer that cannot run the case
  // A threaded BLAS. Its workers and OpenMP's spin after a job, so each side's must be asleep for the other.
  bool has_own_threads = false;
  // Restores what a call spoils. It runs before each call, untimed, so the calls do not overlap.
  std::function<void()> reset{};
};

// The same for several calls, which take their samples in turns, so that a drift in the machine's speed hits
// all alike.
std::vector<std::optional<double>> medians_in_turns(const std::vector<Contender>& contenders,
                                                    magma_queue_t queue, const Effort& effort);

inline double billions_per_second(double count, double seconds) { return count / seconds * 1e-9; }

}  // namespace pumice::test
