// How threads share the steps of QR.
#include <algorithm>

#include "control/queues/executor.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/kernel_table.hpp"
#include "magmablas/common/share_out.hpp"
#include "magmablas/dense/cpu/qr_kernels.hpp"
#include "magmablas/dense/ops/qr_steps.hpp"

namespace pumice::dense {
namespace {

// A pass over fewer entries takes one thread no longer than a parallel region takes to start and end.
constexpr std::int64_t kLeastEntriesForATeam = 1 << 15;

// On all the threads or one: OpenMP ends the threads that a smaller team leaves over.
template <class Body>
void share_out(const Executor& executor, std::int64_t count, std::int64_t entries, const Body& body) {
  cpu::share_out(count, entries < kLeastEntriesForATeam ? 1 : executor.threads(), body);
}

template <class Job>
void for_each_entry(const Executor& executor, const Job& job) {
  share_out(executor, job.to.columns, job.to.rows * job.to.columns, [&job](Range columns) {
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
  const auto& kernels = cpu::active_table<QrKernels<T>>();
  const cpu::DefaultFloatMode mode;
  QrStep<T> step{job};
  for (;; kernels.gather(step)) {
    share_out(executor, job.slices(), job.a.rows * job.a.columns,
              [&](Range slices) { kernels.advance(step, slices); });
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
  share_out(executor, a.columns, a.rows * a.columns, [&](Range columns) {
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
  for_each_entry(executor, job);
}
PUMICE_INSTANTIATE_JOB(run_on_cpu, WeightedSum);

template <class T>
void run_on_cpu(const Executor& executor, const SetAside<T>& job) {
  for_each_entry(executor, job);
}
PUMICE_INSTANTIATE_JOB(run_on_cpu, SetAside);

}  // namespace pumice::dense
