#include "magmablas/dense/ldl.hpp"

#include <algorithm>
#include <cstdint>

#include "magmablas/common/elements.hpp"
#include "magmablas/dense/look_ahead.hpp"
#include "magmablas/dense/ops/ldl.hpp"
#include "magmablas/dense/options.hpp"
#include "magmablas/dense/within_reach.hpp"

namespace pumice::dense {
namespace {

// On an upper triangle. As in cholesky.hpp, the transposed view serves for a lower one.
template <class T>
class LdlFactorisation {
 public:
  static void run(const Executor& executor, Matrix<T> a, magma_int_t* info) {
    const std::int64_t n = a.rows;
    const std::int64_t width = std::min(n, kWidest);
    Scratch scratch(executor);
    const LdlFactorisation urgent(a, scratch.take<T>(width * width), info);
    const LdlFactorisation bulk(a, scratch.take<T>(width * n), info);
    const std::int64_t least_width = blocking_of(executor).look_ahead;
    const LookAhead lanes(executor, least_width > 0 && n > 4 * least_width);
    const auto panel_from = [&](std::int64_t first) {
      return lanes.panel_from(first, n).within({first, first + kWidest});
    };
    for (Range panel = panel_from(0); panel.size() > 0; panel = panel_from(panel.end)) {
      const std::int64_t next_end = panel_from(panel.end).end;
      urgent.factor(lanes.urgent(), panel);
      lanes.meet();
      urgent.eliminate(lanes.urgent(), panel, {panel.end, next_end});
      bulk.eliminate(lanes.bulk(), panel, {next_end, n});
    }
  }

 private:
  // The most rows of D U that are kept, which bounds the workspace. It changes no bit.
  static constexpr std::int64_t kWidest = 256;

  LdlFactorisation(Matrix<T> a, T* memory, magma_int_t* info) : a_(a), memory_(memory), info_(info) {}

  [[nodiscard]] Matrix<T> block(Range rows, Range columns) const {
    return a_.block(rows.begin, columns.begin, rows.size(), columns.size());
  }

  // Stored the same way round as A.
  [[nodiscard]] Matrix<T> workspace(std::int64_t rows, std::int64_t columns) const {
    if (a_.row_step == 1) return column_major(memory_, rows, columns, rows);
    return {memory_, rows, columns, columns, 1};
  }

  // Applies some finished rows of U to later rows.
  void eliminate(const Executor& executor, Range finished, Range rows) const {
    if (rows.size() == 0) return;
    const Range columns{rows.begin, a_.columns};
    const Matrix<T> du = workspace(finished.size(), rows.size());
    executor.run(PivotScaling<T>{block(finished, finished), false, block(finished, rows), du});
    update<T>(executor, Accumulation::kSubtract, du.adjoint(), block(finished, columns), block(rows, columns),
              Part::kUpper, true);
  }

  // Finishes these rows of U, out to the last column.
  void factor(const Executor& executor, Range rows) const {
    const std::int64_t leaf = blocking_of(executor).leaf_order;
    if (rows.size() <= leaf) {
      const Matrix<T> du = workspace(rows.size(), rows.size());
      executor.run(LdlBlock<T>{block(rows, rows), du, rows.begin, info_});
      if (rows.end == a_.columns) return;
      return solve<T>(executor, {du.adjoint(), Part::kLower, Diagonal::kReal},
                      block(rows, {rows.end, a_.columns}));
    }
    const Range top{rows.begin, rows.begin + first_half(rows.size(), leaf)};
    factor(executor, top);
    eliminate(executor, top, {top.end, rows.end});
    factor(executor, {top.end, rows.end});
  }

  Matrix<T> a_;
  T* memory_;  // each lane has its own
  magma_int_t* info_;
};

}  // namespace

template <class T>
magma_int_t Ldl<T>::factor(const Executor& executor, magma_uplo_t uplo, Matrix<T> a) {
  return with_info(executor, nullptr, 0, [&](magma_int_t* /*pivots*/, magma_int_t* info) {
    LdlFactorisation<T>::run(executor, as_lower(uplo, a).transposed(), info);
  });
}

template <class T>
void Ldl<T>::solve(const Executor& executor, magma_uplo_t uplo, MatrixIn<T> factors, Matrix<T> b) {
  const Triangular<T> l{uplo == MagmaLower ? factors : factors.adjoint(), Part::kLower, Diagonal::kOnes};
  dense::solve(executor, l, b);
  executor.run(PivotScaling<T>{factors, true, b, b});
  dense::solve(executor, l.adjoint(), b);
}

PUMICE_INSTANTIATE_CLASS(Ldl);

}  // namespace pumice::dense
