// Runs a request on the side that the routing rule picks, and brings its results to where they are wanted.
#pragma once

#include <cstdint>

#include "interface/reductions/request.hpp"
#include "magmablas/reductions/cpu/reduce_each.hpp"
#include "magmablas/reductions/cuda/engines.hpp"

namespace pumice {

// The two ways in which lines become one result.
template <class Op>
struct OfWhole {
  using Gpu = gpu::Whole<Op>;
  static constexpr auto kCpu = cpu::reduce_whole<Op>;
};

template <class Op>
struct OfLargestLine {
  using Gpu = gpu::LargestLine<Op>;
  static constexpr auto kCpu = cpu::largest_line<Op>;
};

template <template <class> class Scope, class Op>
typename Op::Result wait_for(ReductionCall<Op>& call, const Op& op) {
  if (!call.on_gpu()) return Scope<Op>::kCpu(op, call.lines(), call.threads());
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
    if (call.on_gpu() && call.gpu_can_write(result))
      return Scope<decltype(request.op)>::Gpu::enqueue(call.queue(), request.op, call.lines(), result);
    const auto value = wait_for<Scope>(call, request.op);
    call.deliver(result, &value, sizeof value);
  });
}

// Results that the computing side cannot write pass through a buffer of its own, a slice at a time.
template <class Op>
void run_each(ReductionCall<Op>& call, const Op& op, typename Op::Result* results) {
  using Result = typename Op::Result;
  const auto& lines = call.lines();
  if (call.on_gpu()) {
    if (call.gpu_can_write(results)) return gpu::Sums<Op>::enqueue_each(call.queue(), op, lines, results);
    call.queue().require_not_capturing();
    auto* buffer = reinterpret_cast<Result*>(call.queue().workspace(gpu::kCallerWorkspaceBytes));
    cpu::for_each_piece({0, lines.count}, gpu::kCallerWorkspaceBytes / sizeof(Result), [&](Range slice) {
      gpu::Sums<Op>::enqueue_each(call.queue(), op, lines.slice(slice), buffer);
      call.fetch(results + slice.begin, buffer, slice.size() * sizeof(Result));
    });
    return;
  }
  if (cpu_reaches(locate(results).residency)) return cpu::reduce_each(op, lines, results, call.threads());
  constexpr std::int64_t kBufferResults = 32768 / sizeof(Result);
  Result buffer[kBufferResults];
  cpu::for_each_piece({0, lines.count}, kBufferResults, [&](Range slice) {
    cpu::reduce_each(op, lines.slice(slice), buffer, call.threads());
    call.deliver(results + slice.begin, buffer, slice.size() * sizeof(Result));
  });
}

// One result for each line. Blocks as reduce_into does.
template <class Op>
void reduce_each_into(const char* routine, const Request<Op>& given, typename Op::Result* results,
                      int results_argument, magma_queue_t queue) {
  const std::int64_t count = given.lines.count;
  if (count == 0) return;
  require_pointer(results, results_argument);
  const Range span = span_of<typename Op::Result>({results, 1, 0}, count, 1, results_argument);
  if (given.is_empty()) return deliver_zeros(queue, results, span.size() * sizeof *results);
  in_simplest_form(given, [&](const auto& request) {
    ReductionCall call(routine, request, queue);
    run_each(call, request.op, results);
  });
}

}  // namespace pumice
