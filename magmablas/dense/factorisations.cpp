// LU, Cholesky and LDL^H: recursive panels, with look-ahead.
#include "magmablas/dense/factorisations.hpp"

#include <algorithm>
#include <limits>

#include "magmablas/dense/blocking.hpp"
#include "magmablas/dense/cpu/look_ahead.hpp"

namespace pumice::dense {
namespace {

// In units of Blocking::look_ahead. Measured on an H100 at orders 1024 to 8192.
struct Schedule {
  int least_order;    // up to this order, one lane does everything
  int least_width;    // of a panel
  int doubled_above;  // a panel doubles, at most twice, while more than this many of its widths remain
};
constexpr Schedule kLuSchedule{2, 1, 40};
constexpr Schedule kCholeskySchedule{4, 2, 10};
constexpr Schedule kLdlSchedule{4, 1, 40};

template <class T>
struct LuSteps {
  Matrix<T> a;
  magma_int_t* pivots;
  magma_int_t* info;
  LeastPivot<T> least;

  void swap(const Executor& executor, Range steps, Range columns) const {
    if (columns.size() > 0 && pivots != nullptr)
      executor.run(RowSwaps<T>{a.block({0, a.rows}, columns), pivots, steps.begin, steps.size()});
  }

  // Applies the steps of a factored panel to some columns on its right.
  [[gnu::noinline]] void eliminate(const Executor& executor, Range panel, Range columns) const {
    if (columns.size() == 0) return;
    const Range below{panel.end, a.rows};
    const Matrix<T> u = a.block(panel, columns);
    swap(executor, panel, columns);
    solve<T>(executor, {a.block(panel, panel), Part::kLower, Diagonal::kOnes}, u);
    update<T>(executor, Accumulation::kSubtract, a.block(below, panel), u, a.block(below, columns));
  }

  [[gnu::noinline]] void factor(const Executor& executor, Range panel) const {
    const std::int64_t leaf = std::min<std::int64_t>(blocking_of(executor).panel_width, kWidestPanel<T>);
    if (panel.size() <= leaf)
      return executor.run(
          LuPanel<T>{a.block({panel.begin, a.rows}, panel), panel.begin, pivots, info, least});
    const Range left{panel.begin, panel.begin + first_half(panel.size(), leaf)};
    const Range right{left.end, panel.end};
    factor(executor, left);
    eliminate(executor, left, right);
    factor(executor, right);
    swap(executor, right, left);
  }
};

// A = U^H U, or A = U^H D U if there is a workspace for a block of D U.
template <class T>
struct HermitianSteps {
  Matrix<T> a;
  magma_int_t* info;
  T* workspace = nullptr;

  // The place of this block of D U, stored the same way round as A. For Cholesky, D U is U.
  [[nodiscard]] Matrix<T> du_block(Range rows, Range columns) const {
    if (workspace == nullptr) return a.block(rows, columns);
    if (a.row_step == 1) return column_major(workspace, rows.size(), columns.size(), rows.size());
    return {workspace, rows.size(), columns.size(), columns.size(), 1};
  }

  // Applies some finished rows of U to later rows.
  [[gnu::noinline]] void eliminate(const Executor& executor, Range finished, Range rows) const {
    if (rows.size() == 0) return;
    const Range columns{rows.begin, a.columns};
    const Matrix<T> du = du_block(finished, rows);
    if (workspace != nullptr)
      executor.run(PivotScaling<T>{a.block(finished, finished), false, a.block(finished, rows), du});
    update<T>(executor, Accumulation::kSubtract, du.adjoint(), a.block(finished, columns),
              a.block(rows, columns), Part::kUpper, true);
  }

  // Finishes these rows of U, out to the last column.
  [[gnu::noinline]] void factor(const Executor& executor, Range rows) const {
    const std::int64_t leaf = blocking_of(executor).leaf_order;
    if (rows.size() <= leaf) {
      const Matrix<T> du = du_block(rows, rows);
      executor.run(
          DiagonalBlock<T>{a.block(rows, rows), rows.begin, info, workspace != nullptr ? du : Matrix<T>{}});
      return solve<T>(executor, {du.adjoint(), Part::kLower, Diagonal::kReal},
                      a.block(rows, {rows.end, a.columns}));
    }
    const Range top{rows.begin, rows.begin + first_half(rows.size(), leaf)};
    factor(executor, top);
    eliminate(executor, top, {top.end, rows.end});
    factor(executor, {top.end, rows.end});
  }
};

// The urgent lane factors each panel and updates the next, while the bulk lane updates the rest. While the
// updates are large, wide panels make them efficient; later, narrow ones shorten the chain of small kernels.
template <template <class> class Steps, class T>
void factor_panels(const Executor& executor, Schedule schedule, const Steps<T>& urgent, const Steps<T>& bulk,
                   std::int64_t most_width = std::numeric_limits<std::int64_t>::max()) {
  const Matrix<T>& a = urgent.a;
  const std::int64_t steps = std::min(a.rows, a.columns);
  const std::int64_t unit = blocking_of(executor).look_ahead;
  // Many members fill the GPU without looking ahead.
  const LookAhead lanes(executor, steps > unit * (schedule.least_order + members_of(a.data).likely - 1));
  const auto panel_from = [&](std::int64_t first) {
    std::int64_t width = lanes.bulk().overlaps() ? schedule.least_width * unit : steps;
    for (int doubling = 0; doubling < 2 && steps - first > schedule.doubled_above * width; ++doubling)
      width *= 2;
    return Range{first, first + std::min({width, most_width, steps - first})};
  };
  for (Range panel = panel_from(0); panel.size() > 0; panel = panel_from(panel.end)) {
    const Range next = panel_from(panel.end);
    urgent.factor(lanes.urgent(), panel);
    lanes.meet();
    urgent.eliminate(lanes.urgent(), panel, next);
    bulk.eliminate(lanes.bulk(), panel, {next.end, a.columns});
    if constexpr (std::is_same_v<Steps<T>, LuSteps<T>>) bulk.swap(lanes.bulk(), panel, {0, panel.begin});
  }
}

}  // namespace

template <class T>
void Factorisations<T>::lu(const Executor& executor, Matrix<T> a, magma_int_t* pivots, magma_int_t* info,
                           LeastPivot<T> least) {
  const LuSteps<T> steps{a, pivots, info, least};
  if (suits_host_look_ahead(executor, a)) return look_ahead_on_host(executor, steps);
  factor_panels(executor, kLuSchedule, steps, steps);
}

template <class T>
void Factorisations<T>::cholesky(const Executor& executor, Matrix<T> upper, magma_int_t* info) {
  const HermitianSteps<T> steps{upper, info};
  factor_panels(executor, kCholeskySchedule, steps, steps);
}

template <class T>
void Factorisations<T>::ldl(const Executor& executor, Matrix<T> upper, magma_int_t* info) {
  // The most rows of D U that are kept, which bounds the workspace. It changes no bit.
  const std::int64_t width = std::min<std::int64_t>(upper.rows, 256);
  Scratch scratch(executor);
  const HermitianSteps<T> urgent{upper, info, scratch.take<T>(width * width)};
  const HermitianSteps<T> bulk{upper, info, scratch.take<T>(width * upper.rows)};
  factor_panels(executor, kLdlSchedule, urgent, bulk, width);
}

PUMICE_INSTANTIATE_CLASS(Factorisations);
PUMICE_FOR_EACH_ELEMENT(PUMICE_SHARED_STEPS, template);

}  // namespace pumice::dense
