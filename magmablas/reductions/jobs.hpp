// Reductions as steps of an algorithm. The results stay in the executor's memory.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/reductions/cpu/engines.hpp"
#include "magmablas/reductions/cuda/engines.hpp"

namespace pumice {

template <class Op>
struct WholeResult {
  Op op;
  LinesOf<Op> lines;
  typename Op::Result* result;
};

template <class Op>
struct LineResults {
  Op op;
  LinesOf<Op> lines;
  typename Op::Result* results;
};

template <class Op>
void run_on_cpu(const Executor& executor, const WholeResult<Op>& job) {
  *job.result = cpu::Whole<Op>::run(job.op, job.lines, executor.threads());
}

template <class Op>
void run_on_gpu(const Executor& executor, const WholeResult<Op>& job) {
  gpu::Whole<Op>::enqueue(executor.queue(), job.op, job.lines, job.result);
}

template <class Op>
void run_on_cpu(const Executor& executor, const LineResults<Op>& job) {
  const std::int64_t bytes = job.lines.count() * job.lines.length() * sizeof(typename Op::Item);
  cpu::EachLine<Op>::run(job.op, job.lines, job.results, executor.team_for(Op::kOperands * bytes).threads);
}

template <class Op>
void run_on_gpu(const Executor& executor, const LineResults<Op>& job) {
  gpu::EachLine<Op>::enqueue(executor.queue(), job.op, job.lines, job.results);
}

}  // namespace pumice
