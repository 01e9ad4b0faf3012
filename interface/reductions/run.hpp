// Runs a reduction on the processor that the routing rule picks, and brings its results to where they are
// wanted.
#pragma once

#include "control/memory/scratch.hpp"
#include "interface/arguments.hpp"
#include "interface/reductions/request.hpp"
#include "magmablas/reductions/jobs.hpp"

namespace pumice {

// The Call of a reduction of lines that are not empty. It is compiled once for all operations on T.
template <class T>
struct ReductionCall : Call {
  Lines<T> lines;  // where the chosen processor can read them

  // The braces check x before y.
  template <class Op>
  ReductionCall(Caller caller, const Request<Op>& request)
      : ReductionCall{caller, request.lines, checked_operand(request.lines.x, request.x_argument),
                      Op::kOperands == 2 ? checked_operand(request.lines.y, request.y_argument)
                                         : Operand{nullptr, 0}} {}

  [[gnu::noinline]] ReductionCall(Caller caller, const Lines<T>& given, const Operand& x, const Operand& y)
      : Call(caller.routine, caller.queue, Work::kReduction, {x, y}, checked_items(given.x, x.argument),
             checked_items(given.x, x.argument) * (y.data == nullptr ? 1 : 2) * std::int64_t{sizeof(T)}),
        lines(given) {
    const auto within_reach = [&](std::size_t place, const Operand& operand, const T* data) {
      const auto* lowest = static_cast<const T*>(operand.data);
      return reach(place, lowest, operand.bytes) + (data - lowest);
    };
    lines.x.data = within_reach(0, x, given.x.data);
    lines.y.data = y.data == nullptr ? lines.x.data : within_reach(1, y, given.y.data);
  }

  // Brings the one output to `value`, in host memory.
  template <Scope kScope, class Op>
  void wait_for(const Op& op, Goal goal, void* value) {
    if (on_gpu()) queue().require_not_capturing();
    run(ReductionJob<Op, kScope>{op, lines, value, goal, true});
    mark_finished();
  }

  // Stores one output for each line. Those that the computing processor cannot write pass through a buffer of
  // its own, a slice at a time.
  template <Scope kScope, class Op, class Output>
  void store_each(const Op& op, Goal goal, Output* outputs) {
    using Job = ReductionJob<Op, kScope>;
    if (reaches(outputs, lines.count() * sizeof(Output))) return run(Job{op, lines, outputs, goal});

    queue().require_not_capturing();
    // A slice leaves most of the queue's own workspace to the engine.
    constexpr std::int64_t kSlice = (256 << 10) / sizeof(Output);
    Scratch scratch(*this);
    auto* buffer = scratch.take<Output>(kSlice);
    for (std::int64_t first = 0; first < lines.count(); first += kSlice) {
      const Range slice{first, lesser(first + kSlice, lines.count())};
      run(Job{op, lines.slice(slice), buffer, goal});
      copy_and_wait(queue(), outputs + first, buffer, slice.size() * sizeof(Output));
    }
  }
};

// One result: that of the whole, or the largest of the lines'.
template <Scope kScope>
inline constexpr Goal kOneResult = kScope == Scope::kWhole ? Goal::kResult : Goal::kLargest;

// Blocks.
template <Scope kScope = Scope::kWhole, class Op>
typename Op::Result reduce(Caller caller, const Request<Op>& request) {
  typename Op::Result value{};
  if (request.lines.x.empty()) return value;
  ReductionCall<typename Op::Item>(caller, request)
      .template wait_for<kScope>(request.op, kOneResult<kScope>, &value);
  return value;
}

// Blocks only if the CPU computes the result, or must store it. Among the arguments, `result` follows the
// last operand and its stride.
template <Scope kScope = Scope::kWhole, class Op>
void reduce(Caller caller, const Request<Op>& request, typename Op::Result* result) {
  require_pointer(result, greater(request.x_argument, request.y_argument) + 2);
  if (request.lines.x.empty()) return fill(result, 0, sizeof *result, caller.queue);
  ReductionCall<typename Op::Item> call(caller, request);
  if (call.on_gpu() && call.reaches(result, sizeof *result))
    return call.run(ReductionJob<Op, kScope>{request.op, call.lines, result, kOneResult<kScope>});
  typename Op::Result value{};
  call.template wait_for<kScope>(request.op, kOneResult<kScope>, &value);
  call.deliver(result, &value, sizeof value);
}

// Likewise, with one result for each line.
template <class Op>
void reduce_each(Caller caller, const Request<Op>& request, typename Op::Result* results, int argument) {
  const std::int64_t count = request.lines.count();
  if (count == 0) return;
  const Operand output = checked_operand(results, count, 1, argument);
  if (request.lines.x.empty()) return fill(results, 0, output.bytes, caller.queue);
  ReductionCall<typename Op::Item> call(caller, request);
  for (const auto& operand : {request.lines.x, request.lines.y})
    require_apart(footprint_of(operand), footprint_of(results, count, 1), argument);
  call.template store_each<Scope::kLines>(request.op, Goal::kResult, results);
}

}  // namespace pumice
