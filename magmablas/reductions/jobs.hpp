// Reductions as steps of an algorithm. Each reads at least one item.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/reductions/ops/operation.hpp"

namespace pumice {

// Whether all the items make one sum, or each line does.
enum class Scope : std::uint8_t { kWhole, kLines };

// What a job writes for each sum.
enum class Goal : std::uint8_t {
  kResult,       // an Op::Result
  kLargest,      // of the lines' results, only the largest
  kFastPartial,  // a PartialOf<Op>, for MPI, if the operation answers the whole
  kExactSum,     // an ExactSumOf<Op> of the whole, for MPI
};

template <class Op, Scope kScope>
struct ReductionJob {
  static_assert(kScope == Scope::kWhole ? Op::kAnswersWhole : kSumsLines<Op>);

  Op op;
  LinesOf<Op> lines;
  void* output;  // in the executor's memory, unless the job waits
  Goal goal = Goal::kResult;
  // The output is one result or fast partial in host memory, and is there when the job returns.
  bool waits = false;
};

template <class Op>
using WholeResult = ReductionJob<Op, Scope::kWhole>;
template <class Op>
using LineResults = ReductionJob<Op, Scope::kLines>;

// The engines.
namespace cpu {
template <class Op>
void reduce(const WholeResult<Op>& job, int threads);
template <class Op>
void reduce(const LineResults<Op>& job, int threads);
}  // namespace cpu
namespace gpu {
template <class Op>
void reduce(const WholeResult<Op>& job, Queue& queue);
template <class Op>
void reduce(const LineResults<Op>& job, Queue& queue);
}  // namespace gpu

// Calls run(job). Where the operation allows, consecutive complex items become twice as many real ones, which
// load faster.
template <class Op, Scope kScope, class Run>
void in_simplest_form(const ReductionJob<Op, kScope>& job, const Run& run) {
  if constexpr (kSplitsInParts<Op>) {
    const auto parts = [](MatrixIn<typename Op::Item> items) {
      return as_rows(reinterpret_cast<const typename Op::Real*>(items.data), 2 * items.columns, 1, items.rows,
                     items.rows > 1 ? 2 * items.row_step : 0);
    };
    const LinesOf<Op>& lines = job.lines;
    if (lines.stored == Stored::kAll && lines.x.column_step == 1 && lines.y.column_step == 1)
      return run(ReductionJob<typename Op::OnParts, kScope>{
          {}, {parts(lines.x), parts(lines.y)}, job.output, job.goal, job.waits});
  }
  run(job);
}

template <class Op, Scope kScope>
void run_on_cpu(const Executor& executor, const ReductionJob<Op, kScope>& job) {
  const std::int64_t bytes =
      job.lines.count() * job.lines.length() * Op::kOperands * sizeof(typename Op::Item);
  in_simplest_form(job,
                   [&](const auto& simplest) { cpu::reduce(simplest, executor.team_for(bytes).threads); });
}

template <class Op, Scope kScope>
void run_on_gpu(const Executor& executor, const ReductionJob<Op, kScope>& job) {
  in_simplest_form(job, [&](const auto& simplest) { gpu::reduce(simplest, executor.queue()); });
}

}  // namespace pumice
