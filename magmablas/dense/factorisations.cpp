// The steps of LU and Cholesky: recursive panels, with look-ahead.
#include <algorithm>

#include "magmablas/common/elements.hpp"
#include "magmablas/dense/cholesky.hpp"
#include "magmablas/dense/cpu/look_ahead.hpp"
#include "magmablas/dense/look_ahead.hpp"
#include "magmablas/dense/lu.hpp"

namespace pumice::dense {
namespace {

template <class T>
struct LuSteps {
  Matrix<T> a;
  magma_int_t* pivots;
  magma_int_t* info;
  LeastPivot<T> least;

  [[nodiscard]] Matrix<T> block(Range rows, Range columns) const {
    return a.block(rows.begin, columns.begin, rows.size(), columns.size());
  }

  void swap(const Executor& executor, Range steps, Range columns) const {
    if (columns.size() > 0 && pivots != nullptr)
      executor.run(RowSwaps<T>{block({0, a.rows}, columns), pivots, steps.begin, steps.size()});
  }

  // Applies the steps of a factored panel to some columns on its right.
  [[gnu::noinline]] void eliminate(const Executor& executor, Range panel, Range columns) const {
    if (columns.size() == 0) return;
    const Range below{panel.end, a.rows};
    swap(executor, panel, columns);
    solve<T>(executor, {block(panel, panel), Part::kLower, Diagonal::kOnes}, block(panel, columns));
    update<T>(executor, Accumulation::kSubtract, block(below, panel), block(panel, columns),
              block(below, columns));
  }

  [[gnu::noinline]] void factor(const Executor& executor, Range panel) const {
    const std::int64_t leaf = std::min<std::int64_t>(blocking_of(executor).panel_width, kWidestPanel<T>);
    if (panel.size() <= leaf)
      return executor.run(LuPanel<T>{block({panel.begin, a.rows}, panel), panel.begin, pivots, info, least});
    const Range left{panel.begin, panel.begin + first_half(panel.size(), leaf)};
    const Range right{left.end, panel.end};
    factor(executor, left);
    eliminate(executor, left, right);
    factor(executor, right);
    swap(executor, right, left);
  }
};

template <class T>
struct CholeskySteps {
  Matrix<T> a;
  magma_int_t* info;

  [[nodiscard]] Matrix<T> block(Range rows, Range columns) const {
    return a.block(rows.begin, columns.begin, rows.size(), columns.size());
  }

  // Applies some finished rows of U to later rows.
  [[gnu::noinline]] void eliminate(const Executor& executor, Range finished, Range rows) const {
    if (rows.size() == 0) return;
    const Range columns{rows.begin, a.columns};
    update<T>(executor, Accumulation::kSubtract, block(finished, rows).adjoint(), block(finished, columns),
              block(rows, columns), Part::kUpper, true);
  }

  // Finishes these rows of U, out to the last column.
  [[gnu::noinline]] void factor(const Executor& executor, Range rows) const {
    const std::int64_t leaf = blocking_of(executor).leaf_order;
    if (rows.size() <= leaf) {
      executor.run(CholeskyBlock<T>{block(rows, rows), rows.begin, info});
      if (rows.end == a.columns) return;
      return solve<T>(executor, {block(rows, rows).adjoint(), Part::kLower, Diagonal::kReal},
                      block(rows, {rows.end, a.columns}));
    }
    const Range top{rows.begin, rows.begin + first_half(rows.size(), leaf)};
    factor(executor, top);
    eliminate(executor, top, {top.end, rows.end});
    factor(executor, {top.end, rows.end});
  }
};

}  // namespace

template <class T>
void LuFactorisation<T>::run(const Executor& executor, Matrix<T> a, magma_int_t* pivots, magma_int_t* info,
                             LeastPivot<T> least) {
  const LuSteps<T> lu{a, pivots, info, least};
  if (HostLookAhead<T, LuSteps<T>>::suits(executor, a))
    return HostLookAhead<T, LuSteps<T>>(executor, lu).run();
  const std::int64_t steps = std::min(a.rows, a.columns);
  const LookAhead lanes(executor, wants_look_ahead(executor, a, 2), kLuWidths);
  for (Range panel = lanes.panel_from(0, steps); panel.size() > 0;
       panel = lanes.panel_from(panel.end, steps)) {
    const std::int64_t next_end = lanes.panel_from(panel.end, steps).end;
    lu.factor(lanes.urgent(), panel);
    lanes.meet();
    lu.eliminate(lanes.urgent(), panel, {panel.end, next_end});
    lu.eliminate(lanes.bulk(), panel, {next_end, a.columns});
    lu.swap(lanes.bulk(), panel, {0, panel.begin});
  }
}

template <class T>
void CholeskyFactorisation<T>::run(const Executor& executor, Matrix<T> a, magma_int_t* info) {
  const CholeskySteps<T> cholesky{a, info};
  const LookAhead lanes(executor, wants_look_ahead(executor, a, 4), kCholeskyWidths);
  for (Range panel = lanes.panel_from(0, a.rows); panel.size() > 0;
       panel = lanes.panel_from(panel.end, a.rows)) {
    const std::int64_t next_end = lanes.panel_from(panel.end, a.rows).end;
    cholesky.factor(lanes.urgent(), panel);
    lanes.meet();
    cholesky.eliminate(lanes.urgent(), panel, {panel.end, next_end});
    cholesky.eliminate(lanes.bulk(), panel, {next_end, a.rows});
  }
}

PUMICE_INSTANTIATE_CLASS(LuFactorisation);
PUMICE_INSTANTIATE_CLASS(CholeskyFactorisation);

}  // namespace pumice::dense
