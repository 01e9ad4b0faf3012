// Runs a reduction on the processor that the routing rule picks, and brings its results to where they are
// wanted.
#pragma once

#include <cstdint>

#include "control/memory/scratch.hpp"
#include "interface/arguments.hpp"
#include "interface/overlap.hpp"
#include "interface/reductions/request.hpp"
#include "magmablas/reductions/jobs.hpp"

namespace pumice {

// Calls run(call, job) with the lines where the chosen processor can read them. They are not empty.
template <Scope kScope, class Op, class Run>
void with_call(Caller caller, const Request<Op>& request, Goal goal, const Run& run) {
  using Item = typename Op::Item;
  ReductionJob<Op, kScope> job{request.op, request.lines, nullptr, goal};
  Lines<Item>& lines = job.lines;
  const Operand x = checked_operand(lines.x, request.x_argument);
  const Operand y = Op::kOperands == 2 ? checked_operand(lines.y, request.y_argument) : Operand{nullptr, 0};
  std::int64_t items = 0;
  const bool overflows = __builtin_mul_overflow(lines.length(), lines.count(), &items);
  require(!overflows && items < std::int64_t{1} << 56, request.x_argument, "it has too many items");

  Call call(caller.routine, caller.queue, Work::kReduction, {x, y}, items,
            items * static_cast<std::int64_t>(Op::kOperands * sizeof(Item)));
  const auto within_reach = [&](std::size_t place, const Operand& operand, const Item* data) {
    const auto* lowest = static_cast<const Item*>(operand.data);
    return call.reach(place, lowest, operand.bytes) + (data - lowest);
  };
  lines.x.data = within_reach(0, x, lines.x.data);
  lines.y.data = Op::kOperands == 2 ? within_reach(1, y, lines.y.data) : lines.x.data;
  run(call, job);
}

// Brings the job's one output to `value`, in host memory.
template <class Job>
void wait_for(Call& call, Job& job, void* value) {
  if (call.on_gpu()) call.queue().require_not_capturing();
  job.output = value;
  job.waits = true;
  call.run(job);
  call.mark_finished();
}

// Stores one output for each line. Those that the computing processor cannot write pass through a buffer of
// its own, a slice at a time.
template <class Job, class Output>
void store_each(Call& call, Job job, Output* outputs) {
  const auto lines = job.lines;
  job.output = outputs;
  if (call.reaches(outputs, lines.count() * sizeof(Output))) return call.run(job);

  call.queue().require_not_capturing();
  // A slice leaves most of the queue's own workspace to the engine.
  constexpr std::int64_t kSlice = (256 << 10) / sizeof(Output);
  Scratch scratch(call);
  job.output = scratch.take<Output>(kSlice);
  for (std::int64_t first = 0; first < lines.count(); first += kSlice) {
    job.lines = lines.slice({first, lesser(first + kSlice, lines.count())});
    call.run(job);
    copy_and_wait(call.queue(), outputs + first, job.output, job.lines.count() * sizeof(Output));
  }
}

// One result: that of the whole, or the largest of the lines'.
template <Scope kScope>
inline constexpr Goal kOneResult = kScope == Scope::kWhole ? Goal::kResult : Goal::kLargest;

// Blocks.
template <Scope kScope = Scope::kWhole, class Op>
typename Op::Result reduce(Caller caller, const Request<Op>& request) {
  typename Op::Result value{};
  if (request.lines.x.empty()) return value;
  with_call<kScope>(caller, request, kOneResult<kScope>,
                    [&](Call& call, auto& job) { wait_for(call, job, &value); });
  return value;
}

// Blocks only if the CPU computes the result, or must store it.
template <Scope kScope = Scope::kWhole, class Op>
void reduce(Caller caller, const Request<Op>& request, typename Op::Result* result, int argument) {
  require_pointer(result, argument);
  if (request.lines.x.empty()) return fill(result, 0, sizeof *result, caller.queue);
  with_call<kScope>(caller, request, kOneResult<kScope>, [&](Call& call, auto& job) {
    job.output = result;
    if (call.on_gpu() && call.reaches(result, sizeof *result)) return call.run(job);
    typename Op::Result value{};
    wait_for(call, job, &value);
    call.deliver(result, &value, sizeof value);
  });
}

// Likewise, with one result for each line.
template <class Op>
void reduce_each(Caller caller, const Request<Op>& request, typename Op::Result* results, int argument) {
  const std::int64_t count = request.lines.count();
  if (count == 0) return;
  require_pointer(results, argument);
  const Range span = span_of(as_rows(results, count, 1), argument);
  if (request.lines.x.empty()) return fill(results, 0, span.size() * sizeof *results, caller.queue);
  with_call<Scope::kLines>(caller, request, Goal::kResult, [&](Call& call, const auto& job) {
    for (const auto& operand : {request.lines.x, request.lines.y})
      require_apart(footprint_of(operand), footprint_of(results, count, 1), argument);
    store_each(call, job, results);
  });
}

}  // namespace pumice
