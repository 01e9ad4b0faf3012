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

// A tall matrix's panels are too much of its work for one thread.
template <class T>
bool suits_host_look_ahead(const Executor& executor, const Matrix<T>& a) {
  return !executor.on_gpu() && executor.threads() > 1 && a.rows <= 2 * a.columns &&
         a.rows > kLeastPanels * cpu_blocking.leaf_order;
}

// For the steps of a factorisation by columns: factor, eliminate and swap.
template <template <class> class Steps, class T>
void look_ahead_on_host(const Executor& executor, const Steps<T>& steps) {
  const Executor one = executor.host();
  const int threads = executor.threads();
  const std::int64_t end = std::min(steps.a.rows, steps.a.columns);
  const auto team_for = [&](std::int64_t entries) {
    return Team{threads, entries * std::int64_t{sizeof(T)}};
  };
  // As wide as lets the first worker keep up with the others.
  const auto panel_from = [&](std::int64_t first) {
    const std::int64_t leaf = cpu_blocking.leaf_order;
    const std::int64_t leaves = ceil_div(end - first, kPanelsPerThread * std::max(threads, 4) * leaf);
    return Range{first, std::min(end, first + (leaf * std::min(leaves, kMostLeaves)))};
  };
  Range panel = panel_from(0);
  {
    // However the workers' products then overlap, none has to allocate.
    Scratch stock(one);
    for (int worker = 0; worker < threads; ++worker)
      stock.take<T>(active_kernels<T>().sizes.packed_rows * panel.size());
  }
  steps.factor(one, panel);
  for (; panel.size() > 0 && panel.end < steps.a.columns; panel = panel_from(panel.end)) {
    const Range next = panel_from(panel.end);
    const std::int64_t head_start = kPanelCost * next.size();
    const std::int64_t columns = steps.a.columns - next.end + head_start;
    const Team team = team_for((steps.a.rows - panel.end) * columns * panel.size() / 32);
    cpu::on_team(team, [&](const cpu::Worker& worker) {
      // The first worker takes other columns too if it has time to spare.
      const std::int64_t spare = std::max<std::int64_t>((columns / worker.size) - head_start, 0);
      if (worker.rank == 0) {
        steps.eliminate(one, panel, {next.begin, next.end + spare});
        if (next.size() > 0) steps.factor(one, next);
        return;
      }
      const cpu::Worker other{worker.rank - 1, worker.size - 1, nullptr};
      const Range share = other.share_of({next.end + spare, steps.a.columns});
      if (share.size() > 0) steps.eliminate(one, panel, share);
    });
  }
  cpu::on_team(team_for(end * end), [&](const cpu::Worker& worker) {
    int turn = 0;
    for (Range done = panel_from(0); done.end < end; done = panel_from(done.end)) {
      if (turn++ % worker.size == worker.rank) steps.swap(one, {done.end, end}, done);
    }
  });
}

}  // namespace pumice::dense
