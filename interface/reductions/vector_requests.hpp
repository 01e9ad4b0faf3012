// BLAS's vector arguments as requests. Each takes a single vector, or a batch.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "interface/reductions/request.hpp"

namespace pumice {

// A stride below 1 means an empty vector.
template <class Op>
Request<Op> vector_request(const Op& op, std::int64_t n, const Strided<typename Op::Item>& x,
                           std::int64_t count = 1) {
  return {op, Lines<typename Op::Item>::of(x, x.step > 0 ? n : 0, count), 2};
}

// A negative stride starts at the far end. Order does not matter to the sum, so x is always walked forwards.
template <class Op>
Request<Op> pair_request(Op op, std::int64_t n, Strided<typename Op::Item> x, Strided<typename Op::Item> y,
                         int y_argument, std::int64_t count = 1) {
  if (n > 1 && count > 0 && x.data != nullptr && y.data != nullptr) {
    span_of(x, n, 1, 2);  // rejects a stride too large to negate
    const std::int64_t y_reach = span_of(y, n, 1, y_argument).size() - 1;
    const bool opposed = (x.step < 0) != (y.step < 0);
    x.step = std::abs(x.step);
    y.step = std::abs(y.step);
    if (opposed) y = {y.data + y_reach, -y.step, y.line_step};
  }
  const LinesOf<Op> lines{x, y, n, count};
  op.look_at(lines);
  return {op, lines, 2, y_argument};
}

}  // namespace pumice
