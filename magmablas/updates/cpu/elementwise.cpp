// The CPU's elementwise engine, and larfg's scalars, which it scales by. These loops wait for memory, so the
// baseline instruction set serves.
#include <algorithm>
#include <atomic>
#include <variant>

#include "control/queues/executor.hpp"
#include "magmablas/common/team.hpp"
#include "magmablas/updates/ops/generators.hpp"

namespace pumice::updates {
namespace {

// Threads take whole columns when each can have this many, which keeps their shares within a quarter of even.
constexpr int64_t kMinColumnsPerThread = 4;

// The arguments are copies so that the compiler knows that no store changes them, and vectorises.
template <class Op, class X, class Y>
[[gnu::noinline]] bool walk(const Op op, const Sweep<X, Y> sweep, Range rows, Range columns) {
  int out_of_range = 0;
  if (!sweep.unit_strides()) {
    for (int64_t i = rows.begin; i < rows.end; ++i) {
      out_of_range |= static_cast<int>(step(op, sweep.x.at(i, 0), sweep.y.at(i, 0)));
    }
    return out_of_range != 0;
  }
  for (int64_t j = columns.begin; j < columns.end; ++j) {
    X* x = sweep.x.data + (j * sweep.x.column_step);
    Y* y = sweep.y.data + (j * sweep.y.column_step);
    const int64_t end = std::min(rows.end, sweep.region().end_row(j));
    for (int64_t i = std::max(rows.begin, sweep.region().first_row(j)); i < end; ++i) {
      out_of_range |= static_cast<int>(step(op, x + i, y + i));
    }
  }
  return out_of_range != 0;
}

template <class Op, class X, class Y>
bool run(const Executor& executor, const Op& op, const Sweep<X, Y>& sweep) {
  constexpr int64_t kEntryBytes = Op::kReadsX ? 2 * sizeof(X) : sizeof(Y);
  const Team team =
      sweep.template sequential<Op>() ? 1 : executor.team_for(sweep.y.rows * sweep.y.columns * kEntryBytes);
  const Range rows{0, sweep.y.rows};
  const Range columns{0, sweep.y.columns};
  const bool by_columns = columns.end >= kMinColumnsPerThread * team.threads;
  std::atomic<bool> out_of_range{false};
  cpu::share_out(by_columns ? columns.end : rows.end, team, [&](Range mine) {
    if (walk(resolved(op), sweep, by_columns ? rows : mine, by_columns ? mine : columns)) out_of_range = true;
  });
  return out_of_range;
}

}  // namespace

template <class T>
void run_on_cpu(const Executor& executor, const Elementwise<T>& job) {
  std::visit([&](const auto& chosen) { run(executor, chosen, job.sweep); }, job.op);
}

template <class From, class To>
bool run_on_cpu(const Executor& executor, const Conversion<From, To>& job) {
  return run(executor, Convert<From, To>{}, job.sweep);
}

template <class T>
void run_on_cpu(const Executor& /*executor*/, const Reflection<T>& job) {
  cpu::in_default_float_mode([&] {
    TinySquares squares = 0;
    if (norm_lost_digits(job.norm())) {
      for (int64_t i = 0; i < job.count; ++i) squares += tiny_squares(job.x[i * job.incx]);
    }
    write_scalars(job, squares);
  });
}

PUMICE_INSTANTIATE_JOB(run_on_cpu, Elementwise);
PUMICE_INSTANTIATE_CONVERSIONS(run_on_cpu);
PUMICE_INSTANTIATE_JOB(run_on_cpu, Reflection);

}  // namespace pumice::updates
