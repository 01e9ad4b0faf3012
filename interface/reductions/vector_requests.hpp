// BLAS's vector arguments as requests. Each takes a single vector, or a batch.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "interface/reductions/request.hpp"
#include "magmablas/reductions/ops/sums.hpp"

namespace pumice {

// As in BLAS, a stride below 1 means an empty vector.
template <class Op>
Request<Op> vector_request(const Op& op, MatrixIn<typename Op::Item> x) {
  if (x.column_step < 1) x.columns = 0;
  return {op, LinesOf<Op>::of(x), 2};
}

// But a sum takes any stride, as a dot does.
template <class T>
Request<Sum<T>> vector_request(const Sum<T>& op, MatrixIn<T> x) {
  if (x.columns > 1 && x.rows > 0) {
    span_of(x.some_rows(0, 1), 2);  // rejects a stride too large to negate
    x.column_step = std::abs(x.column_step);
  }
  return {op, Lines<T>::of(x), 2};
}

// A negative stride starts at the far end. Order does not matter to the sum, so x is always walked forwards.
template <class Op>
Request<Op> pair_request(Op op, MatrixIn<typename Op::Item> x, MatrixIn<typename Op::Item> y,
                         int y_argument) {
  if (x.columns > 1 && x.rows > 0 && x.data != nullptr && y.data != nullptr) {
    // These reject a stride too large to negate.
    span_of(x.some_rows(0, 1), 2);
    span_of(y.some_rows(0, 1), y_argument);
    const bool opposed = (x.column_step < 0) != (y.column_step < 0);
    x.column_step = std::abs(x.column_step);
    y.column_step = std::abs(y.column_step);
    if (opposed) y = y.columns_reversed();
  }
  const LinesOf<Op> lines{x, y};
  op.look_at(lines);
  return {op, lines, 2, y_argument};
}

}  // namespace pumice
