// Runs a request on the processor that the routing rule picks, and brings its results to where they are
// wanted.
#pragma once

#include <cstdint>

#include "control/memory/scratch.hpp"
#include "interface/overlap.hpp"
#include "interface/reductions/request.hpp"
#include "magmablas/reductions/jobs.hpp"

namespace pumice {

// The two ways in which lines become one result.
template <class Op>
struct OfWhole {
  using Gpu = gpu::Whole<Op>;
  using Cpu = cpu::Whole<Op>;
};

template <class Op>
struct OfLargestLine {
  using Gpu = gpu::LargestLine<Op>;
  using Cpu = cpu::LargestLine<Op>;
};

template <template <class> class Scope, class Op>
typename Op::Result wait_for(ReductionCall<Op>& call, const Op& op) {
  if (!call.on_gpu()) return Scope<Op>::Cpu::run(op, call.lines(), call.threads());
  call.queue().require_not_capturing();
  const auto result = Scope<Op>::Gpu::wait(call.queue(), op, call.lines());
  call.mark_finished();
  return result;
}

// Blocks.
template <template <class> class Scope = OfWhole, class Op>
typename Op::Result reduce(const char* routine, const Request<Op>& given, magma_queue_t queue) {
  if (given.is_empty()) return {};
  return in_simplest_form(given, [&](const auto& request) {
    ReductionCall call(routine, request, queue);
    return wait_for<Scope>(call, request.op);
  });
}

// Blocks only if the CPU computes the result, or must store it.
template <template <class> class Scope = OfWhole, class Op>
void reduce_into(const char* routine, const Request<Op>& given, typename Op::Result* result,
                 int result_argument, magma_queue_t queue) {
  require_pointer(result, result_argument);
  if (given.is_empty()) return deliver_zeros(queue, result, sizeof *result);
  in_simplest_form(given, [&](const auto& request) {
    ReductionCall call(routine, request, queue);
    if (call.on_gpu() && call.reaches(result, sizeof *result))
      return Scope<decltype(request.op)>::Gpu::enqueue(call.queue(), request.op, call.lines(), result);
    const auto value = wait_for<Scope>(call, request.op);
    call.deliver(result, &value, sizeof value);
  });
}

// Results that the computing processor cannot write pass through a buffer of its own, a slice at a time.
template <class Op>
void run_each(ReductionCall<Op>& call, const Op& op, typename Op::Result* results) {
  using Result = typename Op::Result;
  const auto& lines = call.lines();
  if (call.reaches(results, lines.count() * sizeof(Result)))
    return call.run(LineResults<Op>{op, lines, results});

  call.queue().require_not_capturing();
  constexpr std::int64_t kSlice = (256 << 10) / sizeof(Result);
  Scratch scratch(call);
  auto* const buffer = scratch.take<Result>(kSlice);
  for (std::int64_t first = 0; first < lines.count(); first += kSlice) {
    const Range slice{first, lesser(first + kSlice, lines.count())};
    call.run(LineResults<Op>{op, lines.slice(slice), buffer});
    call.fetch(results + slice.begin, buffer, slice.size() * sizeof(Result));
  }
}

// One result for each line. Blocks as reduce_into does.
template <class Op>
void reduce_each_into(const char* routine, const Request<Op>& given, typename Op::Result* results,
                      int results_argument, magma_queue_t queue) {
  const std::int64_t count = given.lines.count();
  if (count == 0) return;
  require_pointer(results, results_argument);
  const Range span = span_of(as_rows(results, count, 1), results_argument);
  if (given.is_empty()) return deliver_zeros(queue, results, span.size() * sizeof *results);
  in_simplest_form(given, [&](const auto& request) {
    ReductionCall call(routine, request, queue);
    for (const auto& operand : {given.lines.x, given.lines.y})
      require_apart(footprint_of(operand), footprint_of(results, count, 1), results_argument);
    run_each(call, request.op, results);
  });
}

}  // namespace pumice
