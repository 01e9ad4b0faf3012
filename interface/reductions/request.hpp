// A reduction as a caller gives it, and the checks of its operands against the address space.
#pragma once

#include "control/queues/call.hpp"
#include "magmablas/reductions/ops/operation.hpp"

namespace pumice {

template <class Op>
struct Request {
  Op op;
  LinesOf<Op> lines;
  // Places among the routine's arguments, for error reports.
  int x_argument;
  int y_argument = 0;
};

// Calls use(T{}), for an element type that is known only at run time.
template <class Use>
void with_element_type(magma_element_t type, int argument, const Use& use) {
  switch (type) {
    case MagmaRealFloat:
      return use(float{});
    case MagmaRealDouble:
      return use(double{});
    case MagmaComplexFloat:
      return use(Complex<float>{});
    case MagmaComplexDouble:
      return use(Complex<double>{});
  }
  fail_argument(MAGMA_ERR_ILLEGAL_VALUE, argument, "it is not an element type");
}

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

template <class T>
std::int64_t checked_items(const Matrix<const T>& operand, int argument) {
  std::int64_t items = 0;
  const bool overflows = __builtin_mul_overflow(operand.rows, operand.columns, &items);
  require(!overflows && items < std::int64_t{1} << 56, argument, "it has too many items");
  return items;
}

// BLAS passes a vector's lowest address, whatever the sign of its stride.
template <class T>
Operand checked_operand(const T* x, std::int64_t n, std::int64_t inc, int argument) {
  Operand operand = checked_operand(as_rows(x, n, inc), argument);
  operand.data = x;
  return operand;
}

}  // namespace pumice
