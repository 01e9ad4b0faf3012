// The forms of a reduction of vectors: one that returns its result, one that stores it, and a batch.
#pragma once

#include <cstdlib>

#include "interface/reductions/run.hpp"
#include "magmablas/reductions/ops/list.hpp"

namespace pumice {

// Each row of x is a vector. As in BLAS, a stride below 1 means an empty one; but a sum takes any, as a dot
// does.
template <class Op, class T>
Request<Op> vector_request(const Op& op, Matrix<const T> x) {
  if constexpr (!std::is_same_v<Op, Sum<T>>) {
    if (x.column_step < 1) x.columns = 0;
  } else if (x.columns > 1 && x.rows > 0) {
    span_of(x.some_rows(0, 1), 2);  // rejects a stride too large to negate
    x.column_step = std::abs(x.column_step);
  }
  return {op, Lines<T>::of(x), 2};
}

// A negative stride starts at the far end. Order does not matter to the sum, so x is always walked forwards.
template <class Op, class T>
Request<Op> pair_request(Op op, Matrix<const T> x, Matrix<const T> y, int y_argument) {
  if (x.columns > 1 && x.rows > 0 && x.data != nullptr && y.data != nullptr) {
    // These reject a stride too large to negate.
    span_of(x.some_rows(0, 1), 2);
    span_of(y.some_rows(0, 1), y_argument);
    const bool opposed = (x.column_step < 0) != (y.column_step < 0);
    x.column_step = std::abs(x.column_step);
    y.column_step = std::abs(y.column_step);
    if (opposed) y = y.columns_reversed();
  }
  if constexpr (std::is_same_v<Op, Dot<T>>)
    op.same_operands = x.data == y.data && x.column_step == y.column_step && x.row_step == y.row_step;
  return {op, {x, y}, 2, y_argument};
}

// This and of_pair() return the result, unless they are told where to store it.
template <class Op, class T, class... Result>
auto of_vector(Caller caller, const Op& op, int64_t n, const T* x, int64_t incx, Result*... result) {
  return reduce(caller, vector_request(op, as_rows(x, n, incx)), result...);
}

template <class Op, class T>
void of_each_vector(Caller caller, const Op& op, int64_t n, const T* x, int64_t incx, int64_t stride,
                    typename Op::Result* results, int64_t count) {
  require_size(count, 6);
  reduce_each(caller, vector_request(op, as_rows(x, n, incx, count, stride)), results, 5);
}

template <class Op, class T, class... Result>
auto of_pair(Caller caller, const Op& op, int64_t n, const T* x, int64_t incx, const T* y, int64_t incy,
             Result*... result) {
  return reduce(caller, pair_request(op, as_rows(x, n, incx), as_rows(y, n, incy), 4), result...);
}

template <class Op, class T>
void of_each_pair(Caller caller, const Op& op, int64_t n, const T* x, int64_t incx, int64_t stridex,
                  const T* y, int64_t incy, int64_t stridey, typename Op::Result* results, int64_t count) {
  require_size(count, 9);
  reduce_each(caller,
              pair_request(op, as_rows(x, n, incx, count, stridex), as_rows(y, n, incy, count, stridey), 5),
              results, 8);
}

}  // namespace pumice
