// How threads share the jobs of BLAS 2.
#include <algorithm>
#include <cmath>

#include "control/memory/scratch.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/team.hpp"
#include "magmablas/dense/cpu/kernels.hpp"

namespace pumice::dense {
namespace {

// Shorter pieces of a stored column end before the hardware has begun to prefetch them.
constexpr std::int64_t kLeastPieceBytes = 4096;
// With this many spans for each thread, a short last one unbalances little.
constexpr std::int64_t kSpansPerThread = 4;

template <class T>
Team team_to_stream(const Executor& executor, std::int64_t entries) {
  return executor.team_for(entries * std::int64_t{sizeof(T)});
}

template <class T>
void add_up(Team team, const MatrixVector<T>& job, const Spans<T>& spans) {
  cpu::share_out(job.batch.count * spans.count * ceil_div(job.y.rows, kRowGroup), team,
                 [&](Range groups) { active_kernels<T>().add_up(job, spans, groups); });
}

template <class T>
void add_up_sums(const Executor& executor, const MatrixVector<T>& job) {
  add_up<T>(team_to_stream<T>(executor, job.batch.count * job.a.rows * job.a.columns), job,
            {1, job.a.columns, 1, nullptr});
}

}  // namespace

// Threads share the rows if there are enough of them, and otherwise the spans.
template <class T>
void run_on_cpu(const Executor& executor, const MatrixVector<T>& job) {
  const Team team = team_to_stream<T>(executor, job.batch.count * job.y.rows * (job.a.columns + 1));
  const int threads = team.threads;
  const std::int64_t least_rows =
      job.a.row_step == 1 ? kLeastPieceBytes / std::int64_t{sizeof(T)} : kSpansPerThread * kRowGroup;
  const std::int64_t leaves = ceil_div(job.a.columns, kVectorSegment);
  if (threads == 1 || leaves < threads || job.batch.count >= threads ||
      job.batch.count * job.y.rows >= threads * least_rows)
    return add_up<T>(team, job, {kVectorSegment, job.a.columns, 1, nullptr});
  const std::int64_t width = std::int64_t{kVectorSegment}
                             << ceil_log2(leaves / (2 * kSpansPerThread * threads));
  const std::int64_t count = ceil_div(job.a.columns, width);
  Scratch scratch(executor);
  T* sums = scratch.take<T>(job.batch.count * count * job.y.rows);
  add_up<T>(team, job, {kVectorSegment, width, count, sums});
  add_up_sums(executor, job.from_sums(sums, count));
}

template <class T>
void run_on_cpu(const Executor& executor, const TriangleVector<T>& job) {
  const std::int64_t n = job.product.y.rows;
  const std::int64_t segments = ceil_div(n, kVectorSegment);
  Scratch scratch(executor);
  T* sums = scratch.take<T>(segments * n);
  cpu::on_team(team_to_stream<T>(executor, n * n / 2), [&](const cpu::Worker& worker) {
    for (std::int64_t segment = 0; segment < segments; ++segment) {
      if (worker.takes(segment)) active_kernels<T>().triangle_sums(job, segment, sums);
    }
  });
  add_up_sums(executor, job.product.from_sums(sums, segments));
}

template <class T>
void run_on_cpu(const Executor& executor, const Substitution<T>& job) {
  const std::int64_t n = job.b.rows;
  Scratch scratch(executor);
  T* room = scratch.take<T>(n * job.b.columns);
  cpu::share_out(
      job.b.columns, job.b.columns > 1 ? team_to_stream<T>(executor, n * n) : 1, [&](Range columns) {
        for (std::int64_t j = columns.begin; j < columns.end; ++j)
          active_kernels<T>().substitute({job.lower, job.b.some_columns(j, 1)}, room + (columns.begin * n));
      });
}

// Threads get equal areas: of whole columns, unless there are few.
template <class T>
void run_on_cpu(const Executor& executor, const RankUpdate<T>& job) {
  const Range rows{0, job.a.rows};
  const Range columns{0, job.a.columns};
  cpu::on_team(team_to_stream<T>(executor, rows.end * columns.end), [&](const cpu::Worker& worker) {
    const auto update = active_kernels<T>().update;
    if (job.part == Part::kFull) {
      if (columns.end < std::int64_t{kRowGroup} * worker.size && columns.end < rows.end)
        return update(job, worker.share_of(rows), columns);
      return update(job, rows, worker.share_of(columns));
    }
    const auto edge = [&](double rank) {
      return std::llround(static_cast<double>(rows.end) * std::sqrt(rank / worker.size));
    };
    const Range share{edge(worker.rank), edge(worker.rank + 1)};
    update(job, rows, job.part == Part::kUpper ? share : Range{rows.end - share.end, rows.end - share.begin});
  });
}

PUMICE_INSTANTIATE_JOB(run_on_cpu, MatrixVector);
PUMICE_INSTANTIATE_JOB(run_on_cpu, TriangleVector);
PUMICE_INSTANTIATE_JOB(run_on_cpu, Substitution);
PUMICE_INSTANTIATE_JOB(run_on_cpu, RankUpdate);

}  // namespace pumice::dense
