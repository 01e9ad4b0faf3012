// Tracks whether parallel regions ran faster than one thread would. With more threads than cores, a region
// waits milliseconds for a worker that is not running. No result depends on the number of threads, so a call
// may then use one.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>

namespace pumice {

// Parallel regions may have a net loss of at most a fixed share of the elapsed time. A race here drops one
// measurement, which is harmless.
class Backoff {
 public:
  using Clock = std::chrono::steady_clock;
  using Time = Clock::time_point;
  using Duration = Clock::duration;

  // One part in this many. A trial on a busy host also leaves its workers spinning on others' cores, for
  // about as long again.
  static constexpr int kShare = 32;
  // A loss up to this is tolerated as noise. It is one time slice of the scheduler.
  static constexpr std::chrono::milliseconds kForgiven{4};
  // A longer loss means that the process was stopped. The cap limits single-threaded running to a second.
  static constexpr std::chrono::milliseconds kLongestStall{32};

  // A team has just taken `took` over work that one thread would do in `alone`.
  void record(Time now, Duration took, Duration alone) {
    const Time paid = paid_at_.load(std::memory_order_relaxed);
    if (took <= alone && paid <= now) return;
    const Duration loss = std::clamp<Duration>(took - alone, -kForgiven - kLongestStall, kLongestStall);
    const Time latest = now + (kShare * (kForgiven + kLongestStall));
    paid_at_.store(std::min(std::max(paid, now) + (kShare * loss), latest), std::memory_order_relaxed);
    if (took > alone) stall_.store(std::max(loss, stall() / 2), std::memory_order_relaxed);
  }

  // For work that one thread would do in `alone`. Work longer than a stall always runs in parallel.
  [[nodiscard]] bool allows_team(Time now, Duration alone) const {
    return paid_at_.load(std::memory_order_relaxed) <= now + (kShare * kForgiven) || alone > stall();
  }

 private:
  [[nodiscard]] Duration stall() const { return stall_.load(std::memory_order_relaxed); }

  std::atomic<Time> paid_at_{Time{}};  // when the passing of time will have made up for the losses
  std::atomic<Duration> stall_{Duration{}};
};

inline Backoff process_backoff;
// A test or tuner that must get the threads it asks for turns it off.
inline std::atomic<bool> may_back_off{true};

}  // namespace pumice
