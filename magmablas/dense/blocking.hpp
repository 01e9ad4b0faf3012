// How the dense algorithms divide their work on each processor. None of these values changes a bit of a
// result.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/dense/ops/panels.hpp"

namespace pumice::dense {

struct Blocking {
  // Recursion ends at triangles and Cholesky blocks of this order, and at LU panels of this width.
  std::int64_t leaf_order;
  std::int64_t panel_width;
  // A factorisation works at least this many columns ahead of its large updates, on a second stream; or with
  // 0, not.
  std::int64_t look_ahead;
  // The most memory for the rows of a symmetric matrix that hemm expands at a time.
  std::int64_t expansion_bytes;
  // Off, the GPU runs the kernels of a card without these features.
  bool clusters = true;
  bool mma = true;
  // A job on the CPU gets a thread for each part that takes as long as moving this much between caches.
  std::int64_t bytes_per_thread = 48 << 10;
  // Lowered, a QR panel runs as on a GPU with few multiprocessors.
  int most_panel_blocks = 1 << 16;
};

// Measured with `make bench` on an H100 and on 16 cores with AVX-512. Tests shrink them, so that small
// matrices reach every branch.
inline Blocking cpu_blocking{32, 8, 0, 32 << 20};
inline Blocking gpu_blocking{kMostLeafOrder, kMostPanelWidth, 64, 64 << 20};

inline const Blocking& blocking_of(const Executor& executor) {
  return executor.on_gpu() ? gpu_blocking : cpu_blocking;
}

// Where recursion cuts an order above `leaf` in two: near the middle, at a multiple of `leaf`.
inline std::int64_t first_half(std::int64_t order, std::int64_t leaf) {
  return ceil_div(order, 2 * leaf) * leaf;
}

// A queue's second stream, whose kernels start before those of the first.
Stream urgent_stream(Queue& queue);
void order_streams(Queue& queue, Stream earlier, Stream later);

// Two lanes of work, so that a factorisation's next panel overlaps the previous panel's trailing update. On
// the CPU, or where it is not wanted, both lanes are the given executor. Only one lane may take scratch
// memory.
class LookAhead : NonCopyable {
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
