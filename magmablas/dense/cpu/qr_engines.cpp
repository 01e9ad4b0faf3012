// How threads share QR's panels, and the jobs that pass once over a matrix.
#include <algorithm>

#include "magmablas/common/elements.hpp"
#include "magmablas/dense/cpu/crew.hpp"
#include "magmablas/dense/cpu/kernels.hpp"
#include "magmablas/dense/ops/entrywise.hpp"

namespace pumice::dense {
namespace {

template <class T>
Crew crew_to_pass_over(const Executor& executor, const Matrix<T>& a, std::int64_t times = 1) {
  return Crew::of<std::remove_const_t<T>>(executor, 0, static_cast<double>(a.rows * a.columns * times));
}

}  // namespace

template <class T>
void run_on_cpu(const Executor& executor, const QrPanel<T>& job) {
  const auto& kernels = active_kernels<T>();
  const cpu::DefaultFloatMode mode;
  // One thread finds a short panel in its cache at every step, so a team pays only on a taller one.
  const Crew crew = crew_to_pass_over(executor, job.a.some_rows(0, job.a.rows / 4));
  QrStep<T> step{job};
  for (;; kernels.qr_reflector(step)) {
    crew.share_out(job.slices(), 1, [&](Range slices) {
      for (auto slice = static_cast<int>(slices.begin); slice < slices.end; ++slice)
        kernels.qr_slice(step, slice);
    });
    if (step.k + 1 == job.a.columns) break;
  }
}
PUMICE_INSTANTIATE_JOB(run_on_cpu, QrPanel);

template <class T>
void run_on_cpu(const Executor& executor, const ColumnFields<T>& job) {
  const Matrix<const T> a = job.a;
  // Some rows at a time, whose cache lines the next columns share in a transposed view.
  const std::int64_t height = a.row_step == 1 ? a.rows : kRowChains;
  std::fill_n(job.fields, a.columns, 0);
  crew_to_pass_over(executor, a).share_out(a.columns, 1, [&](Range columns) {
    cpu::for_each_piece({0, a.rows}, height, [&](Range rows) {
      for (std::int64_t j = columns.begin; j < columns.end; ++j) {
        int field = job.fields[j];
        for (std::int64_t i = rows.begin; i < rows.end; ++i)
          field = std::max(field, exponent_field(*a.at(i, j)));
        job.fields[j] = field;
      }
    });
  });
}
PUMICE_INSTANTIATE_JOB(run_on_cpu, ColumnFields);

template <template <class> class Job, class T, class>
void run_on_cpu(const Executor& executor, const Job<T>& job) {
  std::int64_t terms = 1;
  if constexpr (std::is_same_v<Job<T>, WeightedSum<T>>) terms = job.count;
  crew_to_pass_over(executor, job.to, terms).share_out(job.to.columns, 1, [&job](Range columns) {
    const Job<T> own = job;
    if (walks_rows(own)) {
      for (std::int64_t i = 0; i < own.to.rows; ++i) {
        for (std::int64_t j = columns.begin; j < columns.end; ++j) own.write(i, j);
      }
      return;
    }
    for (std::int64_t j = columns.begin; j < columns.end; ++j) {
      if (skips_column(own, j)) continue;
      for (std::int64_t i = 0; i < own.to.rows; ++i) own.write(i, j);
    }
  });
}
PUMICE_INSTANTIATE_JOB(run_on_cpu, Shift);
PUMICE_INSTANTIATE_JOB(run_on_cpu, WeightedSum);
PUMICE_INSTANTIATE_JOB(run_on_cpu, SetAside);
PUMICE_INSTANTIATE_JOB(run_on_cpu, PivotScaling);
PUMICE_INSTANTIATE_JOB(run_on_cpu, Rescaling);

}  // namespace pumice::dense
