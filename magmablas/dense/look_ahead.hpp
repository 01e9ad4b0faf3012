// Two lanes of work, so that a factorisation's next panel overlaps the previous panel's trailing update.
#pragma once

#include "control/errors/error.hpp"
#include "magmablas/dense/blocking.hpp"
#include "magmablas/dense/cuda/second_stream.hpp"

namespace pumice::dense {

// On the CPU, or where it is not wanted, both lanes are the given executor. Only one lane may take scratch
// memory.
class LookAhead {
 public:
  LookAhead(const Executor& executor, bool wanted) : urgent_(executor), bulk_(executor) {
    if (!wanted || !executor.on_gpu() || blocking_of(executor).look_ahead == 0) return;
    if constexpr (kWithCuda) urgent_ = executor.overlapping_on(urgent_stream(executor.queue()));
    bulk_ = executor.overlapping_on(executor.stream());
    order(bulk_, urgent_);
  }
  // Whatever follows on the queue follows both lanes.
  ~LookAhead() {
    cleaning_up([&] { order(urgent_, bulk_); });
  }
  LookAhead(const LookAhead&) = delete;
  LookAhead& operator=(const LookAhead&) = delete;

  [[nodiscard]] const Executor& urgent() const { return urgent_; }
  [[nodiscard]] const Executor& bulk() const { return bulk_; }

  // Each lane's later work follows the other's earlier work.
  void meet() const {
    order(bulk_, urgent_);
    order(urgent_, bulk_);
  }

 private:
  static void order(const Executor& earlier, const Executor& later) {
    if (earlier.stream() == later.stream()) return;
    if constexpr (kWithCuda) order_streams(earlier.queue(), earlier.stream(), later.stream());
  }

  Executor urgent_;
  Executor bulk_;
};

}  // namespace pumice::dense
