// How threads share the steps of solves, LU, Cholesky and LDL^H between their products.
#include "magmablas/common/elements.hpp"
#include "magmablas/dense/cpu/crew.hpp"
#include "magmablas/dense/cpu/kernels.hpp"
#include "magmablas/updates/ops/permutations.hpp"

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
  const std::int64_t first = job.backwards ? job.first + job.count - 1 : job.first;
  run_on_cpu(executor,
             updates::Interchanges<T>{{first, job.count, job.pivots + first, job.backwards ? -1 : 1}, job.a});
}

// LDL^H's steps are a small part of its work, so they are plain loops.
template <class T>
void run_on_cpu(const Executor& /*executor*/, const LdlBlock<T>& job) {
  const Matrix<T> a = job.a;
  cpu::in_default_float_mode([&] {
    for (std::int64_t k = 0; k < a.rows; ++k) {
      const RealOf<T> pivot = real_part(*a.at(k, k));
      if (!is_usable_pivot(pivot) && *job.info == 0) *job.info = static_cast<magma_int_t>(job.offset + k + 1);
      *a.at(k, k) = canonical(from_real<T>(pivot));
      *job.du.at(k, k) = from_real<T>(nonzero(pivot));
      const Divisor<T> divisor = pivot_divisor<T>(pivot);
      for (std::int64_t j = k + 1; j < a.rows; ++j) {
        const T u = *a.at(k, j) = canonical(divisor.divide(*a.at(k, j)));
        *job.du.at(k, j) = times(pivot, u);
        for (std::int64_t i = k + 1; i <= j; ++i)
          *a.at(i, j) = minus_product(*a.at(i, j), conjugate(*job.du.at(k, i)), u);
      }
    }
  });
}

PUMICE_INSTANTIATE_JOB(run_on_cpu, SmallTriangle);
PUMICE_INSTANTIATE_JOB(run_on_cpu, Expansion);
PUMICE_INSTANTIATE_JOB(run_on_cpu, LuPanel);
PUMICE_INSTANTIATE_JOB(run_on_cpu, CholeskyBlock);
PUMICE_INSTANTIATE_JOB(run_on_cpu, RowSwaps);
PUMICE_INSTANTIATE_JOB(run_on_cpu, LdlBlock);

}  // namespace pumice::dense
