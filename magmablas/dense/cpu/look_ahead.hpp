// Look-ahead on the CPU. One worker prepares and factors the next panel, while the others apply the last one,
// each to columns of its own. A step thus needs one parallel region, and its data stays in one core's cache.
#pragma once

#include <algorithm>

#include "control/memory/scratch.hpp"
#include "magmablas/common/team.hpp"
#include "magmablas/dense/blocking.hpp"
#include "magmablas/dense/cpu/kernels.hpp"

namespace pumice::dense {

// Measured with dgetrf of orders 256 to 4096 on 16 cores.
inline constexpr std::int64_t kLeastPanels = 6;
inline constexpr std::int64_t kMostLeaves = 8;
inline constexpr std::int64_t kPanelsPerThread = 2;
// Preparing and factoring a column takes as long as updating this many.
inline constexpr std::int64_t kPanelCost = 2;

// For the steps of a factorisation by columns: factor, eliminate and swap.
template <class T, class Steps>
class HostLookAhead {
 public:
  // A tall matrix's panels are too much of its work for one thread.
  static bool suits(const Executor& executor, const Matrix<T>& a) {
    return !executor.on_gpu() && executor.threads() > 1 && a.rows <= 2 * a.columns &&
           a.rows > kLeastPanels * cpu_blocking.leaf_order;
  }

  HostLookAhead(const Executor& executor, const Steps& steps)
      : steps_(steps),
        one_(executor.host()),
        threads_(executor.threads()),
        end_(std::min(steps.a.rows, steps.a.columns)) {}

  void run() const {
    Range panel = panel_from(0);
    stock_pool(panel.size());
    steps_.factor(one_, panel);
    for (; panel.size() > 0 && panel.end < steps_.a.columns; panel = panel_from(panel.end)) advance(panel);
    cpu::on_team(team_for(end_ * end_), [&](const cpu::Worker& worker) {
      int turn = 0;
      for (Range done = panel_from(0); done.end < end_; done = panel_from(done.end)) {
        if (turn++ % worker.size == worker.rank) steps_.swap(one_, {done.end, end_}, done);
      }
    });
  }

 private:
  // As wide as lets the first worker keep up with the others.
  [[nodiscard]] Range panel_from(std::int64_t first) const {
    const std::int64_t leaf = cpu_blocking.leaf_order;
    const std::int64_t leaves = ceil_div(end_ - first, kPanelsPerThread * std::max(threads_, 4) * leaf);
    return {first, std::min(end_, first + (leaf * std::min(leaves, kMostLeaves)))};
  }

  // However the workers' products then overlap, none has to allocate.
  void stock_pool(std::int64_t depth) const {
    Scratch scratch(one_);
    for (int worker = 0; worker < threads_; ++worker)
      scratch.take<T>(active_kernels<T>().sizes.packed_rows * depth);
  }

  void advance(Range panel) const {
    const Range next = panel_from(panel.end);
    const std::int64_t rest = steps_.a.columns - next.end;
    const std::int64_t head_start = kPanelCost * next.size();
    const Team team = team_for((steps_.a.rows - panel.end) * (rest + head_start) * panel.size() / 32);
    cpu::on_team(team, [&](const cpu::Worker& worker) {
      // The first worker takes other columns too if it has time to spare.
      const std::int64_t spare = std::max<std::int64_t>(((rest + head_start) / worker.size) - head_start, 0);
      if (worker.rank == 0) {
        steps_.eliminate(one_, panel, {next.begin, next.end + spare});
        if (next.size() > 0) steps_.factor(one_, next);
        return;
      }
      const cpu::Worker other{worker.rank - 1, worker.size - 1, nullptr};
      const Range share = other.share_of({next.end + spare, steps_.a.columns});
      if (share.size() > 0) steps_.eliminate(one_, panel, share);
    });
  }

  [[nodiscard]] Team team_for(std::int64_t entries) const {
    return {threads_, entries * std::int64_t{sizeof(T)}};
  }

  const Steps& steps_;
  Executor one_;
  int threads_;
  std::int64_t end_;
};

}  // namespace pumice::dense
