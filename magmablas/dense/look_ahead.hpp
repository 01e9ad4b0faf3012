// Two lanes of work, so that a factorisation's next panel overlaps the previous panel's trailing update.
#pragma once

#include "control/errors/error.hpp"
#include "magmablas/common/views.hpp"
#include "magmablas/dense/blocking.hpp"
#include "magmablas/dense/cuda/second_stream.hpp"
#include "magmablas/dense/stand_in.hpp"

namespace pumice::dense {

// A panel is at least `least` times Blocking::look_ahead wide. It doubles, at most twice, while more than
// `doubled_above` of its widths remain. Measured on an H100 at orders 1024 to 8192.
struct PanelWidths {
  int least;
  int doubled_above;
};
inline constexpr PanelWidths kLuWidths{1, 40};
inline constexpr PanelWidths kCholeskyWidths{2, 10};

// Whether a factorisation has more than `panels` of the narrowest, and too few members to fill the GPU
// without looking ahead.
template <class T>
bool wants_look_ahead(const Executor& executor, const Matrix<T>& a, int panels) {
  const std::int64_t width = blocking_of(executor).look_ahead;
  return width > 0 && lesser(a.rows, a.columns) > width * (panels + members_of(a.data).likely - 1);
}

// On the CPU, or where it is not wanted, both lanes are the given executor. Only one lane may take scratch
// memory.
class LookAhead {
 public:
  LookAhead(const Executor& executor, bool wanted, PanelWidths widths = kLuWidths)
      : urgent_(executor), bulk_(executor), widths_(widths) {
    if (!wanted || !executor.on_gpu()) return;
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

  // The steps from `first` on that the urgent lane takes next. While the updates are large, wide panels make
  // them efficient; later, narrow ones shorten the chain of small kernels.
  [[nodiscard]] Range panel_from(std::int64_t first, std::int64_t steps) const {
    if (!bulk_.overlaps()) return {first, steps};
    std::int64_t width = widths_.least * blocking_of(bulk_).look_ahead;
    for (int doubling = 0; doubling < 2 && steps - first > widths_.doubled_above * width; ++doubling)
      width *= 2;
    return {first, lesser(steps, first + width)};
  }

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
  PanelWidths widths_;
};

}  // namespace pumice::dense
