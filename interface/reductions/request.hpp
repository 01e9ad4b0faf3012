// A reduction whose arguments have been checked, and the Call that runs it.
#pragma once

#include <cstdint>
#include <type_traits>

#include "control/call.hpp"
#include "magmablas/reductions/ops/lines.hpp"
#include "magmablas/reductions/ops/sums.hpp"

namespace pumice {

template <class Op>
struct Request {
  Op op;
  Lines<typename Op::Item> lines;
  // Places among the routine's arguments, for error reports.
  int x_argument;
  int y_argument = 0;
  bool split_in_parts = false;  // the caller's elements are complex, and the log counts those

  [[nodiscard]] bool is_empty() const { return lines.length <= 0 || lines.count <= 0; }
};

// The items from the lowest address of an operand to its highest, relative to its pointer.
template <class T>
Range span_of(const Strided<T>& operand, std::int64_t length, std::int64_t count, int argument) {
  // No address space is larger, and sums of offsets below it cannot overflow.
  constexpr std::int64_t kMaxReach = (std::int64_t{1} << 60) / sizeof(T);
  Range span{0, 1};
  const auto extend = [&](std::int64_t steps, std::int64_t step) {
    std::int64_t reach = 0;
    const bool overflows = __builtin_mul_overflow(steps, step, &reach);
    require(!overflows && -kMaxReach < reach && reach < kMaxReach, argument,
            "its size and strides pass the address space");
    (reach < 0 ? span.begin : span.end) += reach;
  };
  extend(length - 1, operand.step);
  extend(count - 1, operand.line_step);
  return span;
}

// Routes a request that is not empty, and holds its lines where the chosen side can read them.
template <class Op>
class ReductionCall : public Call {
 public:
  using Item = typename Op::Item;

  ReductionCall(const char* routine, const Request<Op>& request, magma_queue_t queue)
      : ReductionCall(routine, request, queue, measure(request)) {}

  [[nodiscard]] const Lines<Item>& lines() const { return lines_; }

  // For a result that the GPU could write without the host's help.
  [[nodiscard]] bool gpu_can_write(const void* result) const {
    const Location where = locate(result);
    return where.residency == Residency::kDevice ? where.device == queue().device()
                                                 : gpu_reaches(where.residency);
  }

 private:
  struct Extent {
    Range x;
    Range y;
    std::int64_t items;
  };

  static Extent measure(const Request<Op>& request) {
    const Lines<Item>& lines = request.lines;
    Extent extent{};
    require_pointer(lines.x.data, request.x_argument);
    extent.x = span_of(lines.x, lines.length, lines.count, request.x_argument);
    if (Op::kOperands == 2) {
      require_pointer(lines.y.data, request.y_argument);
      extent.y = span_of(lines.y, lines.length, lines.count, request.y_argument);
    }
    const bool overflows = __builtin_mul_overflow(lines.length, lines.count, &extent.items);
    require(!overflows && extent.items < std::int64_t{1} << 56, request.x_argument, "it has too many items");
    return extent;
  }

  ReductionCall(const char* routine, const Request<Op>& request, magma_queue_t queue, const Extent& extent)
      : Call(routine, queue, Work::kReduction,
             {{request.lines.x.data, request.x_argument},
              {Op::kOperands == 2 ? request.lines.y.data : nullptr, request.y_argument}},
             request.split_in_parts ? extent.items / 2 : extent.items,
             extent.items * static_cast<std::int64_t>(Op::kOperands * sizeof(Item))),
        lines_(request.lines) {
    lines_.x.data = within_reach(0, lines_.x.data, extent.x);
    lines_.y.data = Op::kOperands == 2 ? within_reach(1, lines_.y.data, extent.y) : lines_.x.data;
  }

  const Item* within_reach(std::size_t operand, const Item* data, Range span) {
    return reach(operand, data + span.begin, span.size() * sizeof(Item)) - span.begin;
  }

  Lines<Item> lines_;
};

// Calls run(request). To nrm2 and asum, consecutive complex items are twice as many real ones, which load
// faster.
template <class Op, class Run>
auto in_simplest_form(const Request<Op>& request, const Run& run) {
  using Item = typename Op::Item;
  using Real = RealOf<Item>;
  constexpr bool kIsNrm2 = std::is_same_v<Op, Nrm2<Item>>;
  if constexpr (kIsComplex<Item> && (kIsNrm2 || std::is_same_v<Op, Asum<Item>>)) {
    const Lines<Item>& lines = request.lines;
    std::int64_t length = 0;
    std::int64_t line_step = 0;
    if (lines.x.step == 1 && lines.stored == Stored::kAll &&
        !__builtin_mul_overflow(lines.length, 2, &length) &&
        !__builtin_mul_overflow(lines.x.line_step, 2, &line_step)) {
      const Strided<Real> parts{reinterpret_cast<const Real*>(lines.x.data), 1, line_step};
      return run(Request<std::conditional_t<kIsNrm2, Nrm2<Real>, Asum<Real>>>{
          {}, Lines<Real>::of(parts, length, lines.count), request.x_argument, 0, true});
    }
  }
  return run(request);
}

}  // namespace pumice
