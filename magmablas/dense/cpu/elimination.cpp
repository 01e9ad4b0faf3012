// Shares the steps between products out among threads.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "magmablas/common/elements.hpp"
#include "magmablas/dense/cpu/crew.hpp"
#include "magmablas/dense/cpu/engines.hpp"
#include "magmablas/dense/cpu/kernels.hpp"

namespace pumice::dense {
namespace {

// A whole number of vectors and of cache lines.
constexpr std::int64_t kShareUnit = 16;

double entries_of(std::int64_t rows, std::int64_t columns) { return static_cast<double>(rows * columns); }

}  // namespace

template <class T>
void run_on_cpu(const Executor& executor, const SmallTriangle<T>& job) {
  const double entries = entries_of(job.b.rows, job.b.columns);
  const Crew crew = Crew::of<T>(executor, entries * static_cast<double>(job.b.rows), 2 * entries);
  crew.share_out(job.b.columns, kShareUnit, [&](Range columns) {
    active_kernels<T>().triangle({job.apply, job.lower, job.b.some_columns(columns.begin, columns.size())});
  });
}

template <class T>
void run_on_cpu(const Executor& executor, const Expansion<T>& job) {
  const Range rows{0, job.to.rows};
  const Range columns{0, job.to.columns};
  const bool tall = rows.end > kShareUnit * columns.end;
  const Crew crew = Crew::of<T>(executor, 0, 2 * entries_of(rows.end, columns.end));
  crew.share_out(tall ? rows.end : columns.end, kShareUnit, [&](Range share) {
    active_kernels<T>().expansion(job, tall ? share : rows, tall ? columns : share);
  });
}

template <class T>
void run_on_cpu(const Executor& executor, const LuPanel<T>& job) {
  const Kernels<T>& kernels = active_kernels<T>();
  const Matrix<T> a = job.a;
  cpu::in_default_float_mode([&] {
    const Crew crew = Crew::of<T>(executor, 0, entries_of(a.rows, a.columns) / 8);
    for (std::int64_t j = 0; j <= a.columns; ++j) {
      PivotCandidate<T> best{0, a.rows};
      crew.run([&](const cpu::Worker& worker) {
        const Range rows = worker.share_of({0, a.rows}).within({j, a.rows});
        if (rows.size() <= 0) return;
        const PivotCandidate<T> found = kernels.lu_column(a, j, rows);
        worker.exclusively([&] {
          if (found.key > best.key || (found.key == best.key && found.row < best.row)) best = found;
        });
      });
      if (j < a.columns) kernels.lu_row(job, j, job.pivots != nullptr ? best.row : j);
    }
  });
}

template <class T>
void run_on_cpu(const Executor& /*executor*/, const CholeskyBlock<T>& job) {
  cpu::in_default_float_mode([&] { active_kernels<T>().cholesky(job); });
}

template <class T>
void run_on_cpu(const Executor& executor, const RowSwaps<T>& job) {
  // A few columns at a time have their misses overlap, and still fit in one set of the cache.
  const std::int64_t together = std::abs(job.a.column_step) == 1 ? 256 : 4;
  const Crew crew = Crew::of<T>(executor, 0, 4 * entries_of(job.count, job.a.columns));
  crew.share_out(job.a.columns, together, [&](Range share) {
    cpu::for_each_piece(share, together, [&](Range columns) {
      const Matrix<T> a = job.a.some_columns(columns.begin, columns.size());
      for (std::int64_t step = 0; step < job.count; ++step) {
        const std::int64_t k = job.first + (job.backwards ? job.count - 1 - step : step);
        T* const row = a.at(k, 0);
        T* const other = a.at(job.pivots[k] - 1, 0);
        for (std::int64_t j = 0; j < a.columns; ++j)
          std::swap(row[j * a.column_step], other[j * a.column_step]);
      }
    });
  });
}

PUMICE_INSTANTIATE_JOB(run_on_cpu, SmallTriangle);
PUMICE_INSTANTIATE_JOB(run_on_cpu, Expansion);
PUMICE_INSTANTIATE_JOB(run_on_cpu, LuPanel);
PUMICE_INSTANTIATE_JOB(run_on_cpu, CholeskyBlock);
PUMICE_INSTANTIATE_JOB(run_on_cpu, RowSwaps);

}  // namespace pumice::dense
