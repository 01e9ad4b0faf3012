// How threads share the steps of QR.
#include <algorithm>

#include "magmablas/common/elements.hpp"
#include "magmablas/dense/cpu/crew.hpp"
#include "magmablas/dense/cpu/kernels.hpp"
#include "magmablas/dense/ops/qr_steps.hpp"

namespace pumice::dense {
namespace {

template <class T>
Crew crew_to_pass_over(const Executor& executor, const Matrix<T>& a, std::int64_t times = 1) {
  return Crew::of<std::remove_const_t<T>>(executor, 0, static_cast<double>(a.rows * a.columns * times));
}

template <class Job>
void for_each_entry(const Executor& executor, const Job& job, std::int64_t terms = 1) {
  crew_to_pass_over(executor, job.to, terms).share_out(job.to.columns, 1, [&job](Range columns) {
    const Job own = job;
    for (std::int64_t j = columns.begin; j < columns.end; ++j) {
      if (!own.changes(j)) continue;
      for (std::int64_t i = 0; i < own.to.rows; ++i) own.write(i, j);
    }
  });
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

template <class T>
void run_on_cpu(const Executor& executor, const Shift<T>& job) {
  for_each_entry(executor, job);
}
PUMICE_INSTANTIATE_JOB(run_on_cpu, Shift);

template <class T>
void run_on_cpu(const Executor& executor, const WeightedSum<T>& job) {
  for_each_entry(executor, job, job.count);
}
PUMICE_INSTANTIATE_JOB(run_on_cpu, WeightedSum);

template <class T>
void run_on_cpu(const Executor& executor, const SetAside<T>& job) {
  for_each_entry(executor, job);
}
PUMICE_INSTANTIATE_JOB(run_on_cpu, SetAside);

}  // namespace pumice::dense
