// How threads share each dense job but the product.
#include <algorithm>
#include <cmath>

#include "control/memory/scratch.hpp"
#include "magmablas/dense/cpu/crew.hpp"
#include "magmablas/dense/cpu/kernels.hpp"
#include "magmablas/dense/ops/entrywise.hpp"
#include "magmablas/updates/ops/permutations.hpp"

namespace pumice::dense {
namespace {

// A whole number of vectors and of cache lines.
constexpr std::int64_t kShareUnit = 16;
// Shorter pieces of a stored column end before the hardware has begun to prefetch them.
constexpr std::int64_t kLeastPieceBytes = 4096;
// With this many spans for each thread, a short last one unbalances little.
constexpr std::int64_t kSpansPerThread = 4;

// For some passes over A, and some multiply-adds for each of its entries.
template <class T>
Crew crew_for(const Executor& executor, const Matrix<T>& a, double passes, std::int64_t terms = 0) {
  const auto entries = static_cast<double>(a.rows * a.columns);
  return Crew::of<std::remove_const_t<T>>(executor, entries * static_cast<double>(terms), entries * passes);
}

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

template <class T>
PUMICE_HD int largest_field(const T* column, Range rows, std::int64_t step) {
  int field = 0;
#pragma omp simd reduction(max : field)
  for (std::int64_t i = rows.begin; i < rows.end; ++i)
    field = greater(field, exponent_field(column[i * step]));
  return field;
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

template <class T>
void run_on_cpu(const Executor& executor, const SmallTriangle<T>& job) {
  crew_for(executor, job.b, 2, job.b.rows).share_out(job.b.columns, kShareUnit, [&](Range columns) {
    active_kernels<T>().triangle({job.apply, job.lower, job.b.some_columns(columns.begin, columns.size())});
  });
}

template <class T>
void run_on_cpu(const Executor& executor, const Expansion<T>& job) {
  const Range rows{0, job.to.rows};
  const Range columns{0, job.to.columns};
  const bool tall = rows.end > kShareUnit * columns.end;
  crew_for(executor, job.to, 2).share_out(tall ? rows.end : columns.end, kShareUnit, [&](Range share) {
    active_kernels<T>().expansion(job, tall ? share : rows, tall ? columns : share);
  });
}

template <class T>
void run_on_cpu(const Executor& executor, const LuPanel<T>& job) {
  const Kernels<T>& kernels = active_kernels<T>();
  const Matrix<T> a = job.a;
  cpu::in_default_float_mode([&] {
    const Crew crew = crew_for(executor, a, 1.0 / 8);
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
void run_on_cpu(const Executor& /*executor*/, const DiagonalBlock<T>& job) {
  cpu::in_default_float_mode([&] { active_kernels<T>().diagonal_block(job); });
}

template <class T>
void run_on_cpu(const Executor& executor, const RowSwaps<T>& job) {
  const std::int64_t first = job.backwards ? job.first + job.count - 1 : job.first;
  run_on_cpu(executor,
             updates::Interchanges<T>{{first, job.count, job.pivots + first, job.backwards ? -1 : 1}, job.a});
}

template <class T>
void run_on_cpu(const Executor& executor, const QrPanel<T>& job) {
  const auto& kernels = active_kernels<T>();
  const cpu::DefaultFloatMode mode;
  // One thread finds a short panel in its cache at every step, so a team pays only on a taller one.
  const Crew crew = crew_for(executor, job.a, 1.0 / 4);
  QrStep<T> step{job};
  for (;; kernels.qr_reflector(step)) {
    crew.share_out(job.slices(), 1, [&](Range slices) {
      for (auto slice = static_cast<int>(slices.begin); slice < slices.end; ++slice)
        kernels.qr_slice(step, slice);
    });
    if (step.k + 1 == job.a.columns) break;
  }
}

template <class T>
void run_on_cpu(const Executor& executor, const ColumnFields<T>& job) {
  const Matrix<const T> a = job.a;
  // Some rows at a time, whose cache lines the next columns share in a transposed view.
  const std::int64_t height = a.row_step == 1 ? a.rows : kRowChains;
  std::fill_n(job.fields, a.columns, 0);
  crew_for(executor, a, 1).share_out(a.columns, 1, [&](Range columns) {
    cpu::for_each_piece({0, a.rows}, height, [&](Range rows) {
      for (std::int64_t j = columns.begin; j < columns.end; ++j) {
        const T* column = a.at(0, j);
        const int field =
            a.row_step == 1 ? largest_field(column, rows, 1) : largest_field(column, rows, a.row_step);
        job.fields[j] = std::max(job.fields[j], field);
      }
    });
  });
}

template <template <class> class Job, class T, class>
void run_on_cpu(const Executor& executor, const Job<T>& job) {
  double passes = 1;
  if constexpr (std::is_same_v<Job<T>, WeightedSum<T>>) passes = static_cast<double>(job.count);
  crew_for(executor, job.to, passes).share_out(job.to.columns, 1, [&job](Range columns) {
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

PUMICE_INSTANTIATE_JOB(run_on_cpu, MatrixVector);
PUMICE_INSTANTIATE_JOB(run_on_cpu, TriangleVector);
PUMICE_INSTANTIATE_JOB(run_on_cpu, Substitution);
PUMICE_INSTANTIATE_JOB(run_on_cpu, RankUpdate);
PUMICE_INSTANTIATE_JOB(run_on_cpu, SmallTriangle);
PUMICE_INSTANTIATE_JOB(run_on_cpu, Expansion);
PUMICE_INSTANTIATE_JOB(run_on_cpu, LuPanel);
PUMICE_INSTANTIATE_JOB(run_on_cpu, RowSwaps);
PUMICE_INSTANTIATE_JOB(run_on_cpu, DiagonalBlock);
PUMICE_INSTANTIATE_JOB(run_on_cpu, QrPanel);
PUMICE_INSTANTIATE_JOB(run_on_cpu, ColumnFields);
PUMICE_INSTANTIATE_JOB(run_on_cpu, Shift);
PUMICE_INSTANTIATE_JOB(run_on_cpu, WeightedSum);
PUMICE_INSTANTIATE_JOB(run_on_cpu, SetAside);
PUMICE_INSTANTIATE_JOB(run_on_cpu, PivotScaling);
PUMICE_INSTANTIATE_JOB(run_on_cpu, Rescaling);

}  // namespace pumice::dense
