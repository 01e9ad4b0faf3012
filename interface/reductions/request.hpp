// A reduction whose arguments have been checked, and the Call that runs it.
#pragma once

#include <cstdint>

#include "control/queues/call.hpp"
#include "magmablas/reductions/ops/questions.hpp"

namespace pumice {

template <class Op>
struct Request {
  Op op;
  Lines<typename Op::Item> lines;
  // Places among the routine's arguments, for error reports.
  int x_argument;
  int y_argument = 0;
  bool split_in_parts = false;  // the caller's elements are complex, and the log counts those

  [[nodiscard]] bool is_empty() const { return lines.length() <= 0 || lines.count() <= 0; }
};

// The items from the lowest address of an operand to its highest, relative to its pointer.
template <class T>
Range span_of(const Matrix<const T>& operand, int argument) {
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
  extend(operand.columns - 1, operand.column_step);
  extend(operand.rows - 1, operand.row_step);
  return span;
}

template <class T>
Operand checked_operand(const Matrix<const T>& items, int argument) {
  require_pointer(items.data, argument);
  const Range span = span_of(items, argument);
  return {items.data + span.begin, argument, span.size() * sizeof(T)};
}

// BLAS passes a vector's lowest address, whatever the sign of its stride.
template <class T>
Operand checked_operand(const T* x, std::int64_t n, std::int64_t inc, int argument) {
  Operand operand = checked_operand(as_rows(x, n, inc), argument);
  operand.data = x;
  return operand;
}

// Routes a request that is not empty, and holds its lines where the chosen processor can read them.
template <class Op>
class ReductionCall : public Call {
 public:
  using Item = typename Op::Item;

  ReductionCall(const char* routine, const Request<Op>& request, magma_queue_t queue)
      : ReductionCall(routine, request, queue, measure(request)) {}

  [[nodiscard]] const Lines<Item>& lines() const { return lines_; }

 private:
  struct Extent {
    Operand x;
    Operand y;
    std::int64_t items;
  };

  static Extent measure(const Request<Op>& request) {
    const Lines<Item>& lines = request.lines;
    Extent extent{checked_operand(lines.x, request.x_argument),
                  Op::kOperands == 2 ? checked_operand(lines.y, request.y_argument) : Operand{nullptr, 0}, 0};
    const bool overflows = __builtin_mul_overflow(lines.length(), lines.count(), &extent.items);
    require(!overflows && extent.items < std::int64_t{1} << 56, request.x_argument, "it has too many items");
    return extent;
  }

  ReductionCall(const char* routine, const Request<Op>& request, magma_queue_t queue, const Extent& extent)
      : Call(routine, queue, Work::kReduction, {extent.x, extent.y},
             request.split_in_parts ? extent.items / 2 : extent.items,
             extent.items * static_cast<std::int64_t>(Op::kOperands * sizeof(Item))),
        lines_(request.lines) {
    lines_.x.data = within_reach(0, extent.x, lines_.x.data);
    lines_.y.data = Op::kOperands == 2 ? within_reach(1, extent.y, lines_.y.data) : lines_.x.data;
  }

  const Item* within_reach(std::size_t place, const Operand& operand, const Item* data) {
    const auto* lowest = static_cast<const Item*>(operand.data);
    return reach(place, lowest, operand.bytes) + (data - lowest);
  }

  Lines<Item> lines_;
};

// Calls run(request). Where the operation allows, consecutive complex items become twice as many real ones,
// which load faster.
template <class Op, class Run>
auto in_simplest_form(const Request<Op>& request, const Run& run) {
  if constexpr (kSplitsInParts<Op>) {
    using Real = typename Op::Real;
    const LinesOf<Op>& lines = request.lines;
    const auto split = [](const Matrix<const typename Op::Item>& items, Matrix<const Real>& reals) {
      reals = as_rows(reinterpret_cast<const Real*>(items.data), 0, 1, items.rows);
      return items.column_step == 1 && !__builtin_mul_overflow(items.columns, 2, &reals.columns) &&
             !__builtin_mul_overflow(items.row_step, 2, &reals.row_step);
    };
    Lines<Real> parts{};
    if (lines.stored == Stored::kAll && split(lines.x, parts.x) && split(lines.y, parts.y))
      return run(Request<typename Op::OnParts>{{}, parts, request.x_argument, request.y_argument, true});
  }
  return run(request);
}

}  // namespace pumice
